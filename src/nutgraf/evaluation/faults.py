"""Reading faults that show in a summary's text alone, so that any system's can be counted.

The detectors favour precision: a count is a floor. Those that depend on words are for English only.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import sentencex

from nutgraf.evaluation import surnames
from nutgraf.evaluation.tokens import Tokenizer
from nutgraf.words import count_words

KINDS = (
    "dateline",
    "advisory-or-byline",
    "unbalanced-quote",
    "opening-pronoun",
    "opening-connective",
    "bare-surname",
    "repeated-sentence",
    "over-budget",
)

_AGENCY = r"(?:AP|AFP|Reuters|Xinhua|UPI|CNN|CNA|dpa|Bloomberg|Kyodo|IANS|PTI|ANSA|Itar-Tass)"
_CREDIT = rf"(?:\(|-LRB-) ?{_AGENCY} ?(?:\)|-RRB-)"
_NAME = r"[A-Z][\w.'-]*"
_DASH = r"(?:-{1,3}|[_–—―])"
_DATELINE = re.compile(
    # PARIS, May 2 (AFP) -; or a place in capitals before a dash, with no agency
    rf"^(?:{_NAME},? ){{0,6}}(?:\d{{1,2}},? (?:\d{{4}} )?)?{_CREDIT}"
    rf"(?: ?{_DASH}|(?= ?[A-Z\"])|$)"
    rf"|{_CREDIT} ?{_DASH}"
    rf"|^[A-Z][A-Z.'-]{{2,20}}(?: [A-Z][A-Z.'-]{{1,20}}){{0,3}}(?: ?,(?: {_NAME}| \d{{1,2}}){{1,3}}){{0,2}}"
    rf"(?: {_DASH} ?| ?(?:--|[–—―]) ?)(?=[A-Z\"“`'\d]|$)"
)
_ADVISORY = re.compile(
    r"\b(?:STORY CAN END HERE|(?:BEGIN|END) OPTIONAL TRIM|OPTIONAL (?:MATERIAL|ADD|TRIM)|EDITOR'?S'? NOTE)"
    r"|(?:^|\()(?:Eds?|EDS?|EDITORS|ATTN|Editor['’]s [Nn]ote|On the (?:Net|Web)|E-?mail|Photos?|PHOTOS?) ?:"
    r"|\b(?:Story Filed By|For [Uu]se [Bb]y [Cc]lients|(?:Reporting|Editing) by [A-Z]\w+"
    r"|Distributed by [Tt]he New York Times|contributed (?:reporting|to this (?:report|story|article))"
    r"|can be reached at \S+@|All [Rr]ights [Rr]eserved"
    r"|(?:Associated Press|AP \w+|Staff) Writers?\b(?![,'] ))"
    rf"|^(?:By|BY) {_NAME}(?: (?:and |AND )?{_NAME}){{1,6}}(?:$| {_DASH} |,(?: {_NAME})+$)"
)
_PRONOUN = re.compile(
    r"(?:He|She|They|His|Her|Their|Its"
    r"|(?:This|That|These|Those)(?= (?:is|are|was|were|has|have|will|would)\b)"
    # "It is clear that" and "It took years to" refer to nothing, and need nothing.
    r"|It(?! (?:is|was|has|had|will|would|may|might|seems|seemed|appears|appeared|takes|took)\b"
    r".{0,80}\b(?:that|to|whether|if|when|since|before|until|how|why|who)\b))\b(?![-.])"
)
_CONNECTIVE = re.compile(
    r"(?:(?:But|And|Or|Nor|Also|Meanwhile|Moreover|Furthermore|Nevertheless|Nonetheless|Therefore|Thus|Hence"
    r"|Consequently|Likewise|Similarly|Additionally|Then|Yet)\b(?!-)|(?:However|Still|So|Instead|Besides"
    r"|Otherwise|Finally|Later|Earlier|Indeed|Separately|Even so|In (?:addition|response|contrast|fact|turn)"
    r"|By contrast|As a result|For (?:example|instance)|On the other hand|At the same time) ?,)"
)
_REPEATED = 0.7  # the share of two sentences' distinct words that they have in common


class Fault(NamedTuple):
    """One of KINDS, and the words that show it."""

    kind: str
    words: str


def find_faults(text: str, budget: int | None = None, language: str = "en") -> list[Fault]:
    """The faults of a summary, in the order of KINDS."""
    sentences = _sentences(text, language)
    found = {
        "dateline": _matches(_DATELINE, sentences),
        "unbalanced-quote": _unbalanced_quotes(text),
        "repeated-sentence": _repeats(sentences, language),
    }
    if language == "en":
        # A summary that has a dateline opens with what follows it.
        opening = [_DATELINE.sub("", " ".join(sentences[:2]), count=1).lstrip()]
        found["advisory-or-byline"] = _matches(_ADVISORY, sentences)
        found["opening-pronoun"] = (_start(each) for each in opening if _PRONOUN.match(each))
        found["opening-connective"] = (_start(each) for each in opening if _CONNECTIVE.match(each))
        found["bare-surname"] = surnames.never_introduced(sentences)
    if budget and (count := count_words(text)) > budget:
        found["over-budget"] = iter([f"{count} words, for a budget of {budget}"])
    return [Fault(kind, words) for kind in KINDS for words in found.get(kind, ())]


def _sentences(text: str, language: str) -> list[str]:
    lines = text.encode(errors="replace").decode().split("\n")  # the splitter refuses lone surrogates
    sentences = (sentence for line in lines for sentence in sentencex.segment(language, line))
    return [" ".join(sentence.split()) for sentence in sentences if sentence.strip()]


def _matches(pattern: re.Pattern[str], sentences: Sequence[str]) -> Iterator[str]:
    return (found[0].strip() for sentence in sentences if (found := pattern.search(sentence)))


def _start(sentence: str) -> str:
    return " ".join(sentence.split()[:8])[:80]


def _unbalanced_quotes(text: str) -> Iterator[str]:
    """A quotation may run over several sentences, so marks are paired across the whole summary."""
    opened: list[int] = []
    for mark in re.finditer(r"``|''|[\"“”„«»「」『』]", text):
        before, after = text[max(mark.start() - 1, 0) : mark.start()], text[mark.end() : mark.end() + 1]
        if mark[0] == '"' and before.isdigit() and not opened:
            continue  # inches
        opens = _opens(mark[0], before, after, text[opened[-1]] if opened else "")
        if opens:
            opened.append(mark.start())
        elif opened:
            opened.pop()
        else:
            yield " ".join(text[max(mark.start() - 60, 0) : mark.end()].split()[-8:])
    yield from (_start(text[start : start + 80]) for start in opened)


def _opens(mark: str, before: str, after: str, innermost: str) -> bool:
    """Whether a mark opens a quotation, given the one that is open already, if any."""
    if mark in "„「『":
        return True
    if mark in "«»":  # German points them inwards
        return innermost == mark if innermost and innermost in "«»" else after.isalnum() or mark == "«"
    if mark in "“」』":
        return mark == "“" and innermost != "„"
    if (before.strip() == "" or before in "([") and after.strip() and after not in ".,;:)":
        return mark != "”" or not innermost
    if before.strip() and not after.strip() and before != ":":
        return False
    # Spaced on both sides or on neither, as tokenizers leave them.
    return mark == "``" or (not innermost and mark != "”")


def _repeats(sentences: Sequence[str], language: str) -> Iterator[str]:
    tokenize = Tokenizer(language, stem=True, drop_stop_words=True)
    earlier: list[set[str]] = []
    for sentence in sentences:
        words = set(tokenize(sentence))
        if len(words) < 3:
            continue
        # Looking back a bounded way keeps the cost linear in a very long text.
        if any(len(words & other) >= _REPEATED * len(words | other) for other in earlier[-100:]):
            yield sentence
        earlier.append(words)
