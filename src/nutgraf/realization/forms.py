"""Forms: the ways in which a source sentence may stand in a brief."""

from collections.abc import Iterable
from typing import NamedTuple

from nutgraf.realization.clauses import find_clauses
from nutgraf.realization.grammar import HIDDEN, mask
from nutgraf.realization.names import Introduction, find_introductions
from nutgraf.realization.speech import hesitations
from nutgraf.realization.tidying import tidy_cuts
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


def total_words(forms: Iterable[Form]) -> int:
    """What the forms cost of the budget."""
    return sum(form.words for form in forms)


def propose(cluster: Cluster, index: int, verbatim: bool) -> list[Form]:
    """The forms of a sentence, the fullest first. Empty if each would give an outdated figure."""
    sentences, text = cluster.sentences, cluster.text
    start, end, marks = sentences.start.item(index), sentences.end.item(index), sentences.cues.item(index)
    block, stale = cluster.blocks[sentences.block.item(index)], cluster.stale.get(index, ())
    label = count_words(read_headings(block.headings).label) if block.headings else 0
    # Only words that no other language shares show that the English rules apply to this very sentence.
    if verbatim or not marks & cues.ENGLISH or sentences.quoted.item(index) or end - start > _LONGEST_TRIMMED:
        line = word(text, [(start, end)])
        return [] if stale else [Form(index, ((start, end),), line, label + count_words(line))]

    source = text[start:end]
    sentence = mask(source)
    choices, role = _cut_choices(sentence, marks, block.kind == "turn")
    names = [*find_introductions(text, _document_span(cluster, index), start, sentence)]
    forms = []
    for cuts in choices:
        spans = tuple([(start + first, start + last) for first, last in _kept(source, sentence, cuts)])
        if spans and not (stale and any(_holds(spans, offset) for offset in stale)):
            line = word(text, spans)
            own = _to_introduce(names, spans, line) if names else ()
            words = label + count_words(line) + sum([name.extra for name in own])
            assumes = start + role[0] if role and role in cuts else -1
            forms.append(Form(index, spans, line, words, own, True, assumes))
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


def _cut_choices(sentence: str, marks: int, spoken: bool) -> tuple[list[list[Span]], Span | None]:
    """The sets of cuts that give the forms, and the cut that takes the subject's role."""
    if spoken:  # commas in a transcript mark pauses, not clauses
        return [hesitations(sentence)], None
    always = tidy_cuts(sentence, marks)
    inner, ends, front, role = find_clauses(sentence)
    if not (inner or ends or front or role):
        return [always], None
    choices = [always, *([*always, cut] for cut in ends)]
    asides = [inner] * bool(inner) + ([[*inner, role]] if role else [])
    choices += [cuts + aside for aside in asides for cuts in choices]
    return choices + ([[*always, front]] if front else []), role


def _kept(source: str, sentence: str, cuts: list[Span]) -> tuple[Span, ...]:
    """What the cuts leave, or nothing if one starts at punctuation that is really a closing quote mark."""
    spans = without((0, len(source)), cuts)
    if not cuts or HIDDEN not in sentence:
        return spans
    if any(
        last < len(source) and sentence[last - 1] == HIDDEN and source[last] != sentence[last]
        for _, last in spans
    ):
        return ()
    kept = []
    for first, last in spans:
        if first and sentence[first] in ",." and source[first] != sentence[first]:
            # The quotation has gone, and the sentence keeps the comma or stop from inside it.
            inside = source.rindex(sentence[first], 0, first)
            kept += [(inside, inside + 1), (first + 1, last)]
        else:
            kept.append((first, last))
    return tuple(span for span in kept if span[0] < span[1])


def _document_span(cluster: Cluster, index: int) -> Span:
    sentences = cluster.sentences
    number = sentences.document.item(index)
    first, after = sentences.document.searchsorted((number, number + 1)).tolist()
    return sentences.start.item(first), sentences.end.item(after - 1)


def _to_introduce(names: list[Introduction], spans: tuple[Span, ...], line: str) -> tuple[Introduction, ...]:
    """The first short mention of each name that a form keeps, unless it also has the name in full."""
    firsts: dict[str, Introduction] = {}
    for name in names:
        if _holds(spans, name.short[0]) and name.name not in line:
            firsts.setdefault(name.name, name)
    return tuple(firsts.values())


def _holds(spans: tuple[Span, ...], offset: int) -> bool:
    return any(start <= offset < end for start, end in spans)
