"""Words that a sentence always loses in a brief: they point outside it, or only clutter it."""

import re
from collections.abc import Iterator

from nutgraf.realization.grammar import ANY_VERB, AUXILIARY, SPEECH, VERB, cues_of
from nutgraf.summary import Span
from nutgraf.text import cues

_CONNECTIVE = re.compile(
    r"(?:(?:But|And)(?! (?:for|then|so|yet|not|why|what|how)\b),?|Yet,?(?! (?:another|more|again)\b)"
    r"|(?:However|Meanwhile|Also|Still|Moreover|Furthermore|Indeed|In fact|In addition|Additionally|Finally"
    r"|Nevertheless|Nonetheless|Separately|Besides|Of course|In the meantime|At the same time|Even so"
    r"|On the other hand|Similarly|Likewise|What's more|For (?:his|her|its|their) part|Anyway|Well),"
    r"|Meanwhile) (?=[\w\0])"
)
_PASSING_LINK = re.compile(r", (?:however|meanwhile|though|moreover|of course)(?:,(?= )|(?=\.$))")
_ALSO = re.compile(rf"(?<!\bbut)(?<!\band)(?<!,) also(?= (?:{VERB}|be\b|been\b|[a-z]+ing\b))")
_AGE = re.compile(rf", \d\d?(?:,(?= (?:{VERB}|and [A-Z]))|(?=, (?:an?|the|who|of) ))")
_NAME_BEFORE = re.compile(r"(?:^|[A-Z][a-z.]+ )[A-Z][a-z'’-]+$")
_ASIDE = re.compile(
    r" \((?:(?:about|around|roughly|some|nearly) )?(?:[$€£]|US\$|euro|dlrs |USD )? ?\d[\d,.:]*+[ -]?"
    r"(?:[mb]illion ?)?(?:(?:square |U\.?S\.? )?(?:GMT|gmt|UTC|E[DS]T|dollars|euros|miles?|kilomet\w+|km|kph|mph"
    r"|feet|foot|met(?:er|re)s?|inches|centimet\w+|pounds|kilo\w*|acres|hectares|gallons|lit(?:er|re)s"
    r"|(?:degrees )?(?:Fahrenheit|Celsius|F|C)))\)"
    r"| \((?:US\$|euro|€|\$)[\d,.]+(?: [mb]illion)?\)| \((?:see|pronounced) [^()]{1,60}\)| ?\[\d{1,3}\](?=[ .,;])"
)
_AMOUNT_BEFORE = re.compile(r"\d[^,;()]{0,24}$")
_SETTING = re.compile(
    r" (?:in|at|during) an? (?:(?:written|prepared|brief|joint|telephone|phone|recent|televised) )?"
    rf"(?:statement|interview|(?:news|press) (?:conference|briefing|release))(?=[.,]| (?:that|the|it|he|she|they) )"
)
_SPEECH_BEFORE = re.compile(rf"\b(?:{SPEECH}|reporters)$")
_NOISE = r"(?:[Uu][hm]m?|[Ee]rm?|[Mm]m|\{[a-z]{3,14}\}|\[(?:inaudible|crosstalk|laughter|pause)\])(?![\w'-])"
_WARM_UP = re.compile(
    rf"(?:(?:{_NOISE}|(?i:so|and|but|okay|ok|oh|alright)\b|(?i:well|yeah|right|like)(?= ?,))(?: ?,)? )++(?=\w)"
)
_HESITATION = re.compile(rf" {_NOISE}(?: ?,)?| (I|we|the|a|to|it|and|in|of|you)(?= (?:{_NOISE} )?\1 )")

_DAY = re.compile(
    r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|\b(?:[Tt]oday|[Yy]esterday|[Tt]onight|[Tt]omorrow)\b"
)
_DAY_START = re.compile(r"(?:^| )(?:here )?(?:(?:[Ll]ate|[Ee]arly) )?(?:[Oo]n )?$")
_DAY_END = re.compile(r"(?: (?:morning|afternoon|evening|night))?(?=[ ,.]|$)")
_DAY_GOES_ON = re.compile(
    r",? (?:\d+(?:st|nd|rd|th)? )?[A-Z][a-z]{2,8}\.? \d|,? (?:or|through|[Tt]he \d|at \d)\b| [A-Z]"
)
_NEEDS_THE_DAY = frozenset(
    """since until till by from of for before after through to the a an that than as is was be are were
    and or but last next this every each between on in at with past previous following same its his her
    their m noon midnight dawn out public made held set began begins starting beginning ended ending
    earlier later about around early late""".split()
)
_PARTICIPLE = re.compile(
    rf"(?:\b(?:{AUXILIARY}|been) (?:\w+ly )?)?\b(?:\w+ed|sent|taken|shown|broadcast|given|seen)$"
)
_PUBLISHED = re.compile(
    r"\b(?:study|report|statement|survey|poll|figures|research|data)( (?:published|released|issued))$"
)
_CLAUSE_ENDS = re.compile(rf"[.,]| (?:{VERB}|that\b|and\b)|$")
_DEPENDS_ON_DAY = re.compile(
    r"\b(?:earlier|later|before|previous|another|more|further|bringing|record|so far)\b(?! than)"
)
_SPEECH_AFTER = re.compile(rf" (?:{SPEECH})\b")
_NEXT_CLAUSE = re.compile(r", | (?:after|when|as|that|but|because|to) ")
_PRESENT = re.compile(
    r" (?:is|are|remains?|opens?|closes?|starts?|begins?|ends?|plans?|to (?!the |an? )[a-z]+) "
)
_HERE = re.compile(r"(?<=[a-z]{2}ed| met|held|said) here(?= (?:to|on|in|for|with|that|after) |[,.])")
_QUALIFIES = cues.NEGATES | cues.HEDGES | cues.LIMITS
_HOLIDAYS = frozenset("Ash Black Bloody Cyber Easter Fat Good Holy Maundy Palm Shrove Super".split())


