"""A logistic model over sentence features, which `logistic` and `regression` share."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.models.store import load_weights
from nutgraf.realization.forms import Form
from nutgraf.selection.features import Features
from nutgraf.selection.pickers import Picking
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster

BIAS = "bias"

# For each feature and the bias, two weights: for one document, and for several. Position tells most
# in a lone article, and agreement between documents in a pile.
Model = Mapping[str, Floats]


def regime(cluster: Cluster) -> int:
    """Which of the two weights applies."""
    return int(cluster.voice.min() != cluster.voice.max())


def load_model(path: Path | None, method: str, features: Sequence[str]) -> Model:
    """Read weights from `path`, or the shipped ones."""
    return load_weights(path, method, dict.fromkeys([*features, BIAS], (2,)))


def select_likeliest(cluster: Cluster, task: Task, settings: Picking) -> list[Form]:
    """Take the sentences that the model gives the best chance of being in the oracle's brief."""
    weights = {name: pair[regime(cluster)] for name, pair in task.model.items()}
    bias, features = weights.pop(BIAS), Features(cluster, task.background)
    odds = features.table(list(weights)) @ np.array(list(weights.values())) + bias
    # Ranked by log odds, since the chances of the best sentences can all round to 1.
    forms = settings.pick(cluster, odds, task, features.vectors)
    return [form._replace(score=float(0.5 + 0.5 * np.tanh(form.score / 2))) for form in forms]
