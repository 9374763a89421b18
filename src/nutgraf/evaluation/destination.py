"""Keeping a report from replacing the files that it scores."""

from collections.abc import Sequence
from pathlib import Path

from nutgraf.corpora.summary_names import SummaryName
from nutgraf.errors import InputError


def check_destination(output: Path, inputs: Sequence[Path]) -> None:
    """Refuse, before any work, to write over an input or over what looks like a run."""
    if not output.parent.is_dir():
        raise InputError(f"{output}: there is no folder {output.parent}")
    if not output.is_file():
        return
    if any(each.exists() and output.samefile(each) for each in inputs):
        raise InputError(f"--output {output} is also an input; choose another name")
    if ".jsonl" in output.name.lower() or SummaryName.parse(output.name):
        raise InputError(f"--output {output} would replace summaries or topics; choose another name")
