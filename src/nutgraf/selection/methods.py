"""The table of methods.

A method is a module with a frozen dataclass `Settings` and `select(cluster, task, settings) -> list[Form]`.
One that has weights also has `load(path)`, where `None` means the shipped ones. One that weighs words by
`task.background` sets `USES_BACKGROUND`.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from nutgraf.errors import InputError
from nutgraf.options import Budget, Options
from nutgraf.realization.forms import Form
from nutgraf.selection.task import Task
from nutgraf.settings import parse_settings
from nutgraf.text.background import load_background
from nutgraf.text.cluster import Cluster

# Imported when asked for, so that the default method never waits for SciPy or PyTorch.
METHODS = {
    "coverage": "nutgraf.selection.coverage.method",
    "logistic": "nutgraf.selection.logistic",
    "lexrank": "nutgraf.selection.lexrank",
    "signature": "nutgraf.selection.signature",
    "regression": "nutgraf.selection.regression",
    "neural": "nutgraf.selection.neural",
    "mead": "nutgraf.selection.mead",
    "lead": "nutgraf.selection.lead",
    "random": "nutgraf.selection.random",
    "oracle": "nutgraf.selection.oracle",
}

Selector = Callable[[Cluster, Budget], list[Form]]


def prepare(options: Options, references: Sequence[str] = ()) -> Selector:
    """Find the method, check its settings and load its weights."""
    if options.method not in METHODS:
        raise InputError(f"unknown method {options.method!r}; choose from: {', '.join(METHODS)}")
    method = import_module(METHODS[options.method])
    settings = parse_settings(method.Settings, options.settings or {})
    if options.model is not None and not hasattr(method, "load"):
        raise InputError(f"{options.model}: the method {options.method} takes no model")
    if options.background is not None and not getattr(method, "USES_BACKGROUND", False):
        raise InputError(f"{options.background}: the method {options.method} takes no background counts")
    path = None if options.model is None else Path(options.model)
    model = method.load(path) if hasattr(method, "load") else None
    background = None if options.background is None else load_background(Path(options.background))
    texts = (references,) if isinstance(references, str) else tuple(references)
    handed = texts if options.method == "oracle" else ()

    def select(cluster: Cluster, budget: Budget) -> list[Form]:
        task = Task(budget, options.verbatim, model, background, options.timeline, handed)
        return list(method.select(cluster, task, settings))

    return select
