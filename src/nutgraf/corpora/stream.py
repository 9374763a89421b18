"""The documents of a corpus too large to hold, one at a time."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from nutgraf.corpora.stories import is_story, read_stories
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
                    yield from _documents(Path(name), column)
                except InputError as error:
                    warn(str(error))


def _documents(path: Path, column: str | None) -> Iterable[Document]:
    if suffix_of(path.name) in (".jsonl", ".ndjson"):
        return _records(path, column)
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


def _records(path: Path, column: str | None) -> Iterator[Document]:
    lines, first = read_lines(path), 1
    while chunk := _take(lines):
        try:
            yield from records.parse("".join(chunk).replace("\ufeff", ""), path.name, column)
        except InputError as error:
            broken = error.__context__
            if isinstance(broken, json.JSONDecodeError):  # whose line numbers start again at each chunk
                raise InputError(f"{path}: broken JSON at line {first + broken.lineno - 1}") from None
            raise InputError(f"{path}, from line {first}: {error}") from None
        first += len(chunk)


def _take(lines: Iterator[str]) -> list[str]:
    chunk, size = [], 0
    for line in lines:
        chunk.append(line)
        if (size := size + len(line)) > _CHUNK:
            break
    return chunk
