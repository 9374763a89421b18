"""Two reports of a figure: which is the later, and whether both count the same thing."""

import re
from functools import cached_property

from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.figures import Figure, values_in

TOP = 8  # sentences: a report gives its own figures early, and other events' later
_SAME_PERIOD = 20  # days; figures further apart are taken for those of different periods
_SAME_EVENT = 30  # days; tolls further apart must be told in much the same words
_ROUGHLY = 0.15  # how far a round number may be from the exact one

_FRAMING = cues.SAYS | cues.WEEKDAY | cues.RELATIVE_TIME | cues.NUMBER | cues.TOLLS | cues.UPDATES
_ANOTHER_TIME = (
    r"\b(?:in|since|of|the|a) (?:1[89]|20)\d\d\b|\blast (?:year|month)|\b(?:years?|decades?) ago\b|\bannual"
    r"|\b(?:each|a|per) (?:year|day)|\bevery\b|\b(?:previous|separate|similar|elsewhere|unrelated|another \D)"
)
_RISES = r"\b(?:rose|risen|rises|climb\w+|rais\w+|bring\w*|brought|grown|grew|jumped|reache[sd]|now)\b"
REVISES = r"\b(?:revis(?:ed|ing)|correct(?:ion|ed)|lowered|updated?:|(?:i|we) meant|actually|miscounted)"
_SO_FAR = r"\b(?:toll|so far|ha(?:s|ve) (?:now |been )?(?:killed|died|burned|injured)|still|remain)"
_PLACE = r"\b(?:[Ii]n|at|near|across|[Tt]hroughout) (?:the )?(?:[a-z]+ (?:of )?)?((?:[A-Z][\w-]+ ?)+)"
_EVENT_DAY = r"(?<!said )(?<!said on )(?<!as of )(?<!by )\b([a-z]{3,6}day)\b(?!['’])"
_PERIOD = r"\b(?:first|second|third|fourth|q[1-4]|(?:19|20)\d\d)\b"
_MEASURES = {
    word: words.partition(" ")[0]
    for words in (
        "cost costs bill", "damage damages losses", "revenue revenues sales turnover",
        "profit profits earnings", "turnout", "unemployment jobless", "inflation",
        "budget", "debt", "dividend", "margin", "deficit",
    )
    for word in words.split()
}  # fmt: skip
_UNTELLING = {
    *_MEASURES,
    "damag",
    "revenu",
    "earn",
    "inflat",
    "unemploy",
    "peopl",
    "percent",
    "offici",
    "polic",
}  # stems


class Report:
    """A figure, with what its sentence shows of the thing counted. Each part is worked out when needed."""

    def __init__(self, cluster: Cluster, figure: Figure) -> None:
        self.cluster, self.figure, self.value = cluster, figure, figure.value
        self.number = cluster.sentences.document.item(figure.sentence)
        self.document = cluster.documents[self.number]
        self.marks = cluster.sentences.cues.item(figure.sentence)
        self.text = cluster.sentence_text(figure.sentence)
        self.lower = self.text.lower()
        self.revises = bool(self.marks & cues.UPDATES and re.search(REVISES, self.lower))
        self.rises = bool(self.marks & cues.UPDATES and re.search(_RISES, self.lower))

    @cached_property
    def is_current(self) -> bool:
        """Whether it is about the event in hand, not one recalled for comparison."""
        return not re.search(_ANOTHER_TIME, self.lower.partition(", including")[0])

    @cached_property
    def content(self) -> set[int]:
        """The terms that say what is counted."""
        cluster, index = self.cluster, self.figure.sentence
        tokens = cluster.sentences.tokens_of(index)
        terms = cluster.term[tokens][(cluster.cues[tokens] & _FRAMING == 0) & ~cluster.tokens.digit[tokens]]
        stems = cluster.vocabulary.stems
        return {term for term in terms[cluster.rarity[terms] > 0].tolist() if stems[term] not in _UNTELLING}

    @cached_property
    def story(self) -> set[int]:
        """The terms of this sentence and of its document's opening."""
        sentences = self.cluster.sentences
        first, end = sentences.document.searchsorted([self.number, self.number + 1])
        opening = slice(sentences.first_token[first], sentences.end_token[min(first + TOP, end) - 1])
        return self.content.union(self.cluster.term[opening].tolist())

    @cached_property
    def places(self) -> set[str]:
        """The words of the places where it happened."""
        return {word for name in re.findall(_PLACE, self.text) for word in name.split()}

    @cached_property
    def days(self) -> set[str]:
        """The days on which it happened. A total so far has none."""
        if not self.marks & cues.WEEKDAY or self.rises or self.revises or re.search(_SO_FAR, self.lower):
            return set()
        return set(re.findall(_EVENT_DAY, self.lower))

    @cached_property
    def setting(self) -> set[str]:
        """The names and periods that it holds for."""
        names = re.findall(r"(?<= )[A-Z]\w+\b(?<!day)", self.text)
        return {*names, *re.findall(_PERIOD, self.lower)}

    @cached_property
    def measure(self) -> str:
        """The last word before the figure, or else the first after it, that names a quantity."""
        at = self.figure.offset - self.cluster.sentences.start.item(self.figure.sentence)
        words = self.lower[:at].split()[::-1] + self.lower[at:].split()[:5]
        return next(filter(None, (_MEASURES.get(word.strip(".,;")) for word in words)), "")


