"""Array types and the few array idioms that the stages share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


def sums(groups: Ints, values: Floats | Flags | Ints, size: int) -> Floats:
    """The total of `values` for each of `size` groups."""
    return np.asarray(np.bincount(groups, values, size), np.float64)


def firsts(ordered: NDArray[Any]) -> Flags:
    """Mark each item that differs from the one before it."""
    marks = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=marks[1:])
    return marks


def ranges(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Every index of the half-open ranges, and for each the number of its range."""
    lengths = ends - starts
    owner = np.arange(len(starts)).repeat(lengths)
    return np.arange(len(owner)) + (ends - lengths.cumsum())[owner], owner


def pair_counts(left: Ints, right: Ints, size: int) -> tuple[Ints, Ints, Ints]:
    """The distinct pairs in order, and how often each occurs. `size` bounds the right-hand values."""
    keys = left.astype(np.int64) * size + right
    keys.sort()
    starts = firsts(keys).nonzero()[0]
    counts = np.concatenate((starts[1:], [len(keys)]))[: len(starts)] - starts
    keys = keys[starts]
    lefts = keys // size
    return lefts, keys - lefts * size, counts


def mask(indices: Ints | list[int], size: int) -> Flags:
    """`size` flags, set at `indices`."""
    flags = np.zeros(size, bool)
    flags[indices] = True
    return flags


def scaled(values: Floats) -> Floats:
    """Each value as a share of the largest."""
    return np.asarray(values / max(values.max(), 1e-9))
