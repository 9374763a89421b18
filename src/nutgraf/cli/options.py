"""The options that `summarize` and `batch` share."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from cyclopts import Parameter

from nutgraf.errors import InputError

# An option that takes one value each time that it is given.
Repeated = Annotated[list[str] | None, Parameter(consume_multiple=False, negative=())]
Output = Annotated[Path, Parameter(alias="-o")]
OptionalOutput = Annotated[Path | None, Parameter(alias="-o")]
Assignments = Annotated[Repeated, Parameter(name="--set")]


@Parameter(name="*", negative=())
@dataclass(frozen=True, kw_only=True)
class BriefOptions:
    """How a brief is made.

    Parameters
    ----------
    words
        The budget: a number of words (100 unless given), or a share of the input such as 10%.
    sentences
        A number of sentences, in place of a word budget.
    query
        A question or subject that the brief should answer, in quotes. Use the documents' own words.
    group
        A paragraph for each story, for each file, or all as one subject.
    timeline
        Order the brief by date, and date each line.
    since
        Leave out documents before this date, such as 2026-04-21.
    until
        Leave out documents after this date.
    verbatim
        Keep every sentence whole.
    language
        A code such as en, de or zh. Detected unless given.
    method
        coverage, logistic, lexrank, signature, regression, neural, mead, lead, random or oracle.
    model
        Weights from `nutgraf train`, in place of the shipped ones.
    background
        Word counts from `nutgraf background`, in place of general word frequencies.
    assignments
        A method's own parameter as NAME=VALUE, such as threshold=0.2.
    """

    words: str | None = None
    sentences: int | None = None
    query: str | None = None
    group: Literal["story", "file", "none"] = "story"
    timeline: bool = False
    since: str | None = None
    until: str | None = None
    verbatim: bool = False
    language: str | None = None
    method: str = "coverage"
    model: Path | None = None
    background: Path | None = None
    assignments: Assignments = None

    def keywords(self) -> dict[str, Any]:
        """The options that have a value, as keywords of `nutgraf.summarize`."""
        given = {name: value for name, value in vars(self).items() if value is not None}
        return given | {"settings": parse_assignments(given.pop("assignments", None))}


def parse_assignments(assignments: list[str] | None) -> dict[str, str]:
    """Turn `--set NAME=VALUE` arguments into a mapping."""
    settings = {}
    for assignment in assignments or ():
        name, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f"--set {assignment}: write it as NAME=VALUE")
        settings[name.strip()] = value.strip()
    return settings
