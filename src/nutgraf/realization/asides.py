"""What a sentence can lose before its end: asides, a phrase that sets the scene, or a first clause."""

import re
from collections.abc import Iterator

from nutgraf.realization.endings import is_participial
from nutgraf.realization.grammar import (
    DETERMINERS,
    DOUBTS,
    FUNCTION_WORDS,
    HIDDEN,
    PREPOSITIONS,
    QUALIFIERS,
    RULES,
    SPEECH_VERBS,
    holds_any,
)
from nutgraf.realization.parts import (
    Part,
    Parts,
    ends_with_place,
    is_addition,
    is_description,
    is_name,
    is_needed_by,
    is_spare,
)
from nutgraf.realization.people import OFFICES
from nutgraf.realization.verbs import (
    OPENERS,
    has_own_verb,
    has_verb,
    is_past,
    is_verb,
    starts_with_verb,
)
from nutgraf.summary import Span
from nutgraf.text import cues
from nutgraf.text.cues import cued, word_set

_BACKGROUND = word_set(
    """speaking based located founded established born built released published accompanied led angered
    alarmed elected appointed known owned headed flanked surrounded dressed wearing formed created
    discovered"""
)
_SCENE = re.compile(
    r"(?:In|At|During) (?:an?|his|her|its|their) (?:[\w-]+ ){0,3}(?:statement|speech|interview|letter|address"
    r"|conference|briefing|ceremony|announcement)\b|(?:Speaking|Addressing|Appearing) "
)
_BACKDROP = re.compile(
    r"(?:After|Amid|Following|Despite|During an?|In an? (?:\w+ )?(?:move|sign|development|effort|attempt|bid)"
    r"|(?:\w+ )?(?:[Hh]our|[Dd]ay|[Ww]eek|[Mm]onth|[Yy]ear)s? (?:after|before)) "
)
_SUBJECT_WORDS = word_set("the a an police officials authorities")
_FRONTING = (
    PREPOSITIONS
    | cued(cues.WEEKDAY | cues.RELATIVE_TIME)
    | word_set(
        """however also still according speaking despite amid following since when while although though
        because if"""
    )
)
_LINKS = word_set("after before as since when while although though because if")  # "Since her son, Tom, ..."
_TIMES = word_set("later earlier ago day week month year morning night")
_PRONOUNS = word_set("he she him it they them")
_UNSETTLED = QUALIFIERS | RULES | _PRONOUNS | word_set("is are do does has have had percent pct and")
_FRAMES = DOUBTS | cued(cues.SAYS | cues.MONTH | cues.RELATIVE_TIME) | OPENERS | word_set("in at under")
_LONGEST_SUBJECT = 14  # words
_SHORTEST = 7  # words of a clause that is left alone


def asides(parts: Parts) -> Iterator[Span]:
    """Cuts that can all be made together."""
    if len(parts) > 1 and _is_scene(parts):
        yield 0, parts[1].start
    number = 1
    while number < len(parts) - 1:
        following = _aside_end(parts, number)
        if following and (cut := _between(parts, number, following)):
            yield cut
        number = max(number + 1, following)


def role(parts: Parts) -> Span | None:
    """The words after a subject's name that say who it is. They can go only if the reader already knows."""
    subject = parts[0].words
    if len(parts) < 3 or len(subject) > 4 or subject[0].lower() in cues.GRAMMAR_WORDS:
        return None
    number = 1 + parts[1].text.isdigit()
    if all(word[0].isupper() for word in subject) and _is_role(parts[number]):
        following = _predicate(parts, number)
        if following and parts[number].mark == "," and _can_go(parts, number, following):
            return parts[1].cut, parts[following].start - 1
    return None


def _is_role(part: Part) -> bool:
    words = part.words
    if "and" in words[:-1] and words[words.index("and") + 1] in DETERMINERS:
        return False
    office = words[0].islower() and words[0] not in FUNCTION_WORDS and not OFFICES.isdisjoint(words[:2])
    plain = part._replace(words=["a"] * office + [word for word in words if word != "and"])
    return is_description(plain) and not (office and words[0].endswith("ing"))


