"""JSON and JSON Lines: a document for each record, wherever in the file the records are."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.reading import columns, limits

_SPACE = re.compile(r"\s*")
# Numbers stay as written: they are only ever dates here, and a huge one would be slow to convert.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def parse(text: str, name: str, column: str | None) -> list[Document]:
    """Read one JSON value, or several in a row."""
    limits.check(text.count("{") + text.count("["), 10 * limits.ROWS, "objects and lists")
    limits.check(text.count(","), limits.CELLS, "values")
    found = (record for value in _values(text) for record in _records(value, 0))
    records = list(islice(found, limits.ROWS + 1))
    limits.check(len(records), limits.ROWS, "records")
    rows = [columns.Row(number, dict(_fields(record, "", 0))) for number, record in enumerate(records, 1)]
    return columns.documents(rows, name, column)


def _values(text: str) -> Iterator[Any]:
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = _DECODER.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise InputError(
                f"broken JSON at line {error.lineno}, column {error.colno}: {error.msg}"
            ) from None
        yield value


def _records(value: Any, depth: int) -> Iterator[dict[str, Any]]:
    """The objects that stand for documents, even inside an envelope such as {"data": [...]}."""
    if depth > limits.NESTING:
        raise limits.too_deep()
    if isinstance(value, str):
        yield {"text": value}
    elif isinstance(value, list):
        for item in value:
            yield from (
                [item] if isinstance(item, dict) and "documents" not in item else _records(item, depth + 1)
            )
    elif isinstance(value, dict):
        inner = _contents(value)
        yield from [value] if inner is None else _records(inner, depth + 1)


def _contents(record: dict[str, Any]) -> Any:
    """What an object wraps, if it is an envelope and not itself a record."""
    if isinstance(record.get("documents"), list):
        return record["documents"]
    values = list(record.values())
    if len(values) > 1 and all(
        isinstance(value, dict) and value.keys() == values[0].keys() for value in values
    ):
        return values  # records by their ids
    largest = max(values, key=_spaces, default=None)
    has_prose = any(isinstance(value, str) and value.count(" ") > 20 for value in values)
    has_text = any(isinstance(record.get(key), str) for key in ("text", "body", "content"))
    if has_prose or has_text or not isinstance(largest, list | dict):
        return None
    if isinstance(largest, dict):
        return _contents(largest)
    return largest if len(values) == 1 or any(isinstance(item, dict) for item in largest) else None


def _spaces(value: Any, depth: int = 0) -> int:
    """A rough measure of the prose in a value."""
    if isinstance(value, str):
        return value.count(" ") + (0 if value.isascii() else len(value) // 4)
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return sum(_spaces(item, depth + 1) for item in items) if depth < 4 else 0


def _fields(record: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    """A record's values under dotted names. A list of strings is that many paragraphs."""
    if depth > limits.NESTING:
        raise limits.too_deep()
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{key}."[-200:], depth + 1)
        elif isinstance(value, list):
            yield prefix + key, "\n\n".join(item for item in value if isinstance(item, str))
        elif isinstance(value, str):
            yield prefix + key, value
