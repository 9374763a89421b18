"""What each concept and sentence of a pile is worth to a brief."""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, Ints, sums
from nutgraf.selection.coverage.concepts import Concepts, number_concepts
from nutgraf.selection.coverage.features import describe
from nutgraf.selection.coverage.network import Network
from nutgraf.text.cluster import Cluster

SENTENCE = 25  # words of a typical sentence
_OVERHEAD = 8  # tokens that any sentence is charged beyond its own
_WORD, _STOP_WORD = 0.1, 0.05  # of their predicted worth


class Weights(NamedTuple):
    """For each concept: its worth anywhere and in the first sentence, and its share of the documents."""

    concepts: Concepts
    worth: Floats
    opening: Floats
    spread: Floats
    centrality: Floats  # of each sentence

    def brought(self, cluster: Cluster, worth: Floats, sentences: Ints | None = None) -> Floats:
        """The total of `worth` over the tokens of some sentences, or of all."""
        term, pair, owner, size = cluster.term, self.concepts.pair, cluster.sentence, len(cluster)
        if sentences is not None:
            token, owner = cluster.sentences.tokens_in(sentences)
            term, pair, size = term[token], pair[token], len(sentences)
        return sums(owner, worth[term] + worth[pair] * (pair != term), size)

    def density(self, cluster: Cluster, worth: Floats, sentences: Ints | None = None) -> Floats:
        """About what each word of those sentences brings; a short one gets no credit for being short."""
        lengths = cluster.lengths if sentences is None else cluster.lengths[sentences]
        return np.asarray(self.brought(cluster, worth, sentences) / (lengths + _OVERHEAD))


def weigh(cluster: Cluster, network: Network, words: int) -> Weights:
    """Predict the weights for a brief of about `words`."""
    concepts = number_concepts(cluster)
    features = describe(cluster, concepts, words)
    worth, opening = network.predict(features, np.arange(concepts.total))
    stop = cluster.vocabulary.stop
    # Single words are many and overlap the pairs, which are what tells one fact from another.
    worth[: concepts.terms] *= np.where(stop, _STOP_WORD, _WORD)
    opening[: concepts.terms] *= ~stop
    return Weights(concepts, worth, opening, features.spread, features.centrality)
