"""A beam search for the set of forms that is worth most within the budget."""

import numpy as np

from nutgraf.arrays import Floats, Ints, firsts
from nutgraf.options import Budget
from nutgraf.selection.coverage.problem import NEVER, Problem
from nutgraf.selection.coverage.weights import SENTENCE
from nutgraf.text.copies import phrase_hashes

_LEAST_FRESH = 0.3  # of a form's worth must be untold
_BAND = 6  # words; sets this close in length compete for places in the beam
_UNSPENT = 0.7 / SENTENCE  # what a word that is still unspent is expected to bring


def search(problem: Problem, budget: Budget, width: int) -> list[int]:
    """The chosen forms, in the order they were taken. Each step adds one form to each set in the beam."""
    prices, size = problem.prices, len(problem.words)
    tables, lacking = np.concatenate((problem.untold, problem.fresh), 1), 1 - problem.holds
    marks = (phrase_hashes(np.arange(size), 1) >> np.uint64(16)).astype(np.int64)  # their sum names a set
    longest = budget.words - problem.words.min()

    # A row for each set in the beam.
    paths, signs = np.zeros((1, 0), np.intp), np.zeros(1, np.int64)
    lacks: Floats = np.ones((1, len(tables)), np.float32)
    spent: Floats = np.zeros(1, np.float32)
    worth, barred = np.zeros(1), np.zeros((1, size), bool)
    own, bonus, words = prices.own[None], prices.first[None], problem.words.diagonal()[None]
    best: list[int] = []
    best_worth = -np.inf
    for depth in range(min(budget.sentences, size)):
        untold = lacks @ tables
        added, total = untold[:, :size] + own + bonus, spent[:, None] + words
        allowed = (
            ~barred & (total <= budget.words) & (untold[:, size:] + problem.always_fresh >= _LEAST_FRESH)
        )
        allowed &= added > (0 if depth and not budget.counts_sentences else NEVER / 2)
        state, form = allowed.nonzero()
        if not len(state):
            break
        reached, total = worth[state] + added[allowed], total[allowed]
        promise = reached - _UNSPENT * total
        # Where sentences are counted, the count must be met, and words are not free.
        top = (promise if budget.counts_sentences else reached).argmax()
        if budget.counts_sentences or reached[top] > best_worth:
            best, best_worth = [*paths[state[top]].tolist(), form.item(top)], reached[top]

        signs = signs[state] + marks[form] * (2 if depth == 0 else 1)
        kept = _survivors(promise, total, signs, longest, width)
        state, form, worth, spent, signs = state[kept], form[kept], reached[kept], total[kept], signs[kept]
        paths = np.concatenate((paths[state], form[:, None]), 1)
        lacks, barred = lacks[state] * lacking[form], barred[state] | problem.clashes[form]
        own = own[state] + prices.beside[form]
        if depth:
            bonus, words = np.maximum(bonus[state], prices.nearest[form]), words[state]
        else:
            own, bonus, words = own + prices.under[form], prices.nearest[form], problem.words[form]
    return best


def _survivors(promise: Floats, words: Floats, signs: Ints, longest: float, width: int) -> Ints:
    """The distinct sets with room to grow that are best for their length, on which the last fit depends."""
    growing = (words <= longest).nonzero()[0]
    band, promise = (words[growing] // _BAND).astype(np.intp), promise[growing]
    leaders = np.full(band.max(initial=0) + 1, -np.inf)
    np.maximum.at(leaders, band, promise)
    ahead = growing[np.argsort(leaders[band] - 1.001 * promise, kind="stable")[: 3 * width]]
    by_sign = signs[ahead].argsort(kind="stable")
    return ahead[np.sort(by_sign[firsts(signs[ahead][by_sign])])[:width]]
