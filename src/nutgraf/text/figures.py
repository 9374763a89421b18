"""The numbers in a pile that count something, and what each of them counts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nutgraf.arrays import Flags
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.cues import CUES, GRAMMAR_WORDS, TOLLS, word_set

_VALUES = {word: value for value, word in enumerate(cues.UNITS.split(), 1)}
_VALUES |= {word: 10 * tens for tens, word in enumerate(cues.TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SCALES |= {"k": 1e3, "m": 1e6, "bn": 1e9}
_NUMBER = re.compile(
    r"(?:(\d{1,3}(?:,\d{3}){1,5}|\d{1,9}(?:\.\d{1,4})?)|([a-z]++)(?:-([a-z]++))?)"
    r"( (?:dozen|hundred|thousand|[mb]illion)|k|m|bn)?(?![\w:/-]|[.,]\d)"
    r"(%| per ?cent\b)?((?: [^\W\d]++){0,7})",
    re.IGNORECASE,
)
_TIMES = word_set("""a p am pm day days hour hours minute minutes week weeks month months year years times o
    second seconds decades""")
_PERSONS = word_set("people persons person residents others other victims")
_LINKS = word_set("""are were was is have has had been still now confirmed reported remain remained feared
    known left being to found believed presumed listed as seriously so far already officially their lost
    be""")
_ABOUT = word_set("""at least about more than nearly some up over around almost as many an estimated roughly
    approximately the of a total""")
_NOT_A_TOTAL = word_set(
    "no including among another further additional from not first by every which whom page"
)
_TOLL_NAMES = {
    cues.DEAD: "dead",
    cues.INJURED: "injured",
    cues.MISSING: "missing",
    cues.DISPLACED: "displaced",
}
_TALLY_WORDS = {
    "cases": "cases infections infected sickened",
    "destroyed": "destroyed razed flattened",
    "damaged": "damaged",
    "without power": "power electricity",
    "arrested": "arrested detained arrests",
    "displaced": "evacuate fled flee",
    "contained": "contained containment",
}
_TALLIES = {word: _TOLL_NAMES[toll] for word, marks in CUES.items() if (toll := marks & TOLLS) in _TOLL_NAMES}
_TALLIES |= {word: name for name, words in _TALLY_WORDS.items() for word in words.split()}
_SAME_THINGS = {"houses": "homes", "households": "homes", "dollars": "$", "euros": "€"}
_STATED = re.compile(r"\b(?:toll|(?:number|count|total|tally) of|(?:death|case|body) count|containment)\b")
_BURNING = r"fire|blaze|flames|burn|charred|scorched|blackened"
_REACHES = word_set("to at reached reaches hit passed topped is was now exceeded surpassed")


class Figure(NamedTuple):
    """A number that counts something."""

    tally: str  # the running total of an event that it gives, such as "dead"; empty for any other figure
    unit: str  # what it counts, such as "acres", "$" or "%"; empty for people, or if it does not say
    value: float
    sentence: int
    offset: int  # into Cluster.text


def find_figures(cluster: Cluster, among: Flags) -> Iterator[Figure]:
    """The figures of the marked sentences, in order. Dates, durations and parts of a total are left out."""
    text, english = cluster.text, cluster.language == "en"
    numbers = (cluster.tokens.digit | (cluster.cues & cues.NUMBER > 0)).nonzero()[0]
    numbers = numbers[among[cluster.sentence[numbers]] & (cluster.cues[numbers - 1] & cues.MONTH == 0)]
    owners = cluster.sentence[numbers]
    columns = cluster.tokens.start[numbers], owners, cluster.sentences.start[owners]
    for offset, index, start in zip(*(column.tolist() for column in columns), strict=True):
        sign = text[offset - 1] if offset > start else " "
        number = _NUMBER.match(text, offset) if sign in " $€£" else None
        if number is None or not (value := _value(number)):
            continue
        before = text[max(start, offset - 90) : offset - (sign != " ")].lower()
        after = number[6].lower().split()
        unit = sign.strip() or ("%" if number[5] else _unit(after))
        is_name = english and after and unit == after[0] and number[6][1].isupper()
        is_year = 1800 < value < 2100 and before.endswith(("in ", "since ", "of ")) and "," not in number[0]
        if (
            unit in _TIMES
            or is_name
            or is_year
            or after[:1] == ["more"]
            or (after[:1] == ["of"] and not unit)
        ):
            continue
        if (tally := _tally(before, after, unit)) is not None:
            yield Figure(tally, "" if _TALLIES.get(unit) == tally else unit, value, index, offset)


def values_in(text: str) -> list[float]:
    """Every number of a text."""
    found = (_NUMBER.match(text, word.start()) for word in re.finditer(r"(?<![\w.,-])\w", text))
    return [value for number in found if number and (value := _value(number))]


def _value(number: re.Match[str]) -> float:
    digits, word, unit, scale = number.group(1, 2, 3, 4)
    if digits:
        value = float(digits.replace(",", ""))
    elif unit and unit.lower() not in _VALUES:  # "two-lane"
        return 0
    else:
        value = _VALUES.get(word.lower(), 0) + (_VALUES[unit.lower()] if unit else 0)
    return value * _SCALES.get(scale.strip().lower(), 1) if scale else value


def _unit(after: list[str]) -> str:
    word = after[after[0] == "confirmed" and len(after) > 1] if after else ""
    if word in _PERSONS or word in GRAMMAR_WORDS or word in _LINKS:
        return ""
    return _SAME_THINGS.get(word, word)


def _tally(before: str, after: list[str], unit: str) -> str | None:
    """The tally in "killed 12", "12 people died" or "the toll rose to 12". None for what is no total."""
    words = before.split()
    while words and words[-1] in _ABOUT and not (words[-1] == "at" and _STATED.search(before)):
        words.pop()
    lead_in = words[-1] if words else ""
    if lead_in in _NOT_A_TOTAL or words[-2:] == ["among", "them"]:
        return None
    if (lead_in in _VALUES or lead_in.isdigit()) and before.endswith((" of ", " of the ")):
        return None  # "two of the three gates"
    if unit in ("$", "€", "£", "new"):
        return ""
    if unit in ("acres", "hectares"):
        return "burned" if re.search(_BURNING, " ".join([before, *after])) else ""
    for word in after[bool(unit) and unit != "%" and unit not in _TALLIES :]:
        if word not in _PERSONS and word not in _LINKS and word != "without":
            if word in _TALLIES:
                return _TALLIES[word]
            break
    if lead_in in _TALLIES:
        return _TALLIES[lead_in]
    if befell := _befell(before, lead_in, after):
        return befell
    if lead_in in _REACHES and (stated := _STATED.search(before)):
        named = (_TALLIES[word] for word in before[max(0, stated.start() - 7) :].split() if word in _TALLIES)
        return next(named, "")
    return _TALLIES.get(words[-2], "") if lead_in in _REACHES and len(words) > 2 and not unit else ""


def _befell(before: str, lead_in: str, after: list[str]) -> str:
    """Any other verb that people are counted by: "12 people were burned", "poisoned 12 people"."""
    if after[:1] == ["people"]:
        told = next((word for word in after[1:] if word not in _LINKS), "")
        verb = told if told.endswith("ed") and after[1] in _LINKS else lead_in
    else:
        named = re.search(r"number of people (\w+) ", before) if lead_in in _REACHES else None
        verb = named[1] if named else ""
    return _TALLIES.get(verb, f"people {verb}") if verb.endswith("ed") and verb not in GRAMMAR_WORDS else ""
