"""The work that a worker is given: lines of a topics file in, finished lines of a run out."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import nutgraf
from nutgraf.corpora.jsonl import encode
from nutgraf.corpora.summary_names import split_id
from nutgraf.corpora.topics import Topic, make_topic, parse_row
from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.options import DEFAULT_WORDS
from nutgraf.rendering.json import VERSION, as_dict

FILE_OPTIONS = ("model", "background")


class Line(NamedTuple):
    """A line of a topics file. It travels unparsed, so that the workers share the cost of parsing."""

    number: int
    text: str

    @property
    def digest(self) -> str:
        """Tells whether a stored result was made from this very line."""
        data = f"{self.number}:{self.text.strip()}".encode(errors="surrogatepass")
        return hashlib.sha256(data).hexdigest()[:16]


class Result(NamedTuple):
    """A topic's line of the run, with what the parent needs to know without parsing it."""

    line: bytes
    digest: str
    status: str  # a summary's own, or "failed"
    error: str | None
    words: int  # these two go into the name of a NIST file
    letter: str


@dataclass(frozen=True)
class Job:
    """What every topic of a run shares: keywords of `summarize`, and documents that the reader knows."""

    keywords: Mapping[str, Any]
    known: tuple[Document, ...] = ()

    def run(self, lines: list[Line]) -> list[Result]:
        """Summarize each line's topic. A topic that fails gives a result that says why."""
        return [self._run(line) for line in lines]

    def fail(self, line: Line, cause: str) -> Result:
        """The result of a line that gave no summary, with as much of its topic as can be read."""
        id = topic = None
        try:
            row = parse_row(line.text)
            id = str(row["id"])
            topic = make_topic(row)
        except InputError:
            pass
        error = f"line {line.number}: {cause}"
        data = encode({"version": VERSION, "id": id, "error": error})
        return Result(
            data, line.digest, "failed", f"{error} (topic {id})" if id else error, *self._nist(topic)
        )

    def _run(self, line: Line) -> Result:
        try:
            topic = make_topic(parse_row(line.text))
            summary = nutgraf.summarize(topic.documents, **self._keywords(topic))
            data = encode({"version": VERSION, "id": topic.id} | as_dict(summary))
        except InputError as error:
            return self.fail(line, str(error))
        except Exception as error:  # a fault of ours, or no memory left: it must cost one topic only
            return self.fail(line, f"unexpected {type(error).__name__}: {error}")
        return Result(data, line.digest, summary.status, None, *self._nist(topic))

    def _keywords(self, topic: Topic) -> dict[str, Any]:
        own: dict[str, Any] = {"query": topic.query, "language": topic.language}
        if topic.words and "sentences" not in self.keywords:
            own["words"] = topic.words
        if self.keywords.get("method") == "oracle":
            own["references"] = topic.references
        return {**own, **self.keywords, "known": topic.known + self.known}

    def _nist(self, topic: Topic | None) -> tuple[int, str]:
        option = str(self.keywords.get("words", ""))
        words = int(option) if option.isdecimal() else (topic and topic.words) or DEFAULT_WORDS
        return words, split_id((topic and topic.nist_id) or "")[1]
