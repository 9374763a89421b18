"""The `summarize` command."""

import shutil
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

import nutgraf
from nutgraf.cli import console
from nutgraf.cli.options import BriefOptions, OptionalOutput, Repeated
from nutgraf.documents import Documents, Skipped
from nutgraf.files import written_whole
from nutgraf.options import Options
from nutgraf.rendering import text
from nutgraf.rendering.account import counted, skipped_lines
from nutgraf.rendering.citations import remarks
from nutgraf.rendering.destination import (
    check_destination,
    check_unread,
    is_replaceable,
    without_earlier_briefs,
)
from nutgraf.rendering.formats import Format, format_of, render
from nutgraf.summary import Summary

_WIDEST = 88  # columns; longer lines are hard to read
_WARNINGS = 20


def summarize(
    *paths: Annotated[str, Parameter(name="PATH")],
    options: BriefOptions | None = None,
    known: Repeated = None,
    include: Repeated = None,
    exclude: Repeated = None,
    column: str | None = None,
    format: Format | None = None,
    output: OptionalOutput = None,
) -> None:
    """Write a short brief of files or folders, with a source for every sentence.

    ```
    nutgraf summarize reports/
    nutgraf summarize reports/ --query "who is paying?" --words 60
    nutgraf summarize today/ --known yesterday/
    nutgraf summarize reports/ --timeline --output brief.html
    ```

    Parameters
    ----------
    paths
        Files, folders (searched recursively), http(s) addresses, or - for standard input.
    known
        A file or folder that you have already read: the brief holds only what is new. Repeatable.
    include
        Summarize only the files that match a pattern, such as '*.pdf'. Repeatable.
        What --known names is always read whole.
    exclude
        Leave out the files that match a pattern. Repeatable.
    column
        The column of a table that holds the text.
    format
        Taken from the suffix of --output unless given, and otherwise text.
    output
        A file to write in place of standard output. It never replaces an input.
    """
    keywords = (options or BriefOptions()).keywords()
    Options(**keywords)  # a bad option is refused before a long read
    output = None if output == Path("-") else output
    format = format or (format_of(output) if output else "text")
    if output:
        stored = [keywords[name] for name in ("model", "background") if name in keywords]
        check_destination(output, [*paths, *(known or ()), *stored])
    ignore = [output] if output and is_replaceable(output) else []
    read = partial(nutgraf.read, column=column, ignore=ignore)

    with console.status("Reading..."):
        documents = read(paths, include=include or (), exclude=exclude or ())
        # The patterns choose what to summarize. All that was named as known stays known.
        seen = read(known) if known else Documents()
    if output:
        check_unread(output, documents)
        check_unread(output, seen)
    documents = without_earlier_briefs(documents, paths)
    with console.status(f"Summarizing {counted(len(documents), 'document')}..."):
        summary = nutgraf.summarize(documents, known=seen, **keywords)

    # Text on a terminal ends with the same lines, and once is enough.
    if not (format == "text" and not output and sys.stdout.isatty() and sys.stderr.isatty()):
        _warn(summary.skipped, remarks(summary))
    _warn([file for file in seen.skipped if file not in summary.skipped], [])
    _write(summary, format, output)


def _warn(skipped: Sequence[Skipped], notes: list[str]) -> None:
    for line in skipped_lines(skipped, _WARNINGS):
        console.warn(f"skipped {line}")
    for note in notes:
        console.warn(note)


def _write(summary: Summary, format: Format, output: Path | None) -> None:
    if output:
        with written_whole(output) as scratch:
            scratch.write_bytes(render(summary, format).encode())
    elif format == "text":
        width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else None
        sys.stdout.write(text.render(summary, width=width, colour=console.wants_colour()))
    else:
        console.write_utf8(render(summary, format))