def first_clause(parts: Parts) -> Span | None:
    """The X of "X, and Y", where it neither reports, frames nor qualifies Y."""
    if len(parts) < 2 or parts[1].mark != "," or parts[1].words[0] not in ("and", "but"):
        return None
    first, second = parts[0], parts[1].words[1:]
    if len(second) < _SHORTEST or not (
        _is_subject(second) and has_own_verb(second) and has_own_verb(first.words)
    ):
        return None
    opener, rest = first.words[0].lower(), parts.sentence[parts[1].start + 4 :]
    framed = (opener in FUNCTION_WORDS and opener not in _SUBJECT_WORDS) or any(map(str.isdigit, first.text))
    if framed or HIDDEN in first.text or holds_any(first.text, _FRAMES) or not is_spare(first.text):
        return None
    refers = holds_any(rest, _PRONOUNS | word_set("his her its their more also")) or is_needed_by(
        first.text, rest
    )
    return None if refers else (0, parts[1].start + 4)


def _aside_end(parts: Parts, number: int) -> int:
    """The part where the sentence goes on after an aside that starts at part `number`, or 0."""
    part, before = parts[number], parts[number - 1]
    if part.mark == "-":
        following = _closing_dash(parts, number)
    elif part.mark == ";":
        following = 0
    elif is_addition(part, before) or _is_background(part) or (is_description(part) and _is_clear(before)):
        following = _predicate(parts, number)
    elif ends_with_place(before) and is_description(part) and not has_verb(part.words):
        following = _predicate(parts, number) or _after_place(parts, number)
    else:
        following = 0
    return following if following and _can_go(parts, number, following) else 0


def _predicate(parts: Parts, number: int) -> int:
    """The part that holds the verb of a subject which ends before part `number`, or 0."""
    for following in range(number + 1, len(parts)):
        part = parts[following]
        if part.mark != ",":
            return 0
        if starts_with_verb(part.words):
            # Of two such parts, the first may go on with the aside.
            alone = not any(
                starts_with_verb(later.words) for later in parts[following + 1 :] if "said" not in later.words
            )
            waits = parts.wanted(number) == 1 and _is_short_subject(parts[number - 1].words)
            return following if alone and waits and not _names_source(parts, following) else 0
        if not (is_name(part) or is_description(part) or is_addition(part, parts[following - 1])):
            return 0
    return 0


def _is_short_subject(words: list[str]) -> bool:
    """Whether the words of the last clause are too few to hide a verb that the rules do not know."""
    start = max((at for at, word in enumerate(words) if word in ("that", "said")), default=0)
    return len(words) - start <= _LONGEST_SUBJECT and "than" not in words[start + 1 :][2:]


def _names_source(parts: Parts, number: int) -> bool:
    """Whether "said" has its subject after it."""
    words = parts[number].words
    return words[0] in SPEECH_VERBS and number == len(parts) - 1 and len(words) < 5


def _closing_dash(parts: Parts, number: int) -> int:
    dashes = [n for n, part in enumerate(parts) if part.mark == "-"]
    part, before = parts[number], parts[number - 1]
    if len(dashes) != 2 or dashes[0] != number or not (is_addition(part, before) or is_description(part)):
        return 0
    # The second dash may also stand for a comma that the sentence needs.
    after = parts[dashes[1]].words
    goes_on = parts.wanted(number) == 1 if starts_with_verb(after) else after[0] in PREPOSITIONS
    is_free = goes_on and (number == 1 or not parts.wanted(number) or _starts_clause(parts, number - 1))
    return dashes[1] if is_free else 0


def _after_place(parts: Parts, number: int) -> int:
    after = parts[number + 1]
    goes_on = after.words[0] in PREPOSITIONS or (
        after.words[0] == "and" and starts_with_verb(after.words[1:])
    )
    return number + 1 if goes_on and after.mark == "," and not parts.wanted(number) else 0


