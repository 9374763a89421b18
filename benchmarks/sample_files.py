"""Write articles as files of every format that nutgraf reads, for the install check and the benchmarks.

    python benchmarks/sample_files.py ARTICLE.txt... FOLDER

The articles are dealt out among the formats, and each format gets one file in FOLDER.
"""

import csv
import io
import json
import sys
import textwrap
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from itertools import count, cycle
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import docx

Article = Sequence[str]  # its paragraphs, each on one line
TITLE = "Report of the day"
_WORD_TEXT = "word/document.xml"


def paragraphs(text: str) -> Article:
    return [" ".join(part.split()) for part in text.split("\n\n") if part.strip()]


def _text(article: Article) -> str:
    return "\n\n".join(article) + "\n"


def _tagged(article: Article) -> str:
    return "".join(f"<p>{escape(paragraph, quote=False)}</p>\n" for paragraph in article)


def _web(article: Article) -> str:
    menu = "".join(f'<li><a href="/{name}">{name}</a></li>' for name in ("Home", "World", "Sport", "Weather"))
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{TITLE}</title></head><body>'
        f"<nav><ul>{menu}</ul></nav><article><h1>{TITLE}</h1>{_tagged(article)}</article></body></html>"
    )


def _pdf(article: Article) -> bytes:
    lines = [line for paragraph in article for line in (*textwrap.wrap(paragraph, 95), "")]
    pages = [lines[start : start + 55] for start in range(0, len(lines), 55)]
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 595 842]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        shown = "\n".join(f"<{line.encode('cp1252', 'replace').hex()}> '" for line in page)
        stream = f"BT /F 10 Tf 12 TL 70 770 Td\n{shown}\nET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    ending = f"trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {size}\n{table}{ending}".encode()


@cache
def _blank_word_file() -> dict[str, bytes]:
    docx.Document().save(buffer := io.BytesIO())
    with ZipFile(buffer) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@cache
def _word_shell() -> bytes:
    """A Word file less its text. Packing the styles anew for each article would take most of the time."""
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in _blank_word_file().items():
            if name != _WORD_TEXT:
                archive.writestr(name, content)
    return buffer.getvalue()


def _word(article: Article) -> bytes:
    body = "".join(f"<w:p><w:r><w:t>{escape(paragraph)}</w:t></w:r></w:p>" for paragraph in article)
    text = _blank_word_file()[_WORD_TEXT].decode().replace("<w:body>", f"<w:body>{body}")
    with ZipFile(buffer := io.BytesIO(_word_shell()), "a", ZIP_DEFLATED) as archive:
        archive.writestr(_WORD_TEXT, text)
    return buffer.getvalue()


def _mail(article: Article) -> str:
    head = f"From: desk@example.org\nDate: Mon, 09 Mar 2026 08:00:00 +0000\nSubject: {TITLE}\n"
    return f"{head}Content-Type: text/plain; charset=utf-8\n\n{_text(article)}"


def _captions(article: Article) -> str:
    words = " ".join(article).split()
    cues = [escape(" ".join(words[start : start + 10]), quote=False) for start in range(0, len(words), 10)]
    stamps = (f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}" for second in count())
    return "WEBVTT\n\n" + "".join(
        f"{at}.000 --> {at}.900\n{cue}\n\n" for cue, at in zip(cues, stamps, strict=False)
    )


def _table(articles: Sequence[Article]) -> str:
    csv.writer(buffer := io.StringIO()).writerows([("id", "text"), *enumerate(map(_text, articles))])
    return buffer.getvalue()


def _nist(articles: Sequence[Article]) -> str:
    return "".join(
        f"<DOC>\n<DOCNO>NWS20260309.{number:04}</DOCNO>\n<TEXT>\n{_tagged(article)}</TEXT>\n</DOC>\n"
        for number, article in enumerate(articles)
    )


FILE_EACH: dict[str, Callable[[Article], str | bytes]] = {
    "txt": _text,
    "md": lambda article: f"# {TITLE}\n\n{_text(article)}",
    "rst": lambda article: f"{TITLE}\n{'=' * len(TITLE)}\n\n{_text(article)}",
    "html": _web,
    "pdf": _pdf,
    "docx": _word,
    "eml": _mail,
    "vtt": _captions,
}
ONE_FILE: dict[str, Callable[[Sequence[Article]], str]] = {
    "csv": _table,
    "jsonl": lambda articles: "".join(json.dumps({"text": _text(each)}) + "\n" for each in articles),
    "sgml": _nist,
}
FORMATS = [*FILE_EACH, *ONE_FILE]


def write(articles: Sequence[Article], suffix: str, folder: Path) -> None:
    """A file for each article, or one for all if the format is made for that."""
    folder.mkdir(parents=True, exist_ok=True)
    contents = [ONE_FILE[suffix](articles)] if suffix in ONE_FILE else map(FILE_EACH[suffix], articles)
    for number, content in enumerate(contents):
        (folder / f"{number}.{suffix}").write_bytes(content.encode() if isinstance(content, str) else content)


if __name__ == "__main__":
    *sources, destination = map(Path, sys.argv[1:])
    for suffix, source in zip(FORMATS, cycle(sources)):
        write([paragraphs(source.read_text("utf-8"))], suffix, destination)
