"""The little English grammar that trimming needs: verbs, quotations, and words that qualify a claim."""

import re

from nutgraf.text.cues import CUES

AUXILIARY = "is|are|was|were|has|have|had|will|would|can|could|may|might|must|should|shall|does|do|did"
SPEECH = (
    "said|says|say|told|tells|added|announced|reported|reports|warned|confirmed|stated|noted|claimed"
    "|argued|insisted|explained|acknowledged|testified|wrote|showed|shows|found|suggests|suggested"
)
# Past forms that are never participles, and present forms that are never nouns.
_ONLY_FINITE = (
    "began|became|broke|came|chose|drew|drove|fell|flew|gave|grew|knew|ran|rose|sank|saw|spoke|stole|threw"
    "|took|tore|went|withdrew|wrote|blew|shook|died|arrived|occurred|happened|erupted|agreed|appeared"
    "|remained|collapsed|exploded|remains|includes|requires|provides|contains|allows|becomes|seems|appears"
)
PAST = (
    r"[a-z]+[a-df-z]ed|agreed|freed|made|left|led|met|won|lost|held|hit|struck|sent|paid|kept|brought|bought"
    r"|built|caught|fought|sought|sold|shot|spent|stood|swept|fled|set|put|cut|got|shut"
)
VERB = rf"(?:{AUXILIARY}|{SPEECH}|{_ONLY_FINITE}|{PAST})\b"
ANY_VERB = re.compile(rf" {VERB}")
# A past form is the main verb, not a participle, when an object follows it.
SURE_VERB = re.compile(
    rf"(?<! to) (?:(?:{AUXILIARY}|{_ONLY_FINITE})\b|(?:{PAST}) (?:an?|the|its|his|her|their|at least|more than|\d+)\b)"
)

_QUOTED = re.compile(
    r"""``.*?''|"[^"]*"|“[^“”]*”|‘[^‘]*?’(?!\w)|(?<!\w)`[^`]*[`']|(?<![\w'])'[^']+'(?![\w'])"""
)
_OPENING_MARK = re.compile('["`“‘]')
_WORD = re.compile(r"[a-z]+")
HIDDEN = "\0"


def hide_quotations(sentence: str) -> str:
    """The sentence with each quotation blanked out, character for character: no cut may touch one."""
    if not _OPENING_MARK.search(sentence) and " '" not in sentence and sentence[:1] != "'":
        return sentence
    return _QUOTED.sub(lambda quotation: HIDDEN * len(quotation[0]), sentence)


def cues_of(text: str) -> int:
    """The cues of all the words of `text`."""
    found = 0
    for word in _WORD.findall(text.lower()):
        found |= CUES.get(word, 0)
    return found
