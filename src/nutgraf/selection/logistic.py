"""Logistic regression on two features: where a sentence stands, and the mean TF-IDF of its words.

A course system for TAC 2010, in the line of Kupiec, Pedersen & Chen (1995), "A Trainable Document
Summarizer", who first learned to classify sentences from such features.
"""

from pathlib import Path

from nutgraf.realization.forms import Form
from nutgraf.selection.linear import Model, load_model, select_likeliest
from nutgraf.selection.pickers import Picking
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster

USES_BACKGROUND = True
FEATURES = ("position", "tfidf")

Settings = Picking


def load(path: Path | None) -> Model:
    """Read the weights that `nutgraf train logistic` wrote."""
    return load_model(path, "logistic", FEATURES)


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Take the likeliest sentence, drop those too like it, and repeat."""
    return select_likeliest(cluster, task, settings)
