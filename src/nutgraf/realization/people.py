"""One mention of a person: the given names and office before a surname, and the role after it."""

import re
from typing import NamedTuple

from nutgraf.realization.grammar import holds_any
from nutgraf.realization.verbs import has_verb, starts_with_verb
from nutgraf.summary import Span
from nutgraf.text.cues import GRAMMAR_WORDS, word_set

HONORIFICS = word_set("mr mrs ms miss dr prof")
OFFICES = word_set(
    """president minister premier chancellor secretary governor gov senator sen rep representative mayor
    judge justice sheriff chief director chairman chairwoman chair commissioner commander spokesman
    spokeswoman spokesperson attorney lawyer prosecutor counsel leader executive officer manager coach
    professor prof analyst economist researcher scientist engineer author founder owner editor ambassador
    envoy king queen prince princess pope bishop archbishop cardinal rev gen general col lt capt maj sgt adm
    dr dictator superintendent inspector detective coroner principal administrator official adviser head
    member ceo speaker councillor councilman biologist expert journalist reporter correspondent activist
    student teacher resident doctor physician surgeon specialist consultant candidate lawmaker legislator
    congressman congresswoman negotiator singer actor actress writer champion freelancer sir sheik sheikh
    emperor"""
)
COMPANIES = word_set("Co Corp Inc Ltd Plc Bros Dept Univ Assn Jr Sr")
# Alone and in lower case, these do not say of what.
_OF_SOMETHING = word_set(
    "president director chief head chairman chairwoman chair member owner leader founder"
)
_RANKS = word_set("former deputy acting senior vice assistant interim prime police defense opposition")
PARTICLES = word_set("al arap ben bin bint da de del della den der di dos du el ibn la le ter van von")
_NOT_GIVEN_NAMES = word_set(
    """north south east west northern southern eastern western central new old upper lower great greater
    latin middle united white red blue green black saint st san santa los las fort port mount lake cape
    royal national international federal supreme high state city county world first hurricane tropical
    typhoon public meanwhile later earlier afterward afterwards instead thus perhaps maybe sometimes often
    soon like unlike despite nevertheless nonetheless moreover furthermore therefore indeed overall
    elsewhere university college bank hotel airport street meet ask contact call take see let"""
)
_BEFORE_A_NAME = word_set("said says by with")
_LEADS_IN = word_set("in at near from told tells gave")  # the next word may be no part of an office
_OF_A_NATION = ("an", "ese", "ish", "i", "ch", ".")
_ABBREVIATION = re.compile(
    r"(?:[A-Z]\.){1,3}|(?:Mrs?|Ms|Dr|Prof|Gov|Sen|Rep|Rev|Gen|Col|Lt|Capt|Maj|Sgt|Adm)\."
)
_APPOSITION = re.compile(r", ((?:[\w'’&.-]++ ){1,8}[\w'’-]++)(?=, |\.\s*(?:\n|$))")
_NOT_A_ROLE = word_set("his her its their who which and but or said according")
_LOOK_BACK = 130  # characters


class Mention(NamedTuple):
    """The words that stand before a surname and belong to it."""

    given: list[str]
    office: list[str]
    starts: tuple[int, int]  # of the office, and of the given names
    before: str  # the word before them all


def read_mention(text: str, at: int) -> Mention:
    """Read backwards from the surname at an offset. An office is taken whole or not at all."""
    stretch = text[max(0, at - _LOOK_BACK) : at].rpartition("\n\n")[2]
    words = stretch.split()
    plain = _given_names(words)
    whole = _titled_length(words, plain)
    size = len(words)
    before = words[size - whole - 1] if whole < size else ""
    starts = at - _length(stretch, whole), at - _length(stretch, plain)
    return Mention(words[size - plain :], words[size - whole : size - plain], starts, before)


def role_after(text: str, end: int) -> Span | None:
    """The span of ", the mayor of Norby" after a name, with its first comma."""
    apposition = _APPOSITION.match(text, end)
    if not apposition or holds_any(apposition[1], _NOT_A_ROLE):
        return None
    words = apposition[1].split()
    if OFFICES.isdisjoint(word.lower() for word in words[:5]) or has_verb(words) or words[0].endswith("ing"):
        return None
    # In a list, the next item is somebody else; and a role may have commas of its own.
    following = text[apposition.end() + 1 : apposition.end() + 60].partition("\n\n")[0].split()[:3]
    closed = text[apposition.end()] == "." or starts_with_verb(following) or following[:1] == ["who"]
    named = words[-1][0].isupper() and words[0][0].isupper() and not {"of", "at", "for"} & set(words)
    return apposition.span() if closed and not named else None


