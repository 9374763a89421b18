"""What a heading says about the sentences under it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from nutgraf.releases import release_name
from nutgraf.text import cues

# The patterns are compiled on first use, since most news has no headings.
_DROPPED = (
    "(?:rejected|discarded|abandoned|dismissed|withdrawn|superseded|obsolete|outdated|deferred|postponed)"
)
_IDEAS = (
    r"(?:alternatives?|ideas|options?|proposals|approach(?:es)?|designs?|solutions?|features|suggestions"
    r"|changes)"
)
_SET_ASIDE = (
    rf"(?i)\b{_DROPPED} (?:\w+ )?{_IDEAS}\b|\b{_IDEAS} (?:\w+ ){{0,3}}{_DROPPED}\b"
    rf"|(?:^|[(\[:—–-] ?){_DROPPED}(?:\W*$|:)|\balternatives\b"
    r"|\balternat(?:iv)?e (?:\d|[A-Z]\b|approach|design|option|proposal|solution|idea|implement|syntax)"
    r"|\b(?:options|approaches|ideas|designs|solutions) (?:we )?(?:considered|ruled out)"
    r"|\bconsidered (?:options|approaches)|\bother (?:options|approaches|ideas|proposals|designs)\b"
    r"|\bnon-?\s?goals?\b|\bout of scope\b|\bnot (?:taken|chosen|adopted|pursued|doing|planned|in scope)\b"
    r"|\b(?:won['’]t|will not) (?:do|fix)|\b(?:did not|didn['’]t) (?:do|work|choose|take)\b"
    r"|\b(?:myth|misconception|anti-?pattern|rumou?r|false claim)s?\b"
    r"|\bwhat not to\b|\bdon['’]ts\b|\bwhy not\b"
    r"|\bfuture (?:possibilities|extensions|directions)\b|^open (?:issues|questions)\W*$"
    r"|\b(?:old|previous|former|legacy) (?:behaviou?r|design|version|policy|approach|rules?|plan|system)"
)
_OVERVIEW = (
    r"(?i)[\d.\s]*(?:abstract|(?:executive |management )?summary|tl;?dr|overview|synopsis|in (?:brief|short)"
    r"|key (?:findings|points)|at a glance|résumé|zusammenfassung|resumen|摘要|概要)\W*"
)
_APPARATUS = (
    r"(?i)[\d.\s]*(?:references(?: and footnotes)?|bibliography|acknowledge?ments?|copyright|licen[sc]e"
    r"|(?:table of )?contents|footnotes|see also|external links|further reading|contributors|credits"
    r"|about the authors?)\W*"
)
# The start of a sentence that each item finishes, or a name for things that are not so.
_UNFINISHED = (
    r"(?i)(?:\b(?:not|never|avoid|cannot)|n['’]t)\W*$|^(?:not \w+|unsupported|prohibited|forbidden)\W*$"
)
_QUALIFIES = (
    r"(?i)\b(?:avoid|prohibit|forbid|ban(?:ned|s)?\b|exclu[ds]|unsupported|against|stop|removed|dropped|propos"
    r"|consider(?:ed|ing)|risks?\b|scenario|option|myth|misconception|ruled out|demand"
    r"|claim|alleg|argu|nicht|kein|pas\b|jamais"
    r"|nunca|não|non\b|niet|не\b)|\bto\W*$|不|禁止"
)
_QUALIFYING_CUES = cues.NEGATES | cues.HEDGES | cues.SAYS
_LONGEST_NAME = 7  # words; a longer heading is a headline that happens to use a word, not the name of a part

Role = Literal["body", "overview", "apparatus", "set aside", "version", "qualified"]


class Section(NamedTuple):
    """The part that a heading path plays, and the words of it that a quoted sentence must carry."""

    role: Role
    heading: str = ""
    label: str = ""
    beside: str = ""  # the release, where the label has to be something else


@lru_cache(maxsize=1024)
def read_headings(headings: tuple[str, ...]) -> Section:
    """Judge a heading path, outermost heading first."""
    if not headings:
        return Section("body")
    for heading in headings:
        if len(heading.split()) <= _LONGEST_NAME and re.search(_SET_ASIDE, heading[:200]):
            return Section("set aside", heading, heading.strip(" .:"))
    if any(re.fullmatch(_APPARATUS, heading) for heading in headings):
        return Section("apparatus")
    release = next(filter(release_name, reversed(headings)), "")
    if heading := next(filter(_qualifies, reversed(headings)), ""):
        return Section("qualified", heading, heading.strip(" :："), release_name(release))
    if release:
        return Section("version", release, release_name(release))
    return Section("overview" if re.fullmatch(_OVERVIEW, headings[-1]) else "body")


def _qualifies(heading: str) -> bool:
    """Whether a lead-in denies, doubts or attributes what follows it."""
    if not heading.endswith((":", "：")):
        return len(heading.split()) <= _LONGEST_NAME and bool(re.search(_UNFINISHED, heading[:200]))
    words = re.findall(r"\w+", heading.lower())
    return any(cues.CUES.get(word, 0) & _QUALIFYING_CUES for word in words) or bool(
        re.search(_QUALIFIES, heading)
    )
