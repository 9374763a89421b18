"""Words that a sentence always loses in a brief: they point outside it, or only clutter it."""

import re
from collections.abc import Iterator

from nutgraf.realization.days import day_cut
from nutgraf.realization.grammar import PREPOSITIONS, SPEECH_VERBS, holds_any
from nutgraf.realization.verbs import AUXILIARIES, has_verb, is_past, starts_with_verb
from nutgraf.summary import Span
from nutgraf.text import cues
from nutgraf.text.cues import cued, word_set

_CONNECTIVES = frozenset({
    "However", "Meanwhile", "Also", "Still", "Moreover", "Furthermore", "Further", "Indeed", "In fact",
    "In addition", "Additionally", "Finally", "Nevertheless", "Nonetheless", "Separately", "Besides",
    "Of course", "In the meantime", "At the same time", "Even so", "But", "And", "Yet", "On the other hand",
    "Similarly", "Likewise", "What's more", "For his part", "For her part", "For its part", "For their part",
    "Anyway", "Well",
})  # fmt: skip
_CONJUNCTION = re.compile(
    r"(?:But|And|Meanwhile|Yet(?! (?:another|more|again|to)\b)) (?!(?:for|then|so|yet|not|why|what|how)\b)"
)
_PASSING_LINK = re.compile(r", (?:however|meanwhile|though|moreover|of course)(?:,(?= )|(?=\.$))")
_NOT_SUBJECTS = cued(cues.RELATIVE_TIME | cues.WEEKDAY) | word_set(
    "now then here there later earlier if when"
)
_ALSO = re.compile(r" also(?= ([a-z]+))")
_KEEPS_ALSO = word_set("only if unless provided when must shall called named known termed referred spelled")
_JOINS = word_set("and but who which while")
_AGE = re.compile(r", [1-9]\d(?=, )")
_APPOSED = re.compile(r" [a-z]+, (?:[A-Z]\S* ?){1,4}$")  # in "her son, Tom, 24, was", a comma has a partner
_MONTHS = cued(cues.MONTH)
_NUMBERED = word_set("section article chapter page room route rule item table figure version clause apollo")
_CONVERSION = re.compile(
    r" \((?:(?:about|around|roughly|some|nearly) )?"
    r"(?:(?:US\$|euro ?|[€$£]|dlrs |USD )\d[\d,.]*+(?: [mb]illion)?"
    r"|\d[\d,.:]*+[ -]?(?:[mb]illion )?(?:square |U\.?S\.? |degrees )?([A-Za-z]+))\)"
)
_UNITS = word_set(
    """GMT gmt UTC EDT EST dollars euros mile miles kilometers kilometres km kph mph feet foot meters metres
    inches centimeters centimetres pounds kilograms kilos acres hectares gallons liters litres Fahrenheit
    Celsius F C"""
)
_AMOUNT_BEFORE = re.compile(
    r"(?:[$£€¥]|euro ?)\d[\d,.]*+(?: [mb]illion)?$"
    r"|\d(?: [mb]illion)?[ -]?(?:square |degrees )?([A-Za-z.]+)$"
)
_CURRENCIES = word_set("yen yuan won baht pesos rupees francs marks kroner rubles lire a.m. p.m. am pm")
_POINTER = re.compile(r" \((?:pronounced [^()]{1,40}|see (?:below|above|(?:[Ff]igure|[Tt]able|page) \d+))\)")
_FOOTNOTE = re.compile(r"(?<=[a-z]{2}[.,])\[\d{1,3}\](?= |$)")
_SETTING = re.compile(
    r" (?:in|at|during) an? (?:(?:written|prepared|brief|telephone|phone|televised) )?"
    r"(?:statement|interview|(?:news|press) (?:conference|briefing|release))"
    r"(?=\.$| (?:that (?=the |it |he |she |they |[A-Z])|the |it |he |she |they ))"
)
_HERE = re.compile(r" here(?= (?:on|that|after) |[,.])")
_SPOKE = SPEECH_VERBS - word_set("found shows showed reports") | {"reporters"}