def is_one_of_a_couple(text: str, mention: Mention) -> bool:
    """Whether a mention is the second half of "Tom and Ada Quill"."""
    if mention.before != "and" or mention.office:
        return False
    words = ["-", "-", *text[max(0, mention.starts[0] - 60) : mention.starts[0]].split()]
    return is_given_name(words[-2]) and not is_given_name(words[-3])


def is_name_word(word: str) -> bool:
    """Whether a word has a capital that may make it part of a name."""
    if not word[0].isupper():
        return False
    if word[-1] == ".":
        return _ABBREVIATION.fullmatch(word) is not None
    return word.replace("-", "").isalpha() and word.lower() not in GRAMMAR_WORDS


def is_given_name(word: str) -> bool:
    """Whether a word before a surname can be the bearer's own name."""
    plain = word.lower().rstrip(".")
    if not is_name_word(word) or plain in _NOT_GIVEN_NAMES or plain in HONORIFICS:
        return False
    if word.isupper() and "." not in word:
        return False
    is_office = not OFFICES.isdisjoint(plain.split("-"))
    return not is_office and not (len(plain) > 6 and plain.endswith(("ing", "ly")))


def _given_names(words: list[str]) -> int:
    """How many of the words before a surname are the rest of the name."""
    size = 0
    while size < len(words) - 1 and (words[-size - 1] in PARTICLES or _is_initial(words[-size - 1])):
        size += 1
    if not words or not is_given_name(words[-size - 1]):
        return 0
    # Up to three names, unless an office stands among them or they may end another name.
    more = [*words[-size - 4 : -size - 1]][::-1]
    extra = next((n for n, word in enumerate(more) if not is_given_name(word)), len(more))
    ends_clause = extra == len(more) or more[extra][-1] in ".,\"'”" or more[extra] in _BEFORE_A_NAME
    ends_clause = ends_clause and not (more and len(more[0]) > 5 and more[0].endswith("ed"))
    return size + 1 + (extra if extra == 1 and ends_clause else 0)


def _is_initial(word: str) -> bool:
    return len(word) == 2 and word[1] == "." and word[0].isupper()


def _titled_length(words: list[str], plain: int) -> int:
    """How many words the name has with its office; `plain` unless the whole of the office can be taken."""
    size, has_office = plain, False
    while size < min(len(words), plain + 7):
        word = words[-size - 1]
        lower = word.lower().rstrip(".") if is_name_word(word) else word
        joins = word == "of" and size > plain and words[-size - 2 :][0].lower() in OFFICES
        if not (joins or lower in OFFICES or lower in _RANKS or is_name_word(word)):
            break
        has_office |= lower in OFFICES
        size += 1
    if size == plain + 1 and words[-size] in _OF_SOMETHING:
        return plain
    return size if has_office and _starts_freely(words[: len(words) - size], words[-size]) else plain


def _starts_freely(before: list[str], first: str) -> bool:
    """Whether no word before an office qualifies it, as "late", "ousted" and "Health and" do."""
    if len(first) > 6 and first.endswith(("ing", "ly", "while")):
        return False
    if not before or before[-1][-1] in ".,;:\"'”":
        return not before or before[-1].rstrip(".") not in COMPANIES
    edge = before[-1].lower()
    if edge in _LEADS_IN:
        return first.lower() in OFFICES or first.lower() in _RANKS or first.endswith(_OF_A_NATION)
    if edge in ("of", "and", "for", "on", "the") and before[-2:][0][0].isupper() and len(before) > 1:
        return False
    return edge in GRAMMAR_WORDS and edge not in ("then", "next", "last", "once", "as", "dead", "slain")


def _length(stretch: str, words: int) -> int:
    """How many characters the last words of a stretch take, with the space after them."""
    pieces = stretch.rsplit(None, words)
    return len(stretch[len(pieces[0]) if len(pieces) > words else 0 :].lstrip()) if words else 0
