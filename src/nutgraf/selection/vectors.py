"""Sentences as TF-IDF vectors of unit length, so that a dot product is a cosine."""

from functools import cached_property

import numpy as np

from nutgraf.arrays import Floats, Ints, ranges, sums
from nutgraf.text.background import commonness
from nutgraf.text.cluster import Cluster

_LEAST_IDF = 1e-3  # so that two sentences made of words in every document still match each other


class Vectors:
    """The sentence-by-term matrix, as its entries in row order. A sentence of stop words has an empty row."""

    def __init__(self, cluster: Cluster, idf: Floats | None = None) -> None:
        idf = commonness(cluster, None).idf if idf is None else idf
        self.shape = len(cluster), cluster.term_total
        self.sentence, self.term, times = cluster.term_counts
        weight = times * np.maximum(idf, _LEAST_IDF)[self.term]
        self.value: Floats = weight / np.sqrt(sums(self.sentence, weight**2, len(cluster)))[self.sentence]
        self.rows: Ints = self.sentence.searchsorted(np.arange(len(cluster) + 1))  # where each row starts

    def dot(self, by_term: Floats) -> Floats:
        """X·v: each sentence's product with a vector of terms."""
        return sums(self.sentence, self.value * by_term[self.term], self.shape[0])

    def total(self, by_sentence: Floats) -> Floats:
        """Xᵀ·p: the sum of the sentences, each with its weight."""
        return sums(self.term, self.value * by_sentence[self.sentence], self.shape[1])

    def cosines(self, index: int) -> Floats:
        """One sentence's cosine with each sentence. Only the columns of its own terms are read."""
        own = slice(self.rows[index], self.rows[index + 1])
        order, starts = self._columns
        places, column = ranges(starts[self.term[own]], starts[self.term[own] + 1])
        entries = order[places]
        return sums(self.sentence[entries], self.value[entries] * self.value[own][column], self.shape[0])

    @cached_property
    def _columns(self) -> tuple[Ints, Ints]:
        """The entries in order of term, and where each term's start."""
        starts = np.append(0, np.bincount(self.term, minlength=self.shape[1]).cumsum())
        return self.term.argsort(), starts
