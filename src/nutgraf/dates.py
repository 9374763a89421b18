"""Dates as people write them. One that could be read in two ways is not read at all."""

import datetime as dt
import re
from collections.abc import Iterable
from typing import NamedTuple


class Moment(NamedTuple):
    """When a document was written, as far as it says."""

    date: dt.date
    time: dt.time | None = None


# English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTH_NAMES = (
    "jan january januar jänner janvier janv enero gennaio janeiro januari",
    "feb february februar février févr febrero febbraio fevereiro februari",
    "mar march märz mars marzo março maart",
    "apr april avril abril aprile",
    "may mai mayo maggio maio mei",
    "jun june juni juin junio giugno junho",
    "jul july juli juillet julio luglio julho",
    "aug august août agosto augustus",
    "sep sept september septembre septiembre settembre setembro",
    "oct october okt oktober octobre octubre ottobre outubro",
    "nov november novembre noviembre novembro",
    "dec december dez dezember décembre déc diciembre dicembre dezembro",
)
_MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}

_YEAR = r"(?P<year>(?:1[89]|20)\d\d)(?!\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_NAME = r"(?P<name>[^\W\d_]{3,10})\.?"
_ANY_YEAR = re.compile(_YEAR)
# Compiled, and cached by `re`, only once a line with a year is met.
_FORMS = (
    rf"(?<![\w.]){_YEAR} ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)(?!\d)[日일]?",
    rf"\b{_DAY}\.?[ -](?:of |de )?{_NAME},?[ -](?:de )?{_YEAR}",
    rf"\b{_NAME} {_DAY},? {_YEAR}",
    rf"(?<![\w.])(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",  # with stops, the day comes first
)
_EITHER_WAY = rf"(?<![\w/-])(?P<first>\d\d?)[-/](?P<second>\d\d?)[-/]{_YEAR}"
_CLOCK = r"(?i)(?:T|[ ,|·–—-]{1,3}(?:at |um |à )?)(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.?m\b)?"
_LONGEST = 200


def find_date(text: str, day_first: bool | None = None) -> Moment | None:
    """The date in a short text, with the time that follows it. `day_first` settles 03/04/2026."""
    if len(text) > _LONGEST or not _ANY_YEAR.search(text):
        return None
    text = " ".join(text.split())
    for form in (*_FORMS, _EITHER_WAY):
        if (match := re.search(form, text)) and (date := _date(match.groupdict(), day_first)):
            return Moment(date, _time(text[match.end() :]))
    return None


def is_day_first(texts: Iterable[str]) -> bool | None:
    """Whether a column of dates such as 25/04/2026 puts the day first, if its values show it."""
    matches = (re.search(_EITHER_WAY, text[:_LONGEST]) for text in texts)
    pairs = [(int(match["first"]), int(match["second"])) for match in matches if match]
    orders = {first > 12 for first, second in pairs if max(first, second) > 12}
    return orders.pop() if len(orders) == 1 else None


def _date(parts: dict[str, str], day_first: bool | None) -> dt.date | None:
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        if day_first is None and first != second and max(first, second) <= 12:
            return None
        day, month = (first, second) if first > 12 or (day_first and second <= 12) else (second, first)
    else:
        day = int(parts["day"])
        month = _MONTHS.get(parts["name"].lower(), 0) if "name" in parts else int(parts["month"])
    try:
        return dt.date(int(parts["year"]), month, day)
    except ValueError:
        return None


def _time(text: str) -> dt.time | None:
    if not (match := re.match(_CLOCK, text)):
        return None
    hour, minute, second = (int(part or 0) for part in match.groups()[:3])
    if match[4]:
        hour = hour % 12 + 12 * (match[4].lower() == "p")
    return dt.time(hour, minute, second) if hour < 24 and minute < 60 and second < 60 else None
