"""The brief with its sentences numbered, as every format for people shows it."""

import re
from typing import NamedTuple

from nutgraf.rendering.safe import one_line
from nutgraf.summary import CitedSentence, Summary

_EMPTY = {
    "ok": "The brief is empty.",
    "nothing-new": "The documents hold nothing new.",
    "no-match": "No document touches the query.",
}


class Citation(NamedTuple):
    """A numbered place in a document. `support` reads "14 of 90 sources", or is empty for a lone source."""

    mark: str
    source: str
    support: str


class Line(NamedTuple):
    """A sentence ready to print. `label` is the date, heading and speaker that must stand beside it."""

    label: str
    text: str
    citation: Citation
    sentence: CitedSentence


def cited_paragraphs(summary: Summary) -> list[list[Line]]:
    """Number the sentences in reading order. Those with the same place and backers share a number."""
    # A paper's own "[3]" must not pass for one of ours.
    prefix = "S" if re.search(r"\[\d+\]", summary.text) else ""
    numbers: dict[tuple[str, str, tuple[str, ...]], int] = {}

    def line(sentence: CitedSentence) -> Line:
        number = numbers.setdefault((sentence.document, sentence.source, sentence.also_in), len(numbers) + 1)
        citation = Citation(f"{prefix}{number}", one_line(sentence.source), _support(sentence, summary))
        label = ", ".join(str(part) for part in (sentence.date, sentence.heading, sentence.speaker) if part)
        return Line(one_line(label), one_line(sentence.text), citation, sentence)

    return [[line(sentence) for sentence in paragraph] for paragraph in summary.paragraphs]


def first_uses(paragraphs: list[list[Line]]) -> list[Line]:
    """The first line that uses each citation, in the order of their numbers."""
    first: dict[Citation, Line] = {}
    for paragraph in paragraphs:
        for line in paragraph:
            first.setdefault(line.citation, line)
    return list(first.values())


def is_list(paragraph: list[Line]) -> bool:
    """Whether each sentence needs its own line: run together, a label would seem to cover the next too."""
    return any(line.label for line in paragraph)


def remarks(summary: Summary) -> list[str]:
    """The summary's notes. An empty brief always has one."""
    notes = [one_line(note) for note in summary.notes]
    return notes if notes or summary.sentences else [_EMPTY[summary.status]]


def _support(sentence: CitedSentence, summary: Summary) -> str:
    total = len(summary.documents)
    return f"{1 + len(sentence.also_in):,} of {total:,} sources" if total > 1 else ""
