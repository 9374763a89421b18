"""Lines on pages become passages: columns put in order, running heads dropped, paragraphs joined again."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from nutgraf.blocks import ends_sentence
from nutgraf.reading.clutter import is_notice
from nutgraf.reading.hyphens import rejoined
from nutgraf.reading.masthead import is_credit
from nutgraf.reading.passages import BULLET, QUOTABLE, Passage
from nutgraf.reading.titles import as_bold_heading, with_headings

_MARKER = re.compile(r"(?:[•‣◦▪■●○·∙\uf0a7\uf0b7] ?|(?:[-–*]|\(?\d{1,2}[.)]|\(?[a-z]\)) )(?=\S)")
_PAGE_NUMBER = re.compile(
    r"(?i)[-– ]*(?:page |seite |p\. ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|/|von) ?\d{1,4})?[-– ]*"
)
_LEADER = re.compile(r"(?:\. ?){5}|\t")
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]{2})(?<![A-Z][a-z]{2})[.!?][\"”’)]?\s(?=[A-Z\"“])|[。！？]")
_OPENERS = ("The ", "A ", "An ", "It ", "We ", "This ", "There ", "All ", "No ", "In ")
_SPEAKER = re.compile(r"[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){0,2}: ")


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


class _Body(NamedTuple):
    """How the document's ordinary text is set."""

    size: float
    leading: float  # from baseline to baseline, in units of the size
    bold: bool
    typewriter: bool


def passages(pages: list[list[Line]]) -> list[Passage]:
    """The passages of a document's pages, in reading order."""
    body = _body([line for page in pages for line in page])
    found: list[Passage] = []
    tops = set()  # the paragraphs that start a column or a page, or come after something set aside
    for page in _without_running_heads(pages, body):
        lines = list(_rows(_by_column(page)))
        above = None
        for paragraph in _paragraphs(lines, body):
            if above is None or above.baseline < paragraph[0].baseline or found[-1].kind == "other":
                tops.add(len(found))
            found.append(_passage(paragraph, body, _is_footnote(paragraph[0], lines, body)))
            above = paragraph[-1]
    found = _without_authors(rejoined(_continued(found, tops)))
    return found if any(passage.kind == "heading" for passage in found) else with_headings(found)


def _without_authors(passages: list[Passage]) -> list[Passage]:
    """Names and addresses under a title are set large too, but they head no section."""
    first = next((at for at, p in enumerate(passages[:15]) if ends_sentence(p.text) or p.page != 1), 0)
    for at, (passage, after) in enumerate(pairwise(passages[: first + 1])):
        is_outer = after.kind == "heading" and after.level > passage.level and at + 2 == first
        if at and at + 1 < first and passage.level > passages[0].level > 0 and not is_outer:
            passages[at] = (
                passage if passage.text[0].isdigit() and "." in passage.text[:3] else passage.aside()
            )
    return passages


def _body(lines: list[Line]) -> _Body:
    styles: Counter[tuple[float, bool, bool]] = Counter()
    for line in lines:
        styles[line.size, line.bold, line.typewriter] += len(line.text)
    size, bold, typewriter = styles.most_common(1)[0][0]
    steps = Counter(
        round((above.baseline - line.baseline) / size, 1)
        for above, line in pairwise(lines)
        if above.size == line.size == size and not ends_sentence(above.text) and line.text[:1].islower()
    )
    leading = next((step for step, _ in steps.most_common() if 0.8 <= step <= 3), 1.4)
    return _Body(size, leading, bold, typewriter)


