"""CSV and TSV, as spreadsheets save them: any separator, with titles and empty rows around the data."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from nutgraf.blocks import ends_sentence
from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.reading import columns, limits

_SEPARATORS = "\t;,|"
_SAMPLE_ROWS = 200

Line = tuple[int, list[str]]  # a row's number, as a spreadsheet shows it, and its cells


def parse(text: str, name: str, column: str | None) -> list[Document]:
    """Read a table: a document for each row."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    limits.check(max(map(text.count, _SEPARATORS)), limits.CELLS, "cells")
    declared = re.match(r'"?sep=(.)"?\n', text)
    text = text[declared.end() :] if declared else text
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda mark: _fit(text, mark))
    lines = _lines(text, separator)
    if not lines:
        return []
    names, lines = _header(lines)
    if not lines:
        raise InputError("a header with no rows under it")
    return columns.documents([_row(line, names, separator) for line in lines], name, column)


def _split(text: str) -> Iterator[str]:
    """The lines with their ends. A StringIO would copy the whole text, at four bytes a character."""
    return (line[0] for line in re.finditer(r".*+\n|.+", text))


def _fit(text: str, separator: str) -> float:
    """The share of the first rows that a separator cuts into the same number of cells."""
    rows = list(islice(csv.reader(_split(text[:500_000]), delimiter=separator), _SAMPLE_ROWS))
    rows = [row for row in rows if "".join(row).strip()]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, count = max(widths.items(), key=lambda item: item[::-1], default=(0, 0))
    # A comma inside prose has a space after it, and one that parts cells seldom does.
    in_prose = sum(row[1].startswith(" ") for row in rows if len(row) == width)
    return (count - in_prose / 4) / (len(rows) or 1) + min(width, 10) / 1000


def _lines(text: str, separator: str) -> list[Line]:
    # Tab-separated files are often written with no quoting at all.
    for quote in ['"', None] if separator == "\t" else ['"']:
        reader = csv.reader(
            _split(_without_padding(text, separator)), delimiter=separator, quotechar=quote, strict=True
        )
        try:
            filled = (line for line in enumerate(reader, 1) if "".join(line[1]).strip())
            lines = list(islice(filled, limits.ROWS + 1))
        except csv.Error:
            continue
        limits.check(len(lines), limits.ROWS, "rows")
        return [line for line in lines if not line[1][0].startswith("# ")]
    raise InputError(f"a quotation mark is out of place or never closed, by line {reader.line_num}")


def _without_padding(text: str, separator: str) -> str:
    """Spaces between a quoted cell and its separator are no part of the table."""
    mark = re.escape(separator)
    if not re.search(rf'(?m)(?:^|{mark})"[^"]', text[:500_000]):
        text = re.sub(rf'(?m)(^|{mark}) ++"', r'\1"', text)
    return re.sub(rf'(?m)"(?<!"") ++(?={mark}|$)', '"', text)


def _header(lines: list[Line]) -> tuple[list[str], list[Line]]:
    """The columns' names, and the rows under them. Columns without a name go by their number."""
    sample = [cells for _, cells in lines[:_SAMPLE_ROWS]]
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in sample]
    usual = Counter(filled).most_common(1)[0][0]
    at = next(index for index, count in enumerate(filled) if count >= min(usual, 2) and count * 1.5 >= usual)
    first = [cell.strip() for cell in sample[at]]
    if _is_data(first):
        return [str(number) for number in range(1, len(first) + 1)], lines[at:]
    names: dict[str, None] = {}
    for number, cell in enumerate(first, 1):
        names[f"{cell} {number}".strip() if cell in names or not cell else cell] = None
    return list(names), [line for line in lines[at + 1 :] if line[1] != sample[at]]


def _is_data(cells: list[str]) -> bool:
    """A header has no sentences in it, unless they are a survey's questions, and no cell that is a number."""
    if any(ends_sentence(cell) and len(cell.split()) > 3 and "?" not in cell for cell in cells):
        return len(cells) < 3 or any(cell[:1].isdigit() for cell in cells)
    is_long = any(len(cell.split()) > 4 and not cell.endswith(("?", ":")) for cell in cells)
    return is_long and (len(cells) == 1 or any(cell[:1].isdigit() for cell in cells))


def _row(line: Line, names: list[str], separator: str) -> columns.Row:
    number, cells = line
    while len(cells) > len(names) and not cells[-1].strip():
        cells.pop()
    if len(cells) > len(names):
        # Unquoted prose in the last column can be put together again; anywhere else it has shifted the rest.
        if not all(cell.startswith(" ") for cell in cells[len(names) :]) and len(names) > 1:
            raise InputError(f"row {number} has {len(cells)} cells but the header has {len(names)}")
        cells = [*cells[: len(names) - 1], separator.join(cells[len(names) - 1 :])]
    return columns.Row(number, dict(zip(names, cells, strict=False)))
