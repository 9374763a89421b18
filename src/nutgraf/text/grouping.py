"""Which documents share a paragraph, and which get none."""

import re
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, Ints, pair_counts, sums
from nutgraf.text.cluster import Cluster
from nutgraf.text.stories import find_stories

_LARGE = 3  # independent documents; beside a story this large, a lone file is a stray
_BETTER = 1.05  # unless it matches the query this much better than any larger story
_MATCHES = 0.6  # of the best story's match with the query, below which a story is beside the point


class Groups(NamedTuple):
    """Lists of document numbers, the weightiest group first."""

    told: list[list[int]]
    strays: list[list[int]]


def group_documents(cluster: Cluster, how: str) -> Groups:
    """Group by `story`, by `file` or as one. Groups with nothing left to say are dropped."""
    labels = _labels(cluster, how)
    total, document = int(labels.max()) + 1, cluster.sentences.document
    if not labels.any():
        return Groups([list(range(len(labels)))], [])
    members: list[list[int]] = [[] for _ in range(total)]
    for number, label in enumerate(labels.tolist()):
        members[label].append(number)
    voices = sums(labels, cluster.weight, total).round()
    length = sums(labels[document], cluster.lengths * cluster.eligible, total)
    order = [
        label
        for label in (range(total) if how == "file" else np.lexsort((-length, -voices)).tolist())
        if length[label]
    ]

    match = _query_match(cluster, labels, total) * (length > 0)
    wanted = match >= _MATCHES * match.max() if how == "story" else (match > 0) | (match.max() == 0)
    if how == "story" and voices[wanted & (length > 0)].max(initial=0) >= _LARGE:
        wanted &= (voices > 1) | (match > _BETTER * match[voices > 1].max())
    return Groups([members[n] for n in order if wanted[n]], [members[n] for n in order if not wanted[n]])


def _labels(cluster: Cluster, how: str) -> Ints:
    if how == "none" or len(cluster.documents) == 1:
        return np.zeros(len(cluster.documents), np.intp)
    if how == "story":
        return np.unique(find_stories(cluster), return_inverse=True)[1]
    files: dict[str, int] = {}
    paths = [re.sub(r"#\d+$", "", document.id) for document in cluster.documents]
    return np.array([files.setdefault(path, len(files)) for path in paths], np.intp)[cluster.voice]


def _query_match(cluster: Cluster, labels: Ints, total: int) -> Floats:
    """How much of the query each group's documents use, the terms that few groups have counting most."""
    asked = cluster.in_query
    if not asked.any():
        return np.zeros(total)
    term = np.concatenate((cluster.term, cluster.headlines.term))
    label = labels[np.concatenate((cluster.sentences.document[cluster.sentence], cluster.headlines.passage))]
    label, term, _ = pair_counts(label[asked[term]], term[asked[term]], cluster.term_total)
    return sums(label, cluster.rarity[term] ** 2 / np.sqrt(np.bincount(term, minlength=1)[term]), total)
