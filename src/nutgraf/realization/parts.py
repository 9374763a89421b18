"""A sentence as the parts between its commas and dashes, and what makes a part dispensable."""

import re
from typing import NamedTuple

from nutgraf.realization.grammar import (
    DETERMINERS,
    DOUBTS,
    FUNCTION_WORDS,
    HIDDEN,
    NEGATIONS,
    PREPOSITIONS,
    SPEECH_VERBS,
    holds_any,
    words_of,
)
from nutgraf.realization.verbs import has_own_verb, is_past, verbs_wanted
from nutgraf.text import cues
from nutgraf.text.cues import cued, word_set

RELATIVES = word_set("which who whose whom where")
_BREAK = re.compile(r"(, |; | (?:--|[_–—]|-) |—)")
_BRACKETED_BREAK = re.compile(r"\([^(),;—]*+[,;—]")
_SOURCES = (cued(cues.SAYS) - word_set("saying charged accused")) | word_set(
    """citing cited quoting quoted claiming alleging fear fears feared suspect suspects warn warns argue
    argues insist insists maintain maintains contend hope hopes suggest suggests show shows showed indicate
    indicates indicated view opinion"""
)
_CAVEATS = word_set(
    """lie lies reject later reduced assertion allegation verdict simulated drill rehearsal dream risk only
    but though although however yet otherwise instead rather albeit mistake mistaken error erroneous
    erroneously corrected revised overturned reversed quashed acquitted cleared discredited doubt doubts
    doubted doubtful questioned contested unproven unproved unclear uncertain lack lacks lacking fake faked
    forged fabricated fictional joking joke satirical approval ratification awaits needs requires condition
    conditions exception exceptions proviso caveat provisionally temporarily partly adjusted adjusting
    adjustment tax taxes inflation margin suspended nonbinding optional repealed cancelled canceled expired
    expires"""
)
_QUALIFYING = DOUBTS | _SOURCES | _CAVEATS
_ABOUT_A_PERSON = NEGATIONS | _SOURCES | _CAVEATS | word_set("if unless")
_MODALS = word_set("could would will may might can likely expected")
CONSEQUENCES = (
    "a move ",
    "a step ",
    "a decision ",
    "a development ",
    "leaving ",
    "prompting ",
    "setting ",
    "forcing ",
)
_CODE = re.compile(
    r"[=<>+*{}\[\]\\|~@#±≤≥−]|\w_|_\w|\(\)|[ (]--?\w|\w/\w+[/.]\w"
    r"|\d\.\d+\.\d|\bv\d|ersion \d|[A-Z]\w* \d+\.\d"
)
_QUANTIFIERS = word_set("any anyone anybody anything every everyone each all no only those someone something")
_PLURALS = word_set("people men women children staff police personnel")
_POINTERS = word_set("there him them both others another same latter too")
_SUBSET = re.compile(r"(?:\w+|at least \w+) of (?:them|whom|which) ")
_DISTANCE = re.compile(
    r"(?:about |some )?\d[\d,.]* (?:miles|kilomet\w+|km) (?:\([^()]*\) )?(?:north|south|east|west|from)"
)
_ADDITIONS = ("including ", "such as ", "among them ", "known as ", "also known as ", "formerly known as ")
_STARTS_A_REPORT = word_set("that he she it they there his her its their in on")
_LONGEST_PHRASE = 32  # characters; a longer quotation may hold a caveat
_PLACE_OF = ("town of", "city of", "village of", "port of")
_BEFORE_A_VERB = ("has", "have", "had", "which", "who")  # "provided" is then no condition
_SOME = word_set("some several many other various")
_AMOUNTS = word_set("gain gains charge charges costs fees interest debt loss losses items bonus bonuses")


class Part(NamedTuple):
    """The text between two breaks."""

    mark: str  # the comma, semicolon or dash before it, as "," ";" or "-"
    cut: int  # where that mark starts, with any space before it
    start: int
    end: int
    text: str
    words: list[str]


class Parts(list[Part]):
    """The parts of a sentence, which count its unfinished clauses only when asked."""

    def __init__(self, sentence: str) -> None:
        """Split a masked sentence, less its stop. One that cannot be split safely has no parts."""
        self.sentence = sentence
        self._wanted = [1]
        if "(" in sentence and _BRACKETED_BREAK.search(sentence):
            return
        pieces, end = ["", *_BREAK.split(sentence[:-1])], 0
        for mark, text in zip(pieces[::2], pieces[1::2], strict=True):
            if not (words := text.split()):
                self.clear()
                return
            cut, end = end, end + len(mark) + len(text)
            self.append(Part(mark[:1] if mark[:1] in ",;" else "-", cut, end - len(text), end, text, words))

    def wanted(self, number: int) -> int:
        """How many clauses lack their verb where a part starts: 0 if a whole sentence stands before it."""
        for part in self[len(self._wanted) - 1 : number]:
            self._wanted.append(verbs_wanted(part.words, self._wanted[-1] + (part.mark == ";")))
        return self._wanted[number]


