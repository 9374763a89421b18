"""Writing to the terminal: results on standard output, and one-line messages on standard error."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from nutgraf.rendering.safe import one_line

if TYPE_CHECKING:
    from nutgraf.documents import Skipped


def warn(message: str) -> None:
    """Write one line to standard error. Names and text from files cannot act on the terminal."""
    sys.stderr.write(f"nutgraf: {one_line(message)}\n")


def warn_skipped(files: Iterable["Skipped"]) -> None:
    """Name each file that was left out, and why."""
    for file in files:
        warn(f"skipped {file.path}: {file.reason}")


def write_utf8(text: str) -> None:
    """Write a file format, which is UTF-8 whatever the terminal's encoding, to standard output."""
    data = memoryview(text.encode())
    while data:  # unbuffered, a write may take only a part
        data = data[sys.stdout.buffer.write(data) :]


def wants_colour() -> bool:
    """Whether standard output is a terminal that may be coloured (see no-color.org)."""
    return sys.stdout.isatty() and _takes_escapes() and not os.environ.get("NO_COLOR")


@contextmanager
def status(message: str) -> Iterator[None]:
    """Show a line on a terminal for as long as the block runs."""
    if not (sys.stderr.isatty() and _takes_escapes()):
        yield
        return
    sys.stderr.write(message)
    sys.stderr.flush()
    try:
        yield
    finally:
        sys.stderr.write("\r\x1b[K")
        sys.stderr.flush()


def _takes_escapes() -> bool:
    return os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
