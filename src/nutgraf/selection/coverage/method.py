"""Learned coverage."""

from dataclasses import dataclass

import numpy as np

from nutgraf.realization.forms import Form, propose
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster


@dataclass(frozen=True)
class Settings:
    """LEAD has no parameters."""


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Take sentences in order until one does not fit."""
    latest = cluster.sentences.document == cluster.sentences.document[cluster.eligible].max()
    chosen: list[Form] = []
    words = 0
    for index in np.flatnonzero(latest & cluster.eligible)[: task.budget.sentences].tolist():
        for form in propose(cluster, index, task.verbatim)[:1]:
            words += form.words
            if words > task.budget.words:
                return chosen
            chosen.append(form._replace(score=1 / (len(chosen) + 1)))
    return chosen
