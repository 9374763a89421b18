"""Before the first epoch: the labelled corpus, and the model to begin with."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import IO

import torch

from nutgraf.errors import InputError
from nutgraf.neural.checkpoint import read_model
from nutgraf.neural.model import Model
from nutgraf.neural.network import Extractor
from nutgraf.training.neural.corpus import Corpus
from nutgraf.training.neural.lessons import read_lessons
from nutgraf.training.neural.settings import Settings
from nutgraf.training.neural.vectors import read_vectors, vector_lines
from nutgraf.training.request import TrainingRequest

_REPORT_EVERY = 10_000  # topics
_SPREAD = 0.4  # the standard deviation of a random word vector's values: about that of GloVe's


def prepare(request: TrainingRequest, settings: Settings, scratch: IO[bytes]) -> tuple[Corpus, Model]:
    """Label the topics into `scratch`. Whatever else could be wrong is found first, since that takes long."""
    start = _earlier_model(request, settings) if settings.start else None
    if request.vectors:
        next(vector_lines(request.vectors, settings.word_size))
    if request.validation:
        next(read_lessons(request.validation, settings))

    corpus = Corpus(scratch, start.network.sizes if start else settings.sizes)
    for path in request.paths:
        for cluster, goal in read_lessons(path, settings):
            corpus.add(cluster, goal)
            if len(corpus) % _REPORT_EVERY == 0:
                request.report(f"labelled {len(corpus):,} topics")
    if start:
        return corpus, replace(start, languages=sorted(corpus.languages.union(start.languages)))
    return corpus, _new_model(corpus, request, settings)


def _earlier_model(request: TrainingRequest, settings: Settings) -> Model:
    path = Path(settings.start)
    model = read_model(path)
    if request.output.exists() and request.output.samefile(path):
        raise InputError(f"{request.output}: the output would replace the model that training starts from")
    fixed = {*asdict(settings.sizes), "vocabulary"}
    if request.vectors or fixed.intersection(name.replace("-", "_") for name in request.settings):
        raise InputError(f"{path}: the model to start from has its own sizes, vocabulary and word vectors")
    return model


def _new_model(corpus: Corpus, request: TrainingRequest, settings: Settings) -> Model:
    # Words used once are left out however few the others are, so that the unknown word is trained too.
    words = [word for word, uses in corpus.uses.most_common(settings.vocabulary) if uses > 1]
    torch.manual_seed(settings.seed)
    model = Model(Extractor(settings.sizes, len(words)), words, sorted(corpus.languages))
    table = model.network.words.weight.detach()
    table *= _SPREAD
    if request.vectors:
        found = read_vectors(request.vectors, settings.word_size, model.rows)
        table[list(found)] = torch.stack([torch.from_numpy(vector) for vector in found.values()])
        request.report(f"{request.vectors}: vectors for {len(found):,} of {len(words):,} words")
    return model
