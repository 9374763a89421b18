"""Fit the coverage network: from a concept's features to the share of references that hold it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.corpora.examples import read_examples
from nutgraf.corpora.topics import Topic
from nutgraf.errors import InputError, needs_extra
from nutgraf.models.store import save_weights
from nutgraf.options import DEFAULT_WORDS
from nutgraf.selection.coverage.concepts import Concepts, number_concepts
from nutgraf.selection.coverage.features import describe
from nutgraf.selection.coverage.network import Network
from nutgraf.settings import parse_settings
from nutgraf.text.cluster import Cluster
from nutgraf.text.tokens import tokenize
from nutgraf.text.vocabulary import stem_words
from nutgraf.training.piles import pile
from nutgraf.training.request import TrainingRequest

_OPENING = 25  # tokens: about a reference's first sentence, however its lines are broken
_KEPT = 0.15  # of the concepts that occur once and in no reference, which are most of them

Examples = tuple[Floats, Floats, Floats]  # features, targets and weights, a row a concept


@dataclass(frozen=True)
class Settings:
    """The size of the network and the course of its fitting."""

    units: int = 32
    epochs: int = 12
    decay: float = 0.03
    seed: int = 0

    def __post_init__(self) -> None:
        if min(self.units, self.epochs) < 1 or self.decay < 0 or not 0 <= self.seed < 2**32:
            raise InputError(
                "units and epochs must be above 0, decay not below it, and seed from 0 to 2**32 - 1"
            )


def train(request: TrainingRequest) -> None:
    """Fit on the topics of the request, and write the weights."""
    settings = parse_settings(Settings, request.settings)
    if request.validation:
        raise InputError(f"{request.validation}: the method coverage takes no validation topics")
    examples = [
        each for topic in read_examples(request.paths) for each in topic_examples(topic, settings.seed)
    ]
    if not examples:
        raise InputError(f"{request.paths[0]}: no topic has both sentences and references to learn from")
    save_weights(request.output, "coverage", fit(examples, settings, request.report)._asdict())


def topic_examples(topic: Topic, seed: int) -> Iterable[Examples]:
    """A topic's concepts as examples: with its query and, since users often give none, without."""
    random = np.random.default_rng(seed)
    variants = (
        [(topic.query, 0.4), (topic.query.partition("\n")[0], 0.4), (None, 0.2)]
        if topic.query
        else [(None, 1)]
    )
    for query, share in variants:
        cluster = pile(topic, query)
        if not topic.references or not len(cluster.term):
            return
        concepts = number_concepts(cluster)
        targets = _targets(cluster, concepts, topic.references)
        uses = np.bincount(np.concatenate((cluster.term, concepts.pair)), minlength=concepts.total)
        weights = np.where((uses > 1) | (targets[:, 0] > 0), 1, 1 / _KEPT)
        kept = ((uses > 0) & (random.random(concepts.total) * weights < share)).nonzero()[0]
        features = describe(cluster, concepts, topic.words or DEFAULT_WORDS).of(kept)
        yield features.T, targets[kept], weights[kept]


def fit(examples: list[Examples], settings: Settings, report: Callable[[str], None]) -> Network:
    """Fit by Poisson regression, and average the later epochs' weights, which steadies them."""
    with needs_extra("train"):
        from sklearn.neural_network import MLPRegressor

    features, targets, weights = (
        np.concatenate(part, dtype=np.float32) for part in zip(*examples, strict=True)
    )
    mean, spread = features.mean(0, np.float64), features.std(0, np.float64) + 0.05
    features = ((features - mean) / spread).astype(np.float32)
    model = MLPRegressor(
        loss="poisson", hidden_layer_sizes=settings.units, alpha=settings.decay, learning_rate_init=0.003,
        batch_size=min(512, len(features)), random_state=np.random.RandomState(settings.seed),
    )  # fmt: skip
    history = []
    for epoch in range(settings.epochs):
        model.partial_fit(features, targets, sample_weight=weights)
        history.append([array.copy() for array in (*model.coefs_, *model.intercepts_)])
        report(f"epoch {epoch + 1} of {settings.epochs}: loss {model.loss_:.5f}")
    hidden, output, hidden_bias, output_bias = (
        np.mean(arrays, 0) for arrays in zip(*history[settings.epochs // 2 :], strict=True)
    )
    arrays = hidden.T / spread, hidden_bias - (mean / spread) @ hidden, output.T, output_bias
    return Network(*(np.ascontiguousarray(array, np.float32) for array in arrays))


def _targets(cluster: Cluster, concepts: Concepts, references: tuple[str, ...]) -> Floats:
    terms = {stem: term for term, stem in enumerate(cluster.vocabulary.stems)}
    targets = np.zeros((concepts.total, 2))
    for reference in references:
        tokens, words = tokenize(reference)
        term = np.array([terms.get(stem, -1) for stem in stem_words(words, cluster.language)], np.intp)[
            tokens.word
        ]
        for column, part in enumerate((term, term[:_OPENING])):
            targets[np.unique(concepts.find(part, np.zeros_like(part))[0]), column] += 1 / len(references)
    return targets
