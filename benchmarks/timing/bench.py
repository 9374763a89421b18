"""One run's inputs, written when first needed, and the measurements that its sections share."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from nutgraf.files import read_lines

import sample_files
from timing import processes
from timing.systems import Row
from timing.texts import articles

SIZES = {1: "one article", 10: "one topic", 1_000: "1,000 documents", 10_000: "10,000 documents"}

_BENCHMARKS = str(Path(__file__).parent.parent)
_WARM = f"import sys; sys.path.insert(0, {_BENCHMARKS!r}); from timing.warm import main; main()"


class Cost(NamedTuple):
    """The time and the result of each call in one process, and its peak memory."""

    times: Sequence[float]
    results: Sequence[Any]
    megabytes: float

    @property
    def seconds(self) -> float:
        """The mean time of a call."""
        return fmean(self.times)


@dataclass
class Bench:
    """A size is a number of documents. Sizes 1 and 10 come from every topic of a set, and others in bulk."""

    data: Path
    topic_set: str
    scratch: Path
    plot: Path
    cpu: bool  # count CPU time, not the clock's
    full: bool  # lift the caps on size
    _measured: dict[str, Cost] = field(default_factory=dict)

    @cached_property
    def rows(self) -> list[Row]:
        """The topics of the set."""
        return self._rows_of(self.topic_set)

    @cached_property
    def bulk(self) -> list[str]:
        """10,000 articles."""
        return articles(self.data)

    def topics(self, size: int) -> Path:
        """A topics file in which each topic has `size` documents."""
        if size <= 10:
            return self.write(f"{size}.jsonl", (_cut(row, size) for row in self.rows))
        return self.write(f"{size}.jsonl", [self.pile(0, size)])

    def pile(self, start: int, size: int) -> Row:
        """A topic of articles from the bulk. Its reference is there only for the oracle to work on."""
        documents = [{"id": str(n), "text": self.bulk[n]} for n in range(start, start + size)]
        return {"id": f"T{start}", "documents": documents, "references": self.rows[0]["references"]}

    def write(self, name: str, rows: Iterable[Row]) -> Path:
        """A file of JSON Lines in the scratch folder."""
        if not (path := self.scratch / name).exists():
            path.write_text("".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows), "utf-8")
        return path

    def folders(self, suffix: str, size: int) -> Path:
        """A folder of folders `0`, `1` and so on, each of which holds `size` documents in one format."""
        return self._folders(suffix, self.topics(size))

    def summarizing(self, name: str, size: int, repeat: int = 0, **options: Any) -> Cost:
        """A method's or a peer's cost, warm."""
        return self.warm("summarize", self.topics(size), repeat, name=name, **options)

    def reading(self, suffix: str, size: int) -> Cost:
        """A reader's cost, warm, with a warning if it did less than all the work."""
        cost = self.warm("read", self.folders(suffix, size), warm_up=self._folders(suffix, self._warm_up))
        for _, skipped in cost.results:
            if skipped:
                print(f"{len(skipped)} of {size} .{suffix} files were skipped: {skipped[0]}", file=sys.stderr)
        return cost

    def warm(
        self, job: str, path: Path, repeat: int = 0, warm_up: Path | None = None, **options: Any
    ) -> Cost:
        """Run a job of warm.py. Sections that ask for the same `repeat` of a job get the same figures."""
        request = json.dumps([job, str(warm_up or self._warm_up), str(path), self.cpu, options])
        if (key := f"{repeat} {request}") not in self._measured:
            run = processes.run([sys.executable, "-c", _WARM], stdin=request)
            self._measured[key] = Cost(*json.loads(run.printed), run.megabytes)
        return self._measured[key]

    def cold(self, *arguments: object, repeats: int = 2, program: object = processes.NUTGRAF) -> Cost:
        """A whole command at its fastest. A first run may have to cache bytecode, so two are the default."""
        runs = [processes.run([program, *arguments]) for _ in range(repeats)]
        seconds = min(run.cpu_seconds if self.cpu else run.seconds for run in runs)
        return Cost([seconds], [runs[-1].printed], runs[-1].megabytes)

    @cached_property
    def _warm_up(self) -> Path:
        other = "duc2003" if self.topic_set != "duc2003" else "tac2009-a"
        return self.write("warm-up.jsonl", self._rows_of(other)[:3])

    def _rows_of(self, topic_set: str) -> list[Row]:
        return [json.loads(line) for line in read_lines(self.data / "topics" / f"{topic_set}.jsonl")]

    def _folders(self, suffix: str, topics: Path) -> Path:
        if not (parent := self.scratch / f"{topics.stem}-{suffix}").exists():
            for number, row in enumerate(islice(map(json.loads, read_lines(topics)), 5)):
                texts = [sample_files.paragraphs(document["text"]) for document in row["documents"]]
                sample_files.write(texts, suffix, parent / str(number))
        return parent


def _cut(row: Row, size: int) -> Row:
    return row | {"documents": row["documents"][:size]}
