"""Names: a person or body is given in full at first mention, from its own document, and briefly after."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nutgraf.realization.grammar import SPEECH, VERB
from nutgraf.summary import Span
from nutgraf.text.cues import GRAMMAR_WORDS

_WORD = r"(?:[A-ZÀ-ÖØ-ÞĀ-Ž][\w]*+(?:['’-](?!s\b)\w++)*+)"
_RUN = re.compile(rf"(?<![\w'’-])((?:Mrs?|Ms|Dr|Prof)\.? )?({_WORD})((?:(?:(?<=\b\w)\.)? {_WORD})*+)")
_PARTICLES = frozenset("al bin da de del della den der di du el la le van von".split())
_NOT_GIVEN_NAMES = frozenset(
    """north south east west northern southern eastern western central new old upper lower great greater
    latin middle united white red blue green black saint san santa los las fort port mount lake cape royal
    national international federal general supreme high state city county world first hurricane""".split()
)
_OFFICES = frozenset(
    """president minister premier chancellor secretary governor gov senator sen rep representative mayor judge
    justice sheriff chief director chairman chairwoman chair commissioner commander spokesman spokeswoman
    spokesperson attorney lawyer prosecutor counsel leader executive officer manager coach professor prof
    analyst economist researcher scientist engineer author founder owner editor ambassador envoy king queen
    prince princess pope bishop archbishop cardinal rev gen general col lt capt maj sgt adm dr dictator
    superintendent inspector detective coroner principal administrator official adviser head member ceo
    speaker councillor councilman biologist expert journalist reporter correspondent activist student teacher
    resident doctor physician surgeon specialist consultant""".split()
)
_RANKS = frozenset(
    "former deputy acting senior vice assistant interim prime police defense opposition".split()
)
_PERSON_AFTER = re.compile(rf",? (?:who\b|\d\d,|(?:{SPEECH})\b)")
_APPOSITION = re.compile(
    rf", (?!{VERB}|wh|and |but |or |[a-z]+ing )((?:[\w'’&.-]+ ){{1,8}}[\w'’-]+)(?=, |\.\s*(?:\n|$))"
)
_ABBREVIATION = re.compile(r"(?:[A-Z]\.){1,3}|[A-Z][a-z]{1,3}\.")
_SPELLED_OUT = re.compile(
    rf"(?:\b[Tt]he )?((?:{_WORD}(?:['’]s)? (?:(?:of|for|and|on|the) ){{0,2}}){{2,7}})\($"
)
_REACH = 20_000  # characters of a long document that are searched for a name


class Introduction(NamedTuple):
    """A short name in a sentence, and the spans that take its place at first mention."""

    name: str  # as in "Ada Quill": text that holds this has introduced it
    short: Span
    full: tuple[Span, ...]
    extra: int  # words


def find_introductions(text: str, origin: int, start: int, end: int) -> Iterator[Introduction]:
    """The short names in `text[start:end]` that its document, which starts at `origin`, gave in full before."""
    origin, seen = max(origin, start - _REACH), set()
    for run in _RUN.finditer(text, start, end):
        title, word, rest = run.groups()
        first = run.start(2)
        if rest and word.lower() in GRAMMAR_WORDS and rest.count(" ") == 1 and not title:  # "But Quill"
            first, word, rest = run.start(3) + 1, rest[1:], ""
        if not rest and word not in seen and len(word) > 1 and word.lower() not in GRAMMAR_WORDS:
            short = run.start() if title else first, run.end()
            found = (
                _body(text, origin, start, short) if word.isupper() else _person(text, origin, short, word)
            )
            if found:
                yield found
        seen.add(rest.rpartition(" ")[2] or word)


def full_mentions(text: str, start: int, end: int) -> Iterator[tuple[str, Span]]:
    """People named with their office in `text[start:end]`: each name, and the words before the surname."""
    for run in _RUN.finditer(text, start, end):
        words = run[0].split()
        if text[run.end() : run.end() + 1] == "," or text.startswith(" of ", run.end()):
            continue
        if (
            len(words) == 2
            and run.start() == start
            and _given_names(words[:1])
            and f"{words[1]} said" in text[max(0, start - _REACH) : start + _REACH]
        ):
            yield run[0], (start, run.end() - len(words[1]))
        elif len(words) >= 3 and words[-3].lower() in _OFFICES:
            surname = run.end() - len(words[-1])
            before = _words_before(text, start, surname)
            size = _titled_length(before, 1)
            if size > 1 and before[-size - 1 :][0].lower() not in ("the", "a", "an"):
                yield " ".join(words[-2:]), (surname - len(" ".join(before[-size:])) - 1, surname)


def _person(text: str, origin: int, short: Span, surname: str) -> Introduction | None:
    here = short[1] - len(surname)
    at = text.find(f" {surname}", origin, short[0] - 1) + 1
    if (
        not at
        or text[at + len(surname)].isalnum()
        or text[short[0] - 4 : short[0]].lower() in ("the ", " in ")
    ):
        return None
    before, end = _words_before(text, origin, at), at + len(surname)
    if not before or text[at - 2] in ",;:":
        return None
    # Where the family name comes first, an office shows that the next word is part of the name.
    given = re.compile(rf" {_WORD}").match(text, end)
    if given and given[0][1:].lower() not in GRAMMAR_WORDS:
        size = _titled_length(before, 0)
        if not size or text[short[1] : short[1] + 1] in "'’":
            return None
        span = at - len(" ".join(before[-size:])) - 1, given.end()
        return Introduction(text[at : given.end()], short, (span,), size + 1 - (short[0] < here))

    plain = _given_names(before)
    if not plain or not _is_only_bearer(text, origin, short, surname, before[-1]):
        return None
    size = _titled_length(before, plain)
    role = None if size > plain else _role_after(text, end)
    spoken = (
        before[-plain - 1 :][0] in ("said", "says") or text.find(f"{surname} said", origin, here + 2000) >= 0
    )
    if not (size > plain or role or spoken or short[0] < here or _PERSON_AFTER.match(text, end)):
        return None
    full: tuple[Span, ...] = (at - len(" ".join(before[-size:])) - 1, at - 1), (here, short[1])
    if (
        role
        and text[short[1] : short[1] + 1] in " ."
        and text[short[1] : short[1] + 4] not in (" of ", " and")
    ):
        full += (role, (role[0], role[0] + 1)) if text[short[1]] == " " else (role,)
        size += text.count(" ", *role)
    return Introduction(" ".join([*before[-plain:], surname]), short, full, size - (short[0] < here))


def _words_before(text: str, origin: int, offset: int) -> list[str]:
    return text[max(origin, offset - 130) : offset - 1].rpartition("\n")[2].split(" ")


def _is_name_word(word: str) -> bool:
    clean = word.replace("-", "").isalpha() or _ABBREVIATION.fullmatch(word) is not None
    return (
        clean
        and word[0].isupper()
        and word.lower().rstrip(".") not in GRAMMAR_WORDS
        or len(word) == 2
        and word[1] == "."
        and word[0].isupper()
    )


def _given_names(before: list[str]) -> int:
    """How many of the words before a surname are the rest of the name."""
    size = 0
    while size < len(before) - 1 and (
        before[-size - 1] in _PARTICLES or re.fullmatch(r"[A-Z]\.", before[-size - 1])
    ):
        size += 1
    given = before[-size - 1]
    plain = given.lower().rstrip(".")
    return size + 1 if _is_name_word(given) and plain not in _NOT_GIVEN_NAMES and plain not in _OFFICES else 0


def _titled_length(before: list[str], plain: int) -> int:
    """How many words the name has with its office; `plain` unless the whole of the office can be taken."""
    size, office = plain, False
    while size < min(len(before), plain + 7):
        word = before[-size - 1]
        lower = word.lower().rstrip(".")
        if word.endswith(".") and not _ABBREVIATION.fullmatch(word):
            break
        joins = word == "of" and before[-size - 2 :][0].lower() in _OFFICES and size > plain
        if not (joins or lower in _OFFICES or lower in _RANKS or _is_name_word(word)):
            break
        office |= lower in _OFFICES
        size += 1
    # An unknown word before the office may qualify it: "ousted", "self-styled", "Health and".
    edge = before[-size - 1] if size < len(before) else ""
    free = (
        not edge
        or edge[-1] in ".,;:\"'”"
        or edge in ("said", "says", "told")
        or edge.lower() in GRAMMAR_WORDS
    )
    part_of_office = edge in ("of", "and", "for", "on", "the") and before[-size - 2 :][0][:1].isupper()
    return size if office and free and not part_of_office and edge not in ("then", "next", "first") else plain


def _role_after(text: str, end: int) -> Span | None:
    apposition = _APPOSITION.match(text, end)
    if not apposition or re.search(rf" {VERB}|\b(?:his|her|its|their|the \w+['’]s)\b", " " + apposition[1]):
        return None
    words = apposition[1].lower().split()
    listed = text[apposition.end() : apposition.end() + 40].split(" ")[1:4]
    return apposition.span() if _OFFICES.intersection(words[:5]) and "and" not in listed else None


def _is_only_bearer(text: str, origin: int, short: Span, surname: str, given: str) -> bool:
    """Whether nobody else in the document so far has the surname, as a wife or a brother may."""
    if text.startswith("Mrs", short[0]) and text.find(f"Mr. {surname}", origin, short[0] + 2000) >= 0:
        return False
    earlier = text[origin : short[1]].split(f" {surname}")[:-1]
    for stretch in earlier[1:]:
        word = stretch[-30:].rpartition(" ")[2].rpartition("\n")[2]
        if (
            word != given
            and _is_name_word(word)
            and word.lower().rstrip(".") not in _OFFICES
            and word[-1] != "."
        ):
            return False
    return not text.startswith("Mrs", short[0]) or "his wife" not in text[origin : short[0]].lower()


def _body(text: str, origin: int, start: int, short: Span) -> Introduction | None:
    """Spell out initials that the document gave in brackets after the name."""
    initials = text[short[0] : short[1]]
    at = text.find(f" ({initials})", origin, start)
    spelled = _SPELLED_OUT.search(text, max(origin, at - 90), at + 2) if at >= 0 else None
    if not spelled or text[short[1] : short[1] + 1] in "'’-":
        return None
    words = spelled[1].split()
    capitals = "".join(word[0] for word in words if word[0].isupper())
    has_article = text[short[0] - 4 : short[0]].lower() == "the "
    if capitals != initials or not (
        has_article or short[0] == start or re.match(rf" {VERB}|[.,]", text[short[1] : short[1] + 20])
    ):
        return None
    span = spelled.start(1 if has_article else 0), at + len(initials) + 3
    return Introduction(spelled[1].strip(), short, (span,), text.count(" ", *span))
