"""`nutgraf train neural`: epochs, until they run out or the validation score stops rising."""

import copy
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

import numpy as np
import torch

from nutgraf.errors import InputError
from nutgraf.files import cause
from nutgraf.neural.checkpoint import save_model
from nutgraf.neural.encoding import word_rows
from nutgraf.neural.model import Model
from nutgraf.settings import parse_settings
from nutgraf.training.neural.corpus import Corpus
from nutgraf.training.neural.objectives import label_loss, reward_loss
from nutgraf.training.neural.preparation import prepare
from nutgraf.training.neural.progress import Progress
from nutgraf.training.neural.settings import Settings
from nutgraf.training.neural.validation import validate
from nutgraf.training.request import TrainingRequest

_REPORT_SECONDS = 30
_MAX_GRADIENT = 5.0  # its norm: an LSTM's can explode


def train(request: TrainingRequest) -> None:
    """Fit the extractor. The output always holds the best epoch so far."""
    settings = parse_settings(Settings, request.settings)
    try:
        # Beside the output, since the system's own scratch folder is often in memory.
        with tempfile.TemporaryFile(dir=request.output.parent) as scratch:
            _fit(*prepare(request, settings, scratch), request, settings)
    except OSError as error:
        raise InputError(f"{request.output}: {cause(error)}") from error


def _fit(corpus: Corpus, model: Model, request: TrainingRequest, settings: Settings) -> None:
    def score() -> float | None:
        return validate(model, request.validation, settings) if request.validation else None

    progress = _begin(corpus, model, settings, validated=bool(request.validation))
    weights = sum(each.numel() for each in model.network.parameters())
    request.report(f"{len(corpus):,} topics, {len(model.words):,} words, {weights:,} weights, on {_device()}")
    state = request.output.with_name(f"{request.output.name}.resume")
    if state.exists():
        progress.restore(state)
        request.report(f"resuming after epoch {progress.epoch}")
    elif settings.start and request.validation:
        progress.record(first := score())
        request.report(f"{settings.start}: validation ROUGE-2 F {first:.4f}")

    while not _finished(progress, settings):
        began = time.monotonic()
        summary = _run_epoch(corpus, model, progress, request, settings)
        progress.epoch += 1
        progress.record(latest := score())
        progress.save(state)
        save_model(request.output, replace(model, network=progress.best))
        measured = "" if latest is None else f", validation ROUGE-2 F {latest:.4f}"
        request.report(f"{summary}{measured}, {time.monotonic() - began:.0f} s")
    save_model(request.output, replace(model, network=progress.best))
    state.unlink()
    request.report(f"{request.output}: the weights of epoch {progress.best_epoch}")


def _device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def _begin(corpus: Corpus, model: Model, settings: Settings, validated: bool) -> Progress:
    network, digest = model.network, corpus.digest.copy()
    digest.update(repr((settings, validated)).encode())
    for weights in network.state_dict().values():
        digest.update(weights.numpy().tobytes())
    network.to(_device())
    network.dropout.p = settings.dropout
    network.words.requires_grad_(settings.tune_words)
    optimizer = torch.optim.Adam(network.parameters(), settings.rate)
    return Progress(digest.hexdigest(), network, optimizer, copy.deepcopy(network))


def _finished(progress: Progress, settings: Settings) -> bool:
    waited = progress.epoch - max(progress.best_epoch, settings.guided_epochs)
    return progress.epoch >= settings.epochs or waited >= settings.patience


def _run_epoch(
    corpus: Corpus, model: Model, progress: Progress, request: TrainingRequest, settings: Settings
) -> str:
    """Train for one epoch, reporting now and then, and return a line about the whole of it."""
    epoch = f"epoch {progress.epoch + 1} of {settings.epochs}"
    measure = "loss" if settings.objective == "labels" else "reward"
    figures: list[float] = []
    shown, shown_at = 0, time.monotonic()
    for done, figure in _steps(corpus, model, progress, settings):
        figures.append(figure)
        if time.monotonic() - shown_at > _REPORT_SECONDS:
            request.report(f"{epoch}, {done:.0%}: {measure} {fmean(figures[shown:]):.4f}")
            shown, shown_at = len(figures), time.monotonic()
    return f"{epoch}: {measure} {fmean(figures):.4f}"


def _steps(
    corpus: Corpus, model: Model, progress: Progress, settings: Settings
) -> Iterator[tuple[float, float]]:
    """Learn from each batch in turn, and yield the share of the epoch that is done and the batch's figure."""
    random = np.random.default_rng([settings.seed, progress.epoch])
    torch.manual_seed(int(random.integers(2**63)))
    network, rows = model.network.train(), word_rows(list(corpus.numbers), model.rows)
    batches = corpus.plan(settings.batch, random)
    for step, indices in enumerate(batches):
        examples = list(corpus.read(indices, rows))
        with torch.autocast(_device(), torch.bfloat16, enabled=settings.bfloat16):
            if settings.objective == "labels":
                guidance = settings.guidance(progress.epoch + step / len(batches))
                loss, figure = label_loss(network, examples, guidance)
            else:
                loss, figure = reward_loss(network, examples, settings.samples)
        progress.optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        if not torch.nn.utils.clip_grad_norm_(network.parameters(), _MAX_GRADIENT).isfinite():
            raise InputError(
                f"training diverged in epoch {progress.epoch + 1}: set a rate below {settings.rate}"
            )
        progress.optimizer.step()
        yield (step + 1) / len(batches), figure