def tidy_cuts(sentence: str, marks: int) -> list[Span]:
    """Dangling connectives, ages, unit conversions and days that the brief does not anchor."""
    cuts = [(0, length)] if (length := _connective(sentence)) else []
    if ", " in sentence:
        cuts += _passing_link(sentence)
        cuts += _ages(sentence)
    if " also " in sentence and not holds_any(sentence, _KEEPS_ALSO):
        cuts += [also.span() for also in _ALSO.finditer(sentence) if _is_loose(sentence, also)]
    if "(" in sentence:
        cuts += [found.span() for found in _CONVERSION.finditer(sentence) if _converts(sentence, found)]
        cuts += [found.span() for found in _POINTER.finditer(sentence)]
    if "[" in sentence:
        cuts += [found.span() for found in _FOOTNOTE.finditer(sentence)]
    if "day" in sentence and (day := day_cut(sentence)):
        cuts.append(day)
    if marks & cues.SAYS:
        cuts += _settings(sentence, cuts)
    return cuts


def _connective(sentence: str) -> int:
    """The length of an opening "But" or "However,"."""
    comma = sentence.find(", ", 0, 20)
    if comma > 0 and sentence[:comma] in _CONNECTIVES:
        # "But, he said, it failed" would be left with half of its commas.
        second = sentence[comma + 2 :].partition(", ")
        return 0 if second[1] and not SPEECH_VERBS.isdisjoint(second[0].split()[-1:]) else comma + 2
    found = _CONJUNCTION.match(sentence)
    return found.end() if found and not starts_with_verb(sentence[found.end() :].split()[:3]) else 0


def _passing_link(sentence: str) -> Iterator[Span]:
    if link := _PASSING_LINK.search(sentence):
        # Between a subject and its verb no comma is wanted, unless one closes an aside. Elsewhere one is.
        head, rest = sentence[: link.start()], sentence[link.end() :].split()[:3]
        joins = rest[:1] == ["that"] or head.rpartition(" ")[2] in AUXILIARIES
        subject = head.split()
        if ", " not in head and subject and subject[0].lower() not in PREPOSITIONS:
            joins |= starts_with_verb(rest) or not (has_verb(subject) or subject[0].lower() in _NOT_SUBJECTS)
        yield link.start(), link.end() - (link[0].endswith(",") and not joins)


def _ages(sentence: str) -> Iterator[Span]:
    for age in _AGE.finditer(sentence):
        before, after = sentence[: age.start()].split()[-2:], sentence[age.end() + 2 :].split()[:3]
        name = before[-1] if before else ""
        if not (name.istitle() and name.replace("-", "").isalpha()) or name.lower() in _MONTHS | _NUMBERED:
            continue
        if before[0].lower() == "the" and len(before) > 1:
            continue
        if starts_with_verb(after) and not _APPOSED.search(sentence, max(0, age.start() - 50), age.start()):
            yield age.start(), age.end() + 1
        elif after and after[0] in ("a", "an", "the", "who", "of"):
            yield age.span()


def _is_loose(sentence: str, also: re.Match[str]) -> bool:
    """Whether "also" stands before a verb, and adds it to something outside the sentence."""
    verb, head = also[1], sentence[: also.start()]
    before_verb = verb in AUXILIARIES or verb in SPEECH_VERBS or verb in ("be", "been") or is_past(verb)
    return before_verb and not head.endswith(",") and not holds_any(head[4:], _JOINS)


def _converts(sentence: str, bracket: re.Match[str]) -> bool:
    """Whether a bracketed amount gives the one before it in other units."""
    amount = _AMOUNT_BEFORE.search(sentence, max(0, bracket.start() - 40), bracket.start())
    if not amount or (bracket[1] and bracket[1] not in _UNITS):
        return False
    if amount[1]:
        return amount[1] != bracket[1] and (amount[1] in _UNITS or amount[1] in _CURRENCIES)
    return not bracket[1] and amount[0][0] not in bracket[0]  # "$5 ($3)" compares two sums


def _settings(sentence: str, cuts: list[Span]) -> Iterator[Span]:
    """The cuts of "here" or "in a statement", just after a verb of speech or its day."""
    for pattern, sign in ((_SETTING, " a"), (_HERE, " here")):
        for found in pattern.finditer(sentence) if sign in sentence else ():
            start = next((first for first, last in cuts if last == found.start()), found.start())
            if sentence[:start].rpartition(" ")[2] in _SPOKE:
                yield found.span()
