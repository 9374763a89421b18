"""What the fitted classic methods know of a sentence. No feature is a word, so weights suit any subject."""

from collections.abc import Sequence

import numpy as np

from nutgraf.arrays import Floats, sums
from nutgraf.selection import lexrank
from nutgraf.selection.vectors import pile_counts, term_means, tfidf
from nutgraf.text.background import Background, commonness
from nutgraf.text.cluster import Cluster


class Features:
    """Each method but `table` is a feature, with a value for each sentence."""

    def __init__(self, cluster: Cluster, background: Background | None = None) -> None:
        self.cluster, self.uses = cluster, pile_counts(cluster)
        self.idf = commonness(cluster, background).idf
        self.vectors = tfidf(cluster, self.idf)

    def table(self, names: Sequence[str]) -> Floats:
        """A column for each feature, standardized over the pile so that its size does not matter."""
        table = np.array([getattr(self, name)() for name in names], float).T
        usable = table[self.cluster.eligible]
        if not len(usable):
            return np.zeros_like(table)
        deviation = usable.std(axis=0)
        deviation[deviation < 1e-12] = np.inf  # a constant, whose rounding errors must not be blown up
        return np.asarray((table - usable.mean(axis=0)) / deviation)

    def position(self) -> Floats:
        """How far into its document the sentence is."""
        return np.log1p(self.cluster.sentences.position)

    def tfidf(self) -> Floats:
        """The mean TF-IDF of its terms, by their damped counts in the whole pile."""
        return term_means(self.cluster, np.log1p(self.uses) * self.idf)

    def probability(self) -> Floats:
        """The mean share of the pile's tokens that its terms have."""
        return term_means(self.cluster, self.uses / self.uses.sum())

    def lexrank(self) -> Floats:
        """Its continuous LexRank."""
        return lexrank.walk(
            lexrank.continuous(self.vectors), np.ones(len(self.cluster)), lexrank.Settings.jump
        )

    def phrases(self) -> Floats:
        """How much the pile repeats its word pairs, apart from pairs of two stop words."""
        cluster = self.cluster
        stop = cluster.vocabulary.stop[cluster.term]
        counted = (cluster.sentence[1:] == cluster.sentence[:-1]) & ~(stop[1:] & stop[:-1])
        sentence = cluster.sentence[1:][counted]
        keys = (cluster.term[:-1] * cluster.term_total + cluster.term[1:])[counted]
        pair = np.unique(keys, return_inverse=True)[1]
        uses = sums(pair, cluster.weight[cluster.sentences.document[sentence]], 0).clip(1)
        return sums(sentence, np.log(uses)[pair], len(cluster)) / np.maximum(cluster.lengths, 1.0)

    def query(self) -> Floats:
        """Its relevance to the query."""
        return lexrank.relevance(self.cluster)
