"""Pairs of forms that would tell a reader the same thing twice."""

import re
from collections import defaultdict

import numpy as np

from nutgraf.arrays import Flags, Floats, firsts, sums
from nutgraf.selection.coverage.pool import Pool
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster

_FIGURE = re.compile(r"(?<![\w.,-])(?!(?:19|20)\d\d\b)\d+(?:[.,]\d+)*+(?![\w-])")  # not a year


def repeat_chances(cluster: Cluster, pool: Pool) -> Floats:
    """How likely each pair is to read as a repeat. Words that most of the pool uses only name the subject."""
    holds, fullest = pool.uses, firsts(pool.sentence)
    telling = (
        np.log(1 + max(fullest.sum(), 30) / np.maximum(holds[fullest].sum(0), 1))
        * ~cluster.vocabulary.stop[pool.terms]
    )
    cosines = _cosines(holds * telling.astype(np.float32))
    # A logistic curve fitted to model-labelled pairs; see the model card.
    return np.asarray(1 / (1 + np.exp(4.5 - 16 * cosines)))


def same_event(cluster: Cluster, pool: Pool, day: Floats) -> Floats:
    """How likely two leads are to tell one event in other words, being near in date and on one subject."""
    lead = (cluster.sentences.position[pool.sentence] == 0) & (len(cluster) > 4 * len(cluster.documents))
    vectors = pool.uses * cluster.rarity[pool.terms].astype(np.float32) * lead[:, None]
    return np.asarray(~(abs(day - day[:, None]) > 1) * _cosines(vectors))


def same_figure(cluster: Cluster, pool: Pool) -> Flags:
    """Pairs of forms that give one number twice, or one toll from two documents."""
    size, marks, digit = len(pool.forms), cluster.cues[pool.token], cluster.tokens.digit[pool.token]
    counts = sums(pool.owner, marks & cues.NUMBER > 0, size) > 0
    holders: dict[str, list[int]] = defaultdict(list)
    for start, owner in zip(
        cluster.tokens.start[pool.token[digit]].tolist(), pool.owner[digit].tolist(), strict=True
    ):
        if number := _FIGURE.match(cluster.text, start):
            counts[owner] = True
            holders[number[0]].append(owner)
    tolls = np.bitwise_or.reduceat(marks & cues.TOLLS, firsts(pool.owner).nonzero()[0]) * counts
    document = cluster.sentences.document[pool.sentence]
    clashes = (tolls[:, None] & tolls > 0) & (document[:, None] != document)
    for figure, owners in holders.items():
        if len(figure) > 1 and document[owners[0]] != document[owners[-1]]:
            clashes[np.ix_(owners, owners)] = True
    return np.asarray(clashes)


def _cosines(vectors: Floats) -> Floats:
    units = vectors / np.sqrt((vectors * vectors).sum(1, keepdims=True) + 1e-9)
    return np.asarray(units @ units.T)
