"""Sentences that might come first, which should say what the whole story is."""

import numpy as np

from nutgraf.arrays import Flags, Floats, firsts, scaled
from nutgraf.selection.coverage.weights import SENTENCE, Weights
from nutgraf.text.cluster import Cluster

_OPENINGS = 6
_FOLLOWED = 3  # of them bring the next two sentences of their documents into the pool
_LEAD = 0.4  # for a sentence that opens its own document, where the best statement of the story has 1
_BEGINNING = 1.5  # for the first sentence of a lone document
_OVERVIEW = 6.0  # an abstract's first sentence is the natural opening of a lone document


def head_starts(cluster: Cluster, usable: Flags) -> Floats:
    """What each sentence gains as the opening by starting a lone document, an abstract or a summary."""
    # A lone document has no others to show what matters, but its author starts with it.
    gains = _BEGINNING / (1 + cluster.sentences.position) * (len(cluster.documents) == 1)
    if len(cluster.headings.term):
        overview = (usable & cluster.stands_under("overview")).nonzero()[0]
        # Among many documents, one's abstract speaks only for itself.
        gains[overview[firsts(cluster.sentences.document[overview])]] = (
            _OVERVIEW / len(cluster.documents) ** 2
        )
    return np.asarray(gains)


def find_openings(cluster: Cluster, weights: Weights, usable: Flags, head_start: Floats) -> list[int]:
    """The sentences that best state the story, and those that follow the best of them."""
    position = cluster.sentences.position
    states = weights.brought(cluster, weights.opening) / (cluster.lengths + SENTENCE)
    scores = scaled(states) + _LEAD * (position == 0) + head_start
    candidates = usable.nonzero()[0]
    best: list[int] = candidates[np.argsort(-scores[candidates], kind="stable")[:_OPENINGS]].tolist()
    following = [(index + step, step) for index in best[:_FOLLOWED] for step in (1, 2)]
    return best + [n for n, step in following if n < len(cluster) and usable[n] and position[n] >= step]
