"""Where a sentence can stop early. What stands before is whole, and any closing attribution stays."""

import re
from collections.abc import Iterator
from itertools import pairwise

from nutgraf.realization.grammar import (
    DETERMINERS,
    DOUBTS,
    FUNCTION_WORDS,
    HIDDEN,
    PREPOSITIONS,
    QUALIFIERS,
    RULES,
    holds_any,
)
from nutgraf.realization.parts import (
    CONSEQUENCES,
    RELATIVES,
    Part,
    Parts,
    ends_with_place,
    is_addition,
    is_attribution,
    is_description,
    is_name,
    is_spare,
)
from nutgraf.realization.verbs import (
    OPENERS,
    has_own_verb,
    has_verb,
    is_past,
    is_verb,
    starts_with_verb,
    verbs_wanted,
)
from nutgraf.summary import Span
from nutgraf.text.cues import word_set

NOT_PARTICIPLES = word_set(
    """believing thinking sharing deducting cautioning conceding acknowledging admitting stressing noting
    according assuming barring depending excluding excepting pending providing supposing citing quoting
    during regarding concerning considering starting beginning counting using nothing something anything
    everything morning evening spring bring king thing meaning judging allowing including ignoring omitting
    discounting comparing measuring applying preceding consisting comprising ranging covering lasting being
    having taking going working acting pretending posing dreaming imagining presuming granting
    notwithstanding"""
)
_RESULTS = word_set(
    """killing injuring wounding leaving causing forcing prompting sparking raising saying adding calling
    destroying damaging triggering ending making setting sending accusing urging drawing becoming"""
)
_BEFORE_OBJECT = DETERMINERS | PREPOSITIONS | word_set("that it them him up out off down more")
_OBJECTS_TO = word_set(
    """rejected criticized criticised condemned denounced opposed defended vetoed praised welcomed urged
    attacked"""
)
_COMMENT = re.compile(
    r"(?:up|down) from |despite |amid |(?:followed|accompanied) by |aimed at |especially |particularly "
    r"|(?:(?:just|only|about|nearly|less than|more than) )?(?:\w+ )?"
    r"(?:hour|day|week|month|year)s? (?:after|before) "
    r"|in (?:an? (?:\w+ )?(?:effort|attempt|bid|move|sign|attack|case)|what|the latest) "
)
_SUMS_UP = re.compile(
    r"an? (?:\w+ )?(?:move|step|decision|development|sign|blow|setback|victory|increase|rise|drop|record) "
    r"|the (?:latest|first|second|third|worst|most|[a-z]+est) |one of "
)
_ADVERBIAL = re.compile(
    r" (?:a(?:fter|mid|nd|s part of|s)|despite|following|in (?:an? (?:effort|attempt|bid) to|what)) "
)
_LINKS = word_set("after amid and as despite following effort attempt bid what")
_BINDS_ADVERBIAL = FUNCTION_WORDS | word_set(
    """named look looked looking sought went go going came come shortly soon long right well immediately
    part partly largely mainly mostly simply time times moment moments second seconds minute minutes hour
    hours day days night morning week weeks month months year years decade decades one began started
    happened occurred ended especially particularly worse better modeled modelled patterned comes took ran
    chased inquired precisely"""
)
_CIRCUMSTANTIAL = QUALIFIERS | RULES | word_set("second third fourth next most least less")
_NOT_AN_EVENT = word_set("is are do does to between both either so too") | OPENERS
_COMPARES = word_set(
    """is are as so same such described saw seen regarded viewed hailed named known portrayed treated cited
    used"""
)
_ABOUT_THE_CLAIM = word_set(
    "claim charge figure sum number total finding ruling report account view statement"
)
_SHORTEST = 7  # words of a sentence that has been cut
_QUOTED_CLAIM = 25  # characters; a shorter quotation is only a phrase
_LEAST = 3  # words that are worth a cut


def endings(parts: Parts) -> list[Span]:
    """The cuts that each end the claim early, the shortest first."""
    size = 1
    while size < len(parts) and not _closes_claim(parts, size):
        size += 1
    if size + 1 < len(parts) and _resumes(parts[size + 1]):
        return []
    tails = [*_tails(parts, size)] if size > 1 else []
    starts = [parts[number].cut for number in tails] + _adverbials(parts, (tails[-1] if tails else size) - 1)
    cuts = _after_attribution(parts, size) + [(start, parts[size - 1].end) for start in starts]
    count = parts.sentence.count
    return [cut for cut in cuts if count(" ", 0, cut[0]) >= _SHORTEST - 1 and count(" ", *cut) >= _LEAST]


