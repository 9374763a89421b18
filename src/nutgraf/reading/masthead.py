"""The top of a document: its headline, and the byline and date that stand before the first sentence."""

import re
from itertools import takewhile
from typing import NamedTuple

from nutgraf.blocks import ends_sentence
from nutgraf.dates import Moment, find_date
from nutgraf.reading.passages import Passage, one_line
from nutgraf.releases import is_release

_SECTIONS = frozenset({
    "abstract", "background", "contents", "executive summary", "introduction", "overview", "summary",
    "table of contents",
})  # fmt: skip
_BYLINE = re.compile(
    r"[Bb][Yy]:? [^\W\d_a-z][^\W\d_]*\.? [^\W\d_a-z]"
    r"|(?i:(?:authors?|date|source|published|posted|(?:last )?updated|created|from|to|cc|subject|url) ?:)"
)
_ANOTHER_DAY = (
    r"(?i)\b(?:until|till|before|after|since|due|deadline|expires?|next|effective|born|will)\b"
    r"|\b(?:for|from|to|by|in|(?<!posted )(?<!published )(?<!updated )(?<!held )(?<!issued )on) "
    r"(?:\w+day,? )?(?:\w{3,9} )?\d"
)
_VOID = r"(?im)^status:?\s++(rejected|withdrawn|superseded|obsolete|abandoned)\b"
_MOST_LINES = 12
_LONGEST_LINE = 120


class Masthead(NamedTuple):
    """What the top of a document says about it."""

    passages: list[Passage]
    headline: str | None
    moment: Moment | None
    status: str | None  # such as "Status: Rejected", where the whole document no longer holds


def read_masthead(passages: list[Passage], headline: str | None) -> Masthead:
    """Find the headline and the date, and set bylines aside. The title's passage gets level 0."""
    passages = list(passages)
    moment = None
    if (at := _title(passages, headline)) is not None:
        headline = headline or one_line(passages[at].text)
        passages[at] = passages[at]._replace(level=0)
    has_sentences = any(
        passage.kind in ("item", "turn") or (passage.kind == "prose" and ends_sentence(passage.text))
        for passage in passages
    )
    for index, passage in enumerate(passages[:_MOST_LINES]):
        if passage.kind == "heading" and not passage.level:
            continue
        if passage.kind != "other" and not (has_sentences and _is_byline(passage, at is not None)):
            break
        passages[index] = passage.aside()
        lines = passage.text.split("\n", _MOST_LINES)[:_MOST_LINES]
        moment = moment or next(filter(None, map(_date_line, lines)), None)
    return Masthead(passages, headline, moment, _status(passages))


def _status(passages: list[Passage]) -> str | None:
    top = "\n".join(passage.text[:500] for passage in passages[:_MOST_LINES])
    found = re.search(_VOID, top) if "tatus" in top or "TATUS" in top else None
    return found and f"Status: {found[1].capitalize()}"


def is_credit(line: str) -> bool:
    """Whether a line only says who wrote a document, or when."""
    if len(line) > _LONGEST_LINE or (ends_sentence(line) and not line.lower().endswith((" a.m.", " p.m."))):
        return False
    return bool(_BYLINE.match(line) or (len(line.split()) <= 12 and _date_line(line)))


def _date_line(line: str) -> Moment | None:
    """The date of a line such as "Posted 3 May 2026", but not of "Road closed until 3 May 2026"."""
    moment = find_date(line)
    return moment if moment and not re.search(_ANOTHER_DAY, line) else None


def _title(passages: list[Passage], headline: str | None) -> int | None:
    """Which passage is the document's own title, as against the heading of its first section."""
    at = next((index for index, passage in enumerate(passages) if passage.kind != "other"), None)
    if at is None or passages[at].kind != "heading":
        return None
    title = one_line(passages[at].text)
    if headline:
        return at if title.casefold() == headline.casefold() else None
    if is_release(title) or title.lower() in _SECTIONS:
        return None
    level = passages[at].level
    peer = next(
        (i for i, p in enumerate(passages) if i > at and p.kind == "heading" and p.level <= level), None
    )
    return at if peer is None or (_is_credited(passages, at) and not _is_credited(passages, peer)) else None


def _is_credited(passages: list[Passage], at: int) -> bool:
    below = takewhile(lambda p: p.kind in ("prose", "other") and len(p.text) < 100, passages[at + 1 : at + 4])
    return any(is_credit(passage.text) for passage in below)


def _is_byline(passage: Passage, under_title: bool) -> bool:
    if passage.kind != "prose":
        return False
    lines = passage.text.split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES or max(map(len, lines)) > _LONGEST_LINE:
        return False
    if ends_sentence(passage.text) and not passage.text.lower().endswith((" a.m.", " p.m.")):
        return False
    if passage.text.endswith((":", ",")):
        return False
    short = all(len(line.split()) <= 8 for line in lines)
    return (short and under_title) or any(map(is_credit, lines))
