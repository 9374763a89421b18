"""A beam search for the set of forms that is worth most within the budget."""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Floats, firsts
from nutgraf.options import Budget
from nutgraf.selection.coverage.tune import P

NEVER = np.float32(-1e6)
_MARKS = np.random.default_rng(0).integers(1 << 40, size=1 << 12)  # summed, they tell equal sets apart


class Problem(NamedTuple):
    """What each form adds, given the concepts that the brief holds so far.

    Rows of the square arrays are forms already taken; columns are forms that might join them.
    """

    holds: Floats  # forms by concepts
    untold: Floats  # concepts by forms: the worth of the concept to the form, if the brief lacks it
    fresh: Floats  # concepts by forms: likewise, its share of the form's content
    base: Floats  # a form's worth when the brief already holds all its concepts
    base_fresh: Floats
    first: Floats  # added to the form that is taken first
    nearest: Floats  # square: a form gains the largest entry among those taken
    beside: Floats  # square: it gains every entry of those taken
    under: Floats  # square: it gains the entry of the first
    clashes: Flags  # square: never together
    words: Floats  # square, by the first form taken, which may introduce names
    least_fresh: float
    least_worth: float  # per word
    word_worth: float  # what an unspent word is expected to bring


def search(problem: Problem, budget: Budget, width: int) -> list[int]:
    """The chosen forms, in the order they were taken."""
    size, counted = len(problem.base), budget.sentences < budget.words
    gains = np.concatenate((problem.untold, problem.fresh), 1)
    lacking = 1 - problem.holds
    lacks = np.ones((1, len(gains)), np.float32)
    base, bonus, words = problem.base[None], problem.first[None], problem.words.diagonal()[None]
    barred = np.zeros((1, size), bool)
    worth, spent, marks = np.zeros(1, np.float32), np.zeros(1, np.float32), np.zeros(1, np.int64)
    paths = np.zeros((1, 0), np.intp)
    best: list[int] = []
    best_worth, shortest = -np.inf, problem.words.min()
    for depth in range(min(budget.sentences, size)):
        products = lacks @ gains
        added, total = products[:, :size] + base + bonus, spent[:, None] + words
        allowed = (
            ~barred
            & (total <= budget.words)
            & (products[:, size:] + problem.base_fresh >= problem.least_fresh)
        )
        allowed &= added > (problem.least_worth * words if depth and not counted else NEVER / 2)
        state, form = allowed.nonzero()
        if not len(state):
            break
        reached, total = worth[state] + added[allowed], total[allowed]
        promise = reached - problem.word_worth * total
        # Where sentences are counted, words are not free, and the count must be met.
        top = (promise if counted else reached).argmax()
        if counted or reached[top] > best_worth:
            best, best_worth = [*paths[state[top]].tolist(), form.item(top)], reached[top]

        growing = (total <= budget.words - shortest).nonzero()[0]
        # Sets of each length compete mostly among themselves, as what fits last depends on it.
        band, leaders = (
            (total[growing] // P.get("band", 6)).astype(np.intp),
            np.full(len(_MARKS), -np.inf, np.float32),
        )
        np.maximum.at(leaders, band, promise[growing])
        kept = growing[np.argsort(P["strat"] * leaders[band] - promise[growing], kind="stable")[: 3 * width]]
        signs = marks[state[kept]] + _MARKS[form[kept]] * (1 + (depth == 0))
        by_sign = signs.argsort(kind="stable")
        distinct = np.sort(by_sign[firsts(signs[by_sign])])[:width]
        kept, marks = kept[distinct], signs[distinct]
        state, form, worth, spent = state[kept], form[kept], reached[kept], total[kept]
        paths = np.concatenate((paths[state], form[:, None]), 1)
        lacks = lacks[state] * lacking[form]
        barred = barred[state] | problem.clashes[form]
        bonus = np.maximum(bonus[state], problem.nearest[form]) if depth else problem.nearest[form]
        base = base[state] + (problem.beside[form] if depth else problem.beside[form] + problem.under[form])
        words = words[state] if depth else problem.words[form]
    return best
