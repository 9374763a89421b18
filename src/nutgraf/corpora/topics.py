"""Topics files: JSON Lines, one set of documents a line."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nutgraf.documents import Document
from nutgraf.files import read_lines


@dataclass(frozen=True, slots=True)
class Topic:
    """Documents to summarize together, with the summaries that people wrote of them."""

    id: str
    documents: tuple[Document, ...]
    query: str | None = None  # the title and the narrative
    known: tuple[Document, ...] = ()
    references: tuple[str, ...] = ()
    words: int | None = None
    language: str | None = None
    nist_id: str | None = None


def read_topics(path: Path) -> Iterator[Topic]:
    """Stream the topics of a file."""
    for line in read_lines(path):
        row = json.loads(line)
        yield Topic(
            row["id"],
            tuple(Document(**d) for d in row["documents"]),
            "\n".join(filter(None, [row.get("title"), row.get("narrative")])) or None,
            tuple(Document(**d) for d in row.get("known", ())),
            tuple(row.get("references", ())),
            row.get("words"),
            row.get("language"),
        )
