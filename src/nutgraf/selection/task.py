"""What a method is handed beside the Cluster and its own settings."""

from typing import Any, NamedTuple

from nutgraf.options import Budget
from nutgraf.text.background import Background


class Task(NamedTuple):
    """The limits of one brief, and the things that only some methods use."""

    budget: Budget
    verbatim: bool = False
    model: Any = None  # whatever the method's `load` returned
    background: Background | None = None  # what `--background` loaded, if it was given
    timeline: bool = False  # the sentences will be told by date
    references: tuple[str, ...] = ()  # empty for every method but the oracle
