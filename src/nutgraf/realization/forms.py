"""Forms: the ways in which a source sentence may stand in a brief."""

from collections.abc import Iterable
from typing import NamedTuple

from nutgraf.realization.clauses import find_clauses
from nutgraf.realization.grammar import hide_quotations
from nutgraf.realization.names import Introduction, find_introductions
from nutgraf.realization.tidying import hesitations, tidy_cuts
from nutgraf.realization.wording import word
from nutgraf.summary import Span
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.sections import read_headings
from nutgraf.words import count_words

_LONGEST_TRIMMED = 700  # characters; anything longer is not a sentence that these rules understand


class Form(NamedTuple):
    """A sentence, whole or shortened."""

    sentence: int
    spans: tuple[Span, ...]  # offsets into Cluster.text
    text: str
    words: int  # what it costs of the budget, with its heading and with its names in full
    names: tuple[Introduction, ...] = ()
    trimmed: bool = False  # the English rules apply to it
    assumes: int = -1  # where a name ends that has lost the words that said who it is
    score: float = 0.0  # set by the method that chose it
    opens: bool = False  # the method wants it first

    def introduces(self, name: str) -> bool:
        """Whether a reader who has read this knows the name in full."""
        return name in self.text or any(own.name == name for own in self.names)


def propose(cluster: Cluster, index: int, verbatim: bool) -> list[Form]:
    """The forms of a sentence, the fullest first. Empty if each would give an outdated figure."""
    sentences = cluster.sentences
    start, end, marks = sentences.start.item(index), sentences.end.item(index), sentences.cues.item(index)
    block = cluster.blocks[sentences.block.item(index)]
    label = count_words(read_headings(block.headings).label) if block.headings else 0
    choices: list[list[Span]] = [[]]
    role = None
    names: list[Introduction] = []
    # Only words that no other language shares show that the English rules apply to this very sentence.
    trims = (
        marks & cues.ENGLISH > 0
        and not (verbatim or sentences.quoted.item(index))
        and end - start <= _LONGEST_TRIMMED
    )
    if trims:
        sentence = hide_quotations(cluster.text[start:end])
        choices, role = _cut_choices(sentence, marks)
        if block.kind == "turn":
            choices = [cuts + hesitations(sentence) for cuts in choices]
        origin = sentences.start.item(sentences.document.searchsorted(sentences.document[index]))
        found = find_introductions(cluster.text, origin, start, end) if origin < start else ()
        names = [name for name in found if sentence[name.short[0] - start] != "\0"]

    forms = []
    for cuts in choices:
        spans = without((start, end), [(start + first, start + last) for first, last in cuts])
        if spans and not any(_holds(spans, offset) for offset in cluster.stale.get(index, ())):
            text = word(cluster.text, spans)
            kept = tuple(name for name in names if _holds(spans, name.short[0]))
            forms.append(
                Form(
                    index,
                    spans,
                    text,
                    label + count_words(text) + sum(name.extra for name in kept),
                    kept,
                    trims,
                    start + role[0] if role and role in cuts else -1,
                )
            )
    return forms


def without(whole: Span, cuts: Iterable[Span]) -> tuple[Span, ...]:
    """What is left of a span when the cuts, which may overlap, are taken out."""
    start, end = whole
    spans = []
    for first, last in sorted(cuts):
        if start < first:
            spans.append((start, min(first, end)))
        start = max(start, last)
        if start >= end:
            return tuple(spans)
    return (*spans, (start, end))


def _cut_choices(sentence: str, marks: int) -> tuple[list[list[Span]], Span | None]:
    always = tidy_cuts(sentence, marks)
    inner, ends, fronts, role = find_clauses(sentence)
    choices = [always, *([*always, cut] for cut in (*ends, *fronts))]
    asides = [inner] * bool(inner) + ([[*inner, role]] if role else [])
    return choices + [cuts + aside for aside in asides for cuts in choices[: 1 + len(ends)]], role


def _holds(spans: tuple[Span, ...], offset: int) -> bool:
    return any(start <= offset < end for start, end in spans)
