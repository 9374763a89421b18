"""Datelines: the place, date and agency that open a wire story and are no part of its first sentence."""

import re

from nutgraf.text.cues import MONTH_START

_MONTH = rf"{MONTH_START}[a-z]{{0,6}}\.?"
_DAY = rf"(?:{_MONTH} \d{{1,2}}|\d{{1,2}} {_MONTH})(?:,? \d{{4}})?"
_NAME = r"[^\W\d_a-z](?:[^\W_]|[.'’/]|-(?!-)){0,24}+"
_NAMES = rf"{_NAME}(?: (?:{_NAME}|de|del|da|es|el|la|of|the|and)){{0,4}}"
_CITY = r"(?:[A-Z]{1,2}\.? |Mc|De|La)?[^\W\d_a-z]{3}[^\W\d_a-z]*+(?:[ '’.-]{1,2}[^\W\d_a-z]++){0,4}"
_AGENCY = rf"\((?:{_NAMES}|xinhua)(?:\)|(?<=\(AP))"
_DASH = r"(?:-{2,3}|[_—–―]|-(?=\s))"
_OPENS = r"""(?=[^\W\d_a-z]|[\d"“'‘`])"""

_DATELINE = (  # slow to compile, so left until a text has a sign of one
    rf"\s*+(?:(?:\w++-){{2,8}}\w++ (?=[A-Z]{{4}}))?"
    rf"(?:(?:{_NAMES}(?: {_AGENCY})?(?:, ?{_NAMES}){{0,2}}(?:,? {_DAY})?\s*+)?"
    rf"{_AGENCY}\s*+(?:{_DASH}|:)"
    rf"|{_CITY}(?:, ?{_NAMES}){{0,2}}(?:,? {_DAY})?\s*+{_DASH}(?=\s*+{_OPENS})"
    rf"|{_NAMES}(?:, ?{_NAMES})?, {_DAY}\s*+{_DASH}(?=\s*+{_OPENS})"
    rf"|{_CITY}(?:, ?{_NAMES}){{0,2}}(?:,? {_DAY}:|(?:,? {_DAY})? {_AGENCY}(?= (?:The|An?) ))"
    rf"|(?:{_NAMES}(?:, {_NAMES})? )?\((?:CNN|AP|AFP|Reuters|Xinhua)\)(?=\s*+{_OPENS})"
    rf"|[A-Z]{{4,}}+ d['’][A-Z]++, {_NAMES} {_DASH}"
    rf"|{_NAME}(?: {_NAME})?(?:, {_NAME})? (?:--|_) (?=(?:The|An?|In) )"
    rf"|(?<=[a-z] ){_CITY}:|(?:--|_)(?= {_OPENS})"
    r"|新华社.{2,24}?电\s*+(?:（记者[^）]{1,20}）)?|【[^】]{2,20}】)\s*+"
)
_SIGN = re.compile(r"[_—–―(:【电]|-[- ]")
_LABEL = re.compile(r"\s*(?:FALSE|TRUE|MYTH|FACT|NOT|NEVER|DRAFT|RUMOU?R|CLAIM|WRONG|REJECTED|UNCONFIRMED)\b")


def after_dateline(text: str, start: int, end: int) -> int:
    """Where the block `text[start:end]` begins once any dateline is passed."""
    if _SIGN.search(text, start, min(end, start + 70)) and (
        dateline := re.compile(_DATELINE).match(text, start, end)
    ):
        return start if _LABEL.match(dateline[0]) else dateline.end()
    return start
