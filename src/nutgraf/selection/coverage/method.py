"""Learned coverage: the sentences that together hold most of what people would write, and read well.

The search follows Gillick and Favre (2009), with concept weights learned as in Hong and Nenkova (2014).
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints
from nutgraf.errors import InputError
from nutgraf.options import UNLIMITED, Budget
from nutgraf.realization.forms import Form
from nutgraf.realization.presuppositions import is_personal
from nutgraf.selection.coverage.appeal import appeal
from nutgraf.selection.coverage.candidates import gather, worth_trying
from nutgraf.selection.coverage.flow import no_prices, pose, prices
from nutgraf.selection.coverage.network import Network, load_network
from nutgraf.selection.coverage.openings import find_openings
from nutgraf.selection.coverage.pool import Pool, build_pool
from nutgraf.selection.coverage.search import search
from nutgraf.selection.coverage.tune import P
from nutgraf.selection.coverage.weights import weigh
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster
from nutgraf.text.relevance import relevance

_ROUND = Budget(260, 10)  # a longer brief is chosen in rounds, so that its cost stays in proportion
_SENTENCE = 25  # words of a typical sentence
_ANSWER = 2.5  # typical sentences: what the best answer to a pointed query is worth
_THIN = 0.3  # of the budget; a shorter brief takes even sentences that cannot stand alone


@dataclass(frozen=True)
class Settings:
    """`flow` scales the prices for reading well; 0 leaves coverage alone."""

    flow: float = 1.0

    def __post_init__(self) -> None:
        if not 0 <= self.flow <= 10:
            raise InputError(f"setting flow must be from 0 to 10, not {self.flow}")


def load(path: Path | None) -> Network:
    """The weights in `path`, or the shipped ones."""
    return load_network(path)


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Choose the forms of the brief."""
    brief = _Brief(cluster, task)
    brief.fill(worth_trying(cluster, task, settings.flow > 0), settings.flow)
    narrowed = brief.answers.is_pointed or len(cluster.known.term)
    words, sentences = brief.room
    thin = sentences > 0 if task.budget.words == UNLIMITED else words > (1 - _THIN) * task.budget.words
    if not brief.forms or (thin and not narrowed):
        brief.fill(cluster.eligible, flow=0)
    return brief.forms


class _Brief:
    """A brief being chosen. A concept loses its worth once a round has covered it."""

    def __init__(self, cluster: Cluster, task: Task) -> None:
        self.cluster, self.task, self.room = cluster, task, task.budget
        self.forms: list[Form] = []
        self.weights = weigh(cluster, task.model, task.budget.expected_words)
        self.told = np.zeros(self.weights.concepts.total, bool)
        self.taken = np.zeros(len(cluster), bool)
        self.answers = relevance(cluster)
        self.density = self.weights.brought(cluster, self.weights.worth) / (cluster.lengths + P["alpha"])
        self.best = _top(self.density[cluster.eligible])
        self.answer_worth = self.answers.focus * self.answers.sentences**1.5 * _ANSWER * _SENTENCE * self.best

    def fill(self, usable: Flags, flow: float) -> None:
        """Add the best of `usable`, a round at a time."""
        while min(self.room) > 0:
            last = self.room.expected_words <= _ROUND.words
            step = (
                Budget(_ROUND.words)
                if self.room.words < self.room.sentences
                else Budget(sentences=_ROUND.sentences)
            )
            forms = self._round(
                usable & ~self.taken, self.task._replace(budget=self.room if last else step), flow
            )
            self.forms += forms
            self.taken[[form.sentence for form in forms]] = True
            self.room = self.room.less(sum(form.words for form in forms), len(forms))
            if last or not forms:
                return

    def _round(self, usable: Flags, task: Task, flow: float) -> list[Form]:
        cluster, weights = self.cluster, self.weights
        count = int((P["K"] if flow else P["K0"]) * max(1, task.budget.expected_words / 100) ** 0.7)
        ranked = self._ranked(usable, 4 * count, flow)
        openings = find_openings(cluster, weights, usable) if flow and not self.forms else None
        wanted = [*(openings.sentences if openings else ()), *ranked.tolist()]
        candidates = gather(cluster, wanted, count, task, is_personal(cluster) if flow else None)
        if not candidates:
            return []
        pool = build_pool(cluster, weights.concepts, candidates)
        word = _top(self.density[ranked]) if self.forms else self.best
        worth = weights.worth[pool.concepts]
        priced = prices(cluster, weights, pool, appeal(cluster, weights, pool)) if flow else no_prices(pool)
        if openings:
            first = (priced.first + P["open"] * openings.head_start[pool.sentence]) * (
                1 - 0.8 * self.answers.focus
            )
            priced = priced._replace(
                first=first - first.max() + P["jump"], under=priced.under * (1 - self.answers.focus)
            )
        else:
            priced = priced._replace(first=0 * priced.first, under=0 * priced.under)
        problem = pose(
            cluster,
            pool,
            worth,
            self.told[pool.concepts],
            self.answer_worth[pool.sentence],
            priced,
            flow * word * _SENTENCE * min(1, 100 / task.budget.expected_words) ** P["longer"],
            word,
            flow > 0,
        )
        chosen = search(problem, task.budget, P["width"] if flow else P["width0"])
        forms = [
            pool.forms[index]._replace(
                # Only an opening is sure to stay first, and so to introduce the others' names.
                words=int(problem.words[chosen[0], index]) if openings else pool.forms[index].words,
                score=self._score(pool.holds[index] @ worth / pool.forms[index].words),
                opens=openings is not None and index == chosen[0],
            )
            for index in chosen
        ]
        covered = pool.concepts[pool.holds[chosen].any(0)]
        weights.worth[covered], self.told[covered] = 0, True
        return forms

    def _ranked(self, usable: Flags, count: int, flow: float) -> Ints:
        """The most promising sentences. Worth only falls, so only those ahead need a fresh look."""
        if self.answers.is_pointed:
            usable = usable & (self.answers.sentences >= 0.25)
        ranked = usable.nonzero()[0]
        for _ in range(1 + bool(self.forms)):
            promise = self.density[ranked] * (
                1 + P["cent"] * min(flow, 1) * self.weights.centrality[ranked]
            ) + self.answer_worth[ranked] / (self.cluster.lengths[ranked] + P["alpha"])
            ahead = (
                (promise >= np.partition(promise, -count)[-count]).nonzero()[0]
                if len(ranked) > count
                else np.arange(len(ranked))
            )
            ranked = ranked[ahead[np.argsort(-promise[ahead], kind="stable")[:count]]]
            if self.forms:
                self.density[ranked] = self.weights.brought(self.cluster, self.weights.worth, ranked) / (
                    self.cluster.lengths[ranked] + P["alpha"]
                )
        return ranked

    def _score(self, worth_a_word: float) -> float:
        return round(float(worth_a_word / (worth_a_word + self.best)), 3)


def _top(densities: Floats) -> float:
    """What a word of a good sentence brings."""
    return max(float(np.sort(densities)[-P["top"] :].mean()) if len(densities) else 0.0, 1e-6)
