"""A process that warms up on other text, and then times one library call on each input, once.

`Bench.warm` starts it. So no cache carries a result from one timing to the next.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import nutgraf

from timing.systems import Row, brief, system

Call = Callable[[], object]


def _summarizing(path: str, name: str, **options: Any) -> Iterator[Call]:
    summarize = system(name, **options)
    return (partial(summarize, row) for row in _rows(path))


def _reading(path: str) -> Iterator[Call]:
    def count(folder: Path) -> tuple[int, list[str]]:
        documents = nutgraf.read(folder)
        return len(documents), [file.reason for file in documents.skipped]

    return (partial(count, folder) for folder in sorted(Path(path).iterdir()))


def _rendering(path: str, formats: Sequence[str]) -> Iterator[Call]:
    from nutgraf.rendering.formats import render

    def length(summary: nutgraf.Summary, format: Any) -> int:
        return len(render(summary, format))

    return (partial(length, summary, format) for summary in map(brief, _rows(path)) for format in formats)


def _scoring(path: str, profile: str) -> Iterator[Call]:
    def recall(row: Row) -> float:
        first, *others = row["references"]
        return nutgraf.rouge(first, others, profile, language=row["language"])["ROUGE-2"].recall

    return (partial(recall, row) for row in _rows(path))


def _rows(path: str) -> Iterator[Row]:
    with Path(path).open(encoding="utf-8") as file:
        yield from map(json.loads, file)


def main() -> None:
    job, warm_up, path, cpu, options = json.load(sys.stdin)
    calls = {"summarize": _summarizing, "read": _reading, "render": _rendering, "rouge": _scoring}[job]
    clock = time.process_time if cpu else time.perf_counter
    for call in calls(warm_up, **options):
        call()
    times, results = [], []
    for call in calls(path, **options):
        start = clock()
        results.append(call())
        times.append(clock() - start)
    json.dump([times, results], sys.stdout)
