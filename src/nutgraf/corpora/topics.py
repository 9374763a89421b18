"""Topics files: JSON Lines, one set of documents a line."""

import datetime as dt
import io
import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from nutgraf.dates import find_date
from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.files import cause, decode, unpacked

Row = Mapping[str, Any]
T = TypeVar("T")

_OWN_KEYS = {"id", "title", "narrative", "documents", "known", "references", "words", "language", "nist_id"}


@dataclass(frozen=True, slots=True)
class Topic:
    """Documents to summarize together, with the summaries that people wrote of them."""

    id: str
    documents: tuple[Document, ...]
    query: str | None = None  # the title and the narrative
    known: tuple[Document, ...] = ()
    references: tuple[str, ...] = ()
    words: int | None = None
    language: str | None = None
    nist_id: str | None = None
    tags: Mapping[str, str] = field(default_factory=dict, hash=False)  # other strings, such as `source`


def read_topics(path: Path) -> Iterator[Topic]:
    """Stream the topics of a file. The first bad line raises InputError, with its number and the cause."""
    topic = None
    for topic in read_rows(path, make_topic):
        yield topic
    if topic is None:
        raise InputError(f"{path}: holds no topics")


def read_rows(path: Path, make: Callable[[Row], T]) -> Iterator[T]:
    """Stream what `make` gives for each line. A refusal, its own or the parser's, gets the line's number."""
    for number, line in topic_lines(path):
        try:
            made = make(parse_row(line))
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
        yield made


def topic_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Stream the lines that are not blank, unparsed, each with its number.

    Bytes that are not Unicode are left for `parse_row`, so that one damaged line spoils no other.
    """
    if Path(path).is_dir():
        raise InputError(f"{path}: a folder, not a topics file; `nutgraf topics` makes one from NIST's files")
    try:
        with Path(path).open("rb") as file:
            stream = unpacked(file)
            lines = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "surrogateescape")
            yield from ((number, line) for number, line in enumerate(lines, 1) if not line.isspace())
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        raise InputError(f"{path}: {cause(error)}") from error


def parse_row(line: str) -> Row:
    """Read one line of JSON, as far as knowing that it is an object with an `id`."""
    # Files that were joined with `cat` can hold a byte order mark on any line.
    line = line.removeprefix("\ufeff").rstrip()
    if line.lstrip().startswith("<"):
        raise InputError("markup, not JSON Lines; `nutgraf topics` makes a topics file from NIST's")
    if not line.lstrip().startswith("{") or line == "{":
        raise InputError("not JSON Lines, in which each line is one whole JSON object")
    try:
        line.encode()
    except UnicodeEncodeError:
        line = decode(line.encode(errors="surrogateescape"))
    try:
        row: Row = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"broken JSON at column {error.colno}: {error.msg.removesuffix(' at')}") from None
    except (ValueError, RecursionError):
        raise InputError("broken JSON: a number is too long or the nesting too deep") from None
    if type(row.get("id")) not in (str, int) or row["id"] == "":
        raise InputError('a topic needs an "id", a string')
    return row


def make_topic(row: Row) -> Topic:
    """Check a parsed line, and build its topic."""
    if row.get("documents") is None:
        raise InputError('a topic needs "documents", a list')
    return Topic(
        id=str(row["id"]),
        documents=_documents(row, "documents"),
        query="\n".join(filter(None, [_string(row, "title"), _string(row, "narrative")])) or None,
        known=_documents(row, "known"),
        references=_references(row),
        words=_words(row),
        language=_string(row, "language"),
        nist_id=_string(row, "nist_id"),
        tags={key: value for key, value in row.items() if key not in _OWN_KEYS and isinstance(value, str)},
    )


def _string(row: Row, key: str) -> str | None:
    value = row.get(key)
    if not isinstance(value, str | None):
        raise InputError(f'"{key}" must be a string')
    return (value or "").strip() or None


def _list(row: Row, key: str) -> list[Any]:
    value = row.get(key)
    if not isinstance(value, list | None):
        raise InputError(f'"{key}" must be a list')
    return value or []


def _words(row: Row) -> int | None:
    words = row.get("words")
    if words is None:
        return None
    # Tables that are exported as JSON spell 100 as "100" or 100.0.
    digits = str(words).strip().removesuffix(".0")
    if not digits.isdecimal() or len(digits) > 9 or int(digits) < 1:
        raise InputError(f'"words" must be a whole number above 0, not {json.dumps(words)[:40]}')
    return int(digits)


def _references(row: Row) -> tuple[str, ...]:
    references = _list(row, "references")
    if not all(isinstance(reference, str) for reference in references):
        raise InputError('"references" must be a list of strings')
    return tuple(references)


def _documents(row: Row, key: str) -> tuple[Document, ...]:
    documents = []
    for number, item in enumerate(_list(row, key), 1):
        fields = {"text": item} if isinstance(item, str) else item
        if not isinstance(fields, dict) or not isinstance(fields.get("text"), str):
            raise InputError(f'item {number} of "{key}" needs a "text", a string')
        name = number if fields.get("id") in (None, "") else fields["id"]
        try:
            date = _date(fields.get("date"), str(name))
            documents.append(Document(str(name), fields["text"], fields.get("headline"), date))
        except InputError as error:
            raise InputError(f"document {error}") from None
    return tuple(documents)


def _date(value: Any, document: str) -> Any:
    """A date in any spelling that has one reading. What is ISO, or no date, is left for Document to judge."""
    if not isinstance(value, str):
        return value
    with suppress(ValueError):
        dt.datetime.fromisoformat(value.strip())
        return value
    if found := find_date(value):
        return dt.datetime.combine(found.date, found.time) if found.time else found.date
    if find_date(value, day_first=True):
        raise InputError(f"{document}: {value!r} could have its day or its month first; write as 2026-04-21")
    return value.strip()
