"""Regression on word probability, TF-IDF and LexRank, with position, repeated phrases and the query.

A course system for TAC 2010, after Ouyang, Li, Li & Lu (2011), "Applying regression models to query-focused
multi-document summarization", and Hong & Nenkova (2014), "Improving the Estimation of Word Importance for
News Multi-Document Summarization".
"""

from pathlib import Path

from nutgraf.realization.forms import Form
from nutgraf.selection.linear import Model, load_model, select_likeliest
from nutgraf.selection.pickers import Picking
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster

USES_BACKGROUND = True
FEATURES = ("probability", "tfidf", "lexrank", "position", "phrases", "query")

Settings = Picking


def load(path: Path | None) -> Model:
    """Read the weights that `nutgraf train regression` wrote."""
    return load_model(path, "regression", FEATURES)


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Take the likeliest sentence, drop those too like it, and repeat."""
    return select_likeliest(cluster, task, settings)
