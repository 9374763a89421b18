"""RUN.partial: the settings of an unfinished run, and then its results so far, one a line."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from nutgraf.batch.job import Result
from nutgraf.corpora.jsonl import encode
from nutgraf.errors import InputError
from nutgraf.files import cause

VERSION = 1
_RESULT = b', "result": '  # cannot occur inside a JSON string, whose quotes are escaped
_AFRESH = "give --overwrite to start afresh, or choose another --output"


class Journal:
    """An open partial file, which holds only whole results that were made with the given settings."""

    def __init__(self, path: Path, file: BinaryIO, settings: Mapping[str, Any], overwrite: bool) -> None:
        self.path = path
        self._file = file
        self._overwrite = overwrite
        self._header = encode({"nutgraf_partial": VERSION, "settings": settings})
        file.seek(0)
        found = file.readline()
        if not self._header.startswith(found):
            self.clash(_difference(found, json.loads(self._header)["settings"]))
        elif found != self._header:
            self._start()
        else:
            # A kill, or a full disk, can cut the last line short.
            file.truncate(len(found) + sum(len(line) for line, _ in self._records()))

    def clash(self, difference: str) -> None:
        """The results are not this run's: drop them if that was allowed, and otherwise stop."""
        if not self._overwrite:
            raise InputError(f"{self.path}: {difference}; {_AFRESH}")
        self._start()

    def results(self) -> Iterator[Result]:
        """The results so far, in order."""
        return (result for _, result in self._records())

    def append(self, results: list[Result]) -> None:
        """Keep results, so that they outlive this process."""
        self._file.seek(0, os.SEEK_END)
        for result in results:
            facts = result._asdict()
            line = facts.pop("line")
            self._file.write(json.dumps(facts).encode()[:-1] + _RESULT + line[:-1] + b"}\n")
        self._file.flush()

    def _start(self) -> None:
        self._file.truncate(0)
        self._file.write(self._header)
        self._file.flush()

    def _records(self) -> Iterator[tuple[bytes, Result]]:
        self._file.seek(len(self._header))
        for record in self._file:
            facts, _, line = record.partition(_RESULT)
            # After a power cut, a file can hold zeros where its newest data should be.
            if not line.endswith(b"}\n") or b"\0" in line:
                return
            try:
                yield record, Result(line[:-2] + b"\n", **json.loads(facts + b"}"))
            except (ValueError, TypeError):
                return

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing in it to resume."""
        return self._file.seek(0, os.SEEK_END) <= len(self._header)

    def discard(self) -> None:
        """Remove the file."""
        self._file.close()
        self.path.unlink(missing_ok=True)


@contextmanager
def open_journal(output: Path, settings: Mapping[str, Any], overwrite: bool) -> Iterator[Journal]:
    """Start or resume the partial file of `output`. It is kept only if the block fails with results in it."""
    path = output.with_name(f"{output.name}.partial")
    try:
        with path.open("a+b") as file:
            _lock(file, path)
            journal = Journal(path, file, settings, overwrite)
            try:
                yield journal
            except BaseException:
                if not file.closed and journal.is_empty:
                    journal.discard()
                raise
            journal.discard()
    except OSError as error:
        raise InputError(f"{error.filename or path}: {cause(error)}") from error


def _lock(file: BinaryIO, path: Path) -> None:
    """Keep a second run from writing to the same file. The lock ends with the process, however that ends."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise InputError(f"{path}: another batch is writing to it") from None
        except OSError:
            pass  # some network file systems have no locks


def _difference(header: bytes, settings: dict[str, Any]) -> str:
    try:
        found = json.loads(header)
        version, before = found["nutgraf_partial"], dict(found["settings"])
    except (ValueError, TypeError, KeyError):
        return "it is not an unfinished run"
    changes = [
        f"{name} was {json.dumps(before.get(name))} and is now {json.dumps(settings.get(name))}"
        for name in sorted(before | settings)
        if before.get(name) != settings.get(name)
    ]
    return f"it was begun with other settings ({'; '.join(changes) or f'format {version}'})"
