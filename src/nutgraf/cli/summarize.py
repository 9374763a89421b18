"""The `summarize` command."""

import shutil
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

import nutgraf
from nutgraf.cli import console
from nutgraf.cli.options import BriefOptions
from nutgraf.documents import Documents
from nutgraf.errors import InputError
from nutgraf.files import written_whole
from nutgraf.rendering import text
from nutgraf.rendering.account import skipped_lines
from nutgraf.rendering.citations import remarks
from nutgraf.rendering.destination import check_destination, check_unread, is_replaceable
from nutgraf.rendering.formats import Format, format_of, render
from nutgraf.summary import Summary

Repeated = Annotated[list[str] | None, Parameter(consume_multiple=False, negative=())]

_WIDEST = 88  # columns; longer lines are hard to read
_WARNINGS = 20


def summarize(
    *paths: str,
    options: BriefOptions | None = None,
    known: Repeated = None,
    include: Repeated = None,
    exclude: Repeated = None,
    column: str | None = None,
    format: Format | None = None,
    output: Annotated[Path | None, Parameter(alias="-o")] = None,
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
        Read only the files that match a pattern, such as '*.pdf'. Repeatable.
    exclude
        Leave out the files that match a pattern. Repeatable.
    column
        The column of a table that holds the text.
    format
        Taken from the suffix of --output unless given, and otherwise text.
    output
        A file to write in place of standard output. It never replaces an input.
    """
    if not paths:
        raise InputError("name a file or folder to summarize, or - for standard input")
    keywords = (options or BriefOptions()).keywords()
    output = None if output == Path("-") else output
    format = format or (format_of(output) if output else "text")
    if output:
        stored = [keywords[name] for name in ("model", "background") if name in keywords]
        check_destination(output, [*paths, *(known or ()), *stored])
    ignore = [output] if output and is_replaceable(output) else []

    def read(*names: str) -> Documents:
        found: Documents = nutgraf.read(
            *names, include=include or (), exclude=exclude or (), column=column, ignore=ignore
        )
        if output:
            check_unread(output, found)
        return found

    documents, seen = read(*paths), read(*known) if known else Documents()
    with console.status(f"Summarizing {len(documents):,} documents..."):
        summary = nutgraf.summarize(documents, known=seen, **keywords)

    # Text on a terminal ends with these same lines, and once is enough.
    repeated = format == "text" and not output and sys.stdout.isatty() and sys.stderr.isatty()
    unread = [file for file in seen.skipped if file not in summary.skipped]
    for line in skipped_lines(unread if repeated else [*summary.skipped, *unread], _WARNINGS):
        console.warn(f"skipped {line}")
    for remark in () if repeated else remarks(summary):
        console.warn(remark)
    _write(summary, format, output)


def _write(summary: Summary, format: Format, output: Path | None) -> None:
    if output:
        with written_whole(output) as scratch:
            scratch.write_bytes(render(summary, format).encode())
    elif format == "text":
        width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else None
        sys.stdout.write(text.render(summary, width=width, colour=console.wants_colour()))
    else:
        console.write_utf8(render(summary, format))
