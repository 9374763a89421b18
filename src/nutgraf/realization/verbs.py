"""Finite verbs, found by their form and their neighbours, and whether each clause has one."""

from nutgraf.realization.grammar import AUXILIARY, DETERMINERS, PREPOSITIONS, SPEECH_VERBS
from nutgraf.text.cues import word_set

AUXILIARIES = word_set(AUXILIARY)
ONLY_PAST = word_set(
    """began became broke came chose drew drove fell flew gave grew knew ran rose sank saw spoke stole threw
    took tore went withdrew wrote blew shook died arrived occurred happened erupted agreed appeared remained
    collapsed exploded said told resigned surrendered"""
)
_ONLY_PRESENT = word_set(
    """remains includes requires provides contains allows becomes seems appears says say tells suggests
    believes"""
)
_IRREGULAR = word_set(
    """freed made left led met won lost held hit struck sent paid kept brought bought built caught fought
    sought sold shot spent stood swept fled set put cut got shut found thought felt heard beat quit"""
)
_FINITE = AUXILIARIES | ONLY_PAST | _ONLY_PRESENT
_NOT_PAST = word_set("hundred red bed sacred naked hatred kindred wicked rugged unprecedented")
_ADVERBS = word_set("also not never now later then already still just again once first since long")
_BEFORE_NON_FINITE = AUXILIARIES | DETERMINERS | PREPOSITIONS | word_set("be been being having than")
_ARTICLES = word_set("a an the its his her their")
_OBJECTS = DETERMINERS | word_set(
    "that him them it more some two three four five six several hundreds thousands"
)
_NAMING = word_set("named called titled dubbed entitled nicknamed aged dated")
OPENERS = word_set(
    "who whom whose which where when while because although though if unless whether that what how why"
)
_MAY_OPEN = word_set("after before as since until once")
_REPORTS = word_set("said says say told tells believe believes believed think thinks thought saying")
_JOINS = word_set("and but or yet so")
_NOTABLE = _FINITE | _IRREGULAR | OPENERS | _MAY_OPEN | _REPORTS


def is_past(word: str) -> bool:
    """Whether a word has the form of a past tense, which may also be a participle's."""
    if word.endswith("ed") and not word.endswith("eed"):
        return word.isalpha() and word.islower() and word not in _NOT_PAST
    return word in _IRREGULAR or word in ONLY_PAST


def is_adverb(word: str) -> bool:
    """Whether a word may stand between a subject or an auxiliary and its verb."""
    return word in _ADVERBS or (word.endswith("ly") and word.islower())


def may_be_verb(words: list[str], at: int) -> bool:
    """Whether the word at a position can be a finite verb."""
    word, following = words[at], words[at + 1] if at + 1 < len(words) else ""
    if word not in _FINITE:
        present = following in _ARTICLES and word.endswith("s") and word.isalpha() and word.islower()
        if not (is_past(word) or (present and word not in _BEFORE_NON_FINITE)) or following == "by":
            return False
    while at and is_adverb(words[at - 1]):
        at -= 1
    return at == 0 or words[at - 1] not in _BEFORE_NON_FINITE


def is_verb(words: list[str], at: int) -> bool:
    """Whether it surely is one: a past form is a verb, not a participle, when an object follows it."""
    word, following = words[at], words[at + 1] if at + 1 < len(words) else "."
    has_object = following in _OBJECTS or following[0].isdigit()
    looks_finite = word in _FINITE or (has_object and word not in _NAMING and is_past(word))
    return looks_finite and may_be_verb(words, at)


def starts_with_verb(words: list[str]) -> bool:
    """Whether the words can be a predicate."""
    at = int(len(words) > 1 and is_adverb(words[0]))
    return bool(words) and (words[at] in SPEECH_VERBS or may_be_verb(words, at))


def has_verb(words: list[str]) -> bool:
    """Whether any of the words can be a finite verb."""
    return any(may_be_verb(words, at) for at in _notable(words))


def has_own_verb(words: list[str]) -> bool:
    """Whether there surely is a finite verb before any clause inside the words starts."""
    for at in _notable(words):
        if is_verb(words, at):
            return True
        if words[at] in OPENERS or words[at] in _MAY_OPEN or words[at] in _REPORTS:
            break
    return False


def verbs_wanted(words: list[str], wanted: int) -> int:
    """How many clauses still wait for their verb after the words, if `wanted` did before them."""
    start = int(words[0] in ("But", "And") and len(words) > 1)
    first = words[start].lower()
    if first in OPENERS or first in _MAY_OPEN:
        words = [first, *words[start + 1 :]]
    elif wanted and first in PREPOSITIONS and not any(is_verb(words, at) for at in _notable(words)):
        return wanted  # "In a letter published in May"
    elif not wanted and first in _JOINS and not starts_with_verb(words[1:]):
        wanted = 1
    reported = perhaps_open = False
    for at in _notable(words):
        word = words[at]
        if word in OPENERS:
            wanted += not (reported and word == "that") and not _has_present_verb(words, at, reported)
            reported = False
        elif word in _MAY_OPEN:
            perhaps_open = True
        elif word in _REPORTS or may_be_verb(words, at):
            shares_subject = word == "saying" or (at > 0 and words[at - 1] in _JOINS)
            if wanted and not perhaps_open and not shares_subject:
                wanted -= 1
            reported, perhaps_open = word in _REPORTS, False
            wanted += reported
    return wanted


def _has_present_verb(words: list[str], at: int, reported: bool) -> bool:
    """Whether a relative word is followed by a verb that is not otherwise counted: "who leads talks"."""
    if reported or words[at] not in ("who", "which", "that") or at + 2 >= len(words):
        return False
    return (
        words[at + 1][-1] == "s"
        and words[at + 1].islower()
        and not may_be_verb(words, at + 1)
        and not may_be_verb(words, at + 2)
    )


def _notable(words: list[str]) -> list[int]:
    """The positions that may hold a verb or start a clause."""
    return [
        at - (word in _ARTICLES)
        for at, word in enumerate(words)
        if word in _NOTABLE
        or word[-2:] == "ed"
        or (word in _ARTICLES and at and words[at - 1][-1] == "s" and words[at - 1] not in _NOTABLE)
    ]
