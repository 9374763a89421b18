"""The result: a brief, with a citation for every sentence."""

import datetime as dt
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from nutgraf.documents import Skipped

Status = Literal["ok", "nothing-new", "no-match"]
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class CitedSentence:
    """A sentence of the brief: `spans` of one document's text, joined in the order given."""

    text: str
    paragraph: int
    document: str
    spans: tuple[Span, ...]
    source: str  # the citation as a person reads it: file, place, heading, speaker, date
    also_in: tuple[str, ...]  # other, independent documents that say the same
    score: float
    whole: Span  # the source sentence before it was trimmed
    # Without these the sentence could mislead, so every format shows them beside it.
    speaker: str | None = None
    heading: str | None = None  # such as the version that a changelog entry belongs to
    date: dt.date | None = None  # on a timeline, or where the sentence says "today"


@dataclass(frozen=True, slots=True)
class Source:
    """An independent document that was read, with the ids of its near-identical copies."""

    id: str
    headline: str | None
    date: dt.date | None
    copies: tuple[str, ...]
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Summary:
    """A brief and the account of what went into it."""

    method: str
    language: str
    status: Status
    sentences: tuple[CitedSentence, ...]
    documents: tuple[Source, ...] = field(repr=False)
    skipped: tuple[Skipped, ...] = ()
    not_covered: tuple[tuple[str, ...], ...] = ()  # the document ids of each story that got no room
    notes: tuple[str, ...] = ()  # what the reader should know, such as why the brief is empty

    @property
    def paragraphs(self) -> list[list[CitedSentence]]:
        """The sentences, grouped as they are printed."""
        return [list(group) for _, group in groupby(self.sentences, lambda sentence: sentence.paragraph)]

    @property
    def text(self) -> str:
        """One sentence a line, a blank line between paragraphs, and no citation marks."""
        return "\n\n".join("\n".join(sentence.text for sentence in group) for group in self.paragraphs)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        """What a notebook shows. It must be a method, hence this one import of a later stage."""
        from nutgraf.rendering.notebook import render

        return render(self)
