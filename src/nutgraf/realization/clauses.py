"""Clauses that a sentence can do without, and stay both grammatical and true.

No cut takes a negation, a condition, a hedge, the source of a claim or a piece of code.
"""

from typing import NamedTuple

from nutgraf.realization.asides import asides, first_clause, role
from nutgraf.realization.endings import endings
from nutgraf.realization.parts import Parts
from nutgraf.summary import Span
from nutgraf.text.cues import word_set

# In a contract, a definition or an instruction, every clause counts.
_BINDING = word_set(
    "shall hereby herein hereof thereof hereunder pursuant means License Licensee you You your"
)
_MOST_ENDINGS = 3


class Clauses(NamedTuple):
    """The cuts that a sentence allows."""

    inner: list[Span]  # asides, dropped together
    ends: list[Span]  # one at most is made; each keeps any closing attribution
    front: Span | None = None  # a first clause that can go, leaving the second
    role: Span | None = None  # says who the subject is, and can go only if the reader already knows


_NONE = Clauses([], [])


def find_clauses(sentence: str) -> Clauses:
    """Find the cuts in a masked English sentence."""
    parts = Parts(sentence) if sentence.endswith(".") and ": " not in sentence else None
    if not parts:
        return _NONE
    ends = endings(parts)[-_MOST_ENDINGS:]
    found = (
        Clauses([*asides(parts)], ends, first_clause(parts), role(parts)) if parts[1:] else Clauses([], ends)
    )
    return found if any(found) and _BINDING.isdisjoint(sentence.split()) else _NONE
