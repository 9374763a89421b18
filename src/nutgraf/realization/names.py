"""A bare surname or a body's initials, and the full form that its own document gives."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nutgraf.realization.grammar import DETERMINERS, SPEECH_VERBS, holds_any
from nutgraf.realization.people import (
    COMPANIES,
    HONORIFICS,
    OFFICES,
    PARTICLES,
    Mention,
    is_given_name,
    is_one_of_a_couple,
    read_mention,
    role_after,
)
from nutgraf.realization.verbs import is_adverb, is_past, starts_with_verb
from nutgraf.summary import Span
from nutgraf.text.cues import GRAMMAR_WORDS, word_set

_REST = r"\w*+(?:['’-](?!s\b)\w++)*+"
_SHORTENED = r"(?:(?:(?<=\b\w)|(?<=\b[MD][rs])|(?<=\bMrs))\.)?"
NAME_RUN = re.compile(rf"[A-ZÀ-ÞĀ-Ž](?<![^ (].){_REST}(?:{_SHORTENED} [A-ZÀ-ÞĀ-Ž]{_REST})*+")
_NOT_BEFORE_A_SURNAME = DETERMINERS | OFFICES | PARTICLES | word_set("in at near into")
# These far more often mean the place or the faith, even in a story about somebody of that name.
_PLACES = word_set(
    """Washington Jordan Israel France London Paris Houston Georgia Virginia Holland England Ireland Berlin
    Chad Austin Dallas Denver Boston Sydney Victoria York China India Kenya Islam Christian Hollywood
    Congress"""
)
_NAME_GOES_ON = (*(f" {particle} " for particle in PARTICLES), " al-", " el-", "/", " & ")
_BEFORE_A_SURNAME = OFFICES | PARTICLES
_FOLLOWERS = word_set("aides allies supporters officials lawyers fans critics forces troops loyalists shares")
_NOT_NAMES = GRAMMAR_WORDS | {word.lower() for word in COMPANIES}
_TAKE_A_PERSON = word_set("meet see visit question arrest extradite succeed replace try help ask give like")
_KIN = word_set("wife husband widow widower brother sister son daughter father mother")
PERSON_AFTER = re.compile(
    r", (?:who\b|\d\d,)| (?:said|says|told|was born|died)\b|['’]s (?:wife|husband|lawyer|death)"
)
_NEXT_NAME = re.compile(r" ([A-Z][\w-]*)")
_ROYAL = word_set("King Queen Prince Princess Pope Emperor")
_LINKS = word_set("of for and on the")
REACH = 12_000  # characters of a long document, each way, that are searched for a name


class Introduction(NamedTuple):
    """A short name in a sentence, and the spans that take its place at first mention."""

    name: str  # as in "Ada Quill": text that holds this has introduced it
    short: Span
    full: tuple[Span, ...]
    extra: int  # words


def find_introductions(text: str, document: Span, start: int, sentence: str) -> Iterator[Introduction]:
    """The short names in a masked sentence, which starts at `start`, that its document gives in full."""
    document = max(document[0], start - REACH), min(document[1], start + REACH)
    for run in NAME_RUN.finditer(sentence):
        opener, _, word = run[0].rpartition(" ")
        opener = opener.lower().rstrip(".")
        if len(word) < 2 or word.lower() in _NOT_NAMES or (opener and opener not in GRAMMAR_WORDS):
            continue
        end = run.end()
        first = end - len(word)
        short = start + (run.start() if opener in HONORIFICS else first), start + end
        previous = sentence[:first].rstrip().rpartition(" ")[2].lower()
        if word.isupper():
            found = _body(text, document, short, previous)
        elif previous in _NOT_BEFORE_A_SURNAME or (word in _PLACES and opener not in HONORIFICS):
            continue
        elif _stands_alone(word, sentence[end:]):
            found = _person(text, document, short, word, previous)
        else:
            continue
        if found:
            yield found


def _stands_alone(word: str, following: str) -> bool:
    """Whether a word heads its phrase, unlike those in "Quill aides" and "Irish talks"."""
    if following.startswith(_NAME_GOES_ON):
        return False
    after = following[1:].partition(" ")[0].rstrip(",.") if following[:1] == " " else ""
    if not after.islower() or after in GRAMMAR_WORDS or is_past(after) or is_adverb(after):
        return True
    return after.endswith("s") and not word.endswith(("an", "i", "ese", "ish")) and after not in _FOLLOWERS


def uses(text: str, within: Span, surname: str) -> Iterator[tuple[int, str]]:
    """Where a surname stands as a whole word, and the word before it in the same paragraph."""
    at, limit = text.find(surname, *within), within[1]
    while at >= 0:
        end, stretch = at + len(surname), text[at - 30 : at] if at > 30 else text[:at]
        if not text[end : end + 1].isalnum() and not stretch[-1:].isalnum():
            joined = stretch[-1:].isspace() and stretch[-2:] != "\n\n" and (words := stretch.rsplit(None, 1))
            yield at, words[-1] if joined else ""
        at = text.find(surname, end, limit)


def _person(text: str, document: Span, short: Span, surname: str, previous: str) -> Introduction | None:
    mentions = _mentions(text, document, surname)
    if not mentions:
        return None
    if _starts_longer_name(text, document, surname):
        return _family_name_first(text, short, surname, mentions)
    if _describes(previous):  # "pop star Quill" takes no second title
        mentions = [(at, each._replace(office=[], starts=(each.starts[1],) * 2)) for at, each in mentions]
    full = [(at, mention) for at, mention in mentions if mention.given]
    if not full or any(not each.given and _ROYAL.intersection(each.office[-1:]) for _, each in mentions):
        return _titled(short, surname, mentions)
    at, mention = full[0]
    if not _is_one_person(text, short, at, [each for _, each in full]):
        return None
    role = None if mention.office else role_after(text, at + len(surname))
    known = mention.office or role or mention.before in SPEECH_VERBS or short[1] - short[0] > len(surname)
    if not (known or _acts_as_person(text, document, surname)) or mention.before in ("the", "The"):
        return None
    spans = (
        (mention.starts[0], at),
        (short[1] - len(surname), short[1]),
        *_set_off(text, role, short[1], previous),
    )
    return _introduction(text, " ".join([*mention.given, surname]), short, spans)


def _describes(word: str) -> bool:
    """Whether the word before a name may be a noun or an adjective that belongs to it."""
    verb = is_past(word) or word.endswith(("ing", "s"))
    return word.isalpha() and not (verb or word in GRAMMAR_WORDS or word in _TAKE_A_PERSON)


def _mentions(text: str, document: Span, surname: str) -> list[tuple[int, Mention]]:
    """The first use after each different name or office. A word that is also a place has none."""
    firsts: dict[str, int] = {}
    for at, word in uses(text, document, surname):
        if word in ("in", "near"):
            return []
        firsts.setdefault(word, at)
    return [
        (at, read_mention(text, at))
        for word, at in firsts.items()
        if word in _BEFORE_A_SURNAME or (word[:1].isupper() and word.lower() not in GRAMMAR_WORDS)
    ]


def _acts_as_person(text: str, document: Span, surname: str) -> bool:
    return any(PERSON_AFTER.match(text, at + len(surname)) for at, _ in uses(text, document, surname))


def _introduction(text: str, name: str, short: Span, full: tuple[Span, ...]) -> Introduction:
    words = sum(len(text[start:end].strip(",").split()) for start, end in full)
    return Introduction(name, short, full, max(0, words - len(text[short[0] : short[1]].split())))


def _starts_longer_name(text: str, within: Span, word: str) -> bool:
    """Whether the word also starts a longer name, as in "Hu Jintao" or "Ford Motor"."""
    pieces = text[within[0] : within[1]].split(f"{word} ")[1:]
    return any(
        piece[:1].isupper() and piece[:20].split()[0].rstrip(",.").lower() not in GRAMMAR_WORDS
        for piece in pieces
    )


def _family_name_first(
    text: str, short: Span, surname: str, mentions: list[tuple[int, Mention]]
) -> Introduction | None:
    """Only an office shows that "Hu Jintao" is a person's name, and all who have one must agree."""
    names = {found[1] if (found := _NEXT_NAME.match(text, at + len(surname))) else "" for at, _ in mentions}
    at, mention = mentions[0]
    if (
        len(names) > 1
        or not mention.office
        or mention.given
        or not is_given_name(given := names.pop() or "-")
    ):
        return None
    end = at + len(surname) + 1 + len(given)
    if _starts_longer_name(text, (at, end + 20), given):
        return None
    return _introduction(text, f"{surname} {given}", short, ((mention.starts[0], end),))


