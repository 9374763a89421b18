"""A cited document cut into pieces, each of which knows the sentences that kept or trimmed it."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from nutgraf.rendering.safe import visible
from nutgraf.summary import CitedSentence, Span

# A break in a long line, in mid-sentence, is only where the file was wrapped; the page wraps anew.
_SOFT_BREAK = re.compile(r"\n(?<=[^\n]{50}[^\s.!?:]\n)(?=[^\s*•|#-])")
_SPACE = re.compile(r"\s")
_WHOLE = 10  # a document up to this many contexts long is shown whole


class Piece(NamedTuple):
    """A stretch of a document, with the numbers of the sentences that quote it and that dropped it."""

    text: str
    kept: list[int]
    trimmed: list[int]
    opens: list[int]  # the sentences that start here


def excerpts(text: str, sentences: Mapping[int, CitedSentence], context: int) -> list[Piece | None]:
    """Cut up the text within `context` characters of the sentences. None stands for text left out."""
    ranges = sorted(span for sentence in sentences.values() for span in (sentence.whole, *sentence.spans))
    windows = [(0, len(text))] if len(text) <= _WHOLE * context else list(_windows(text, ranges, context))
    cuts = sorted({0, len(text)}.union(*ranges, *windows))

    def inside(*spans: Span) -> set[int]:
        return {i for start, end in spans for i in range(bisect_left(cuts, start), bisect_left(cuts, end))}

    text = _SOFT_BREAK.sub(" ", text)
    stretches = list(pairwise(cuts))
    pieces = {i: Piece(visible(text[slice(*stretches[i])]), [], [], []) for i in inside(*windows)}
    for number, sentence in sentences.items():
        kept, whole = inside(*sentence.spans), inside(sentence.whole)
        pieces[min(kept & whole or kept)].opens.append(number)
        for i in kept:
            pieces[i].kept.append(number)
        for i in whole - kept:
            if pieces[i].text.strip():
                pieces[i].trimmed.append(number)
    return [pieces.get(i) for i in range(len(stretches))]


def _windows(text: str, ranges: list[Span], context: int) -> Iterator[Span]:
    """Widen sorted ranges by about `context`, to a space between words, and join those that meet."""
    start, end = ranges[0]
    for next_start, next_end in ranges[1:]:
        if next_start - end > 3 * context:
            yield _widened(text, start, end, context)
            start = next_start
        end = max(end, next_end)
    yield _widened(text, start, end, context)


def _widened(text: str, start: int, end: int, context: int) -> Span:
    low, high = max(start - context, 0), min(end + context, len(text))
    if low and (space := _SPACE.search(text, low, start)):
        low = space.end()
    if space := _SPACE.search(text, high, high + context // 2):
        high = space.start()
    return low, high
