"""What a heading says about the sentences under it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

_DROPPED = (
    "(?:rejected|discarded|abandoned|dismissed|withdrawn|superseded|obsolete|outdated|deferred|postponed)"
)
_IDEAS = r"(?:alternatives?|ideas|options?|proposals|approach(?:es)?|designs?|solutions?|features|suggestions|changes)"
_SET_ASIDE = re.compile(
    rf"\b{_DROPPED} (?:\w+ )?{_IDEAS}\b|\b{_IDEAS} (?:\w+ ){{0,3}}{_DROPPED}\b|(?:^|[(\[:—–-] ?){_DROPPED}(?:\W*$|:)"
    r"|\balternatives\b|\balternative (?:\d|[A-Z]\b|approach|design|option|proposal|solution|idea|implement)"
    r"|\b(?:options|approaches|ideas|designs|solutions) (?:we )?(?:considered|ruled out)|\bconsidered (?:options|approaches)"
    r"|\bother (?:options|approaches|ideas|proposals|designs)\b|\bnon-?\s?goals?\b|\bout of scope\b"
    r"|\bnot (?:taken|chosen|adopted|pursued|doing|planned|in scope)\b|\b(?:won['’]t|will not) (?:do|fix)"
    r"|\b(?:did not|didn['’]t) (?:do|work|choose|take)\b|\bmyths?\b|\bmisconceptions?\b|\banti-?patterns?\b"
    r"|\bwhat not to\b|\bdon['’]ts\b|\bwhy not\b|\bfuture possibilities\b"
    r"|\b(?:old|previous|former|legacy) (?:behaviou?r|design|version|policy|approach|rules?|plan|system)",
    re.IGNORECASE,
)
_NUMBER = r"v?\d+(?:\.\d+)+(?:[-.+]?(?:a|b|rc|dev|post|alpha|beta)\.?\d*)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*"
_VERSION = re.compile(
    rf"\b(?:version|release|changes in(?: \w+)?|new in(?: \w+)?) (?:{_NUMBER}|\d+)\b|\bunreleased\b|\bv\d+(?:\.\d+)*\b"
    rf"|^\W*(?:[\w+-]+ \(?)?{_NUMBER}(?=\W*$|\W+(?:\d|(?:un)?released|{_MONTH}\W+\d))|^\d{{4}}-\d\d-\d\d$",
    re.IGNORECASE,
)
_OVERVIEW = re.compile(
    r"[\d.\s]*(?:abstract|(?:executive |management )?summary|tl;?dr|overview|synopsis|in (?:brief|short)"
    r"|key (?:findings|points)|at a glance|résumé|zusammenfassung|resumen|摘要|概要)\W*",
    re.IGNORECASE,
)
_APPARATUS = re.compile(
    r"[\d.\s]*(?:references|bibliography|acknowledge?ments?|copyright|licen[sc]e|(?:table of )?contents"
    r"|footnotes|see also|external links|further reading|contributors|credits|about the authors?)\W*",
    re.IGNORECASE,
)


class Section(NamedTuple):
    """The part that a heading path plays, and the words of it that a quoted sentence must carry."""

    role: Literal["body", "overview", "apparatus", "set aside", "version"]
    heading: str = ""
    label: str = ""


@lru_cache(maxsize=1024)
def read_headings(headings: tuple[str, ...]) -> Section:
    """Judge a heading path, outermost heading first."""
    for heading in headings:
        # A long heading is a headline that happens to use the word, not the name of a part.
        if len(heading.split()) <= 7 and _SET_ASIDE.search(heading):
            return Section("set aside", heading, heading.strip(" .:"))
    for heading in reversed(headings):
        if version := _VERSION.search(heading[:200]):
            return Section("version", heading, version[0].rpartition("(")[2].strip("[ "))
    if any(map(_APPARATUS.fullmatch, headings)):
        return Section("apparatus")
    return Section("overview" if headings and _OVERVIEW.fullmatch(headings[-1]) else "body")
