"""Near-identical documents, found without comparing pairs, so that they count as one voice."""

import numpy as np

from nutgraf.arrays import Ints, firsts, pair_counts

_SHINGLE = 3  # words
_SHARED = 0.7  # of a document's shingles, found in one other voice, make it a copy
_FEWEST = 8  # shingles; shorter texts can be the same by chance, as two reviews can
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def phrase_hashes(terms: Ints, length: int) -> Ints:
    """A well-mixed hash of the `length` terms that start at each position that has room for them."""
    size = max(0, len(terms) - length + 1)
    numbers, hashes = terms.astype(np.uint64), np.ones(size, np.uint64)
    for offset in range(length):
        hashes = (hashes + numbers[offset : offset + size]) * _MIXER
        hashes ^= hashes >> np.uint64(29)
    return hashes


def find_voices(terms: Ints, document: Ints, documents: int) -> Ints:
    """For each document the latest one of its copies, itself included.

    Each shingle is credited to the longest document that holds it. A document is a copy if most of its
    shingles are credited to a single longer voice.
    """
    if documents == 1:
        return np.zeros(1, np.intp)
    longest_first = np.argsort(-np.bincount(document, minlength=documents), kind="stable")
    rank = np.argsort(longest_first)
    hashes = phrase_hashes(terms, _SHINGLE) >> np.uint64(documents.bit_length() + 1)
    whole = document[: len(hashes)] == document[_SHINGLE - 1 :]
    shingle, holder, _ = pair_counts(hashes[whole], rank[document[: len(hashes)][whole]], documents)
    credited = firsts(shingle)
    owner = holder[credited][credited.cumsum() - 1]
    needed = np.maximum(_SHARED * np.bincount(holder, minlength=documents), _FEWEST)
    borrowed = np.bincount(holder[~credited], minlength=documents)
    suspect = ~credited & (borrowed >= needed)[holder]

    group = list(range(documents))
    shared: dict[tuple[int, int], int] = {}
    pairs = pair_counts(holder[suspect], owner[suspect], documents)
    for copy, source, shingles in zip(*(column.tolist() for column in pairs), strict=True):
        pair = copy, group[source]
        shared[pair] = shared.get(pair, 0) + shingles
        if shared[pair] >= needed[copy]:
            group[copy] = group[source]
    groups, latest = np.array(group, np.intp)[rank], np.zeros(documents, np.intp)
    np.maximum.at(latest, groups, np.arange(documents))
    return latest[groups]