def tidy_cuts(sentence: str, sentence_cues: int) -> list[Span]:
    """Dangling connectives, ages, unit conversions and days that the brief does not anchor."""
    cuts = [opener.span()] if (opener := _CONNECTIVE.match(sentence)) else []
    if "," in sentence:
        cuts += _commas(sentence)
    if " also " in sentence and "not only" not in sentence:
        cuts += [also.span() for also in _ALSO.finditer(sentence)]
    if "(" in sentence or "[" in sentence:
        cuts += [aside.span() for aside in _ASIDE.finditer(sentence) if _is_aside(sentence, aside)]
    if " here" in sentence and not sentence_cues & _QUALIFIES:
        cuts += [here.span() for here in _HERE.finditer(sentence)]
    if sentence_cues & cues.SAYS:
        cuts += [s.span() for s in _SETTING.finditer(sentence) if _follows_speech(sentence, s.start())]
    if sentence_cues & (cues.WEEKDAY | cues.RELATIVE_TIME):
        cuts += _day(sentence, sentence_cues)
    return cuts


def hesitations(sentence: str) -> list[Span]:
    """In speech: "um", a transcriber's {pause}, a word said twice, and the "So, yeah" that starts a turn."""
    cuts = [opener.span()] if (opener := _WARM_UP.match(sentence)) else []
    return cuts + [found.span() for found in _HESITATION.finditer(sentence)]


def _commas(sentence: str) -> Iterator[Span]:
    if link := _PASSING_LINK.search(sentence):
        # After an opening phrase one comma is still wanted; between subject and verb, neither is.
        keeps_comma = link[0].endswith(",") and not re.match(rf" {VERB}", sentence[link.end() :])
        yield link.start(), link.end() - keeps_comma
    for age in _AGE.finditer(sentence):
        before = sentence[max(0, age.start() - 40) : age.start()]
        if _NAME_BEFORE.search(before) and not cues_of(before[-10:]) & cues.MONTH:
            yield age.span()


def _is_aside(sentence: str, aside: re.Match[str]) -> bool:
    if aside[0].endswith("]"):
        return aside[0][0] == " " or sentence[aside.start() - 1] in ".,"  # `items[0]` is code
    # A bracketed amount is an aside only where it converts the one before it.
    return aside[0][2:5] in ("see", "pro") or _AMOUNT_BEFORE.search(sentence, 0, aside.start()) is not None


def _follows_speech(sentence: str, offset: int) -> bool:
    return _SPEECH_BEFORE.search(sentence, max(0, offset - 14), offset) is not None


def _day(sentence: str, sentence_cues: int) -> Iterator[Span]:
    """The one day that a sentence names, where it only dates a past event and nothing hangs on it."""
    days = list(_DAY.finditer(sentence))
    if len(days) != 1 or days[0][0].lower() in ("tonight", "tomorrow"):
        return
    first = _DAY_START.search(sentence, max(0, days[0].start() - 15), days[0].start())
    last = _DAY_END.match(sentence, days[0].end())
    if not first or not last:
        return
    start, end, head = first.start(), last.end(), sentence[: first.start()]
    clause = head.rpartition(", ")[2]
    spoken = _follows_speech(sentence, start) or _SPEECH_AFTER.match(sentence, end) is not None
    if spoken:
        if sentence_cues & _QUALIFIES and cues_of(clause) & _QUALIFIES:
            return
    elif not _only_dates(sentence, head, end, sentence_cues):
        return
    if _DAY_GOES_ON.match(sentence, end) and not (spoken and sentence[end + 1 : end + 2].isupper()):
        return
    if not head:
        if first[0].startswith("On") or sentence[end : end + 1] == ",":
            yield 0, end + 1 + (sentence[end] == ",")
    elif published := _PUBLISHED.search(head, max(0, start - 24)):
        yield published.start(1) if _CLAUSE_ENDS.match(sentence, end) else start, end
    elif _can_end_on(head, sentence, end, introduced=" on " in first[0]):
        yield start, end


def _only_dates(sentence: str, head: str, end: int, sentence_cues: int) -> bool:
    """Whether the day's clause tells of something that simply happened."""
    following = _NEXT_CLAUSE.split(sentence[end:].lstrip(","), 1)[0]
    clause = head + following
    if sentence_cues & _QUALIFIES and cues_of(clause) & _QUALIFIES or _DEPENDS_ON_DAY.search(clause):
        return False
    return ANY_VERB.search(clause) is not None and not _PRESENT.search(clause)


def _can_end_on(head: str, sentence: str, end: int, introduced: bool) -> bool:
    """Whether the word before a day can do without it."""
    word = head.rpartition(" ")[2]
    if not word[-1:].isalpha() or word.lower() in _NEEDS_THE_DAY or word in ("am", "pm"):
        return False
    if word[0].isupper() and not introduced and word in _HOLIDAYS:
        return False
    # "A letter filed Monday" cannot become "a letter filed"; "was filed Monday" can.
    participle = _PARTICIPLE.search(head, max(0, len(head) - 36))
    hangs = participle is not None and " " not in participle[0] and not _follows_speech(sentence, len(head))
    return not (hangs and _CLAUSE_ENDS.match(sentence, end))
