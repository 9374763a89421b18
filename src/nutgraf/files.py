"""Text in from files, and whole files out."""

import gzip
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nutgraf.errors import InputError


def decode(data: bytes) -> str:
    """Turn bytes in any common encoding into text."""
    import chardet

    return data.decode(chardet.detect(data)["encoding"] or "utf-8")


def read_lines(path: Path) -> Iterator[str]:
    """Stream the lines of a text file, gzipped or not."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            yield from file
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Give a scratch path to write to, which takes the place of `path` only if the block succeeds."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    finally:
        scratch.unlink(missing_ok=True)
