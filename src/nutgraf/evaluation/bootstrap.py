"""The bootstrap of ROUGE-1.5.5, draw for draw. Additions keep its order, since the last digit shows."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def resampled_sums(rows: Floats, resamples: int) -> Floats:
    """For each resample, the sum of as many rows as there are, drawn with replacement.

    Resample number s draws from the C library's drand48, seeded with s.
    """
    state = np.arange(resamples, dtype=np.uint64) << np.uint64(16) | np.uint64(0x330E)
    sums = np.zeros((resamples, *rows.shape[1:]))
    for _ in range(len(rows)):
        state = (state * np.uint64(0x5DEECE66D) + np.uint64(11)) & np.uint64(2**48 - 1)
        sums += rows[(len(rows) * (state / 2**48)).astype(np.intp)]
    return sums


def mean_and_interval(resampled: Floats, confidence: float = 95) -> tuple[Floats, Floats, Floats]:
    """The mean of the resampled values, and their lower and upper percentile."""
    count = len(resampled)
    ranked = np.sort(resampled, axis=0)
    mean = ranked.cumsum(axis=0)[-1] / count
    tail = count * ((100 - confidence) / 2) / 100
    low, high = int(tail), int(count - tail - 1)
    fraction = count - tail - 1 - high
    ranked = np.concatenate([ranked, np.zeros_like(ranked[:1])])  # Perl reads 0 past the end
    lower, upper = (ranked[at] + (ranked[at + 1] - ranked[at]) * fraction for at in (low, high))
    return mean, lower, upper
