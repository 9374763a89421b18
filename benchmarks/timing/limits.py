"""What is left out so that a run takes minutes."""

import sys
from functools import cache

from nutgraf.errors import InputError
from nutgraf.options import Options
from nutgraf.selection.methods import METHODS, prepare

from timing.bench import Bench

_QUADRATIC = ["sumy LexRank", "sumy LSA", "summa"]  # their matrices grow with the square of the input
# At the largest size, the methods among these spend nearly all their time on the analysis that all share.
_SLOW = ["logistic", "signature", "regression", "neural", "mead", "random", "oracle", "outputs"]
_SLOW_READERS = ["rst", "html", "pdf", "docx"]


def largest(bench: Bench, name: str) -> int:
    """The most documents that a method, a peer or a reader is given."""
    if name in _QUADRATIC or (name == "sumy Luhn" and not bench.full):
        return 10
    return 1_000 if name in _SLOW + _SLOW_READERS and not bench.full else 10_000


@cache
def methods() -> list[str]:
    """Those of nutgraf's methods that can run here."""
    usable = []
    for name in METHODS:
        try:
            prepare(Options(method=name))
            usable.append(name)
        except InputError as error:
            print(f"left out {name}: {error}", file=sys.stderr)
    return usable
