"""Writing JSON Lines: topics files and runs."""

import gzip
import json
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from nutgraf.errors import InputError
from nutgraf.files import written_whole


def encode(row: Mapping[str, Any]) -> bytes:
    """A row as one line of UTF-8."""
    line = json.dumps(row, ensure_ascii=False)
    # Some readers of JSON Lines break a line at these too.
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is also JSON's.
    return f"{line}\n".encode(errors="backslashreplace")


def check_output(output: Path, source: Path) -> None:
    """Refuse, before any work, an output that could not be written or that is the input."""
    try:
        if not output.parent.is_dir():
            raise InputError(f"{output}: there is no folder {output.parent}")
        if str(output) == "-" or (output.exists() and not output.is_file()):
            raise InputError(f"{output}: --output must name a plain file")
        if output.exists() and source.exists() and output.samefile(source):
            raise InputError(f"{output}: the output would replace the input")
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error


def write_lines(path: Path, lines: Iterable[bytes]) -> None:
    """Write a file whole or not at all, gzipped if its name says so."""
    with written_whole(path) as scratch, scratch.open("wb") as raw:
        # With no name or time in gzip's header, the same lines always give the same bytes.
        packed = path.suffix.lower() == ".gz"
        with gzip.GzipFile("", "wb", 6, raw, mtime=0) if packed else nullcontext(raw) as file:
            file.writelines(lines)
