"""`nutgraf pyramid`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from cyclopts import App, Parameter

from nutgraf.cli.console import write_utf8
from nutgraf.rendering.safe import json_escaped, visible

Files = Annotated[list[Path], Parameter(negative=())]
Format = Literal["text", "json"]

app = App(name="pyramid", version_flags=[], group_commands="Commands")


@app.command
def score(pan: Files, /, *, format: Format = "text") -> None:
    """Score summaries in which people have marked content units.

    The modified score is like recall, and is the one that DUC and TAC published. The original score is
    like precision, and needs the units outside the pyramid to be marked too.

    ```
    nutgraf pyramid score pans/*.pan
    ```

    Parameters
    ----------
    pan
        DUCView .pan files. Each holds its own pyramid.
    format
        A table, or JSON.
    """
    from nutgraf.evaluation.pyramid.reports import score_files, score_table

    _show(score_files(pan), format, score_table)


@app.command
def estimate(units: Path, summary: Files, /, *, language: str | None = None, format: Format = "text") -> None:
    """Estimate the Pyramid score of plain summaries, with no annotation.

    It goes by shared words, so it misses paraphrase and does not see a negation. Use it to rank
    summaries of one topic, and report it as an estimate.

    ```
    nutgraf pyramid estimate facts.txt brief-1.txt brief-2.txt
    ```

    Parameters
    ----------
    units
        A DUCView .pyr file, a JSON list, or text with one unit a line and any weight after a tab.
    summary
        Text files, one summary each.
    language
        A code such as en, de or zh. Detected unless given.
    format
        A table, or JSON that also says how much of each unit was found.
    """
    from nutgraf.evaluation.pyramid.reports import estimate_files, estimate_table

    _show(estimate_files(units, summary, language), format, estimate_table)


def _show(report: dict[str, Any], format: Format, as_table: Callable[[dict[str, Any]], str]) -> None:
    if format == "json":
        write_utf8(json_escaped(json.dumps(report, ensure_ascii=False, indent=2)) + "\n")
    else:
        sys.stdout.write(visible(as_table(report)))
