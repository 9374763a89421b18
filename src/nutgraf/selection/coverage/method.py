"""Learned coverage: the sentences that together hold most of what people would write, and read well.

The search follows Gillick and Favre (2009), with concept weights learned as in Hong and Nenkova (2014).
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nutgraf.arrays import Flags, Floats
from nutgraf.errors import InputError
from nutgraf.realization.forms import Form, total_words
from nutgraf.realization.presuppositions import is_personal
from nutgraf.selection.coverage.candidates import Rules, gather, in_latest_releases, worth_trying
from nutgraf.selection.coverage.flow import Prices, no_prices, set_prices
from nutgraf.selection.coverage.network import Network, load_network
from nutgraf.selection.coverage.openings import find_openings, head_starts
from nutgraf.selection.coverage.pool import Pool, build_pool
from nutgraf.selection.coverage.problem import Problem, pose
from nutgraf.selection.coverage.ranking import Ranking
from nutgraf.selection.coverage.repeats import same_figure
from nutgraf.selection.coverage.search import search
from nutgraf.selection.coverage.weights import SENTENCE, weigh
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster

_ROUND = 400  # words; a longer brief is chosen in rounds, so that its cost stays in proportion
_POOL, _BEAM = 32, 10  # sentences for 100 words, and sets kept; more of either gains nothing with flow
_POOL_GROWTH = 0.85  # the pool grows as this power of the budget
_POOL_ALONE, _BEAM_ALONE = 90, 256  # for coverage alone
_SURE_REPEAT = 1.75  # a pair priced above this stays apart however long the brief
_STEERS = 0.8  # of the prices of an opening fall away for the most pointed query
_ANSWER_ALONE = 60  # words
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
    usable = usable | (cluster.eligible & brief.ranking.best_answers & ~cluster.sentences.quoted)
    if not cluster.in_query.any():
        usable = in_latest_releases(cluster, usable, task.budget.expected_words)
    brief.fill(usable, settings.flow)
    for flow in (settings.flow, 0):  # the rules give way one by one
        if brief.is_thin:
            brief.fill(cluster.eligible & ~(cluster.sentences.quoted & (flow > 0)), flow)
    return brief.forms


class _Brief:
    """A brief being chosen."""

    def __init__(self, cluster: Cluster, task: Task) -> None:
        self.cluster, self.task, self.room = cluster, task, task.budget
        self.weights = weigh(cluster, task.model, task.budget.expected_words)
        self.ranking = Ranking(cluster, self.weights)
        self.pointed, self.personal = self.ranking.answers.is_pointed, is_personal(cluster)
        self.forms: list[Form] = []
        self.spent = np.zeros(len(cluster), bool)  # sentences chosen, and repeats of them
        self.told = np.zeros(self.weights.concepts.total, bool)

    @property
    def is_thin(self) -> bool:
        """Whether a poor sentence is better than none. A short answer or update may be all there is."""
        if not self.forms or self.room.counts_sentences:
            return self.room.size > 0
        narrowed = self.pointed or len(self.cluster.known.term) > 0
        return self.room.words > (1 - _THIN) * self.task.budget.words and not narrowed

    def fill(self, usable: Flags, flow: float) -> None:
        """Add the best of `usable`, a round at a time."""
        while self.room.size > 0:
            step = self.room.part(min(1, _ROUND / self.room.expected_words))
            last = step == self.room
            forms = self._round(usable & ~self.spent, self.task._replace(budget=step), flow)
            self.forms += forms
            self.room = self.room.less(total_words(forms), len(forms))
            if last or not forms:
                return

    def _round(self, usable: Flags, task: Task, flow: float) -> list[Form]:
        cluster, ranking = self.cluster, self.ranking
        length = max(1, task.budget.expected_words / 100)
        count = int((_POOL if flow else _POOL_ALONE) * length**_POOL_GROWTH)
        opens = flow > 0 and not self.forms and not task.timeline
        head_start = head_starts(cluster, usable) * opens
        # With little room, an answer needs no general opening before it.
        may_open = ranking.on_point(usable) if task.budget.expected_words < _ANSWER_ALONE else usable
        openings = find_openings(cluster, self.weights, may_open, head_start) if opens else []
        ranked = ranking.top(usable, 4 * count, flow, self.told, openings[:2])
        events = ranking.latest_leads(usable, count // 3 if task.timeline else 1) if flow else []
        taken = {form.sentence for form in self.forms}
        rules = Rules(self.personal, taken, ranking.best_answers) if flow else None
        if not (candidates := gather(cluster, [*openings, *events, *ranked.tolist()], count, task, rules)):
            return []
        pool = build_pool(cluster, self.weights.concepts, candidates)

        prices = set_prices(cluster, self.weights, pool, opens, task.timeline) if flow else no_prices(pool)
        clashes = same_figure(cluster, pool) | (prices.beside < -_SURE_REPEAT)
        # Each sentence of a longer brief brings less, and so must pay less.
        prices = Prices(*(part * np.float32(flow / length**1.5) for part in prices))
        prices = self._steered(pool, prices, head_start)
        unit = SENTENCE * (ranking.typical(ranked) if self.forms else ranking.best)
        worth, told = self.weights.worth[pool.concepts] / unit, self.told[pool.concepts]
        problem = pose(pool, worth, told, prices, clashes, opens)
        chosen = search(problem, task.budget, _BEAM if flow else _BEAM_ALONE)
        if flow and not self.pointed and pool.words[chosen].sum() < _SHORT * task.budget.expected_words:
            # So much room is worth more to a reader than the last of the polish.
            eager = problem.prices._replace(own=problem.prices.own + _EAGER * pool.words / SENTENCE)
            chosen = search(problem._replace(prices=eager), task.budget, _BEAM)
        return self._take(pool, problem, chosen, opens)

    def _steered(self, pool: Pool, prices: Prices, head_start: Floats) -> Prices:
        """The more pointed the query, the more its answers are worth, and the less the opening."""
        general = 1 - _STEERS * self.ranking.answers.focus
        # An answer that leans shares its worth with the sentence that must come before it.
        answer = self.ranking.as_answer[pool.sentence]
        lent = ((pool.sentence[:, None] + 1 == pool.sentence) * pool.leans * answer).max(1) / 2
        return prices._replace(
            own=prices.own + np.maximum(answer, lent),
            first=(prices.first + head_start[pool.sentence]) * general,
            under=prices.under * general,
        )

    def _take(self, pool: Pool, problem: Problem, chosen: list[int], opens: bool) -> list[Form]:
        self.spent[pool.sentence[problem.clashes[chosen].any(0)]] = True
        self.told[pool.concepts[pool.holds[chosen].any(0)]] = True
        density = pool.holds[chosen] @ self.weights.worth[pool.concepts] / pool.words[chosen]
        scores = (density / (density + self.ranking.best)).astype(float).round(3).tolist()
        return [
            pool.forms[n]._replace(
                words=int(problem.words[chosen[0], n]), score=score, opens=opens and n == chosen[0]
            )
            for n, score in zip(chosen, scores, strict=True)
        ]
