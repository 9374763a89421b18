"""Weights on disk: plain arrays in an `.npz` file that names its method and its format's version."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.errors import InputError
from nutgraf.files import written_whole

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent


def save_weights(path: Path, method: str, arrays: Mapping[str, Floats]) -> None:
    """Write the weights of `method`, whole or not at all."""
    with written_whole(path) as scratch, scratch.open("wb") as file:
        np.savez(file, allow_pickle=False, version=FORMAT_VERSION, method=method, **arrays)


def load_weights(path: Path | None, method: str, shapes: Mapping[str, tuple[int, ...]]) -> dict[str, Floats]:
    """Read the arrays named in `shapes` (-1 is any size) from `path`, or from the shipped file."""
    path = path or SHIPPED / f"{method}.npz"
    try:
        status = path.stat()
        stored = _read(path, status.st_mtime_ns, status.st_size)
        version, owner = int(stored["version"]), str(stored["method"])
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except Exception as error:  # zipfile and NumPy have a dozen errors for a damaged archive
        raise InputError(f"{path}: not a model from `nutgraf train {method}`") from error
    if version > FORMAT_VERSION:
        raise InputError(f"{path}: a model of format {version}, from a later nutgraf than this")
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


@lru_cache(maxsize=8)
def _read(path: Path, _modified: int, _size: int) -> dict[str, Floats]:
    with np.load(path, allow_pickle=False) as archive:
        return dict(archive)