def _can_go(parts: Parts, number: int, following: int) -> bool:
    text = parts.sentence[parts[number].start : parts[following].cut]
    rest = parts.sentence[parts[following].start :]
    if parts[number - 1].text.lower() in cues.GRAMMAR_WORDS:  # "One, led by a Norby team, found ..."
        return False
    # "The firm, which Ada Quill runs, said she had left."
    has_referent = parts[number - 1].words[-1][0].isupper() or parts[number].words[0] == "who"
    if not has_referent and holds_any(rest, word_set("he she his her")):
        return False
    return is_spare(text) and not is_needed_by(text, rest)


def _between(parts: Parts, number: int, following: int) -> Span | None:
    """The cut of an aside with its commas, unless it is unclear whether one also closes an earlier aside."""
    before, resumes = parts[number - 1], parts[following]
    end = resumes.start - (parts.sentence[resumes.start - 1] == " ")
    if before.text.isdigit():  # an age, or the year of a date
        return (before.cut, end) if number == 2 and parts[0].words[-1].istitle() else None
    if parts[number].mark != "," or _starts_clause(parts, number - 1):
        return parts[number].cut, end
    # "The mayor, Ada Quill, who is 60, said"
    apposed = number == 2 and is_name(before._replace(words=before.words[-2:])) and "and" not in before.words
    return (parts[number].cut, resumes.cut) if apposed else None


def _starts_clause(parts: Parts, number: int) -> bool:
    """Whether the comma before a part needs no partner."""
    if parts[number].mark != "," or parts[number].words[0] in ("and", "but"):
        return True
    first, last = parts[0].words[0].lower(), parts[0].words[-1]
    fronted = (
        (first in _FRONTING and first not in _SUBJECT_WORDS)
        or first.endswith(("ly", "while"))
        or last in _TIMES
    )
    return (
        number == 1
        and fronted
        and not (first in _LINKS and not has_verb(parts[0].words) and len(parts[0].words) > 1)
    )


def _is_background(part: Part) -> bool:
    """Whether a part starts with a participle that sets no condition, as "if used alone" would."""
    return part.words[0] in _BACKGROUND and len(part.words) > 2 and part.words[1] != "on"


def _is_clear(subject: Part) -> bool:
    """Whether a subject is clear without its description, which a bare name is not."""
    return len(subject.words) >= 3 and subject.words[0] in ("The", "A", "An") and subject.text[-1].isalpha()


def _is_subject(words: list[str]) -> bool:
    return words[0] in _SUBJECT_WORDS or words[0][0].isupper()


def _is_scene(parts: Parts) -> bool:
    """Whether the first part only sets the scene for a past event that the second tells."""
    scene, main = parts[0], parts[1]
    if main.mark != "," or len(scene.words) < 3 or not _is_subject(main.words):
        return False
    if any(word.isdigit() for word in scene.words):  # without its date, an old event would pass for news
        return False
    setting = _SCENE.match(scene.text)
    acting = scene.words[1] in ("a", "an", "the", "out") and is_participial(scene)
    if not (setting or acting or _BACKDROP.match(scene.text)) or not (verb := _main_verb(main.words)):
        return False
    if main.words[verb] in SPEECH_VERBS:
        # In "During the visit, Quill said, they will talk", the phrase belongs to the claim.
        fits = bool(setting) and verb < len(main.words) - 1
    else:
        fits = is_past(main.words[verb]) and not holds_any(main.text, _UNSETTLED)
    rest = parts.sentence[main.start :]
    return fits and HIDDEN not in scene.text and is_spare(scene.text) and not is_needed_by(scene.text, rest)


def _main_verb(words: list[str]) -> int:
    """Where the verb of a plain subject stands, or 0."""
    verb = next((at for at in range(len(words)) if is_verb(words, at)), 0)
    return verb if "and" not in words[:verb] and OPENERS.isdisjoint(words[:verb]) else 0
