"""Named arrays on disk: an `.npz` file, without pickle, that carries its format's version."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from nutgraf.errors import InputError
from nutgraf.files import cause, written_whole

Arrays = Mapping[str, NDArray[Any]]
Content = TypeVar("Content")


@dataclass(frozen=True)
class Archive(Generic[Content]):
    """One kind of file. `build` makes its content from the arrays, and raises if they do not fit."""

    name: str  # such as "a model"
    command: str  # the one that writes such files
    version: int
    build: Callable[[Arrays], Content]

    def save(self, path: Path, arrays: Mapping[str, Any]) -> None:
        """Write the file, whole or not at all."""
        with written_whole(path) as scratch, scratch.open("wb") as file:
            np.savez(file, allow_pickle=False, version=self.version, **arrays)

    def load(self, path: Path) -> Content:
        """Read a file of this version or an earlier one. It is read again only when it changes."""
        try:
            status = path.stat()
            return cast(Content, _read(self, path, status.st_mtime_ns, status.st_size))
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"{path}: {cause(error)}") from error
        except Exception as error:  # zipfile and NumPy have a dozen errors for a damaged archive
            raise InputError(f"{path}: not {self.name} from `{self.command}`") from error


@lru_cache(maxsize=8)
def _read(archive: Archive[object], path: Path, _modified: int, _size: int) -> object:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        if (version := int(stored["version"])) > archive.version:
            raise InputError(f"{path}: {archive.name} of format {version}, from a later nutgraf than this")
        return archive.build(stored)
