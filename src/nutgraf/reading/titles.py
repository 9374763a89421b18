"""Headings in text that does not mark them: short lines that stand alone, and a changelog's versions."""

import re
from collections.abc import Iterator

from nutgraf.blocks import ends_sentence
from nutgraf.reading.masthead import is_credit
from nutgraf.reading.passages import Passage
from nutgraf.reading.wrapping import breaks_sentence, stops_short
from nutgraf.releases import announced, is_release

# Levels. A title is outside, and the rest are inside, any heading that the file itself marks.
TITLE, _RELEASE, _NUMBERED, UNMARKED = -1, 21, 22, 30
_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2}){0,4})\.?\s++[^\W\d_a-z]")
# Such as "Known issues:", but not "He says:" or "As follows:".
_TOPIC = re.compile(r"(?:\w++ ){1,2}(?:\w{2,}(?:ives|ions|ments|ues|ings|ches|eas|sks)|considered):")
_OPEN_ENDS = (",", ";", " and", " or", " the", " of", " to", " a", " in", " that", " is")


def with_headings(passages: list[Passage]) -> list[Passage]:
    """Make headings of the passages that are clearly titles."""
    if not any(passage.kind in ("item", "turn") or ends_sentence(passage.text) for passage in passages):
        return passages  # unpunctuated records, or a script without full stops
    passages = [part for passage in passages for part in _peeled(passage)]
    for index, passage in enumerate(passages[:-1]):
        if passage.kind in ("turn", "heading") or len(passage.text) > 160 or "\n" in passage.text:
            continue
        # "Version 3, 29 June 2007" right under a title dates the document.
        if index == 1 and passages[0].level == TITLE and not _has_space_above(passages, index):
            continue
        if release := announced(passage.text.strip()):
            passages[index] = passage._replace(text=release, kind="heading", level=_RELEASE, label="")
        elif passage.kind != "other" and (level := _level(passages, index)):
            text = passage.label.lstrip() + passage.text
            passages[index] = passage._replace(text=text, kind="heading", level=level, label="")
    return passages


def as_bold_heading(passage: Passage) -> Passage:
    """A paragraph that is all bold is a heading, if it is short and no sentence."""
    if len(passage.text) > 100 or not _is_fragment(passage.text.strip()) or is_credit(passage.text):
        return passage
    return passage._replace(kind="heading", level=_RELEASE if is_release(passage.text) else UNMARKED)


def _peeled(passage: Passage) -> Iterator[Passage]:
    """Part a paragraph from the short lines, such as a title and a date, that stand right above it."""
    if passage.kind == "prose" and "\n" in passage.text:
        lines = passage.text.split("\n", 6)
        width = max(map(len, lines[:6]))
        is_header = len(lines) <= 6 and not ends_sentence(passage.text) and any(map(is_credit, lines[1:]))
        while len(lines) > 1 and _is_fragment(lines[0]) and not breaks_sentence(lines[0], lines[1]):
            if not (is_header or stops_short(lines[:6], width) or is_release(lines[0])):
                break
            yield passage._replace(text=lines.pop(0))
            passage = passage._replace(text="\n".join(lines), line=passage.line and passage.line + 1)
    yield passage


def _level(passages: list[Passage], index: int) -> int:
    """The heading level of a short passage, or 0 if it is no heading."""
    passage, after = passages[index], passages[index + 1]
    text = passage.label + passage.text
    if not passage.label and not text.endswith(".") and is_release(text, named=after.kind == "item"):
        return _RELEASE
    if index == 0 and not passage.label:
        return TITLE if _is_title(passages) else 0
    if len(text.split()) > 10 or "://" in text or is_credit(text) or not _has_space_above(passages, index):
        return 0
    if number := _SECTION_NUMBER.match(text):
        in_list = any(
            other.label[:1].isdigit() for other in (passages[index - 1], after) if other is not passage
        )
        is_title = _is_fragment(text) or (text.endswith(".") and text.istitle() and after.kind == "prose")
        return _NUMBERED + number[1].count(".") if is_title and not (passage.label and in_list) else 0
    is_candidate = text[0].isalpha() and not text[0].islower() and _is_fragment(text)
    return UNMARKED if is_candidate and _heads(text, after) else 0


def _is_title(passages: list[Passage]) -> bool:
    text = passages[0].text
    if is_credit(text) or text.endswith(":"):
        return False
    if any(is_credit(passage.text) for passage in passages[1:4]):
        return not text.endswith(".")
    # Among reviews or notes of about one length, the first is no headline for lacking a full stop.
    longest = max(len(passage.text) for passage in passages[1:6])
    stands_apart = _has_space_above(passages, 1) and (len(text.split()) <= 10 or longest > len(text) * 1.5)
    is_odd_one_out = all(ends_sentence(passage.text) for passage in passages[1:6]) and longest > len(text) * 3
    return _is_fragment(text) and (stands_apart or is_odd_one_out)


def _heads(text: str, after: Passage) -> bool:
    """Whether a short line is the heading of what follows, and not a remark of its own."""
    words = text.split()
    if text.endswith(":"):
        return len(words) <= 3 and (after.kind == "item" or bool(_TOPIC.fullmatch(text)))
    if len(words) > 8:
        return False
    is_styled = all(word[0].isupper() for word in words if len(word) > 4)
    leads_in = after.kind in ("item", "turn") or ends_sentence(after.text) or after.text.endswith(":")
    return leads_in and (is_styled or after.kind != "prose" or len(after.text) > max(100, 3 * len(text)))


def _is_fragment(text: str) -> bool:
    return not ends_sentence(text) and not text.endswith(_OPEN_ENDS)


def _has_space_above(passages: list[Passage], index: int) -> bool:
    before = passages[index - 1]
    line = passages[index].line
    return index == 0 or line is None or line > (before.line or 0) + before.text.count("\n") + 1
