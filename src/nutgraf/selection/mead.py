"""MEAD, with its default features: closeness to the pile's centroid, and position.

Radev, Jing, Styś & Tam (2004), "Centroid-based summarization of multiple documents".
"""

from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Floats, mask, sums
from nutgraf.options import UNLIMITED
from nutgraf.realization.forms import Form
from nutgraf.selection.pickers import Picking
from nutgraf.selection.task import Task
from nutgraf.selection.vectors import pile_counts, tfidf
from nutgraf.text.background import commonness
from nutgraf.text.cluster import Cluster

USES_BACKGROUND = True

_CENTRAL = 3.0  # a term with a value above this is in the centroid,
_TERMS_A_DOCUMENT = 8  # which holds at least this many terms for each document


@dataclass(frozen=True)
class Settings(Picking):
    """MEAD's parameters."""

    centroid: float = 1.0
    position: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check(0, UNLIMITED, "centroid", "position")


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Take the sentences that are early and heavy with the centroid's terms."""
    idf = commonness(cluster, task.background).idf
    early = 1 / np.sqrt(cluster.sentences.position + 1)
    scores = settings.centroid * centroid_scores(cluster, idf) + settings.position * early
    return settings.pick(cluster, scores, task, tfidf(cluster, idf))


def centroid_scores(cluster: Cluster, idf: Floats) -> Floats:
    """The centroid's value summed over each sentence's tokens, as a share of the largest such sum."""
    documents = round(cluster.weight.sum())
    value = pile_counts(cluster) / documents * idf * ~cluster.vocabulary.stop
    top = (-value).argsort(kind="stable")[: _TERMS_A_DOCUMENT * documents]
    value *= (value > _CENTRAL) | mask(top, len(value))
    totals = sums(cluster.sentence, value[cluster.term], len(cluster))
    return totals / (totals.max(where=cluster.eligible, initial=0) or 1)
