"""A weekday or "today" means nothing in a brief. It goes where it only dates a past event."""

import re
from itertools import pairwise

from nutgraf.realization.grammar import (
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    QUALIFIERS,
    RULES,
    SPEECH_VERBS,
    holds_any,
)
from nutgraf.realization.verbs import (
    AUXILIARIES,
    ONLY_PAST,
    has_own_verb,
    is_adverb,
    is_past,
    starts_with_verb,
)
from nutgraf.summary import Span
from nutgraf.text.cues import MONTH_START, word_set

_DAY = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun|[Tt]o|[Yy]ester)day")
_ANOTHER_DATE = re.compile(rf" [Oo]n (?:\d\d? )?{MONTH_START}")
_LEAD_IN = re.compile(r"(?:^| )(?:here )?(?:(?:[Ll]ate|[Ee]arly) )?(?:[Oo]n )?$")
_TIME_OF_DAY = re.compile(r"(?: (?:morning|afternoon|evening|night))?(?=[ ,.]|$)")
_GOES_ON = re.compile(
    r",? (?:(?:\d+\w* )?[A-Z][a-z]{2,8}\.? \d|or |through |[Tt]he \d|at \d|h(?:is|er) \d|\(|local )"
)
_NEXT_CLAUSE = re.compile(r"[,;]| (?:after|when|as|that|but|because|to|for|with|and|while|in an?) ")
_COUNT = re.compile(
    r"(?<![\w-])(?!(?:19|20)\d\d\b)\d[\d,.]*+(?![\w-])|\b(?:dozens|scores|hundreds|thousands|millions)\b"
)
_SPOKE = frozenset(filter(is_past, SPEECH_VERBS)) - word_set("found showed added reported")
_SPOKE |= word_set("ruled declared voted decided pledged vowed promised urged denied admitted asked")
_NEEDS_THE_DAY = FUNCTION_WORDS | word_set(
    """till last next every past previous following noon midnight dawn public made held set began begins
    starting beginning ended ending earlier later early late spent marked called declared named chose
    effective am pm ash black bloody cyber easter fat good holy maundy palm shrove super"""
)
_HANGS_ON_THE_DAY = (
    QUALIFIERS
    | RULES
    | word_set(
        """wanted needed earlier later before previous another more further far still remained stayed stood
        closed shut postponed moved delayed cancelled canceled rescheduled deadline ago within hours days
        weeks tomorrow tonight than total toll is are has have"""
    )
) - word_set("suspected alleged disputed rejected dismissed denied")
_AFTER_A_DATE = (
    PREPOSITIONS | DETERMINERS | word_set("that he she it they there when and but while inside outside amid")
)
_NEED_A_PLACE = tuple(
    f" {verb}" for verb in word_set("flew came moved brought sent lived stayed traveled travelled")
)
_PARTICIPLES = word_set("taken shown broadcast given seen chosen sworn blown thrown driven torn")
_PAPERS = word_set("Times Telegraph Mirror Herald Express Post Observer Mail Independent Night Morning Mass")
_PUBLISHED = re.compile(
    r"\b(?:study|report|statement|survey|poll|figures|data)( (?:published|released|issued))$"
)


def day_cut(sentence: str) -> Span | None:
    """The one day that a masked sentence names, with its "on" and "night", if nothing hangs on it."""
    if sentence.count("day") > 1 and len(_DAY.findall(sentence)) > 1:
        return None
    day = _DAY.search(sentence, max(0, sentence.find("day") - 6))
    if not day or (day.start() and day[0] in ("Today", "Yesterday")):
        return None
    # In "died on Monday after a stroke on July 24", the other date would pass for the event's.
    spoken = sentence[: day.start()].removesuffix("on ").rstrip().rpartition(" ")[2] in _SPOKE
    if not spoken and _ANOTHER_DATE.search(sentence):
        return None
    lead_in = _LEAD_IN.search(sentence, max(0, day.start() - 15), day.start())
    time = _TIME_OF_DAY.match(sentence, day.end())
    if not lead_in or not time or _GOES_ON.match(sentence, time.end()):
        return None
    start, end = lead_in.start(), time.end()
    if sentence.endswith(_NEED_A_PLACE, 0, start) and "here " in lead_in[0]:
        start += len(" here")
    head, rest = sentence[:start], sentence[end:]
    if not head:
        return (0, end + 1 + rest.startswith(",")) if _opens_event(sentence[:end], rest) else None
    adverb = "on " in lead_in[0] or day[0].islower()
    before, after = head.rpartition(", ")[2].split(), rest.rstrip(".").split()
    if not before or not _is_adverbial(before, after, adverb):
        return None
    if published := _PUBLISHED.search(head, max(0, start - 24)):
        return (published.start(1) if _ends_phrase(after) else start), end
    dates = _dates_speech(before, after) or (_can_end_on(before, after) and _dates_event(before, rest))
    return (start, end) if dates else None