def is_participial(part: Part) -> bool:
    """Whether a part starts with an -ing verb that tells more, and sets no condition."""
    first = part.words[0].lower()
    if not first.endswith("ing") or first in NOT_PARTICIPLES or len(part.words) < 2 or not first.isalpha():
        return False
    second = part.words[1]
    return first in _RESULTS or second in _BEFORE_OBJECT - {"of"} or not second[0].islower()


def _closes_claim(parts: Parts, number: int) -> bool:
    if not is_attribution(parts[number]):
        return False
    closes = number == len(parts) - 1 and "said" in parts[number].words[1:][-2:]
    return closes or not parts.wanted(number) or _is_quotation(parts[number - 1])


def _resumes(part: Part) -> bool:
    """Whether the claim goes on after its attribution."""
    first = part.words[0]
    return (
        first in PREPOSITIONS or first in ("that", "and", "or") or has_own_verb(part.words)
    ) and not _COMMENT.match(part.text)


def _is_quotation(part: Part) -> bool:
    return part.text.count(HIDDEN) > _QUOTED_CLAIM


def _after_attribution(parts: Parts, source: int) -> list[Span]:
    """What a speaker went on to say or do can go. What describes the speaker stays."""
    last = parts[-1]
    if source >= len(parts) - 1 or last.mark != ",":
        return []
    comments = _COMMENT.match(last.text) or last.text.startswith(CONSEQUENCES) or "of anonymity" in last.text
    return [(last.cut, last.end)] if (comments or _is_action(last, parts[-2])) and is_spare(last.text) else []


def _tails(parts: Parts, size: int) -> Iterator[int]:
    """The parts, from the last backwards, that can go with all that follows them up to part `size`."""
    listing = False  # the parts passed over may be the items of a list
    for number in range(size - 1, 0, -1):
        part, before = parts[number], parts[number - 1]
        if _is_tail(parts, number, attributed=size < len(parts)):
            if not (is_spare(part.text) or _gives_reason(part, before)):
                return
            if listing and not _starts_list(parts, number, size):
                return
            listing = False
            if _ends_clause(parts, number) and _can_stop_after(parts, number - 1):
                yield number
        elif number == 1 or part.mark != "," or part.words[0] in PREPOSITIONS or not is_spare(part.text):
            return
        elif not (is_name(part) or (is_description(part) and not has_verb(part.words))):
            listing = listing or "and" in part.words
            if not listing:
                return


def _starts_list(parts: Parts, number: int, size: int) -> bool:
    """Whether all that follows a part goes on with it, or at least is not needed by what stands before."""
    if parts[number].text.startswith(("including ", "such as ", "among them ")):
        return not any(has_verb(part.words) for part in parts[number + 1 : size])
    sure = has_own_verb(parts[0].words) or not any(starts_with_verb(part.words) for part in parts[1:size])
    return parts[number].words[0] in _RESULTS and sure and not parts.wanted(1)


def _ends_clause(parts: Parts, number: int) -> bool:
    """Whether a whole sentence stands before a tail. It does if the tail cannot hold the main verb."""
    words = parts[number].words
    sure = words[0] in _RESULTS or words[0] in RELATIVES or words[0] == "including"
    return (
        sure and verbs_wanted(words, 1) > 0 and has_verb(parts.sentence[: parts[number].cut].split())
    ) or not parts.wanted(number)


def _is_tail(parts: Parts, number: int, attributed: bool) -> bool:
    part, before = parts[number], parts[number - 1]
    if number > 1 and [other.mark for other in parts[:number]].count("-") % 2:
        return False  # inside or just after an aside between dashes
    if part.mark == ";" or part.words[0] in ("and", "while"):
        # A closing attribution may cover the second clause alone.
        return not attributed and part.mark != "-" and _is_second_clause(parts, number)
    if is_addition(part, before):
        return True
    if is_description(part):
        listed = "and" in part.words and OPENERS.isdisjoint(part.words[: part.words.index("and")])
        return not listed and (
            bool(_SUMS_UP.match(part.text)) or ends_with_place(before) or _is_plain_noun(before, part)
        )
    if _is_action(part, before) or _COMMENT.match(part.text):
        return not holds_any(parts.sentence[: part.cut], RULES)
    return _is_circumstance(part) and not holds_any(parts.sentence[: part.cut], _CIRCUMSTANTIAL)


def _is_plain_noun(before: Part, description: Part) -> bool:
    """Whether the description is of a thing. A name needs its description, and "the" may start a clause."""
    return (
        _ABOUT_THE_CLAIM.isdisjoint(description.words[:4])
        and before.words[-1].islower()
        and description.words[0] != "the"
        and not OPENERS.isdisjoint(description.words)
    )