def follows(one: Report, other: Report) -> bool:
    """Whether `one` came after `other`, by their dates or else by its own wording."""
    if one.number == other.number:
        is_update = one.revises or (one.rises and bool(one.figure.tally) and one.value > other.value)
        return is_update and one.figure.sentence > other.figure.sentence
    if one.document.is_later_than(other.document):
        return True
    is_update = (one.revises and not other.revises) or (one.rises and one.value > other.value)
    return (
        is_update
        and (one.revises or bool(one.figure.tally))
        and not other.document.is_later_than(one.document)
    )


def same_tally(later: Report, earlier: Report) -> bool:
    """Whether both give one running total of one event."""
    units, is_update = (later.figure.unit, earlier.figure.unit), later.rises or later.revises
    if later.value < earlier.value:
        # A toll may climb without limit, but a far smaller one is a part of it, or of another event.
        falls = later.revises or later.figure.tally in ("missing", "without power")
        is_part = units[0] not in ("", units[1]) or (later.places and not later.places & earlier.places)
        if not falls and (is_part or later.value * 2 <= earlier.value or _is_rounded(later, earlier)):
            return False
    if (all(units) and units[0] != units[1]) or _differ(later.days, earlier.days):
        return False
    if _differ(later.places, earlier.places) and not (
        is_update and any(place in later.document.text[:3000] for place in earlier.places)
    ):
        return False
    if not (later.is_current and earlier.is_current):
        return False
    if _days_apart(later, earlier) > _SAME_EVENT:
        return _is_about(later, earlier)
    return bool(
        later.content & earlier.story or earlier.content & later.story or not later.content or is_update
    )


def same_quantity(later: Report, earlier: Report) -> bool:
    """Whether both say the same but for the figure, or name one quantity in one setting."""
    one, other = later.content, earlier.content
    shared, least = len(one & other), min(len(one), len(other))
    if not shared or later.measure != earlier.measure:
        return False
    if not (shared == least >= 2 or later.revises or (later.measure and _is_about(earlier, later))):
        return False
    if _days_apart(later, earlier) > _SAME_PERIOD and not later.revises:
        return False
    return (
        (later.setting <= earlier.setting or earlier.setting <= later.setting)
        and not _differ(later.days, earlier.days)
        and not _is_rounded(later, earlier)
        and (later.revises or earlier.value not in values_in(later.text))
        and later.value not in values_in(earlier.text)
    )


def _is_about(one: Report, other: Report) -> bool:
    """Whether most of either sentence is in the other's report."""
    return any(len(a.content & b.story) >= 0.75 * len(a.content) for a, b in ((one, other), (other, one)))


def _is_rounded(later: Report, earlier: Report) -> bool:
    """Whether the later figure is the earlier one in round numbers, as "more than 200" is 213."""
    before = later.cluster.text[max(0, later.figure.offset - 12) : later.figure.offset].lower()
    is_vague = before.endswith(("more than ", "over ", "about ", "nearly ", "some ", "around "))
    return (
        is_vague
        and later.value % 10 == 0 != earlier.value % 10
        and abs(later.value / earlier.value - 1) < _ROUGHLY
    )


def _days_apart(later: Report, earlier: Report) -> int:
    first, last = earlier.document.date, later.document.date
    return (last - first).days if first and last else 0


def _differ(one: set[str], other: set[str]) -> bool:
    return bool(one and other and not one & other)