def _titled(short: Span, surname: str, mentions: list[tuple[int, Mention]]) -> Introduction | None:
    """A ruler whom the document gives a title and no other name."""
    at, mention = mentions[0]
    titles = {each.office[-1] for _, each in mentions if each.office}
    if (
        not mention.office
        or len(titles) > 1
        or not titles <= {*_ROYAL, "President"}
        or short[1] - short[0] > len(surname)
    ):
        return None
    return Introduction(
        f"{titles.pop()} {surname}", short, ((mention.starts[0], at), short), len(mention.office)
    )


def _is_one_person(text: str, short: Span, at: int, mentions: list[Mention]) -> bool:
    """Whether nobody else in the document has the surname, as a wife or a brother may."""
    first = {*mentions[0].given, *mentions[0].office}
    given = mentions[0].given
    if is_one_of_a_couple(text, mentions[0]):
        return False
    for other in mentions[1:]:
        if first.isdisjoint(other.given) or (len(other.given) == len(given) and other.given != given):
            return False
    former = {"former" in " ".join([*each.office, each.before]).lower() for each in mentions if each.office}
    if len(former) > 1:
        return False
    if text.startswith(("Mr", "Ms", "Miss "), short[0]):
        nearby = text[max(0, at - 80) : at + 120] + " " + text[max(0, short[0] - 80) : short[1] + 80]
        return not holds_any(nearby, _KIN) and not text.startswith("Mrs", short[0])
    is_ranked = text[max(0, short[0] - 8) : short[0]].endswith((" elder ", "younger "))
    return not is_ranked and not text.startswith((" Jr", " Sr"), short[1])


