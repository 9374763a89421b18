"""Rows of named values, from a table or from JSON, become a document each."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from nutgraf.dates import Moment, find_date, is_day_first
from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.reading import limits, plain
from nutgraf.reading.assembly import assemble, numbered
from nutgraf.reading.passages import Passage

_TEXT = re.compile(r"(?:^|_)(?:text|body|content|article|review|comment|message|feedback|response|answer)s?$")
_HEADLINE = re.compile(r"(?:^|(?<!job)_)(?:headline|title|subject)$")
_DATE = re.compile(
    r"(?:^|_)(?:date|datum|fecha|datetime|time|timestamp|ts|published|created|posted|submitted|sent)(?:$|_)"
)
_OTHER_DATE = re.compile(r"birth|due|expir|end|deadline|modified|updated|retrieved|scraped|crawl|user|author")
_SPEAKER = re.compile(r"^(?:speaker|sender|from|user)(?:_?name)?$")
_MARKUP = re.compile(r"</(?:p|div|a|b|em|strong)>|<br ?/?>", re.IGNORECASE)


class Row(NamedTuple):
    """One record, and its number as a person would look it up."""

    number: int
    values: dict[str, str]


def documents(rows: list[Row], name: str, column: str | None) -> list[Document]:
    """A document for each row that has text, with its headline, date and speaker where columns give them."""
    columns: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        for key, value in row.values.items():
            columns[key] += [value] if value.strip() else []
    text = _named(columns, column) if column else _text_column(columns)
    limits.check(sum(map(limits.count_words, columns[text])), limits.WORDS, "words")
    others = {key: _plain_name(key) for key in columns if key != text}
    headline = next((key for key, plain_name in others.items() if _HEADLINE.search(plain_name)), None)
    speaker = next((key for key, plain_name in others.items() if _SPEAKER.search(plain_name)), None)
    date = next(_date_columns(others, columns), None)
    day_first = is_day_first(columns[date]) if date else None
    rows = [row for row in rows if row.values.get(text, "").strip()]
    found = []
    for (number, values), id in zip(rows, numbered(name, len(rows)), strict=True):
        who = values.get(speaker) if speaker else None
        passages = [p._replace(row=number, speaker=p.speaker or who) for p in _passages(values[text])]
        moment = _moment(values.get(date, ""), day_first) if date else None
        found.append(assemble(id, passages, values.get(headline) if headline else None, moment))
    return found


def _plain_name(key: str) -> str:
    """reviewText, Review Text and review.text are all review_text."""
    return re.sub(r"[\W_]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key)).strip("_").lower()


def _named(columns: dict[str, list[str]], wanted: str) -> str:
    found = [key for key in columns if _plain_name(key) == _plain_name(wanted)]
    if not found:
        raise InputError(f"no column is called {wanted!r}; it has {_listed(list(columns))}")
    return wanted if wanted in found else found[0]


def _text_column(columns: dict[str, list[str]]) -> str:
    """The column with clearly the most prose, or the only long one whose name says that it is the text."""
    words = {key: sum(map(_words, set(values))) for key, values in columns.items()}
    is_named = {key: bool(_TEXT.search(_plain_name(key))) for key in columns}
    prose = [
        key for key, values in columns.items() if words[key] > len(set(values)) * (1 if is_named[key] else 3)
    ]
    if not prose:
        raise InputError(
            "no column of text" + (f"; name one with --column: {_listed(list(columns))}" if columns else "")
        )
    most = max(words[key] for key in prose)
    rivals = [key for key in prose if words[key] * (5 if is_named[key] else 2) > most]
    rivals = [key for key in rivals if is_named[key]] or rivals
    rivals = [key for key in rivals if words[key] * 2 > max(words[rival] for rival in rivals)]
    rivals = [key for key in rivals if not _HEADLINE.search(_plain_name(key))] or rivals
    if len(rivals) > 1:
        raise InputError(f"the text could be in {_listed(rivals)}; choose with --column")
    return rivals[0]


def _words(value: str) -> int:
    """Words of letters. In a script without spaces, two characters count as one."""
    words = value.split()
    wide = (
        0
        if value.isascii()
        else sum(character >= "\u2e80" or "\u0e00" <= character <= "\u0eff" for character in value)
    )
    return sum(word[0].isalpha() for word in words) + wide // 2


def _listed(keys: list[str]) -> str:
    return ", ".join(repr(key[:40]) for key in keys[:12]) + (", ..." if keys[12:] else "")


def _date_columns(names: dict[str, str], columns: dict[str, list[str]]) -> Iterator[str]:
    for key, name in names.items():
        is_date = _DATE.search(name) and not _OTHER_DATE.search(name)
        if is_date and any(_moment(value, day_first=True) for value in columns[key][:20]):
            yield key


def _moment(value: str, day_first: bool | None) -> Moment | None:
    if epoch := re.fullmatch(r"(1[0-9]{9})(?:[0-9]{3}|\.[0-9]+)?", value.strip()):
        moment = dt.datetime.fromtimestamp(int(epoch[1]), dt.UTC)
        return Moment(moment.date(), moment.time())
    if serial := re.fullmatch(
        r"([345][0-9]{4})(?:[.,][0-9]+)?", value.strip()
    ):  # a spreadsheet's count of days
        return Moment(dt.date(1899, 12, 30) + dt.timedelta(int(serial[1])))
    return find_date(value, day_first)


def _passages(value: str) -> list[Passage]:
    if not _MARKUP.search(value):
        return plain.unnumbered(value.replace("\r\n", "\n").replace("\r", "\n"))
    from nutgraf.reading import elements

    root = elements.parse_tree(value)
    elements.prune(root)
    return elements.passages(root)
