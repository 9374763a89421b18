"""Sentences such as "That proved false.", without which the sentence before would mislead."""

import re

from nutgraf.arrays import Flags, Ints, firsts, mask

_CLAIM = (
    r"(?:(?:the|that|this|these|those) (?:\w+ )?(?:claim|report|rumou?r|story|stories|account|figure|number"
    r"|statement|belief|idea|theory|assumption|alert|announcement|information)s?|that|this|it)"
)
_FALSE = (
    r"(?:false|untrue|wrong|incorrect|unfounded|not (?:true|correct|so|the case)"
    r"|a (?:hoax|myth|false alarm)|retracted|debunked)"
)
_RETRACTS = (
    r"(?i)\W*(?:(?:but|however|yet|actually|in fact|sorry|no|later|update|correction)\W+){0,2}(?:"
    rf"{_CLAIM},? (?:\w+,? ){{0,2}}(?:(?:is|are|was|were|been|be|proved?|proven|out)(?: \w+)?? {_FALSE}"
    rf"|(?:turned out|found|shown) (?:to be {_FALSE}|not to be)|(?:is|was)n['’]t (?:true|so|the case)"
    r"|(?:never|did not|didn['’]t) happen)"
    rf"|(?:that|this)['’]s {_FALSE}|(?:none|nothing) of (?:that|this|it) (?:is true|was true|happened)"
    rf"|(?:\w+ ){{1,5}}(?:retracted|debunked|denied) {_CLAIM}(?:[.,]| on | later)"
    r"|(?:it|he|she|they) (?:(?:did|does|do|is|are|was|were|has|have|had)(?: not|n['’]t)|never did)[.!]"
    r"|(?:not so|not true|wrong|false)[.!:])"
)
_SIGN = r"false|true|wrong|correct|founded|hoax|myth|the case|happen|retract|debunk|denied|not to be|t so\b"
_LONGEST = 110  # characters


def find_taken_back(text: str, start: Ints, end: Ints, negated: Ints, document: Ints) -> Flags:
    """Mark each sentence that the next one retracts. `negated` gives the sentence of each negation."""
    short = negated[firsts(negated) & ((end - start)[negated] <= _LONGEST)]
    later = short[~firsts(document)[short]].tolist()
    return mask([index - 1 for index in later if _retracts(text[start[index] : end[index]])], len(start))


def _retracts(sentence: str) -> bool:
    # Most sentences are told apart without the long pattern, which is slow to compile.
    if len(sentence) > 35 and not re.search(_SIGN, sentence):
        return False
    return re.match(_RETRACTS, sentence) is not None
