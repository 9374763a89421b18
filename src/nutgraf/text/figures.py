"""Figures that a later report has replaced, such as an early death toll."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from nutgraf.arrays import Flags
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.cues import TOLLS

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_VALUES = {word: value for value, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split(), 1)}
_VALUES |= {
    word: 10 * tens
    for tens, word in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2)
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_NUMBER = re.compile(
    rf"(?:(\d{{1,3}}(?:,\d{{3}})+|\d{{1,9}}(?:\.\d{{1,4}})?)|({'|'.join(_VALUES)})(?:-({'|'.join(_VALUES)}))?)"
    rf"(?: ({'|'.join(_SCALES)}))?(?![\w:/-]|[.,]\d)(%?)((?: [a-z]+){{0,6}})",
    re.IGNORECASE,
)
_NOT_COUNTS = frozenset(
    """of a p am pm day days hour hours minute minutes week weeks month months year years times o and or
    second seconds decades""".split()
)
_PERSONS = frozenset(
    """people persons residents others other more are were was is have has had been still now confirmed
    reported remain remained feared known left being person bodies victims""".split()
)
_ABOUT = frozenset(
    """at least about more than nearly some up to over around almost as many an estimated stands stood rose
    risen rises has had have climbed reached now is was of""".split()
)
_ANOTHER_TIME = re.compile(
    r"\b(?:in|since|of) (?:1[89]|20)\d\d\b|\blast (?:year|month)|\bago\b|\b(?:each|every|a|per) year|\bannual"
    r"|\b(?:previous|earlier|separate|another|similar|elsewhere|worldwide|nationwide|including|among)",
    re.IGNORECASE,
)
_TOP = 8  # sentences: a report gives its own figures early, and other events' later
_RECENT = 3  # later reports of a figure that an earlier one is compared with


class Figure(NamedTuple):
    """A number that counts something."""

    kind: int | str  # the cue of a toll, or else the word that it counts
    value: float
    sentence: int
    offset: int


def find_stale(cluster: Cluster, real: Flags) -> dict[int, list[int]]:
    """For each sentence that gives an outdated figure, where in the text such figures stand."""
    documents = cluster.documents
    if documents[0].moment == documents[-1].moment:
        return {}
    by_kind: dict[int | str, list[Figure]] = defaultdict(list)
    for figure in _figures(cluster, real):
        by_kind[figure.kind].append(figure)
    stale: dict[int, list[int]] = defaultdict(list)
    for figures in by_kind.values():
        if len({figure.value for figure in figures}) > 1:
            for figure in _outdated(cluster, figures):
                stale[figure.sentence].append(figure.offset)
    return dict(stale)


def _figures(cluster: Cluster, real: Flags) -> Iterator[Figure]:
    text, sentences = cluster.text, cluster.sentences
    numbers = (cluster.tokens.digit | (cluster.cues & cues.NUMBER > 0)).nonzero()[0]
    owners = cluster.sentence[numbers]
    wanted = real[owners] & ((sentences.position[owners] < _TOP) | (sentences.cues[owners] & TOLLS > 0))
    for offset, index in zip(
        cluster.tokens.start[numbers[wanted]].tolist(), owners[wanted].tolist(), strict=True
    ):
        number = _NUMBER.match(text, offset) if offset == 0 or text[offset - 1] in " \n$€£" else None
        if number is None:
            continue
        after = number[6].lower().split()
        toll = (
            _toll(text[max(sentences.start.item(index), offset - 90) : offset], after)
            if sentences.cues.item(index) & TOLLS
            else 0
        )
        if toll and not number[5]:
            yield Figure(toll, _value(number), index, offset)
        elif text[offset - 1] in "$€£" or number[5]:
            yield Figure(number[5] or text[offset - 1], _value(number), index, offset)
        elif (
            after
            and after[0] not in _NOT_COUNTS
            and after[0] not in cues.GRAMMAR_WORDS
            and number[6][1].islower()
        ):
            yield Figure(after[0], _value(number), index, offset)


def _value(number: re.Match[str]) -> float:
    digits, word, unit, scale = (part and part.lower() for part in number.groups()[:4])
    value = float(digits.replace(",", "")) if digits else _VALUES[word] + _VALUES.get(unit, 0)
    return value * _SCALES.get(scale, 1)


def _toll(before: str, after: list[str]) -> int:
    """The toll that a number gives, as in "killed 12", "12 people died" or "the toll rose to 12"."""
    if after and (after[0] in _NOT_COUNTS - {"and"} or after[0] == "percent"):
        return 0
    words = before.lower().split()
    lead_in = next((word for word in reversed(words) if word not in _ABOUT), "")
    counts_people = not after or after[0] in _PERSONS or after[0] in cues.GRAMMAR_WORDS
    if not counts_people:
        return 0
    told = next((word for word in after if word not in _PERSONS), "")
    if toll := cues.CUES.get(told, 0) & TOLLS or cues.CUES.get(lead_in, 0) & TOLLS:
        return toll
    if words and words[-1] in ("to", "at", "reached") and ("toll" in words or "number" in words):
        return next((toll for word in words if (toll := cues.CUES.get(word, 0) & TOLLS)), 0)
    return 0


def _outdated(cluster: Cluster, figures: list[Figure]) -> Iterator[Figure]:
    """Walk back in time, keeping the latest reports, and give each figure that one of them replaces."""
    document = cluster.sentences.document
    latest: list[Figure] = []
    leading = {document.item(figure.sentence): figure for figure in reversed(figures)}
    for figure in reversed(figures):
        own = document.item(figure.sentence)
        later = [
            each for each in latest
            if cluster.documents[document.item(each.sentence)].is_later_than(cluster.documents[own])
        ]  # fmt: skip
        if later and not any(each.value == figure.value for each in later):
            if any(_replaces(cluster, each, figure, leading[own].value == figure.value) for each in later):
                yield figure
                continue
        is_own = cluster.sentences.position.item(figure.sentence) < _TOP and (
            leading[own] is figure or isinstance(figure.kind, str)
        )
        if (
            is_own
            and len(latest) < _RECENT
            and not _ANOTHER_TIME.search(cluster.sentence_text(figure.sentence).partition(", including")[0])
        ):
            latest.append(figure)


def _replaces(cluster: Cluster, later: Figure, earlier: Figure, leads: bool) -> bool:
    """Whether the two count the same thing."""
    if isinstance(later.kind, int):
        # A toll may climb without limit, but a far smaller one belongs to some other event.
        same_event = (
            later.value > earlier.value or later.value * 2 > earlier.value or later.kind == cues.MISSING
        )
        return (
            leads
            and same_event
            and not _ANOTHER_TIME.search(cluster.sentence_text(earlier.sentence).partition(", including")[0])
        )
    one, other = _content(cluster, later.sentence), _content(cluster, earlier.sentence)
    shared = len(one & other)
    return (
        shared >= 3 and shared >= 0.6 * min(len(one), len(other)) and _same_setting(cluster, later, earlier)
    )


def _content(cluster: Cluster, index: int) -> set[int]:
    terms = cluster.term[cluster.sentences.first_token[index] : cluster.sentences.end_token[index]]
    return set(terms[~(cluster.vocabulary.stop[terms] | cluster.vocabulary.number[terms])].tolist())


def _same_setting(cluster: Cluster, later: Figure, earlier: Figure) -> bool:
    """Whether the later sentence drops the earlier value, and both speak of the same names and years."""
    one, other = cluster.sentence_text(later.sentence), cluster.sentence_text(earlier.sentence)
    if earlier.value in (_value(number) for number in _NUMBER.finditer(one)):
        return False
    names = [
        {name for name in re.findall(r"(?<= )(?:[A-Z]\w+|(?:19|20)\d\d\b)", each) if not name.endswith("day")}
        for each in (one, other)
    ]
    return names[0] <= names[1] or names[1] <= names[0]
