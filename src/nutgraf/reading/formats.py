"""Which reader a file needs: by its first bytes, then by its name, then by how its text looks."""

import re
from importlib import import_module
from pathlib import PurePath
from typing import cast

from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.files import decode
from nutgraf.reading import limits
from nutgraf.reading.passages import clean

# Each value names a module of this package, imported only when such a file is met.
_BY_SUFFIX = {
    suffix: module
    for module, suffixes in {
        "markdown": ".md .markdown .mdown .mkd .mdx .qmd .rmd",
        "rst": ".rst .rest",
        "web": ".html .htm .xhtml",
        "mail": ".eml .mbox .mbx .mht .mhtml",
        "tables": ".csv .tsv .tab",
        "records": ".json .jsonl .ndjson",
        "subtitles": ".vtt .srt",
    }.items()
    for suffix in suffixes.split()
}
_BY_OPENING = {
    "web": r"(?is)\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.{0,2000}?-->\s*+){0,3}+"
    r"<(?:!doctype html|html|head|body)\b",
    "subtitles": r"WEBVTT\b|\s*+\d+\n\d\d:\d\d:\d\d,\d+ --> ",
    # Three header lines or more, with a sender's address and a subject or a date among them.
    "mail": r"(?:From \S.*+\n)?(?=(?:[\w-]++:.*+\n(?:[ \t].*+\n)*+){3})"
    r"(?=(?:.++\n)*?From:.*(?:@| at ))(?:.++\n)*?(?:Subject|Date):",
}
# Only for text that has no telling name: standard input, an address, a README.
_COLUMN_NAME = r'"?[^\W\d][\w -]{0,30}+"?'
_BY_LOOKS = {
    "records": r'\s*+(?:\{\s*+"|\[\s*+[{"])',
    "web": r"(?i)\s*+<(?:p|div|article|h1|main|section|meta|title)[ >]",
    "tables": rf"(?:{_COLUMN_NAME}[,;\t]){{1,60}}+{_COLUMN_NAME}\n(?:(?=.*[,;\t]).*+\n){{2}}",
}
_MARKUP = {
    # A directive, a role, a link, or a ``literal`` (which ``a quotation'' is not) under an underlined title.
    "rst": r"(?m)^\.\. (?:[\w-]++::|_[\w -]++:)|[ (]:[a-z:]{2,20}:`[~\w]|\S>`_"
    r"|\A(?=(?s:.*?)\w\)?\n[-=~^]{4,}+$)(?s:.*?)(?<![`\w])``[^`'\s][^`'\n]{0,80}+(?<! )``(?![`\w])",
    "markdown": r"(?m)(?:\A\s*+|\n\n)# \S.*+\n[ \t]*+\n|^#{2,4} \w|^```|\A---\n\w+:|\w\]\(https?:",
}
_HEAD = 20_000
_OLD_OFFICE = "an encrypted or old-style Office file; save it as .docx without a password, or as PDF"


def parse(data: bytes, name: str, suffix: str, column: str | None) -> list[Document]:
    """Turn the bytes of one file into its documents."""
    if not data:
        raise InputError("the file is empty")
    module = _binary_format(data, suffix)
    if module:
        return _run(module, data, name)
    text = decode(data)
    limits.check(text.count("\n"), limits.LINES, "lines in a file")
    text = clean(text)
    if text.startswith("Metadata-Version: "):
        text, suffix = _package_description(text)
    module = _BY_SUFFIX.get(suffix) or _text_format(text[:_HEAD], suffix, column)
    if module in ("tables", "records"):
        return _run(module, text, name, column)
    limits.check(limits.count_words(text), limits.WORDS, "words")
    # Each part of a mail names its own encoding, so it stays bytes unless it was saved as UTF-16.
    return _run(module, (text.encode() if b"\0" in data[:8] else data) if module == "mail" else text, name)


def suffix_of(name: str) -> str:
    """What a file's name ends in, in lower case and before any .gz."""
    return PurePath(name.lower().removesuffix(".gz")).suffix


def _package_description(text: str) -> tuple[str, str]:
    """A Python package's METADATA, with every field but the summary blanked, and its markup's suffix."""
    fields, blank, description = text.partition("\n\n")
    kept = (line.removeprefix("Summary: ") * line.startswith("Summary: ") for line in fields.split("\n"))
    suffix = ".md" if "Type: text/markdown" in fields else ".rst" if "Type: text/x-rst" in fields else ".txt"
    return "\n".join(kept) + blank + description, suffix


def _run(module: str, *arguments: object) -> list[Document]:
    try:
        return cast(list[Document], import_module(f"nutgraf.reading.{module}").parse(*arguments))
    except RecursionError:
        raise limits.too_deep() from None


def _binary_format(data: bytes, suffix: str) -> str | None:
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        return "word"
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(_OLD_OFFICE)
    if data.startswith(b"{\\rtf"):
        raise InputError("RTF is not read; save it as .docx or as text")
    return None


def _text_format(head: str, suffix: str, column: str | None) -> str:
    if module := _first_match(_BY_OPENING, head):
        return module
    if head.lstrip().startswith("<"):
        from nutgraf.reading import nist

        if nist.looks_like(head):
            return "nist"
        if suffix == ".xml" or head.startswith("<?xml"):
            if "<docset" in head:
                raise InputError("a list of NIST topics, not a document; `nutgraf topics` reads it")
            raise InputError("XML that is neither a web page nor NIST markup")
    if suffix in (".pdf", ".docx"):
        raise InputError(f"damaged: not a {suffix} file, despite its name")
    if suffix != ".txt" and (
        module := _first_match(_BY_LOOKS, head) or ("tables" if column and not suffix else "")
    ):
        return module
    if any(mark in head for mark in ("#", "`", ".. ", "](", "---")):
        return next((module for module, marks in _MARKUP.items() if re.search(marks, head)), "plain")
    return "plain"


def _first_match(patterns: dict[str, str], head: str) -> str | None:
    return next((module for module, pattern in patterns.items() if re.match(pattern, head)), None)
