"""Which documents tell the same story: average-link clustering, a batch at a time so that it stays linear."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, Ints, pair_counts, sums
from nutgraf.text.cluster import Cluster

_BATCH = 200  # documents that join the clustering at a time
_OPEN = 300  # the largest stories so far, which they may join
_DIMENSIONS = 4096  # terms beyond these share columns, with alternating signs
_ALIKE = 0.33  # two groups are one story if they are this alike, compared with how alike each is within
_LONE = 0.15  # stands for the likeness within a group of one document
_FULL_LENGTH = 150  # tokens; shorter documents share fewer words, so less likeness is asked of them
_SLIGHT = 30  # tokens; too few to show by themselves that a document is about something else


class _Groups(NamedTuple):
    """Groups of documents, a row each."""

    name: Ints  # one of its documents
    total: Floats  # the sum of its documents' vectors
    size: Floats
    own: Floats  # the part of total · total that each document has with itself


def find_stories(cluster: Cluster) -> Ints:
    """Number each document by its story. Copies go with their voice."""
    documents = len(cluster.documents)
    length = sums(cluster.sentences.document, cluster.lengths, documents)
    brevity = min(1.0, float(np.sort(length)[documents // 2]) / _FULL_LENGTH)
    is_table = all(block.row for block in cluster.blocks)
    if brevity < (0.7 if is_table else _SLIGHT / _FULL_LENGTH):  # reviews, answers, posts
        return np.zeros(documents, np.intp)
    story = leader = np.arange(documents)
    groups = None
    for batch in _batches(cluster):
        parts = (_largest(groups, leader), batch) if groups else (batch,)
        groups = _Groups(*map(np.concatenate, zip(*parts, strict=True)))
        leader = _merge(groups, _ALIKE * brevity)
        renamed = np.arange(documents)
        renamed[groups.name] = groups.name[leader]
        story = renamed[story]
    story = story[cluster.voice]
    slight = sums(story, length * cluster.weight, documents)[story] < _SLIGHT
    return np.where(slight, np.bincount(story).argmax(), story)


def _batches(cluster: Cluster) -> Iterator[_Groups]:
    """The voices, each a group of its own: a unit vector of telling terms, less those that no other has."""
    document = np.concatenate((cluster.sentences.document[cluster.sentence], cluster.headlines.passage))
    term = np.concatenate((cluster.term, cluster.headlines.term))
    telling = cluster.rarity * ~cluster.vocabulary.number
    speaks = cluster.voice == np.arange(len(cluster.voice))
    counted = (telling[term] > 0) & speaks[document]
    document, term, times = pair_counts(document[counted], term[counted], cluster.term_total)
    value = times**0.9 * telling[term]
    value /= np.sqrt(sums(document, value * value, len(speaks)))[document]
    shared = np.bincount(term, minlength=cluster.term_total) > 1
    lap, column = np.divmod((shared.cumsum() - 1)[term], _DIMENSIONS)
    value *= shared[term] * (1 - 2 * (lap % 2))
    width, voices = max(1, min(_DIMENSIONS, int(shared.sum()))), speaks.nonzero()[0]
    for first in range(0, len(voices), _BATCH):
        name = voices[first : first + _BATCH]
        part = slice(*document.searchsorted([name[0], name[-1] + 1]))
        cells = name.searchsorted(document[part]) * width + column[part] % width
        total = sums(cells, value[part], len(name) * width).reshape(-1, width).astype(np.float32)
        yield _Groups(name, total, np.ones(len(name)), (total * total).sum(1))


def _largest(groups: _Groups, leader: Ints) -> _Groups:
    """The merged groups that stay open to later documents; of equals, the latest."""
    size = sums(leader, groups.size, len(leader))
    kept = np.argsort(size, kind="stable")[-min(_OPEN, np.count_nonzero(size)) :]
    members = (kept[:, None] == leader).astype(np.float32)
    return _Groups(groups.name[kept], members @ groups.total, size[kept], members @ groups.own)


def _merge(groups: _Groups, alike: float) -> Ints:
    """Join groups that are each other's nearest, until none are alike. Gives each group's leader."""
    products, size, own = groups.total @ groups.total.T, groups.size, groups.own
    leader = alive = np.arange(len(size))
    while len(alive) > 1:
        within = np.where(size > 1, (products.diagonal() - own) / np.maximum(size * (size - 1), 1), _LONE)
        scale = size * np.sqrt(np.maximum(within, 0.05))
        likeness = products / scale / scale[:, None]
        np.fill_diagonal(likeness, -1)
        nearest, each = likeness.argmax(1), np.arange(len(alive))
        joins = (nearest[nearest] == each) & (nearest < each) & (likeness[each, nearest] > alike)
        if not joins.any():
            break
        target = np.where(joins, nearest, each)
        leader = alive[target][alive.searchsorted(leader)]
        members = (each[~joins, None] == target).astype(np.float32)
        products, size, own, alive = (
            members @ products @ members.T,
            members @ size,
            members @ own,
            alive[~joins],
        )
    return leader
