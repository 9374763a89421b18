"""`nutgraf evaluate`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from nutgraf.cli.console import warn, write_utf8
from nutgraf.cli.options import OptionalOutput, Repeated
from nutgraf.cli.progress import progress
from nutgraf.files import written_whole
from nutgraf.rendering.safe import json_escaped, visible


def evaluate(
    topics: Path,
    run: Annotated[list[Path], Parameter(negative=())],
    /,
    *,
    profile: Literal["nist", "ling573", "cnndm"] = "nist",
    metric: Repeated = None,
    words: int | None = None,
    language: str | None = None,
    format: Literal["text", "json", "html"] | None = None,
    output: OptionalOutput = None,
) -> None:
    """Score runs against the topics' references: ROUGE with 95% intervals, and reading faults.

    With several runs, each is tested against the first. A topic that a run lacks is named and scores zero.

    ```
    nutgraf evaluate topics.jsonl lead.jsonl coverage.jsonl
    nutgraf evaluate topics.jsonl peers/ --profile ling573 --output scores.html
    ```

    Parameters
    ----------
    topics
        JSON Lines, one topic a line, with its references.
    run
        JSON Lines with an id and a text on each line, or a folder of files named like D1001-A.M.100.A.1.
    profile
        nist: as at DUC and TAC. ling573: 100 words, no stop words. cnndm: as in CNN/DailyMail papers.
    metric
        Only this metric, such as ROUGE-2, which is quicker. May be repeated.
    words
        The budget, in place of each topic's own.
    language
        A code such as en, de or zh, in place of each topic's own.
    format
        Text, unless the output's name ends in .json or .html. Those two show each topic.
    output
        A file to write, in place of standard output.
    """
    from nutgraf.evaluation import destination, inputs, reports, results

    if output:
        destination.check_destination(output, [topics, *run])
    judged = inputs.read_judged_topics(topics, words, language, warn)
    runs = [each for path in run for each in inputs.read_runs(path, warn)]
    for gap in (line for each in runs for line in inputs.gaps(each, judged)):
        warn(gap)
    with progress("Topics scored", len(judged)) as advance:
        scored = results.evaluate(judged, runs, profile, metric, advance)

    chosen = format or reports.format_for(output)
    report = (json_escaped if chosen == "json" else visible)(reports.FORMATS[chosen](scored))
    if output:
        with written_whole(output) as scratch:
            scratch.write_bytes(report.encode())
    else:
        (sys.stdout.write if chosen == "text" else write_utf8)(report)
