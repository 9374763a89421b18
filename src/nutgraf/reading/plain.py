"""Plain text: paragraphs, lists and turns of speech, with the headings, code and tables that layout shows."""

import re
from collections.abc import Iterator
from itertools import pairwise

from nutgraf.blocks import ends_sentence, plain_blocks
from nutgraf.documents import Document
from nutgraf.reading.assembly import assemble
from nutgraf.reading.passages import Passage, clean
from nutgraf.reading.titles import with_headings
from nutgraf.reading.wrapping import unbroken

_RULE = re.compile(r"^[ \t]*+([-=~^*_#+])(?: ?\1){2,}+[ \t]*+$", re.MULTILINE)
_LAYOUT_HINTS = ("   ", "\t", "|", "{", "}", ";\n", "=", "....", ". . .", "$ ", ">>>", "://", "│")
_TABLE_ROW = re.compile(r"[^\s.:?!](?: {3}|\t)\s*+\S|[|│]|\.{4}|(?: \.){4}|^[-+=:\s]++$")
_CODE_LINE = re.compile(
    r"^(?:>>> |\$ |#include|def \w++\(|class \w++[(:]|(?:from \S++ )?import \S++$|[\w.\[\]]++ ?= ?\S|https?://\S++$)"
    r"|[{}]$|\);$|^[\w.]++\(.*\)$"
)


def parse(text: str, name: str) -> list[Document]:
    """Read a text file."""
    return [assemble(name, with_headings(passages(text)))]


def passages(text: str) -> list[Passage]:
    """Cut text at its blank lines, list markers, speakers' labels and ruled lines."""
    if not _RULE.search(text):
        return list(_passages(text))
    underlined = dict(_underlined_lines(text.split("\n")))
    return [part for passage in _passages(_RULE.sub("", text)) for part in _with_title(passage, underlined)]


def unnumbered(text: str) -> list[Passage]:
    """The passages of text whose lines are not those of a file, such as a cell or the body of a mail."""
    return [passage._replace(line=None) for passage in passages(clean(text))]


def _underlined_lines(lines: list[str]) -> Iterator[tuple[int, int]]:
    """The number of each underlined title's line, and its level: styles of rule rank as they first appear."""
    styles: dict[tuple[str, bool], int] = {}
    for index, (line, below) in enumerate(pairwise(lines)):
        title = line.strip()
        if (rule := _RULE.match(below)) and 0 < len(title) <= 120 and not _RULE.match(line):
            overlined = index > 0 and lines[index - 1] == below
            if not title.endswith((".", ",")) and "   " not in title and "|" not in title:
                yield index + 1, min(styles.setdefault((rule[1], overlined), len(styles) + 1), 19)


def _with_title(passage: Passage, underlined: dict[int, int]) -> Iterator[Passage]:
    above, _, title = passage.text.rpartition("\n")
    line = (passage.line or 1) + passage.text.count("\n")
    if line not in underlined:
        yield passage
    elif above:
        yield from (passage._replace(text=above), Passage(title, "heading", line, underlined[line]))
    else:
        yield Passage(passage.label + title, "heading", line, underlined[line])


def _passages(text: str) -> Iterator[Passage]:
    end = 0
    for block in unbroken(text, plain_blocks(text)):
        raw = text[block.start : block.end]
        body = raw.strip()
        line = (block.line or 1) + raw.count("\n", 0, raw.find(body[:1]))
        label = text[end : block.start].lstrip()
        end = block.end
        if block.kind == "prose" and _is_layout(body):
            yield Passage(raw.strip("\n"), "other", line, label=label)
        else:
            body = "\n".join(map(str.strip, body.split("\n"))) if "\n" in body else body
            yield Passage(body, block.kind, line, 0, label, block.speaker)


def _is_layout(text: str) -> bool:
    """Whether a paragraph is a table, a table of contents or code."""
    if not any(hint in text for hint in _LAYOUT_HINTS):
        return False
    if text.startswith(">>> "):
        return True
    lines = [line.strip()[:200] for line in text.split("\n", 50)[:50]]
    laid_out = sum(bool(_TABLE_ROW.search(line) or _CODE_LINE.search(line)) for line in lines)
    return laid_out * 2 >= len(lines) and not ends_sentence(text)
