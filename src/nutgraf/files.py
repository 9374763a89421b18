"""Text in from files, and whole files out."""

import gzip
import io
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from nutgraf.errors import InputError

_HEAD = 1 << 20  # what is seen of a stream before its encoding is named


def decode(data: bytes) -> str:
    """Turn bytes in any common encoding into text whose lines end in a line feed."""
    return io.TextIOWrapper(io.BytesIO(data), _encoding(data), errors="replace").read().removeprefix("\ufeff")


def read_lines(path: Path) -> Iterator[str]:
    """Stream the lines of a text file in any common encoding, gzipped or not."""
    try:
        with path.open("rb") as file:
            stream = unpacked(file)
            head = stream.peek(_HEAD)
            yield from io.TextIOWrapper(stream, "utf-8-sig" if _is_mostly_utf8(head) else _encoding(head))
    except UnicodeError as error:
        raise InputError(f"{path}: mixed or damaged encoding; save it again as UTF-8") from error
    except (OSError, EOFError, zlib.error, InputError) as error:
        raise InputError(f"{path}: {cause(error)}") from error


def unpacked(file: BinaryIO) -> io.BufferedReader:
    """The same bytes as a stream, gunzipped if they are gzip, whatever the file is called."""
    stream: io.BufferedReader = io.BufferedReader(cast(io.RawIOBase, file), _HEAD)
    if stream.peek(2).startswith(b"\x1f\x8b"):
        return io.BufferedReader(cast(io.RawIOBase, gzip.GzipFile(fileobj=stream)), _HEAD)
    return stream


def cause(error: Exception) -> str:
    """Why a file could not be read or written, in a few words."""
    if isinstance(error, gzip.BadGzipFile | EOFError | zlib.error):
        return "damaged or incomplete gzip data"
    return getattr(error, "strerror", None) or str(error)


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Give a scratch path to write to, which takes the place of `path` only if the block succeeds."""
    target = Path(os.path.realpath(path))  # a link stays a link
    scratch = target.parent / f".{target.name[:60]}.{os.getpid()}.tmp"
    try:
        if path.exists() and not path.is_file():
            yield path  # a device or a pipe, such as /dev/stdout, must not be replaced
            return
        try:
            yield scratch
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: {cause(error)}") from error


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether it is UTF-8, if damaged. Another encoding would garble every good line for one bad byte."""
    text = data.decode(errors="replace")
    return len(text) - len(text.encode("ascii", "ignore")) > 2 * text.count("\ufffd")


def _encoding(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) or 1, compat_names=False)
    if found["encoding"] is None:
        raise InputError(f"binary, not text ({found['mime_type']})")
    # The start of a stream may be ASCII and the rest not; UTF-8 reads both.
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]
