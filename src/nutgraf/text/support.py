"""Which other documents say what a sentence says."""

import numpy as np

from nutgraf.arrays import ranges, sums
from nutgraf.summary import Span
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.sections import read_headings

_SAME = 0.55  # of a sentence's content, by rarity, that another must hold
_SAME_WITH_FIGURE = 0.38  # when it also has the same figures
_SAME_QUOTATION = 0.8  # a speaker and a title are no agreement
_SUBJECT = 3  # words
_MAIN_CLAUSE = 1.8  # how much more those count than a background that many sentences share
_ONE = 6.2  # Zipf value: "one" is seldom a figure


class Support:
    """An index from terms to the sentences that use them."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        sentence, term, _ = cluster.term_counts
        keys = np.sort(term * len(cluster) + sentence)
        self.term, self.sentence = np.divmod(keys, len(cluster))

    def of(self, index: int, spans: tuple[Span, ...]) -> list[int]:
        """Other voices with a sentence that has most of these words, all their numbers, and their sense."""
        cluster, sentences = self.cluster, self.cluster.sentences
        tokens = sentences.tokens_of(index)
        columns = cluster.tokens.start[tokens], cluster.term[tokens], cluster.cues[tokens]
        kept: dict[int, int] = {}
        sense = 0
        for at, term, marks in zip(*(column.tolist() for column in columns), strict=True):
            if any(start <= at < end for start, end in spans):
                kept[term] = marks
                sense |= marks
        terms, marks = np.array([list(kept), list(kept.values())], np.intp)
        figures = cluster.vocabulary.number[terms]
        numbers = figures | (marks & cues.NUMBER > 0) & (cluster.vocabulary.zipf[terms] < _ONE)
        weights = cluster.rarity[terms] * ~(numbers | (marks & (cues.SAYS | cues.WEEKDAY | cues.UPDATES) > 0))
        first, end = self.term.searchsorted(terms), self.term.searchsorted(terms, "right")
        # The story's own names are everywhere, and prove little.
        weights /= np.maximum(end - first, 1) ** 0.25
        weights[weights.nonzero()[0][:_SUBJECT]] *= _MAIN_CLAUSE
        # A number weighs more than all the words together, so that none may be missing.
        weights = weights / max(weights.sum(), 1e-9) + 2 * numbers
        entries, owner = ranges(first, end)
        held = sums(self.sentence[entries], weights[owner], len(cluster))
        is_quotation = sense & cues.SAYS and cluster.has_quotation[index]
        share = _SAME_QUOTATION if is_quotation else _SAME_WITH_FIGURE if figures.any() else _SAME
        same = (held >= 2 * numbers.sum() + share).nonzero()[0]
        voices = {self._voice(other) for other in same.tolist() if self._agrees(other, sense)}
        return sorted(voices - {self._voice(index)})

    def _voice(self, index: int) -> int:
        return int(self.cluster.voice[self.cluster.sentences.document[index]])

    def _agrees(self, other: int, sense: int) -> bool:
        """Whether a sentence with the same words asserts them: no denial, doubt, other toll or myth."""
        sentences = self.cluster.sentences
        marks, tolls = sentences.cues.item(other), sense & cues.TOLLS
        role = read_headings(self.cluster.blocks[sentences.block[other]].headings).role
        return (
            not (marks ^ sense) & cues.NEGATES
            and not marks & ~sense & cues.HEDGES
            and marks & tolls == tolls
            and role not in ("set aside", "qualified")
        )