def _set_off(text: str, role: Span | None, end: int, previous: str) -> tuple[Span, ...]:
    """A role with its commas, where the name is a subject or ends the sentence, and is in no list."""
    following = text[end : end + 40]
    if not role or previous in ("and", "or"):
        return ()
    if following[:1] == ".":
        return (role,)
    return (
        (role, (role[0], role[0] + 1)) if following[:1] == " " and starts_with_verb(following.split()) else ()
    )


def _body(text: str, document: Span, short: Span, previous: str) -> Introduction | None:
    """Spell out initials that the document gave in brackets after the name."""
    initials, following = text[short[0] : short[1]], text[short[1] : short[1] + 30]
    at = text.find(f" ({initials})", *document)
    if at < 0 or following[:1] not in (" ", ",", ".") or text[short[0] - 1 : short[0]] == "(":
        return None
    start = _spelled_from(text, at, initials)
    stands_alone = following[0] != " " or starts_with_verb(following.split())
    if start < 0 or not (previous == "the" or (stands_alone and previous not in DETERMINERS)):
        return None
    name = " ".join(text[start:at].split())
    if previous != "the" and text[max(0, start - 4) : start].lower() == "the ":
        if text[start - 4] == "T" and previous:
            return None
        start -= 4
    return _introduction(text, name, short, ((start, at + len(initials) + 3),))


def _spelled_from(text: str, end: int, initials: str) -> int:
    """Where the words before `end` that have these initials start, or -1."""
    start = end + 1
    for word in reversed(text[max(0, end - 90) : end].split(" ")):
        start -= len(word) + 1
        if word[:1] == initials[-1] and word[-1].isalpha():
            initials = initials[:-1]
            if not initials:
                return start
        elif word not in _LINKS:
            break
    return -1
