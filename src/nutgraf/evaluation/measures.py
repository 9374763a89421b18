"""The ROUGE measures (Lin 2004), with every quirk of ROUGE-1.5.5 that published scores depend on."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nutgraf.evaluation import subsequences
from nutgraf.evaluation.passages import Passage


class Score(NamedTuple):
    """Recall, precision and their F measure, each from 0 to 1."""

    recall: float
    precision: float
    f: float


class Overlap(NamedTuple):
    """What a summary has in common with one reference, or with several pooled."""

    hits: float
    reference_total: float
    summary_total: float


class Measure:
    """A way to count what a summary shares with a reference."""

    def overlap(self, summary: Passage, reference: Passage) -> Overlap:
        """Compare a summary with one reference."""
        raise NotImplementedError

    def score(self, overlap: Overlap, alpha: float = 0.5) -> Score:
        """Turn counts into a score. As in the script, F comes from the rounded recall and precision."""
        recall = round(self._share(overlap.hits, overlap.reference_total), 5)
        precision = round(self._share(overlap.hits, overlap.summary_total), 5)
        return Score(recall, precision, round(f_measure(recall, precision, alpha), 5))

    def closeness(self, overlap: Overlap, reference: Passage) -> float:
        """The recall by which the best reference is chosen."""
        return self.score(overlap).recall

    def _share(self, hits: float, total: float) -> float:
        return ratio(hits, total)


@dataclass(frozen=True)
class NGrams(Measure):
    """ROUGE-N."""

    n: int

    def overlap(self, summary: Passage, reference: Passage) -> Overlap:
        """Count shared n-grams."""
        return _bag_overlap(summary.ngrams(self.n), reference.ngrams(self.n))


@dataclass(frozen=True)
class SkipBigrams(Measure):
    """ROUGE-S, or ROUGE-SU with `unigrams`."""

    gap: int
    unigrams: bool

    def overlap(self, summary: Passage, reference: Passage) -> Overlap:
        """Count shared ordered pairs."""
        return _bag_overlap(*(text.skip_bigrams(self.gap, self.unigrams) for text in (summary, reference)))


@dataclass(frozen=True)
class Subsequence(Measure):
    """ROUGE-L over whole summaries, which other tools call ROUGE-Lsum."""

    def overlap(self, summary: Passage, reference: Passage) -> Overlap:
        """Count the reference's tokens that lie on a longest common subsequence."""
        unspent = _shared_tokens(summary, reference)
        hits = 0
        for line in reference.lines:
            hits += len(list(_spend(line, subsequences.longest(line, summary.lines), unspent)))
        return Overlap(hits, sum(map(len, reference.lines)), len(summary.tokens))

    def closeness(self, overlap: Overlap, reference: Passage) -> float:
        """The recall, unrounded."""
        return ratio(overlap.hits, overlap.reference_total)


@dataclass(frozen=True)
class WeightedSubsequence(Measure):
    """ROUGE-W. The script weights the reference's length twice, so a perfect summary's recall is not 1."""

    weight: float

    def overlap(self, summary: Passage, reference: Passage) -> Overlap:
        """Add up the worth of the runs of matched tokens."""
        unspent = _shared_tokens(summary, reference)
        hits = 0.0
        for line in reference.lines:
            marked = subsequences.heaviest(line, summary.lines, self.weight)
            run = 0
            for position in _spend(line, marked, unspent):
                run += 1
                if position + 1 not in marked:
                    hits += run**self.weight
                    run = 0
        return Overlap(hits, self._length(reference) ** self.weight, len(summary.tokens) ** self.weight)

    def closeness(self, overlap: Overlap, reference: Passage) -> float:
        """The recall, unrounded and with the length weighted once."""
        return self._share(overlap.hits, self._length(reference))

    def _length(self, reference: Passage) -> float:
        length = 0.0
        for line in reference.lines:  # not sum(), which rounds differently from Python 3.12 on
            length += len(line) ** self.weight
        return length

    def _share(self, hits: float, total: float) -> float:
        return float(ratio(hits, total) ** (1 / self.weight))


def pool(overlaps: Sequence[Overlap]) -> Overlap:
    """Add up the counts against several references, in order."""
    hits = reference_total = summary_total = 0.0
    for overlap in overlaps:
        hits += overlap.hits
        reference_total += overlap.reference_total
        summary_total += overlap.summary_total
    return Overlap(hits, reference_total, summary_total)


def ratio(part: float, whole: float) -> float:
    """A share, or 0 of nothing."""
    return part / whole if whole else 0.0


def f_measure(recall: float, precision: float, alpha: float) -> float:
    """The weighted harmonic mean: recall when `alpha` is 0, precision when it is 1."""
    return ratio(precision * recall, (1 - alpha) * precision + alpha * recall)


def _bag_overlap(summary: Counter[Hashable], reference: Counter[Hashable]) -> Overlap:
    hits = sum([min(summary[gram], reference[gram]) for gram in summary.keys() & reference.keys()])
    return Overlap(hits, reference.total(), summary.total())


def _shared_tokens(summary: Passage, reference: Passage) -> Counter[Hashable]:
    return summary.ngrams(1) & reference.ngrams(1)


def _spend(line: list[str], marked: set[int], unspent: Counter[Hashable]) -> Iterator[int]:
    """The marked positions that count: a token is a hit only as often as both texts hold it."""
    for position in sorted(marked):
        if unspent[line[position]] > 0:
            unspent[line[position]] -= 1
            yield position
