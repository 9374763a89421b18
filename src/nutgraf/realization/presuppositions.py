"""Whether a reader can meet a sentence alone."""

import re
from typing import Literal

from nutgraf.realization.grammar import HIDDEN, SPEECH, hide_quotations
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster

Standing = Literal["alone", "leans", "unfit"]

_PERSONAL_SHARE = 0.1  # of the sentences
_MOSTLY_QUOTED, _ALL_QUOTED = 0.6, 0.9  # of the characters of a sentence
_NOTE = 4  # sentences; documents shorter than this are posts or reviews

_OWN_TEXT = "proposal|paper|document|report|PEP|release|article|study|guide|module|package|library"
_PERIOD = "year|month|week|weekend|morning|evening|afternoon|summer|winter|spring|fall|autumn|[A-Za-z]+day"
_POINTS_BACK = re.compile(
    # Pronouns and pointing words.
    rf"(?:He|She|They|His|Her|Its|Their|These|Those(?! who)|That|This(?! (?:{_PERIOD}|{_OWN_TEXT}))|Such"
    r"|It(?! (?:is|was) (?:not |un|im)?(?:clear|possible|likely|estimated|known|believed|expected|important))"
    r"|Because(?! of)|(?:When|If|While|Although) it(?! is \w+ to)"
    r"|(?:Both|Neither)(?! [A-Z])|Another|Others?|First(?=,)|Firstly"
    # Links to what was just said.
    r"|Instead|Otherwise|So(?! far)|Then|Thus|Hence|Therefore|Consequently|Later|Earlier|Soon|Afterwards?"
    r"|Or|Nor|But|Yet|Also|Plus|Now|Here|Next|Second|Third|Similar|Rather|Even|Unlike|Nearby|Elsewhere"
    r"|In (?:response|return|turn|contrast|other words|that|this|one|another|both|all|each|exchange)"
    r"|As a result|For (?:example|instance|that|this|one)|By (?:then|contrast|comparison)|Since then"
    r"|At (?:the time|that|one)|\w+ (?:\w+ )?(?:minute|hour|day|week|month|year)s? (?:later|earlier)"
    # Parts of a whole that was just named.
    r"|The (?:other|latter|former(?! \w+ [A-Z])|same|rest|second|third|two|three|four|pair|result|reason"
    r"|idea|answer|difference|problem|question|goal|remaining|next|new(?= \w+ (?:is|are|would|will)))"
    r"|(?:Some|Many|Most|One|Two|Three|All|Each|None|Several|Few) (?:of them|said|say|are|were|was|is|have)"
    r"|(?:[\w-]+ ){1,3}percent (?:said|did|were|had|thought|say))\b(?!-| World War)"
)
_POINTS_WITHIN = re.compile(
    r" (?:these|such(?! as)|similar(?! to)|the (?:latter|same|other|first (?:two|three)(?=,| of them))"
    r"|that (?:day|time|year|night|case|number|figure|and other)|(?:precisely|exactly|just) that"
    r"|(?:in|of|at|on|for|after|before|since|during|from|to|by|with) that(?! (?:of|which|the|an?|it|they) )"
    r"|those(?! (?:who|that|with|in|of|at|from|\w+ed|\w+ing)\b)|do(?:ing|ne)? so"
    rf"|this(?! (?:{_PERIOD}|{_OWN_TEXT}|country|century)))\b"
)
_PERSONAL = re.compile(r"\b(?:he|she|him|his|her)\b")
_IMPERSONAL = re.compile(r"\b(?:they|them|their|its|it(?= (?:said|says|added)))\b")
_OBJECT = re.compile(r" (?:him|them|it(?= ?(?:[.,]|at |in |on |to |for )))\b")
_ANOTHER_NOUN = re.compile(
    r", | (?:the|an?|its|his|her|their|that|who|which|and|but|when|after|if|because|to|of|for|with|\d\S*) "
    rf"| (?:{SPEECH}) (?!he |she |they )| [a-z]+ [A-Z]"
)
_SPEAKS = re.compile(rf"\b(?:he|she|they|it) (?:also )?(?:{SPEECH})(?:\.|,| in| at| of)")
_SOMEBODY = re.compile(
    r"(?:^(?!(?:The|An?|In|On|At|After|When|As|If|While|For|With|Since|By|Under|Although|Before) )"
    r"|(?<!\bin )(?<!\bat )(?<!\bthe )(?<!\bof )(?<!\bto )(?<!\bfrom )(?<= ))[A-ZÀ-Þ](?![a-z]+day\b)\w"
    r"|\b(?:\w*man|boy|girl|\w{3,}(?:er|or|ist|ent|ant)|official|judge|suspect|pope|child|baby|wife|husband)\b"
)
_FIRST_PERSON = re.compile(r"\b(?:(?<!War )(?<!Part )(?<!Phase )I|[Ww]e|[Oo]ur|[Mm]y|me|us|[Yy]our?)\b")
_MARKS = re.compile(r"""``|''|["“”]""")
_FOREIGN_OPENERS = {
    "de": "er sie es dies diese dieser dabei dazu deshalb daher damit doch aber auch zudem außerdem",
    "fr": "il ils elle elles cela ceci ce cette ces celui celle mais cependant toutefois ainsi son sa ses",
    "es": "él ella ellos esto eso este esta estos pero además así su sus también",
    "it": "egli lui lei questo questa ciò ma inoltre tuttavia",
    "pt": "ele ela eles isso isto este esta mas porém",
    "nl": "hij zij ze dit dat deze maar ook daarom",
    "cs": "to ten ta tento tato toto ale jeho její jejich také",
    "ru": "он она они это этот эта но однако также его",
    "zh": "他 她 它 这 此 该 其 但 而",
    "ja": "彼 そ こ し ま",
}


