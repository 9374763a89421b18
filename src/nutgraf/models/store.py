"""Weights on disk: plain arrays in an `.npz` file that names its method and its format's version."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from nutgraf.archives import Archive, Arrays
from nutgraf.arrays import Floats
from nutgraf.errors import InputError

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent


def save_weights(path: Path, method: str, arrays: Mapping[str, Floats]) -> None:
    """Write the weights of `method`, whole or not at all."""
    _archive(method).save(path, {"method": method, **arrays})


def load_weights(path: Path | None, method: str, shapes: Mapping[str, tuple[int, ...]]) -> dict[str, Floats]:
    """Read the arrays named in `shapes` (-1 is any size) from `path`, or from the shipped file."""
    path = path or SHIPPED / f"{method}.npz"
    owner, stored = _archive(method).load(path)
    if owner != method:
        raise InputError(f"{path}: a model for the method {owner}, not {method}")
    for name, shape in shapes.items():
        found = stored[name].shape if name in stored and stored[name].dtype.kind == "f" else None
        if (
            found is None
            or len(found) != len(shape)
            or any(w not in (-1, f) for w, f in zip(shape, found, strict=True))
        ):
            raise InputError(f"{path}: the model's array {name!r} is missing or has the wrong shape")
        if not np.isfinite(stored[name]).all():
            raise InputError(f"{path}: the model has a weight that is not a number")
    return {name: stored[name] for name in shapes}


def _archive(method: str) -> Archive[tuple[str, Arrays]]:
    return Archive("a model", f"nutgraf train {method}", FORMAT_VERSION, _owned)


def _owned(stored: Arrays) -> tuple[str, Arrays]:
    return str(stored["method"]), dict(stored)