def _without_running_heads(pages: list[list[Line]], body: _Body) -> Iterator[list[Line]]:
    """Drop page numbers, and what comes back at the same height at the top or bottom of other pages."""
    edges = [[line for line in _edges(page) if line.size <= body.size * 1.25] for page in pages]
    seen_on: dict[object, set[int]] = defaultdict(set)
    for line in (line for edge in edges for line in edge):
        seen_on[_likeness(line)].add(line.page)
    for page, edge in zip(pages, edges, strict=True):
        running = {
            line for line in edge if len(seen_on[_likeness(line)]) > 1 or _PAGE_NUMBER.fullmatch(line.text)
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


def _paragraphs(lines: list[Line], body: _Body) -> Iterator[list[Line]]:
    start = 0
    for index in range(1, len(lines)):
        above, line = lines[index - 1], lines[index]
        near = lines[max(index - 4, 0) : index + 3]
        margin = max(
            other.right for other in near if other.left < max(above.left, line.left) + 3 * above.size
        )
        if _starts_paragraph(above, line, margin, body):
            yield lines[start:index]
            start = index
    if lines:
        yield lines[start:]


def _starts_paragraph(above: Line, line: Line, margin: float, body: _Body) -> bool:
    step = (above.baseline - line.baseline) / line.size
    if line.size != above.size or line.is_note or not 0.5 < step < max(body.leading, 1.2) * 1.2:
        return True
    if ("\t" in line.text) != ("\t" in above.text) or _LEADER.search(above.text):
        return "\t" not in above.text or "\t" not in line.text
    has_ended = ends_sentence(above.text) or above.text.endswith(":")
    first_word = (line.right - line.left) * (len(line.text.partition(" ")[0]) + 2) / (len(line.text) + 1)
    has_room = above.right + first_word + line.size < margin
    if _MARKER.match(line.text):
        return has_ended or has_room or not line.text[0].isascii() or line.left < above.left - 2
    if line.text[:1].islower() and not has_ended:
        return False
    if (line.bold, line.typewriter) != (above.bold, above.typewriter):
        return has_ended or has_room
    if line.size > body.size or (line.typewriter and not body.typewriter):
        return False
    is_indented = line.left > above.left + line.size * 0.5 and not _MARKER.match(above.text)
    if has_ended:
        return has_room or is_indented or bool(_SPEAKER.match(line.text))
    is_far_short = above.right - above.left < (margin - above.left) * 0.6
    return has_room and (is_far_short or line.text.startswith(_OPENERS))


def _is_footnote(first: Line, page: list[Line], body: _Body) -> bool:
    """A note has a small mark before it, or is set small with no body text below it."""
    if not first.is_note and first.size >= body.size * 0.92:
        return False
    below = (
        line for line in page[-200:] if line.baseline < first.baseline and abs(line.left - first.left) < 50
    )
    return first.is_note or not any(line.size >= body.size for line in below)


def _passage(lines: list[Line], body: _Body, is_footnote: bool) -> Passage:
    first = lines[0]
    passage = Passage("\n".join(line.text for line in lines), page=first.page)
    is_code = not body.typewriter and all(line.typewriter for line in lines)
    if is_footnote or is_code or _LEADER.search(passage.text) or _PAGE_NUMBER.fullmatch(passage.text):
        return passage.aside()
    is_short = (
        len(passage.text) <= 200 and not passage.text.endswith((".", ",")) and not is_credit(passage.text)
    )
    if first.size > body.size * 1.08 and is_short:
        return passage._replace(kind="heading", level=min(round(10 * body.size / first.size * 2), 19) or 1)
    if not body.bold and all(line.bold for line in lines):
        passage = as_bold_heading(passage)
    if passage.kind == "prose" and (marker := _MARKER.match(passage.text)):
        label = marker[0] if marker[0].rstrip()[-1] in ".)" else BULLET
        return passage._replace(text=passage.text[marker.end() :], kind="item", label=label)
    return passage


def _continued(passages: list[Passage], tops: set[int]) -> list[Passage]:
    """Mend a sentence that a column, a page or a figure broke. It is cited on the page where it starts."""
    found: list[Passage] = []
    open_at, tails = None, defaultdict(list)
    for index, passage in enumerate(passages):
        if passage.kind == "other" or is_notice(passage.text):
            found.append(passage.aside())
            continue
        if (
            open_at is not None
            and passage.kind == "prose"
            and _goes_on(found[open_at], passage, index in tops)
        ):
            end = _SENTENCE_END.search(passage.text)
            tails[open_at].append(passage.text[: end.end() if end else None].strip())
            if not end:
                open_at = None if ends_sentence(passage.text) else open_at
                continue
            passage = passage._replace(text=passage.text[end.end() :])
        is_open = (
            passage.kind in QUOTABLE and not ends_sentence(passage.text) and not passage.text.endswith(":")
        )
        open_at = len(found) if is_open else None
        found.append(passage)
    return [
        p._replace(text="\n".join([p.text, *tails[at]])) if at in tails else p for at, p in enumerate(found)
    ]


def _goes_on(before: Passage, after: Passage, at_top: bool) -> bool:
    if after.text[:1].islower():
        return True
    if not at_top or after.text.startswith(_OPENERS) or is_credit(before.text):
        return False
    is_cut = before.text.endswith((",", "-", " the", " of", " a", " an", " to", " in", " by", " and"))
    return is_cut or (before.kind == "prose" and len(before.text) > 40)