def standing(text: str, marks: int, language: str, personal: bool) -> Standing:
    """Whether a sentence can be read alone, only after the one before it in its source, or not at all.

    `personal` says that "I" and "we" are the usual way of speaking in this pile.
    """
    plain = hide_quotations(text)
    if text[0] == "(" or text.endswith(("?", "？", ":", ";", ",", "...")) or not is_balanced(text, plain):
        return "unfit"
    if language != "en":
        opener = text[0] if language in ("zh", "ja") else text.partition(" ")[0].lower().rstrip(",")
        if plain.count(HIDDEN) > _ALL_QUOTED * len(plain):
            return "unfit"
        return "leans" if opener in _FOREIGN_OPENERS.get(language, "").split() else "alone"
    if not personal and (
        (text[0].islower() and text[1:2].islower()) or (marks & cues.I_OR_YOU and _FIRST_PERSON.search(plain))
    ):
        return "unfit"
    if (
        HIDDEN in plain
        and plain.count(HIDDEN) > _MOSTLY_QUOTED * len(plain)
        and not re.search(rf"\b(?:{SPEECH})\b", plain)
    ):
        return "unfit"  # a quotation without its speaker
    if _POINTS_BACK.match(text.lstrip("`\"“'")) or (marks & cues.POINTS and _POINTS_WITHIN.search(plain)):
        return "leans"
    return "leans" if marks & (cues.HE_OR_SHE | cues.IT_OR_THEY) and _has_loose_pronoun(plain) else "alone"


def is_balanced(text: str, plain: str) -> bool:
    """Whether every quotation and bracket that opens also closes. `plain` has its quotations hidden."""
    if (
        text.count("(") != text.count(")")
        or text.count("«") != text.count("»")
        or text.count("「") != text.count("」")
    ):
        return False
    return len(_MARKS.findall(plain)) == plain.count("„")


def _has_loose_pronoun(plain: str) -> bool:
    if (speaks := _SPEAKS.search(plain)) and not re.search(
        rf"\b(?:{SPEECH}|which|who)\b", plain[: speaks.start()]
    ):
        return True
    if (pronoun := _PERSONAL.search(plain)) and not _SOMEBODY.search(plain, 0, pronoun.start()):
        return True
    # An object cannot mean the subject of its own clause, so something else must have come first.
    if (pronoun := _OBJECT.search(plain)) and not _ANOTHER_NOUN.search(plain, 0, pronoun.start()):
        return True
    pronoun = _IMPERSONAL.search(plain)
    before = plain[: pronoun.start()].lower().split() if pronoun else ["-"]
    return all(word.strip(",") in cues.GRAMMAR_WORDS for word in before)


def is_personal(cluster: Cluster) -> bool:
    """Whether "I" and "we" are how this pile speaks, as reviews, meetings and many reports do."""
    return bool(
        cluster.first_person.mean() > _PERSONAL_SHARE or len(cluster) < _NOTE * len(cluster.documents)
    )
