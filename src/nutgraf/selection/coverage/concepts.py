"""Concepts: a pile's stems and pairs of neighbouring stems, numbered together."""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Ints
from nutgraf.text.cluster import Cluster


class Concepts(NamedTuple):
    """Concepts below `terms` are the cluster's terms; the pairs follow, in the order of `keys`."""

    terms: int
    keys: Ints  # left term * terms + right term
    pair: Ints  # for each token, the pair that it starts; its own term at the end of a sentence

    @property
    def total(self) -> int:
        """The number of concepts."""
        return self.terms + len(self.keys)

    def words_of(self, concepts: Ints) -> tuple[Ints, Ints]:
        """The left and the right term of each concept; a single term is both."""
        keys = np.concatenate((np.arange(self.terms) * (self.terms + 1), self.keys))[concepts]
        left = keys // self.terms
        return left, keys - left * self.terms

    def find(self, term: Ints, passage: Ints) -> tuple[Ints, Ints]:
        """The concepts that other text holds, each with its passage. A term of -1 is not in the pile."""
        listed = term >= 0
        keys = term[:-1] * self.terms + term[1:]
        place = self.keys.searchsorted(keys)
        found = (np.append(self.keys, -1)[place] == keys) & listed[:-1] & listed[1:]
        found &= passage[:-1] == passage[1:]
        return (
            np.concatenate((term[listed], self.terms + place[found])),
            np.concatenate((passage[listed], passage[:-1][found])),
        )


def number_concepts(cluster: Cluster) -> Concepts:
    """Number every pair of terms that stand side by side in a sentence."""
    term, terms = cluster.term, cluster.term_total
    starts = (cluster.sentence[:-1] == cluster.sentence[1:]).nonzero()[0]
    keys, numbers = np.unique(term[starts] * terms + term[starts + 1], return_inverse=True)
    pair = term.copy()
    pair[starts] = terms + numbers
    return Concepts(terms, keys, pair)
