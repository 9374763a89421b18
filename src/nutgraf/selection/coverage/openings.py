"""Sentences that might come first, which should say what the whole story is."""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Floats, firsts
from nutgraf.selection.coverage.tune import P
from nutgraf.selection.coverage.weights import Weights
from nutgraf.text.cluster import Cluster
from nutgraf.text.sections import read_headings

_OVERVIEW = 3.0  # grades: an abstract's first sentence is the natural opening of a lone document


class Openings(NamedTuple):
    """Likely openings with the sentences that follow the best of them, and each sentence's head start."""

    sentences: list[int]
    head_start: Floats


def find_openings(cluster: Cluster, weights: Weights, usable: Flags) -> Openings:
    """The sentences that best state the story, favouring those that open a document or its abstract."""
    head_start = np.zeros(len(cluster))
    if len(cluster.headings.term):
        roles = np.array([read_headings(block.headings).role for block in cluster.blocks])
        overview = (usable & (roles == "overview")[cluster.sentences.block]).nonzero()[0]
        # Among many documents, one's abstract speaks only for itself.
        head_start[overview[firsts(cluster.sentences.document[overview])]] = _OVERVIEW / len(
            cluster.documents
        )
    states = weights.brought(cluster, weights.opening) / (cluster.lengths + 25)
    scores = states / max(states.max(), 1e-9) + 0.4 * (cluster.sentences.position == 0) + head_start
    near = usable.nonzero()[0]
    best = near[np.argsort(-scores[near], kind="stable")[: P["opens"]]].tolist()
    followers = [
        index + step
        for index in best[: P["follow"]]
        for step in (1, 2)
        if index + step < len(cluster)
        and usable[index + step]
        and cluster.sentences.position[index + step] >= step
    ]
    return Openings(best + followers, head_start)
