"""The beam search against trying every order of every set."""

from itertools import permutations
from types import SimpleNamespace

import numpy as np
import pytest

from nutgraf.options import Budget
from nutgraf.realization.forms import Form
from nutgraf.selection.coverage.flow import Prices
from nutgraf.selection.coverage.problem import pose
from nutgraf.selection.coverage.search import search

FORMS, SHARED, MOST = 7, 8, 4  # no more than MOST forms fit in any budget here
WIDE = 2000


class Puzzle:
    """Random forms and prices. Most of a form's worth is its own, so none is refused as told already."""

    def __init__(self, seed):
        random = np.random.default_rng(seed)
        self.sentence = np.sort(random.integers(0, 7, FORMS))
        self.words = random.integers(10, 25, FORMS)
        self.leans = (random.random(FORMS) < 0.25) & (self.sentence > self.sentence[0])
        self.holds = np.hstack((random.random((FORMS, SHARED)) < 0.4, np.eye(FORMS))).astype(np.float32)
        self.worth = np.append(random.uniform(0, 0.2, SHARED), random.uniform(1, 2, FORMS))
        self.told = np.append(random.random(SHARED) < 0.2, np.zeros(FORMS, bool))
        clashes, beside = np.triu(random.random((FORMS, FORMS)) < 0.1), -random.random((FORMS, FORMS)) / 2
        self.clashes = clashes | clashes.T
        self.prices = Prices(
            own=random.normal(0, 0.5, FORMS),
            first=random.normal(0, 1, FORMS),
            unmet=(self.holds * random.uniform(0, 0.2, self.holds.shape)).astype(np.float32),
            nearest=random.uniform(0, 0.3, (FORMS, FORMS)),
            beside=beside + beside.T,
            under=-random.uniform(0, 0.5, (FORMS, FORMS)),
        )

    def search(self, budget, width):
        pairs = zip(self.sentence.tolist(), self.words.tolist(), strict=True)
        forms = [Form(sentence, (), "", words) for sentence, words in pairs]
        pool = SimpleNamespace(**vars(self), forms=forms)
        return search(pose(pool, self.worth, self.told, self.prices, self.clashes, True), budget, width)

    def is_allowed(self, path, budget):
        fullest = {sentence: form for form, sentence in reversed(list(enumerate(self.sentence)))}
        return (
            self.words[list(path)].sum() <= budget.words
            and len(set(self.sentence[list(path)])) == len(path) <= budget.sentences
            and not any(self.clashes[pair] for pair in permutations(path, 2))
            and all(
                fullest.get(self.sentence[form] - 1) in path[:step]
                for step, form in enumerate(path)
                if self.leans[form]
            )
        )

    def gains(self, path):
        prices = self.prices
        for step, form in enumerate(path):
            taken = list(path[:step])
            new = ~self.told & ~self.holds[taken].any(0)
            gain = prices.own[form] + (self.holds[form] * self.worth - prices.unmet[form])[new].sum()
            if not taken:
                yield gain + prices.first[form]
                continue
            near = self.sentence.searchsorted(self.sentence[form] - 1) if self.leans[form] else taken
            nearest = prices.nearest[near, form].max()
            yield gain + nearest + prices.beside[taken, form].sum() + prices.under[path[0], form]

    def best(self, budget):
        """The most that any path is worth, of those in which each later form brings something."""
        paths = (path for size in range(1, MOST + 1) for path in permutations(range(FORMS), size))
        gains = (list(self.gains(path)) for path in paths if self.is_allowed(path, budget))
        return max(sum(each) for each in gains if min(each[1:], default=1) > 0)


@pytest.mark.parametrize("seed", range(30))
def test_a_wide_beam_finds_the_best_set(seed):
    puzzle, budget = Puzzle(seed), Budget(words=49)
    path = puzzle.search(budget, WIDE)
    assert puzzle.is_allowed(path, budget)
    assert sum(puzzle.gains(path)) == pytest.approx(puzzle.best(budget), abs=1e-4)


def test_a_narrow_beam_keeps_the_rules_and_comes_close():
    budget, shares = Budget(words=49), []
    for puzzle in map(Puzzle, range(100, 130)):
        path = puzzle.search(budget, 8)
        assert puzzle.is_allowed(path, budget)
        shares.append(sum(puzzle.gains(path)) / puzzle.best(budget))
    assert np.mean(shares) > 0.95


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_count_of_sentences_is_met_wherever_it_can_be_even_at_a_loss(count):
    budget = Budget(sentences=count)
    for puzzle in map(Puzzle, range(20)):
        puzzle.prices = puzzle.prices._replace(own=puzzle.prices.own - 10)
        path = puzzle.search(budget, WIDE)
        assert puzzle.is_allowed(path, budget)
        possible = any(puzzle.is_allowed(each, budget) for each in permutations(range(FORMS), count))
        assert (len(path) == count) == possible


def test_nothing_is_chosen_where_nothing_fits():
    assert Puzzle(0).search(Budget(words=9), WIDE) == []
