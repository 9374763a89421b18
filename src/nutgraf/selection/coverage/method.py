"""Learned coverage: the sentences that together hold most of what people would write, and read well.

The search follows Gillick and Favre (2009), with concept weights learned as in Hong and Nenkova (2014).
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints, ranges
from nutgraf.errors import InputError
from nutgraf.realization.forms import Form
from nutgraf.realization.presuppositions import is_personal
from nutgraf.selection.coverage.candidates import gather, in_latest_releases, worth_trying
from nutgraf.selection.coverage.flow import Prices, no_prices, set_prices
from nutgraf.selection.coverage.network import Network, load_network
from nutgraf.selection.coverage.openings import find_openings, head_starts
from nutgraf.selection.coverage.pool import Pool, build_pool
from nutgraf.selection.coverage.problem import pose
from nutgraf.selection.coverage.repeats import same_figure
from nutgraf.selection.coverage.search import search
from nutgraf.selection.coverage.weights import SENTENCE, weigh
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster
from nutgraf.text.relevance import relevance

_ROUND = 400  # words; a longer brief is chosen in rounds, so that its cost stays in proportion
_POOL, _BEAM = 32, 10  # sentences for 100 words, and sets kept; more of either gains nothing with flow
_POOL_ALONE, _BEAM_ALONE = 60, 128  # for coverage alone
_SURE_REPEAT = 1.75  # a pair priced above this stays apart however long the brief
_ANSWER = 2.5  # typical sentences: what the best answer to a pointed query is worth
_SHORT, _EAGER = 0.72, 0.6  # a brief below this share of its budget is offered this much more for words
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
    usable = worth_trying(cluster, task, settings.flow > 0)
    if not cluster.in_query.any():
        usable = in_latest_releases(cluster, usable, task.budget.expected_words)
    brief.fill(usable, settings.flow)
    spare = min(brief.room) / min(task.budget)
    if not brief.forms or (
        spare > 0 if task.budget.counts_sentences else spare > 1 - _THIN and not brief.narrowed
    ):
        brief.fill(cluster.eligible, flow=0)
    return brief.forms


class _Brief:
    """A brief being chosen."""

    def __init__(self, cluster: Cluster, task: Task) -> None:
        self.cluster, self.task, self.room = cluster, task, task.budget
        self.forms: list[Form] = []
        self.weights = weigh(cluster, task.model, task.budget.expected_words)
        self.answers = relevance(cluster)
        # A short answer, or a short update, may be all that there is to say.
        self.narrowed = self.answers.is_pointed or len(cluster.known.term) > 0
        self.personal = is_personal(cluster)
        self.spent = np.zeros(len(cluster), bool)  # chosen, or a repeat of what was
        self.told = np.zeros(self.weights.concepts.total, bool)
        self.density = self.weights.density(cluster, self.weights.worth)
        self.best = _typical(self.density[cluster.eligible])

    def fill(self, usable: Flags, flow: float) -> None:
        """Add the best of `usable`, a round at a time."""
        while min(self.room) > 0:
            step = self.room.part(min(1, _ROUND / self.room.expected_words))
            last, forms = (
                step == self.room,
                self._round(usable & ~self.spent, self.task._replace(budget=step), flow),
            )
            self.forms += forms
            self.room = self.room.less(sum(form.words for form in forms), len(forms))
            if last or not forms:
                return

    def _round(self, usable: Flags, task: Task, flow: float) -> list[Form]:
        cluster, weights = self.cluster, self.weights
        length = max(1, task.budget.expected_words / 100)
        count = int((_POOL if flow else _POOL_ALONE) * length**0.85)
        opens = flow > 0 and not self.forms and not task.timeline
        head_start = head_starts(cluster, usable)
        openings = find_openings(cluster, weights, usable, head_start) if opens else []
        ranked = self._ranked(usable, 4 * count, flow, openings[:2])
        wanted = openings + ranked.tolist()
        if not (candidates := gather(cluster, wanted, count, task, self.personal if flow else None)):
            return []
        pool = build_pool(cluster, weights.concepts, candidates)

        prices = set_prices(cluster, weights, pool, opens, task.timeline) if flow else no_prices(pool)
        clashes = same_figure(cluster, pool) | (prices.beside < -_SURE_REPEAT)
        # Each sentence of a longer brief brings less, and so must pay less.
        prices = Prices(*(part * np.float32(flow / length**1.5) for part in prices))
        prices = self._steered(pool, prices._replace(first=prices.first + opens * head_start[pool.sentence]))
        worth = (
            weights.worth[pool.concepts]
            / (_typical(self.density[ranked]) if self.forms else self.best)
            / SENTENCE
        )
        problem = pose(pool, worth, self.told[pool.concepts], prices, clashes, opens)
        chosen = search(problem, task.budget, _BEAM if flow else _BEAM_ALONE)
        if flow and not self.narrowed and pool.words[chosen].sum() < _SHORT * task.budget.expected_words:
            # So much room is worth more to a reader than the last of the polish.
            eager = problem.prices._replace(own=problem.prices.own + _EAGER * pool.words / SENTENCE)
            chosen = search(problem._replace(prices=eager), task.budget, _BEAM)

        self.spent[pool.sentence[problem.clashes[chosen].any(0)]] = True
        self.told[pool.concepts[pool.holds[chosen].any(0)]] = True
        density = pool.holds[chosen] @ weights.worth[pool.concepts] / pool.words[chosen]
        return [
            pool.forms[n]._replace(
                words=int(problem.words[chosen[0], n]), score=round(score, 3), opens=opens and n == chosen[0]
            )
            for n, score in zip(chosen, (density / (density + self.best)).tolist(), strict=True)
        ]

    def _ranked(self, usable: Flags, count: int, flow: float, openings: list[int]) -> Ints:
        """The most promising sentences. Worth only falls, so only those ahead need a fresh look."""
        if self.answers.is_pointed:
            usable = usable & (self.answers.sentences >= 0.25)
        ranked = self._ahead(usable.nonzero()[0], count, flow)
        if self.forms or openings:
            # Or else the pool would be full of other wordings of the opening.
            first, end = (
                self.cluster.sentences.first_token[openings],
                self.cluster.sentences.end_token[openings],
            )
            opened, worth = ranges(first, end)[0], self.weights.worth * ~self.told
            worth[np.append(self.cluster.term[opened], self.weights.concepts.pair[opened])] *= 0.3
            self.density[ranked] = self.weights.density(self.cluster, worth, ranked)
            ranked = self._ahead(ranked, count, flow)
        return ranked

    def _ahead(self, sentences: Ints, count: int, flow: float) -> Ints:
        promise = (
            self.density[sentences] / self.best * (1 + min(flow, 1) * self.weights.centrality[sentences])
        )
        promise += self._as_answers(sentences)
        best = np.arange(len(promise))
        if len(best) > count:
            best = best[promise >= np.partition(promise, -count)[-count]]
        return sentences[best[np.argsort(-promise[best], kind="stable")[:count]]]

    def _as_answers(self, sentences: Ints) -> Floats:
        return np.asarray(_ANSWER * self.answers.focus * self.answers.sentences[sentences] ** 1.5)

    def _steered(self, pool: Pool, prices: Prices) -> Prices:
        """The more pointed the query, the more its answers are worth, and the less the opening."""
        general = 1 - 0.8 * self.answers.focus
        return prices._replace(
            own=prices.own + self._as_answers(pool.sentence),
            first=prices.first * general,
            under=prices.under * general,
        )


def _typical(densities: Floats) -> float:
    """What a word of a good sentence brings."""
    return max(float(np.sort(densities)[-16:].mean()) if len(densities) else 0.0, 1e-6)