def _opens_event(day: str, rest: str) -> bool:
    if not (day.startswith("On ") or rest.startswith(",")):
        return False
    clause = _NEXT_CLAUSE.split(rest.lstrip(", "), 1)[0]
    words = clause.split()
    has_subject = bool(words) and words[0] not in PREPOSITIONS and not starts_with_verb(words)
    return has_subject and has_own_verb(words) and any(map(is_past, words)) and _simply_happened(clause, rest)


def _is_adverbial(before: list[str], after: list[str], marked: bool) -> bool:
    """Whether the day says when, and is no subject, object or part of a name such as "Sunday school"."""
    if not after or after[0][0] == ",":
        return True
    if before[-1] in SPEECH_VERBS and starts_with_verb(after):
        return False
    if after[0][0].isupper():
        return before[-1] in _SPOKE and after[0].rstrip(",") not in _PAPERS
    return marked or after[0] in _AFTER_A_DATE or is_past(after[0])


def _dates_speech(before: list[str], after: list[str]) -> bool:
    spoke = before[-1] in _SPOKE or before[-2:] == ["told", "reporters"]
    speaks = bool(after) and after[0] in _SPOKE and before[-1].lower() not in _NEEDS_THE_DAY
    reports = before[-1] == "reported" and after[:1] in ([], ["that"])
    calls = before[-1] == "called" and after[:1] in (["for"], ["on"])
    return (spoke or speaks or reports or calls) and not holds_any(" ".join(before[-3:]), QUALIFIERS)


def _can_end_on(before: list[str], after: list[str]) -> bool:
    """Whether the word before a day can do without it."""
    word = before[-1]
    if word in ("was", "were"):
        return bool(after) and is_past(after[0])
    if not word[-1].isalpha() or (word.lower() in _NEEDS_THE_DAY and word != "here"):
        return False
    # "Talks opening Monday"
    if word.islower() and word.endswith("ing") and before[-2:][0] not in DETERMINERS:
        return False
    if (is_past(word) and word not in ONLY_PAST) or word in _PARTICIPLES:
        # "A letter filed Monday" cannot become "a letter filed"; "was filed Monday" can.
        helped = any(each in AUXILIARIES for each in before[-3:-1] if not is_adverb(each))
        return helped or not _ends_phrase(after)
    return True


def _ends_phrase(after: list[str]) -> bool:
    return not after or after[0] in (",", "that", "and") or starts_with_verb(after)


def _dates_event(before: list[str], rest: str) -> bool:
    """Whether the verb that the day belongs to is a past one."""
    following = _NEXT_CLAUSE.split(rest, 1)[0].split()
    past = [at for at, word in enumerate(before) if is_past(word) or word in _PARTICIPLES]
    if not past and not (starts_with_verb(following) and any(map(is_past, following[:2]))):
        return False
    # "Agreed to meet Monday"
    since = before[past[-1] :] if past else []
    if any(word == "to" and then.islower() and then not in DETERMINERS for word, then in pairwise(since)):
        return False
    return _simply_happened(" ".join(before + following), rest)


def _simply_happened(clause: str, rest: str) -> bool:
    """Whether a clause is as true without its day. A count may be that day's alone."""
    # "A bomb killed 12" counts one event, whatever the day.
    counts = _COUNT.search(clause) is not None and not clause.startswith(("A ", "An "))
    return not (counts or holds_any(clause, _HANGS_ON_THE_DAY) or "bringing" in rest or " but " in rest[:6])
