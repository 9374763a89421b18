"""The little English that trimming needs: quotations, and the words that qualify a claim."""

import re

from nutgraf.text import cues
from nutgraf.text.cues import cued, word_set

AUXILIARY = "is|are|was|were|has|have|had|will|would|can|could|may|might|must|should|shall|does|do|did"
SPEECH = (
    "said|says|say|told|tells|added|announced|reported|reports|warned|confirmed|stated|noted|claimed"
    "|argued|insisted|explained|acknowledged|testified|wrote|showed|shows|found|suggests|suggested"
)
HIDDEN = "\0"


SPEECH_VERBS = word_set(SPEECH)
FUNCTION_WORDS = cued(cues.FUNCTION)
DETERMINERS = word_set("a an the its his her their our my your this these those")
PREPOSITIONS = word_set(
    "in on at of for with by from to into over under near against during after before about through as"
)
NEGATIONS = cued(cues.NEGATES)
HEDGES = cued(cues.HEDGES)
DOUBTS = NEGATIONS | HEDGES
QUALIFIERS = DOUBTS | cued(cues.LIMITS)
# What is allowed, asked or forbidden is so only in the circumstances that the sentence gives.
RULES = word_set(
    """ban bans banned banning bar bars barred forbid forbids forbade forbidden prohibit prohibits
    prohibited allow allows allowed permit permits permitted require requires required legal illegal lawful
    unlawful eligible entitled exempt ordered advised advises recommended recommends applies apply safe
    valid"""
)

_QUOTED = re.compile(
    r"""``.*?(?:''|``|$)|"[^"]*"|“[^“”]*”|‘[^‘]*?’(?!\w)|(?<!\w)`[^`]*[`']"""
    r"""|(?<![\w'])''(?=\w)(?:[^']|'(?!'))*+''|(?<![\w'])'(?=\S)(?:[^']|(?<=\w)'(?=\w))++'""",
    re.DOTALL,
)
_STRAY_MARK = re.compile("[\"`“”‘«»]|''")
_WORD = re.compile(r"[a-z]+")


def hide_quotations(sentence: str) -> str:
    """The sentence with each quotation blanked out, character for character: no cut may touch one."""
    return _QUOTED.sub(_blank, sentence) if _may_quote(sentence) else sentence


def mask(sentence: str) -> str:
    """A sentence as the rules see it: on one line, with its quotations hidden.

    A comma or stop inside a closing quote mark also punctuates the sentence, so it shows in the mark's place.
    Where a mark has no partner, any word may be quoted, and all are hidden.
    """
    sentence = sentence.replace("\n", " ")
    if not _may_quote(sentence):
        return sentence
    masked = _QUOTED.sub(_blank_but_punctuation, sentence)
    return HIDDEN * len(sentence) if _STRAY_MARK.search(masked) else masked


def holds_any(text: str, words: frozenset[str]) -> bool:
    """Whether `text` has any of the lower-case `words`."""
    return not words.isdisjoint(words_of(text))


def words_of(text: str) -> list[str]:
    """The runs of letters in `text`, in lower case."""
    return _WORD.findall(text.lower())


def _may_quote(sentence: str) -> bool:
    marked = '"' in sentence or "`" in sentence or " '" in sentence or "''" in sentence
    return marked or sentence[:1] == "'" or (not sentence.isascii() and bool(_STRAY_MARK.search(sentence)))


def _blank(quotation: re.Match[str]) -> str:
    text = quotation[0]
    return HIDDEN * len(text) if text.endswith(("''", "``")) or not text.startswith("``") else text


def _blank_but_punctuation(quotation: re.Match[str]) -> str:
    last = quotation[0].rstrip("\"'”’")[-1:]
    return _blank(quotation)[:-1] + (last if last in (",", ".") else HIDDEN)
