"""The lines of a PDF's pages, put in reading order and without their running heads."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from nutgraf.blocks import ends_sentence

PAGE_NUMBER = re.compile(
    r"(?i)[-– ]*(?:page |seite |p\. ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|/|von) ?\d{1,4})?[-– ]*"
)


class Line(NamedTuple):
    """A run of text on one baseline. Lengths are in points, and the baseline grows up the page."""

    text: str
    page: int
    left: float
    right: float
    baseline: float
    size: float
    is_note: bool = False  # starts with a footnote's small mark
    bold: bool = False
    typewriter: bool = False


def in_reading_order(pages: list[list[Line]], body_size: float) -> Iterator[list[Line]]:
    """Each page's lines, a column at a time, with the cells of a table's row joined by tabs."""
    for page in _without_running_heads(pages, body_size):
        yield list(_rows(_by_column(page)))


def _without_running_heads(pages: list[list[Line]], body_size: float) -> Iterator[list[Line]]:
    """Drop page numbers, and what comes back at the same height at the top or bottom of other pages."""
    edges = [[line for line in _edges(page) if line.size <= body_size * 1.25] for page in pages]
    seen_on: dict[object, set[int]] = defaultdict(set)
    for line in (line for edge in edges for line in edge):
        seen_on[_likeness(line)].add(line.page)
    for page, edge in zip(pages, edges, strict=True):
        running = {
            line for line in edge if len(seen_on[_likeness(line)]) > 1 or PAGE_NUMBER.fullmatch(line.text)
        }
        # What shares a baseline with those is the part of the running head that changes, such as a chapter.
        heights = {round(line.baseline) for line in running}
        running |= {line for line in edge if round(line.baseline) in heights}
        yield [line for line in page if line not in running]


def _edges(page: list[Line]) -> list[Line]:
    """Up to three lines at the top and at the bottom that a wide gap sets apart from the rest."""
    found = []
    for downward in (True, False):
        rows = [list(row) for _, row in groupby(sorted(page, key=_height, reverse=downward), _height)][:4]
        apart = [
            at
            for at, (outer, inner) in enumerate(pairwise(rows), 1)
            if abs(outer[0].baseline - inner[0].baseline) > 1.7 * min(outer[0].size, inner[0].size)
        ]
        found += [line for row in rows[: max(apart, default=0)] for line in row]
    return found


def _height(line: Line) -> int:
    return round(line.baseline)


def _likeness(line: Line) -> object:
    text = (
        line.text if ends_sentence(line.text) and "age " not in line.text else re.sub(r"\d+", "", line.text)
    )
    return text, line.size, round(line.baseline / 4)


def _by_column(lines: list[Line]) -> list[Line]:
    """Most programs draw a column at a time. Where one drew across the columns, sort them out."""
    starts = Counter(
        round(right.left)
        for left, right in pairwise(lines)
        if _beside(left, right) and min(left.text.count(" "), right.text.count(" ")) >= 3
    )
    gutters = [start - 2 for start, count in starts.most_common(4) if count >= 3]
    ordered = []
    for spans, group in groupby(lines, lambda line: any(line.left < x < line.right for x in gutters)):
        run = list(group)
        ordered += (
            run if spans else sorted(run, key=lambda line: sum(line.left > gutter for gutter in gutters))
        )
    return ordered


def _beside(left: Line, right: Line) -> bool:
    return abs(left.baseline - right.baseline) < left.size * 0.5 and right.left > left.right


def _rows(lines: list[Line]) -> Iterator[Line]:
    """Join what is side by side: with tabs as a table's row, or with spaces as a loosely justified line."""
    rows: list[list[Line]] = []
    for line in lines:
        if rows and _beside(rows[-1][-1], line):
            rows[-1].append(line)
        else:
            rows.append([line])
    for index, row in enumerate(rows):
        near = rows[max(index - 3, 0) : index] + rows[index + 1 : index + 4]
        gap = "\t" if len(row) > 1 and _is_tabular(row, near) else " "
        yield row[0]._replace(text=gap.join(cell.text for cell in row), right=row[-1].right)


def _is_tabular(row: list[Line], near: list[list[Line]]) -> bool:
    cells = [cell for other in near for cell in other[1:9]]
    if any(abs(a.left - b.left) < 0.5 for a in row[1:9] for b in cells):
        return True
    lines = (other[0] for other in near if len(other) == 1)
    if any(abs(line.left - row[0].left) + abs(line.right - row[-1].right) < 3 for line in lines):
        return False  # it fills the same measure as the prose around it
    is_wide = any(right.left - left.right > 4 * left.size for left, right in pairwise(row))
    return is_wide or any(abs(a.right - b.right) < 0.5 for a in row[1:9] for b in cells)
