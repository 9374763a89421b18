"""What every reader gives: a file's paragraphs, items and headings, before they are laid out as one text."""

import re
import unicodedata
from typing import NamedTuple

from nutgraf.blocks import BlockKind

QUOTABLE = ("prose", "item", "turn")
BULLET = "• "
_DEEPEST = 8  # levels of a list that are told apart


class Passage(NamedTuple):
    """The text of one block, and where the file has it."""

    text: str
    kind: BlockKind = "prose"
    line: int | None = None
    level: int = 0  # of a heading: the smaller, the further out
    label: str = ""  # a list marker or a speaker's name, shown before the block and outside it
    speaker: str | None = None
    page: int | None = None
    row: int | None = None

    def aside(self) -> "Passage":
        """The same text, to be shown but never quoted."""
        return self._replace(kind="other", level=0, speaker=None)


# Terminal colour codes, control characters, lone surrogates, and marks that are invisible or reverse text.
_UNSEEN = re.compile(
    r"\x1b\[[0-9;]{0,20}[A-Za-z]"
    r"|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ODD_SPACE = re.compile(r"[\r\x0b\x0c\x85\xa0\u2028\u2029\u202f]")
SUPERSCRIPTS = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_STRETCH_LENGTH = 1_000
_STRETCH = re.compile(rf"(?s:.{{1,{_STRETCH_LENGTH}}})[^ \n]*+")  # nothing composes with the space after it


def nested(marker: str, depth: int) -> str:
    """The label of a list item, indented so that the text shows which items belong to which."""
    return "    " * min(depth, _DEEPEST) + marker


def clean(text: str) -> str:
    """The text as a reader sees it. Line feeds and tabs stay where they are."""
    if len(text) <= _STRETCH_LENGTH:
        return _clean(text)
    # In stretches: one stray accent makes Python normalize a whole string, slowly and in several copies.
    return _STRETCH.sub(lambda stretch: _clean(stretch[0]), text)


def _clean(text: str) -> str:
    if text.isascii() and text.replace("\n", "").isprintable():
        return text
    text = _ODD_SPACE.sub(" ", _UNSEEN.sub("", text))
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return unicodedata.normalize("NFC", text)


def raised(text: str, before: str) -> str:
    """How superscript text is written in line: 10⁶ must not become 106, and a footnote's mark is no word."""
    if not text.strip("0123456789,–-−+*†‡ []"):
        is_power = before[-1:].isalnum() and not re.search(r"[^\W\d]{3}$|\d{4}$", before[-4:])
        return text.translate(SUPERSCRIPTS) if is_power and "[" not in text else " " * text.endswith(" ")
    return text


def one_line(text: str) -> str:
    """Clean text with each run of white space as one space, for a headline, a heading or a name."""
    return " ".join(clean(text).split())
