"""Sentences at random: the floor that any method must beat."""

import random
from dataclasses import dataclass

import numpy as np

from nutgraf.realization.forms import Form
from nutgraf.selection.pickers import Picking
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster


@dataclass(frozen=True)
class Settings(Picking):
    """The same seed and input always give the same brief."""

    seed: int = 0


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Shuffle the sentences and fill the budget."""
    # Python promises this stream in every release, which NumPy does not. The length is in the seed
    # so that the topics of a run do not all draw the same positions.
    generator = random.Random(f"{settings.seed} {len(cluster.term)}")
    return settings.pick(cluster, np.array([generator.random() for _ in range(len(cluster))]), task)
