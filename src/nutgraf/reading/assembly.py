"""Passages become a Document: one clean text, and blocks that know their headings and their place."""

import math
from collections.abc import Iterable, Iterator

from nutgraf.blocks import Block
from nutgraf.dates import Moment
from nutgraf.documents import Document
from nutgraf.reading import clutter
from nutgraf.reading.masthead import read_masthead
from nutgraf.reading.passages import QUOTABLE, Passage, clean, one_line

_LONGEST_HEADING = 300  # every block under a heading repeats it in its citation


def assemble(
    name: str, passages: Iterable[Passage], headline: str | None = None, moment: Moment | None = None
) -> Document:
    """Lay out a document. What the file's metadata does not give, the top of its text may."""
    masthead = read_masthead(list(_tidied(passages)), one_line(headline or "") or None)
    date, time = moment or masthead.moment or (None, None)
    texts: list[str] = []
    blocks: list[Block] = []
    end = -2
    for passage, headings in _under_headings(masthead.passages, masthead.status):
        text, kind, line, _, label, speaker, page, row = passage
        if kind in QUOTABLE and (
            clutter.is_notice(text) or (headings and clutter.is_listed(text, headings[-1]))
        ):
            kind = "other"
        start = end + 2 + len(label)
        end = start + len(text)
        texts.append(label + text)
        blocks.append(Block(start, end, kind, headings, line, page, row, speaker))
    headline = masthead.headline and masthead.headline[:_LONGEST_HEADING]
    return Document(name, "\n\n".join(texts), headline, date, time, blocks)


def _tidied(passages: Iterable[Passage]) -> Iterator[Passage]:
    for passage in passages:
        text = clean(passage.text).rstrip()
        if passage.label or passage.speaker:
            speaker = one_line(passage.speaker or "")[:_LONGEST_HEADING] or None
            passage = passage._replace(label=clean(passage.label), speaker=speaker)
        if text[:1].isspace() and passage.kind != "other":
            blank_lines = text[: -len(text.lstrip())].count("\n")
            passage = passage._replace(line=passage.line and passage.line + blank_lines)
            text = text.lstrip()
        if text:
            yield passage if text == passage.text else passage._replace(text=text)


def _under_headings(passages: list[Passage], status: str | None) -> Iterator[tuple[Passage, tuple[str, ...]]]:
    """Each passage with its heading path. A status that voids the document stands outside every heading."""
    path: tuple[str, ...] = (status,) if status else ()
    levels = [-math.inf] * len(path)
    for passage in passages:
        if passage.kind == "heading" and passage.level:
            levels = [level for level in levels if level < passage.level]
            path = path[: len(levels)]
            yield passage, path
            levels.append(passage.level)
            path = (*path, one_line(passage.text)[:_LONGEST_HEADING])
        else:
            yield passage, path


def numbered(name: str, count: int) -> list[str]:
    """The ids of a file's documents: its name, with #N where it has several."""
    return [name] if count == 1 else [f"{name}#{number}" for number in range(1, count + 1)]
