"""Word files (.docx): the body with tracked changes accepted, and without headers, footers or comments."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.reading import limits, plain
from nutgraf.reading.assembly import assemble
from nutgraf.reading.passages import BULLET, Passage, raised
from nutgraf.reading.speakers import with_speakers
from nutgraf.reading.titles import TITLE, as_bold_heading, with_headings

Element = Any  # of lxml, which has no types

_P, _RUN, _TABLE, _ROW, _CELL, _VALUE = map(qn, ("w:p", "w:r", "w:tbl", "w:tr", "w:tc", "w:val"))
_WRAPPERS = frozenset(
    qn(f"w:{name}")
    for name in (
        "customXml",
        "fldSimple",
        "hyperlink",
        "ins",
        "moveTo",
        "sdt",
        "sdtContent",
        "smartTag",
        "bdo",
        "dir",
    )
)
_UNQUOTED_STYLE = re.compile(
    r"toc|table of|caption|subtitle|author|date|header|footer|footnote|endnote|bibliography|index|signature"
    r"|salutation|closing|.*(?:code|preformatted|macro)"
)
_TYPED_MARKER = re.compile(r"(?:[-–*•‣◦▪\uf0b7]|\(?\w{1,2}[.)])\t|[-*•] ")


def parse(data: bytes, name: str) -> list[Document]:
    """Read a Word file."""
    try:
        _check_archive(data)
        file = docx.Document(io.BytesIO(data))
        styles = {style.get(qn("w:styleId")): style for style in file.styles.element.iter(qn("w:style"))}
        passages = list(_passages(file.element.body, styles))
    except InputError:
        raise
    except Exception as error:  # zip, zlib, XML and python-docx each fail in their own ways
        raise InputError("a damaged Word file, or one nested too deeply") from error
    passages = with_speakers(passages)
    if not any(passage.kind == "heading" for passage in passages):
        passages = with_headings(passages)
    return [assemble(name, passages)]


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if not any(part.filename.startswith("word/") for part in parts):
        raise InputError(
            "an archive, spreadsheet or other file that is not read; save it as .docx, PDF or CSV"
        )
    # zipfile never unpacks more than a part declares.
    limits.check(sum(part.file_size for part in parts), limits.FILE_BYTES, "bytes in a file, once unpacked")
    markup = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    limits.check(markup, limits.WORD_XML_BYTES, "bytes of XML in a Word file")


def _passages(parent: Element, styles: dict[str, Element]) -> Iterator[Passage]:
    for child in _children(parent):
        if child.tag == _P:
            yield from _paragraph(child, styles)
        elif child.tag == _TABLE:
            rows = [[cell for cell in _children(row) if cell.tag == _CELL] for row in _children(child)]
            rows = [row for row in rows if row]
            if len(rows) > 1 and max(map(len, rows)) > 1:
                yield Passage("\n".join("\t".join(map(_cell_text, row)) for row in rows), "other")
            else:  # one row or one column is a frame around prose
                yield from (passage for row in rows for cell in row for passage in _passages(cell, styles))


def _children(parent: Element) -> Iterator[Element]:
    """An element's children, seen through links, insertions and form fields, but not deletions."""
    for child in parent:
        if child.tag in _WRAPPERS:
            yield from _children(child)
        else:
            yield child


def _cell_text(cell: Element) -> str:
    return " ".join(_text(_runs(paragraph)) for paragraph in cell.iter(_P))


def _runs(paragraph: Element) -> list[Element]:
    runs = (run for run in _children(paragraph) if run.tag == _RUN)
    return [run for run in runs if not (_has(run, "w:vanish") or _has(run, "w:strike"))]


def _text(runs: list[Element]) -> str:
    parts = [""]
    for run in runs:
        is_raised = _value(run, "w:rPr", "w:vertAlign") == "superscript"
        parts.append(raised(run.text, parts[-1]) if is_raised else run.text)
    return re.sub(" {2,}", " ", "".join(parts)).strip()


def _paragraph(paragraph: Element, styles: dict[str, Element]) -> list[Passage]:
    runs = _runs(paragraph)
    text = _text(runs)
    # The paragraph's own settings, then those of its style and of the styles that it is based on.
    chain, parent = [paragraph], _value(paragraph, "w:pPr", "w:pStyle")
    while parent in styles and len(chain) < 10:
        chain.append(styles[parent])
        parent = _value(chain[-1], "w:basedOn")
    names = [(_value(style, "w:name") or "").lower() for style in chain[1:]] or [""]
    if not text or _UNQUOTED_STYLE.match(names[0]):
        return [Passage(text, "other")] if text else []
    if level := _heading_level(chain, names):
        return [Passage(text, "heading", level=level)]
    list_id = next(filter(None, (_value(link, "w:pPr", "w:numPr", "w:numId") for link in chain)), "0")
    if (marker := _TYPED_MARKER.match(text)) or list_id != "0":
        return [Passage(text[marker.end() if marker else 0 :], "item", label=BULLET)]
    if "\n" in text:
        return plain.unnumbered(text)
    is_bold = all(_has(run, "w:b") for run in runs if run.text.strip())
    return [as_bold_heading(Passage(text)) if is_bold else Passage(text)]


def _heading_level(chain: list[Element], names: list[str]) -> int:
    if names[0] == "title":
        return TITLE
    if heading := re.fullmatch(r"heading ([1-9])", names[0]):
        return int(heading[1])
    outline = next(filter(None, (_value(link, "w:pPr", "w:outlineLvl") for link in chain)), "9")
    return int(outline) + 1 if outline in "012345678" else 0


def _find(element: Element, *path: str) -> Element:
    for tag in path:
        element = None if element is None else next(element.iterchildren(qn(tag)), None)
    return element


def _value(element: Element, *path: str) -> str | None:
    found = _find(element, *path)
    return None if found is None else str(found.get(_VALUE, "true"))


def _has(run: Element, switch: str) -> bool:
    return _value(run, "w:rPr", switch) in ("true", "1", "on")
