"""The documents of a corpus too large to hold, one at a time."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from nutgraf.corpora.stories import is_story, read_stories
from nutgraf.corpora.topics import topic_lines
from nutgraf.documents import Document, Skipped
from nutgraf.errors import InputError
from nutgraf.files import read_lines
from nutgraf.reading import nist, records
from nutgraf.reading.folders import Choice, files_in
from nutgraf.reading.formats import suffix_of
from nutgraf.reading.paths import read

_CHUNK = 2_000_000  # characters of JSON Lines that are parsed at once
_HEAD_LINES = 200


def stream_corpus(
    paths: Iterable[Path], column: str | None, warn: Callable[[str], None], ignore: Path | None = None
) -> Iterator[Document]:
    """Read files and folders. Newswire and JSON Lines may be of any size; other files are read whole.

    A file that cannot be read, or read to its end, is named to `warn`.
    """
    seen = {os.path.realpath(ignore)} if ignore else set()
    for path in paths:
        for found in files_in(str(path), Choice()) if path.is_dir() else [str(path)]:
            name = found.path if isinstance(found, Skipped) else found
            if (real := os.path.realpath(name)) in seen:
                continue
            if isinstance(found, Skipped):
                warn(f"{name}: {found.reason}")
            else:
                seen.add(real)
                try:
                    yield from _documents(Path(name), column, warn)
                except InputError as error:
                    warn(str(error))


def _documents(path: Path, column: str | None, warn: Callable[[str], None]) -> Iterable[Document]:
    if suffix_of(path.name) in (".jsonl", ".ndjson"):
        return _records(path, column, warn)
    if is_story(path):
        return chain.from_iterable(story.documents for story in read_stories(path))
    if _is_newswire(path):
        return (nist.document(markup, path.name) for markup in nist.elements(read_lines(path)))
    return read(path, column=column)


def _is_newswire(path: Path) -> bool:
    if not path.is_file():  # a pipe can be read only once
        return False
    try:
        return nist.looks_like("".join(islice(read_lines(path), _HEAD_LINES)))
    except InputError:  # not text: `read` knows the other formats, and will name any fault
        return False


def _records(path: Path, column: str | None, warn: Callable[[str], None]) -> Iterator[Document]:
    """Parse many lines at once, since it takes many records to show which field is the text."""
    chunk: list[str] = []
    size = 0
    for number, line in topic_lines(path):
        try:
            json.loads(line := line.removeprefix("\ufeff"), strict=False)
        except (ValueError, RecursionError):
            warn(f"{path}, line {number}: broken JSON")
            continue
        if size > _CHUNK:
            yield from _parsed(chunk, path, column)
            chunk, size = [], 0
        chunk.append(line)
        size += len(line)
    yield from _parsed(chunk, path, column)


def _parsed(lines: list[str], path: Path, column: str | None) -> list[Document]:
    try:
        return records.parse("".join(lines), path.name, column)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
