"""Intervals and paired tests over topics. Both are seeded, so a result is the same every time."""

from typing import NamedTuple

import numpy as np

from nutgraf.evaluation.bootstrap import Floats, mean_and_interval, resampled_sums

RESAMPLES = 1000
TRIALS = 10_000
_SEED = 12345
_TRIALS_AT_ONCE = 500


class Interval(NamedTuple):
    """A mean, with its 95% bootstrap interval."""

    mean: float
    low: float
    high: float


class Difference(NamedTuple):
    """A mean difference with its interval, and the chance of one as large if there were none."""

    mean: float
    low: float
    high: float
    p: float


def intervals(scores: Floats) -> list[Interval]:
    """One for each column of a table that has a row for each topic."""
    _, low, high = mean_and_interval(resampled_sums(scores, RESAMPLES) / len(scores))
    return [Interval(*row) for row in np.column_stack([scores.mean(axis=0), low, high]).tolist()]


def paired_test(scores: Floats, baseline: Floats) -> list[Difference]:
    """Two-sided approximate randomization: each trial swaps the two runs on a random half of the topics."""
    differences = scores - baseline
    # A trial that ties with what was observed counts against it, whatever the rounding.
    observed = np.abs(differences.sum(axis=0)) - 1e-9
    generator = np.random.default_rng(_SEED)
    as_large = np.zeros(differences.shape[1])
    for _ in range(TRIALS // _TRIALS_AT_ONCE):
        signs = generator.choice([-1.0, 1.0], (_TRIALS_AT_ONCE, len(differences)))
        as_large += (np.abs(signs @ differences) >= observed).sum(axis=0)
    chances = ((as_large + 1) / (TRIALS + 1)).tolist()
    return [Difference(*each, p) for each, p in zip(intervals(differences), chances, strict=True)]