def is_spare(text: str) -> bool:
    """Whether a clause holds no code, and does not deny, doubt, limit or attribute the rest."""
    words = set(words_of(text))
    if " provided " in text and text.partition(" provided ")[0].endswith(_BEFORE_A_VERB):
        words.remove("provided")
    if "anonymity" in words:
        words -= NEGATIONS | {"condition"}
    if HIDDEN * _LONGEST_PHRASE in text:
        return False
    if text.startswith(CONSEQUENCES):
        words -= _MODALS
    elif text.startswith("including ") and not words.isdisjoint(_AMOUNTS):
        return False
    if not words.isdisjoint(_ABOUT_A_PERSON if text.startswith("who ") else _QUALIFYING):
        return False
    return text.replace(" ", "").isalpha() or not _CODE.search(text)


def is_addition(part: Part, before: Part) -> bool:
    """Whether a part adds to a noun at the end of the one before, and does not say which is meant."""
    if part.words[0] in RELATIVES:
        return len(part.words) > 2 and not _is_general(before.words)
    if part.text.startswith(_ADDITIONS):
        return not has_own_verb(part.words) and not (part.words[0] == "such" and _is_vague(before))
    if part.words[0] == "or":  # "the Transit Board, or TB"
        return (
            len(part.words) == 2
            and part.words[1].isalpha()
            and part.words[1].isupper()
            and before.words[-1].istitle()
        )
    return bool(_SUBSET.match(part.text) or _DISTANCE.match(part.text))


def is_description(part: Part) -> bool:
    """Whether a part is one noun phrase, as in "Norby, a fishing port", and no clause or list."""
    words = part.words
    if len(words) < 2 or not (words[0] in ("a", "an", "the") or words[:2] == ["one", "of"]):
        return False
    # "The plan, a critic worries, will fail."
    comments = len(words) < 6 and words[-1].islower() and (words[-1][-1] == "s" or is_past(words[-1]))
    return not (comments or has_own_verb(words) or "and" in words[:4] or "or" in words[:6])


def is_name(part: Part) -> bool:
    """Whether a part is only a state, a country or a year, as after the name of a town or a date."""
    return len(part.words) < 3 and all(word[0].isupper() or word.isdigit() for word in part.words)


def ends_with_place(part: Part) -> bool:
    """Whether a part ends as "in Norby" or "the town of Norby" does."""
    plain = [word for word in part.words[-5:] if not word[0].isupper()]
    if not plain or not part.words[-1][0].isupper():
        return False
    return plain[-1] in ("in", "near") or " ".join(plain[-2:]) in _PLACE_OF


def is_attribution(part: Part) -> bool:
    """Whether a part may name the source of what stands before it."""
    words = part.words
    if words[0] in RELATIVES or words[0] in ("and", "but") or part.mark != ",":
        return False
    if words[0] in SPEECH_VERBS:  # "said Ada Quill", not "said that it had"
        return len(words) > 1 and words[1] not in _STARTS_A_REPORT and not has_own_verb(words[1:])
    return words[0] == "according" or (not words[0].endswith("ing") and not SPEECH_VERBS.isdisjoint(words))


def is_needed_by(text: str, rest: str) -> bool:
    """Whether the rest of the sentence may refer to something that `text` brings in."""
    words = rest.replace(",", " ").replace("'s ", " ").rstrip(".").split()
    brought = set(text.replace(",", " ").split()) - FUNCTION_WORDS
    return not _POINTERS.isdisjoint(words) or any(
        word in brought and (word[0].isupper() or words[at - 1] in DETERMINERS)
        for at, word in enumerate(words)
    )


def _is_general(words: list[str]) -> bool:
    """Whether the words end on a class, such as "drivers", which even a clause with commas may narrow."""
    phrase: list[str] = []
    for word in reversed(words[-5:]):
        if word in PREPOSITIONS or (phrase and is_past(word)):
            break
        phrase.append(word.lower())
    if not _QUANTIFIERS.isdisjoint(phrase):
        return True
    named = words[-1][0] == HIDDEN or (words[-1][0].isupper() and len(words) > 1)
    counted = any(word in DETERMINERS or word[0].isdigit() or word.endswith("'s") for word in phrase)
    return bool(phrase) and not (named or counted) and (phrase[0][-1] == "s" or phrase[0] in _PLURALS)


def _is_vague(part: Part) -> bool:
    """Whether "such as" after the part may be all that says which things are meant."""
    return holds_any(part.text, DOUBTS) or not holds_any(part.text, _SOME)
