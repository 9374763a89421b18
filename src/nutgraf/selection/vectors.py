"""Counts of terms, and sentences as vectors of unit length, whose dot product is their cosine."""

from functools import cached_property

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints, pair_counts, ranges, sums
from nutgraf.text.cluster import Cluster

_LEAST_IDF = 1e-3  # so that two sentences made of words in every document still match each other


class Vectors:
    """The sentence-by-term matrix, as its entries in row order. A sentence of stop words has an empty row."""

    def __init__(self, sentence: Ints, term: Ints, weight: Floats, shape: tuple[int, int]) -> None:
        self.sentence, self.term, self.shape = sentence, term, shape
        self.value: Floats = weight / np.sqrt(sums(sentence, weight**2, shape[0]))[sentence]
        self.rows: Ints = sentence.searchsorted(np.arange(shape[0] + 1))  # where each row starts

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


def tfidf(cluster: Cluster, idf: Floats) -> Vectors:
    """The vectors of a pile's sentences."""
    sentence, term, times = cluster.term_counts
    weight = np.maximum(idf, _LEAST_IDF)[term] * times.astype(float)
    return Vectors(sentence, term, weight, (len(cluster), cluster.term_total))


def term_means(cluster: Cluster, values: Floats | Flags) -> Floats:
    """For each sentence, the mean of a value over its distinct content terms."""
    sentence, term, _ = cluster.term_counts
    sizes = np.bincount(sentence, minlength=len(cluster))
    return sums(sentence, values[term], len(cluster)) / np.maximum(sizes, 1.0)


def pile_counts(cluster: Cluster) -> Floats:
    """How often the pile uses each term. Copies of a document count as one."""
    return sums(
        cluster.term, cluster.weight[cluster.sentences.document][cluster.sentence], cluster.term_total
    )


def holders(cluster: Cluster) -> Floats:
    """How many documents hold each content term. Copies count as one."""
    sentence, term, _ = cluster.term_counts
    term, document, _ = pair_counts(term, cluster.sentences.document[sentence], len(cluster.documents))
    return sums(term, cluster.weight[document], cluster.term_total)
