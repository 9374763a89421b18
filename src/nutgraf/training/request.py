"""What a trainer is asked to do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


def _silent(line: str) -> None:
    """The library never prints."""


@dataclass(frozen=True)
class TrainingRequest:
    """The arguments of `nutgraf train`."""

    paths: Sequence[Path]  # topics files and .story folders
    output: Path
    validation: Path | None = None
    vectors: Path | None = None
    settings: Mapping[str, object] = field(default_factory=dict)  # as given; the trainer parses them
    report: Callable[[str], None] = _silent  # takes a line of results, such as an epoch's loss
    progress: Callable[[str], None] = _silent  # takes a line that only someone watching needs
