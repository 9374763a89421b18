"""The table of trainers. Each is a module with `train(request: TrainingRequest) -> None`."""

from importlib import import_module

from nutgraf.corpora.jsonl import check_output
from nutgraf.errors import InputError, needs_extra
from nutgraf.training.request import TrainingRequest

# Each method's module, imported when asked for, and the extra that it needs.
TRAINERS = {
    "coverage": ("nutgraf.training.coverage", "train"),
    "logistic": ("nutgraf.training.logistic", "train"),
    "regression": ("nutgraf.training.regression", "train"),
    "neural": ("nutgraf.training.neural.trainer", "neural"),
}


def train(method: str, request: TrainingRequest) -> None:
    """Check what can be checked before any work, then fit the method's weights and write them."""
    if method not in TRAINERS:
        raise InputError(f"cannot train {method!r}; the methods with weights are: {', '.join(TRAINERS)}")
    if not request.paths:
        raise InputError("nothing to train on: give a topics file or a folder of .story files")
    if request.vectors is not None and method != "neural":
        raise InputError(f"{request.vectors}: the method {method} takes no word vectors")
    for path in filter(None, [*request.paths, request.validation, request.vectors]):
        check_output(request.output, path)
        if not path.exists():
            raise InputError(f"{path}: No such file or directory")
    module, extra = TRAINERS[method]
    with needs_extra(extra):
        trainer = import_module(module)
    trainer.train(request)
