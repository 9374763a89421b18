"""The lines of a PDF become passages: headings by their type, and paragraphs joined across pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from nutgraf.blocks import ends_sentence
from nutgraf.reading.clutter import is_notice
from nutgraf.reading.hyphens import rejoined
from nutgraf.reading.masthead import is_credit
from nutgraf.reading.pages import PAGE_NUMBER, Line, in_reading_order
from nutgraf.reading.passages import BULLET, QUOTABLE, Passage
from nutgraf.reading.titles import as_bold_heading, with_headings

_MARKER = re.compile(r"(?:[•‣◦▪■●○·∙\uf0a7\uf0b7] ?|(?:[-–*]|\(?\d{1,2}[.)]|\(?[a-z]\)) )(?=\S)")
_LEADER = re.compile(r"(?:\. ?){5}|\t")
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]{2})(?<![A-Z][a-z]{2})[.!?][\"”’)]?\s(?=[A-Z\"“])|[。！？]")
_OPENERS = ("The ", "A ", "An ", "It ", "We ", "This ", "There ", "All ", "No ", "In ")
_SPEAKER = re.compile(r"[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){0,2}: ")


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
    for lines in in_reading_order(pages, body.size):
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
    if is_footnote or is_code or _LEADER.search(passage.text) or PAGE_NUMBER.fullmatch(passage.text):
        return passage.aside()
    is_short = (
        len(passage.text) <= 200 and not passage.text.endswith((".", ",")) and not is_credit(passage.text)
    )
    if first.size > body.size * 1.08 and is_short:
        # The larger the type, the further out: from 1 to 19.
        return passage._replace(kind="heading", level=round(20 * body.size / first.size) or 1)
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
