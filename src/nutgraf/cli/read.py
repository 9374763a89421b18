"""`nutgraf read`: each document as it was read."""

import json
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from nutgraf.cli.console import warn_skipped, write_utf8
from nutgraf.cli.options import Repeated
from nutgraf.rendering.safe import json_escaped

if TYPE_CHECKING:
    from nutgraf.documents import Document


def read(
    *paths: Annotated[str, Parameter(name="PATH")],
    include: Repeated = None,
    exclude: Repeated = None,
    column: str | None = None,
) -> None:
    """Show each document as it was read: one line of JSON, with the text that citations index.

    Each block is a stretch of that text. Only those of kind prose, item and turn are ever quoted.

    Example: nutgraf read reports/ --include '*.pdf' | jq -r .text

    Parameters
    ----------
    paths
        Files, folders, http(s) addresses, or - for standard input.
    include
        Read only files that match this glob, such as '*.pdf'. May be repeated.
    exclude
        Leave out files and folders that match this glob, such as drafts. May be repeated.
    column
        The column of a table, or the field of JSON records, that holds the text.
    """
    from nutgraf.reading.paths import read as read_paths

    documents = read_paths(paths, include=include or (), exclude=exclude or (), column=column)
    warn_skipped(documents.skipped)
    for document in documents:
        write_utf8(json_escaped(json.dumps(_fields(document), ensure_ascii=False)) + "\n")


def _fields(document: "Document") -> dict[str, Any]:
    return {
        "version": 1,
        "id": document.id,
        "headline": document.headline,
        "date": document.date and document.date.isoformat(),
        "time": document.time and document.time.isoformat(),
        "text": document.text,
        "blocks": [
            {name: value for name, value in block._asdict().items() if value not in (None, ())}
            for block in document.blocks
        ],
    }
