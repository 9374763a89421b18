"""Newswire in NIST's and the LDC's markup: AQUAINT, AQUAINT-2, Gigaword and TREC `<DOC>` elements.

Most of it is SGML with no root, undeclared entities and tags such as `<1ST_LINE>`, which XML and HTML
parsers reject or rearrange.
"""

import datetime as dt
import html
import re
from collections.abc import Iterable, Iterator
from html.entities import html5

from nutgraf.blocks import plain_blocks
from nutgraf.documents import Document

_DOC = re.compile(r"<DOC(?:\s[^<>]*+)?>", re.IGNORECASE)
_DOC_END = re.compile(r"</DOC\s*+>", re.IGNORECASE)
_ID = re.compile(r"""<DOC\s[^<>]*?\bid\s*+=\s*+["']?\s*+([^\s"'<>]+)|<DOCNO>\s*+([^\s<>]+)""", re.IGNORECASE)
_STORY = re.compile(r"<(?:TEXT|DOCNO)>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:[A-Za-z]|\d[A-Za-z])[\w-]*+(?:\s++[\w-]++\s*+=[^<>]*+)?\s*+/?>|<!--[^<>]*+>")
_PARAGRAPH = re.compile(r"</?P>", re.IGNORECASE)
_BLANK_LINE_OR_INDENT = re.compile(r"\n(?:[^\S\n]*+\n|(?=\t| {2}))")
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
_ENTITY = re.compile(r"&(#?\w{1,30};)")
_TYPESETTING = re.compile(r"(?:QL|QR|QC|HT|LR|UR|Cx[0-9a-f]{2});", re.IGNORECASE)
_DATE_IN_ID = re.compile(r"[A-Z_]+((?:19|20)?\d\d)(\d\d)(\d\d)[.-]\d+", re.IGNORECASE)


def looks_like(text: str) -> bool:
    """Whether the text opens as a file of `<DOC>` elements does, after any XML preamble."""
    start = _DOC.search(text, 0, 4096)
    if (
        not start
        or not text.lstrip("\ufeff \t\r\n").startswith("<")
        or "<html" in text[: start.end()].lower()
    ):
        return False
    return bool(_STORY.search(text, start.end(), start.end() + 8192))


def parse(text: str, name: str) -> list[Document]:
    """Read every story of a file. Its id is `name`, with `#N` for the Nth of several."""
    markups = list(elements([text]))
    documents = (
        document(markup, f"{name}#{number}" if len(markups) > 1 else name)
        for number, markup in enumerate(markups, 1)
    )
    return [found for found in documents if found.text]


def elements(pieces: Iterable[str]) -> Iterator[str]:
    """Stream the markup of each `<DOC>`, from a file's lines or its whole text. End tags may be missing."""
    parts: list[str] = []
    for piece in pieces:
        position = 0
        for start in _DOC.finditer(piece):
            if parts:
                yield "".join(parts) + piece[position : start.start()]
            parts, position = [""], start.start()
        if parts:
            parts.append(piece[position:])
    if parts:
        yield "".join(parts)


def number_of(markup: str) -> str | None:
    """The id that the corpus gives a `<DOC>`, such as APW19990102.0001."""
    found = _ID.search(markup)
    return found[1] or found[2] if found else None


def document(markup: str, id: str) -> Document:
    """Read one `<DOC>`: its paragraphs with their lines joined, its headline, and the date in its id."""
    markup = _DOC_END.split(markup, maxsplit=1)[0].replace("\r\n", "\n").replace("\r", "\n")
    story = [paragraph for part in _contents(markup, "LP|LEADPARA|TEXT") for paragraph in _paragraphs(part)]
    headlines = filter(None, map(plain, _contents(markup, "HEADLINE|HEAD|HL")))
    text = "\n\n".join(story)
    # The text's lines are no longer the file's, so a citation must not name them.
    blocks = [block._replace(line=None) for block in plain_blocks(text)]
    return Document(id, text, next(headlines, None), _date(number_of(markup) or ""), blocks=blocks)


def plain(markup: str) -> str:
    """Markup as one line of text, without its tags and typesetting codes."""
    return " ".join(_ENTITY.sub(_character, _TAG.sub(" ", markup)).split())


def _contents(markup: str, tags: str) -> list[str]:
    found = re.findall(rf"<({tags})(?:\s[^<>]*+)?>(.*?)(?:</\1\s*+>|\Z)", markup, re.IGNORECASE | re.DOTALL)
    return [content for _, content in found]


def _paragraphs(markup: str) -> Iterator[str]:
    markup = re.sub(r"(?is)<ANNOTATION>.*?(?:</ANNOTATION>|(?=<P>)|\Z)", " ", markup)
    if _PARAGRAPH.search(markup):
        boundary = _PARAGRAPH
    else:
        # An indent opens a paragraph, unless the whole text is indented.
        boundary = _BLANK_LINE_OR_INDENT if re.search(r"\n ?\S", markup) or "\n\t" in markup else _BLANK_LINE
    return filter(None, map(plain, boundary.split(markup)))


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    if _TYPESETTING.fullmatch(name):
        return " "
    if name.startswith("#"):
        return html.unescape(entity[0])
    return html5.get(name) or html5.get(name.lower()) or entity[0]


def _date(number: str) -> dt.date | None:
    if not (found := _DATE_IN_ID.fullmatch(number)):
        return None
    year, month, day = map(int, found.groups())
    try:
        # TREC's ids, with two digits for the year, all date from before 2000.
        return dt.date(year + 1900 if year < 100 else year, month, day)
    except ValueError:
        return None