def _is_action(part: Part, before: Part) -> bool:
    if not (part.words[0].islower() and is_participial(part)):
        return False
    # "Accused of lying, cheating his clients and ...": an item of a list.
    pairs = pairwise(before.words)
    listed = "and" in part.words and any(a in PREPOSITIONS and b.endswith("ing") for a, b in pairs)
    return not listed and (part.words[0] in ("saying", "adding") or not has_own_verb(part.words))


def _gives_reason(part: Part, before: Part) -> bool:
    """The grounds of a protest, whatever they say, do not qualify the fact of the protest."""
    return part.words[0] == "saying" and not _OBJECTS_TO.isdisjoint(before.words) and "but" not in part.words


def _is_circumstance(part: Part) -> bool:
    first, rest = part.words[0], part.words[1:]
    if len(rest) < 4:
        return False
    if first == "as":
        return _is_simultaneous(rest)
    if first == "with":
        return any(word.endswith("ing") for word in rest[1:]) and not has_own_verb(rest)
    return first == "after" and _is_event(rest)


def _is_simultaneous(words: list[str]) -> bool:
    """Whether what follows "as" is something else that went on, and no comparison or role."""
    has_subject = (words[0] in DETERMINERS or words[0] not in FUNCTION_WORDS) and not starts_with_verb(words)
    return len(words) > 4 and has_subject and has_own_verb(words) and _NOT_AN_EVENT.isdisjoint(words[:3])


def _is_event(words: list[str]) -> bool:
    """Whether what follows "after" is something that happened, and not a time of day or a rank."""
    return len(words) > 3 and (words[0].endswith("ing") or has_verb(words))


def _is_second_clause(parts: Parts, number: int) -> bool:
    part, before = parts[number], parts[number - 1]
    words = part.words if part.mark == ";" else part.words[1:]
    if not has_own_verb(words) or holds_any(parts.sentence[: part.cut], DOUBTS | RULES):
        return False
    # The last of three clauses or verbs holds the only "and".
    return number == 1 or (bool(parts.wanted(number - 1)) and ";" not in (part.mark, before.mark))


def _can_stop_after(parts: Parts, number: int) -> bool:
    """Whether a part that ends a whole clause is not one in the middle of a list or a pair."""
    part = parts[number]
    if holds_any(part.text, word_set("both either between")) and not holds_any(part.text, word_set("and or")):
        return False
    if number == 0 or parts.wanted(number) or is_name(part) or "and" in part.words:
        return True
    before = parts[number - 1]
    if is_participial(part):
        return not is_participial(before)
    return is_addition(part, before) or is_description(part) or part.words[0] in FUNCTION_WORDS


def _adverbials(parts: Parts, number: int) -> list[int]:
    """Where "after ..." and the like start in a part, if they only add to a plain past event."""
    words = parts[number].words
    if _LINKS.isdisjoint(words[3:-3]):
        return []
    found = _ADVERBIAL.finditer(parts.sentence, parts[number].start, parts[number].end)
    return [link.start() for link in found if _is_free(parts, number, link)][::-1]


def _is_free(parts: Parts, number: int, link: re.Match[str]) -> bool:
    part, sentence, word = parts[number], parts.sentence, link[0].strip()
    head, tail = sentence[part.start : link.start()].split(), sentence[link.end() : part.end].split()
    if len(tail) < 3 or not head or head[-1] in _BINDS_ADVERBIAL or not _adds(word, tail):
        return False
    if not (_is_past_event(head) if word in ("as", "amid") else _is_plain_event(head)):
        return False
    whole = parts.wanted(number) and not verbs_wanted(head, parts.wanted(number))
    unqualified = whole and not holds_any(sentence[: link.start()], _CIRCUMSTANTIAL)
    return bool(unqualified) and is_spare(sentence[link.start() : part.end])


def _adds(link: str, tail: list[str]) -> bool:
    if link == "and":
        return len(tail) > 3 and is_past(tail[0]) and is_verb(tail, 0) and not has_own_verb(tail[1:])
    if link == "as":
        return _is_simultaneous(tail)
    return _is_event(tail) if link == "after" else len(tail) > 2 and not has_own_verb(tail)


def _is_past_event(words: list[str]) -> bool:
    return any(map(is_past, words[:-2])) and _COMPARES.isdisjoint(words) and OPENERS.isdisjoint(words)


def _is_plain_event(words: list[str]) -> bool:
    """Whether a clause has no verb but its own, past one, to which an adverbial could belong."""
    if "said" in words:
        words = words[words.index("said") + 1 :]
        words = words[words.index("that") + 1 :] if "that" in words[:3] else words
    first = next((at for at, word in enumerate(words) if is_past(word)), len(words))
    inner = any((word.endswith("ing") and word.islower()) or is_past(word) for word in words[first + 1 :])
    return first < len(words) - 2 and not inner and _NOT_AN_EVENT.isdisjoint(words)
