"""Fitting `logistic` and `regression`: a logistic model of which sentences the oracle takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from nutgraf.arrays import Flags, Floats
from nutgraf.corpora.examples import read_examples
from nutgraf.corpora.topics import Topic
from nutgraf.errors import InputError
from nutgraf.evaluation.profiles import rouge
from nutgraf.models.store import save_weights
from nutgraf.options import Budget
from nutgraf.selection.features import Features
from nutgraf.selection.linear import BIAS, Model, regime, select_likeliest
from nutgraf.selection.pickers import Picking
from nutgraf.selection.task import Task
from nutgraf.settings import parse_settings
from nutgraf.text.cluster import Cluster
from nutgraf.training.labels import oracle_labels
from nutgraf.training.piles import usable
from nutgraf.training.request import TrainingRequest
from nutgraf.words import count_words

_LEAST_WORDS = 60  # of the oracle's brief for a topic with no budget, so that a long lead sentence fits
_REPORT_EVERY = 1000  # topics


@dataclass(frozen=True)
class Settings:
    """The trainer's parameters."""

    features: str = ""  # the ones to fit, with commas between; the others get no weight
    limit: int = 0  # the most topics to read from each path; 0 for all
    penalty: float = 1.0  # on the squares of the weights

    def __post_init__(self) -> None:
        if self.limit < 0:
            raise InputError(f"setting limit must be at least 0, not {self.limit}")
        if self.penalty <= 0:
            raise InputError(f"setting penalty must be above 0, not {self.penalty}")


class Example(NamedTuple):
    """One topic's eligible sentences."""

    table: Floats
    labels: Flags
    regime: int


def train_linear(request: TrainingRequest, method: str, features: Sequence[str]) -> None:
    """Label the topics, fit the weights, measure them if asked, and write them."""
    settings = parse_settings(Settings, request.settings)
    names = list(dict.fromkeys(settings.features.replace(",", " ").split() or features))
    if unknown := [name for name in names if name not in features]:
        raise InputError(f"unknown feature {unknown[0]!r}; {method} has: {', '.join(features)}")
    held_out = list(read_examples([request.validation])) if request.validation else []
    if held_out and not any(usable(held_out)):
        raise InputError(f"{request.validation}: no topic has both sentences and references")

    examples: list[Example] = []
    for path in request.paths:
        before = len(examples)
        for topic, cluster in usable(islice(read_examples([path]), settings.limit or None)):
            examples.append(make_example(topic, cluster, names))
            if len(examples) % _REPORT_EVERY == 0:
                request.progress(f"labelled {len(examples):,} topics")
        if len(examples) == before:
            raise InputError(f"{path}: no topic has both sentences and references")
    model = dict.fromkeys(features, np.zeros(2)) | dict(fit(examples, names, settings.penalty))
    labels = np.concatenate([example.labels for example in examples])
    request.report(f"fitted on {len(examples):,} topics: {len(labels):,} sentences, {labels.sum():,} chosen")
    save_weights(request.output, method, model)
    if held_out:
        recalls = [_recall(topic, cluster, model) for topic, cluster in usable(held_out)]
        request.report(f"validation: ROUGE-2 recall {fmean(recalls):.4f} on {len(recalls):,} topics")


def make_example(topic: Topic, cluster: Cluster, names: Sequence[str]) -> Example:
    """Describe and label a topic's sentences."""
    table, labels = Features(cluster).table(names), oracle_labels(cluster, topic.references, _budget(topic))
    return Example(table[cluster.eligible].astype(np.float32), labels[cluster.eligible], regime(cluster))


def fit(examples: Sequence[Example], names: Sequence[str], penalty: float = Settings.penalty) -> Model:
    """Fit lone documents and piles apart, with the classes balanced."""
    weights = np.full((2, len(names) + 1), np.nan)
    for kind in 0, 1:
        chosen = [example for example in examples if example.regime == kind]
        labels = np.concatenate([np.zeros(0, bool), *(example.labels for example in chosen)])
        if labels.any() and not labels.all():
            table = np.concatenate([example.table for example in chosen], dtype=float)
            learner = LogisticRegression(class_weight="balanced", max_iter=1000, tol=1e-6)
            # Lighter samples are a stronger penalty, without the `C` that scikit-learn 1.10 warns of.
            learner.fit(table, labels, sample_weight=np.full(len(labels), 1 / penalty))
            weights[kind] = *np.where(table.any(axis=0), learner.coef_[0], np.nan), *learner.intercept_
    if np.isnan(weights).all():
        raise InputError("nothing to learn: the references match all the sentences, or none")
    # What one kind of topic cannot teach comes from the other: lone articles seldom have a query.
    weights = np.nan_to_num(np.where(np.isnan(weights), weights[::-1], weights))
    return dict(zip([*names, BIAS], weights.T, strict=True))


def _budget(topic: Topic) -> Budget:
    return Budget(topic.words or max(_LEAST_WORDS, *map(count_words, topic.references)))


def _recall(topic: Topic, cluster: Cluster, model: Model) -> float:
    forms = select_likeliest(cluster, Task(_budget(topic), True, model), Picking())
    text = "\n".join(cluster.sentence_text(form.sentence) for form in forms)
    scores = rouge(text, topic.references, "nist", topic.words, cluster.language, metrics=["ROUGE-2"])
    return scores["ROUGE-2"].recall
