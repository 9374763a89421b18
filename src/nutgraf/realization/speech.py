"""Transcribed speech: hesitations, a transcriber's marks, and spaces before punctuation."""

import re

from nutgraf.summary import Span

_NOISE = (
    r"(?:[Uu][hm]m?|[Ee]rm|Mm|\{(?:(?:non)?vocalsound|disfmarker|pause|comment)\}"
    r"|\[(?:crosstalk|laughter|pause)\])(?![\w'-])"
)
_WARM_UP = (
    rf"(?:(?:{_NOISE}|(?:[Aa]nd|[Bb]ut|[Oo]h"
    r"|[Ss]o(?! (?:far|long|many|much|few|little|that|as|do|did|does|is)\b))(?= |,)"
    r"|(?:[Ww]ell|[Yy]eah|[Rr]ight|[Ll]ike|[Oo]kay|OK|[Aa]lright)(?= ?,))(?: ?,)? )++(?=\w)"
)
_HESITATION = rf" {_NOISE}(?: ?,)?| (I|we|the|a|and|of)(?= (?:{_NOISE} )?\1 )| (?=[,.?!;](?: |$))"


def hesitations(sentence: str) -> list[Span]:
    """The cuts of "um", {pause}, a word said twice, and the "So, yeah" that starts a turn."""
    # Most piles hold no speech, so these patterns are compiled on first use.
    cuts = [opener.span()] if (opener := re.match(_WARM_UP, sentence)) else []
    return cuts + [found.span() for found in re.finditer(_HESITATION, sentence)]
