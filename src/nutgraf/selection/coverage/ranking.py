"""Which sentences are worth a closer look, given what the brief has told so far."""

import datetime as dt

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints, firsts
from nutgraf.selection.coverage.weights import Weights
from nutgraf.text.cluster import Cluster
from nutgraf.text.relevance import relevance

_ANSWER = 2.5  # typical sentences: what the best answer to a pointed query is worth
_BEARS = 0.25  # the least relevance that a pointed query leaves in
_OPENED = 0.3  # of its worth is left to a concept that a likely opening holds
_UNDATED = dt.date.min.toordinal()  # the day in `Document.moment` of one with no date
_GOOD = 16  # sentences whose mean density is that of a good one


class Ranking:
    """Each sentence's worth for its length, and its worth as an answer to the query."""

    def __init__(self, cluster: Cluster, weights: Weights) -> None:
        self.cluster, self.weights = cluster, weights
        self.answers = relevance(cluster)
        self.as_answer: Floats = _ANSWER * self.answers.focus * self.answers.sentences**1.5
        self.best_answers = self.as_answer > _ANSWER / 3
        self.density = weights.density(cluster, weights.worth)
        self.best = self.typical(cluster.eligible.nonzero()[0])

    def typical(self, sentences: Ints) -> float:
        """What a word of a good one of these sentences brings."""
        return max(float(np.sort(self.density[sentences])[-_GOOD:].mean()) if len(sentences) else 0.0, 1e-6)

    def on_point(self, usable: Flags) -> Flags:
        """Leave out what a pointed query has no use for."""
        return usable & (self.answers.sentences >= _BEARS) if self.answers.is_pointed else usable

    def top(self, usable: Flags, count: int, flow: float, told: Flags, openings: list[int]) -> Ints:
        """The most promising sentences. Worth only falls, so only those ahead need a fresh look."""
        ranked = self._ahead(self.on_point(usable).nonzero()[0], count, flow)
        if not (openings or told.any()):
            return ranked
        # Or else the pool would be full of other wordings of the opening.
        sentences, worth = self.cluster.sentences, self.weights.worth * ~told
        opened, _ = sentences.tokens_in(openings)
        worth[np.append(self.cluster.term[opened], self.weights.concepts.pair[opened])] *= _OPENED
        self.density[ranked] = self.weights.density(self.cluster, worth, ranked)
        return self._ahead(ranked, count, flow)

    def latest_leads(self, usable: Flags, days: int) -> list[int]:
        """The best first sentence of each of the last `days` that have one: what happened on that day."""
        sentences, documents = self.cluster.sentences, self.cluster.documents
        leads = (self.on_point(usable) & (sentences.position == 0)).nonzero()[0]
        day = np.array(
            [documents[number].moment[0].toordinal() for number in sentences.document[leads].tolist()]
        )
        order = np.lexsort((-self.density[leads], -day))
        return list(leads[order[firsts(day[order]) & (day[order] > _UNDATED)]][:days].tolist())

    def _ahead(self, sentences: Ints, count: int, flow: float) -> Ints:
        central = 1 + min(flow, 1) * self.weights.centrality[sentences]
        promise = self.density[sentences] / self.best * central + self.as_answer[sentences]
        best = np.arange(len(promise))
        if len(best) > count:
            best = best[promise >= np.partition(promise, -count)[-count]]
        return sentences[best[np.argsort(-promise[best], kind="stable")[:count]]]
