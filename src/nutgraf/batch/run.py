"""A batch from start to end: resume what was begun, do the rest, and give the run its name."""

import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, starmap
from pathlib import Path

from nutgraf.batch.dispatch import chunked, in_order
from nutgraf.batch.job import Job, Line, Result
from nutgraf.batch.journal import Journal, open_journal
from nutgraf.batch.nist_files import NistFolder
from nutgraf.batch.processes import Processes, one_thread, usable_cores
from nutgraf.batch.settings import check, describe
from nutgraf.corpora.jsonl import check_output, write_lines
from nutgraf.corpora.topics import topic_lines
from nutgraf.errors import InputError

_SECONDS_ALONE = 1.0  # a run that is over by then would lose more to starting workers than it gains


@dataclass(frozen=True, kw_only=True)
class Batch:
    """What to summarize, where the results go, and who does the work."""

    topics: Path
    output: Path
    job: Job
    overwrite: bool = False
    nist: NistFolder | None = None
    workers: int | None = None  # unless given, one for each core once the run has proved long
    scheduler: str | None = None


def run(batch: Batch, advance: Callable[[int], None], warn: Callable[[str], None]) -> Counter[str]:
    """Run a batch, and count its topics by status. `warn` hears of each topic that fails."""
    with one_thread():
        _check(batch)
        with open_journal(batch.output, describe(batch.job), batch.overwrite) as journal:
            lines = _lines_left(batch.topics, journal)
            with closing(_work(batch, chunked(lines), journal)) as fresh:
                tally = _follow(chain(journal.results(), fresh), batch.topics, journal, advance, warn)
            for fault in batch.nist.write(journal.results, batch.overwrite) if batch.nist else ():
                warn(f"{batch.topics}, {fault}")
                tally["failed"] += 1
            write_lines(batch.output, (result.line for result in journal.results()))
    return tally


def count_topics(path: Path) -> int | None:
    """How many topics a file holds, unless it is a pipe, which can be read only once."""
    return sum(1 for _ in topic_lines(path)) if path.is_file() else None


def _check(batch: Batch) -> None:
    if batch.workers is not None and batch.workers < 1:
        raise InputError(f"--workers {batch.workers}: it must be 1 or more")
    check_output(batch.output, batch.topics)
    if batch.output.exists() and not batch.overwrite:
        raise InputError(f"{batch.output}: it exists; give --overwrite to replace it")
    check(batch.job)


def _lines_left(topics: Path, journal: Journal) -> Iterator[Line]:
    """Pass over the lines that the journal has done, making sure that they are the same lines."""
    lines = starmap(Line, topic_lines(topics))
    for result in journal.results():
        line = next(lines, None)
        if line is None or line.digest != result.digest:
            where = f"differs at line {line.number}" if line else "is shorter"
            if not topics.is_file():
                raise InputError(f"{journal.path}: it was begun on other topics; remove it to start afresh")
            journal.clash(f"it was begun on other topics ({topics} {where})")
            return starmap(Line, topic_lines(topics))
    return lines


def _work(batch: Batch, chunks: Iterator[list[Line]], journal: Journal) -> Generator[Result, None, None]:
    """Do the chunks, and keep each result before it is passed on."""
    with closing(_results(batch, chunks)) as done:
        for results in done:
            journal.append(results)
            yield from results


def _results(batch: Batch, chunks: Iterator[list[Line]]) -> Generator[list[Result], None, None]:
    if batch.scheduler is not None:
        from nutgraf.batch.cluster import Cluster

        with closing(Cluster(batch.job, batch.scheduler)) as cluster:
            yield from in_order(batch.job, chunks, cluster)
        return

    count = batch.workers or usable_cores()
    if count == 1 or batch.workers is None:
        deadline = time.monotonic() + _SECONDS_ALONE
        for chunk in chunks:
            yield batch.job.run(chunk)
            if count > 1 and time.monotonic() > deadline:
                break
        else:
            return
    with closing(Processes(batch.job, count)) as processes:
        yield from in_order(batch.job, chunks, processes)


def _follow(
    results: Iterator[Result],
    topics: Path,
    journal: Journal,
    advance: Callable[[int], None],
    warn: Callable[[str], None],
) -> Counter[str]:
    """Report results as they come. Failures wait for a success, so that a useless file costs one line."""
    tally: Counter[str] = Counter()
    failures = []
    for result in results:
        tally[result.status] += 1
        advance(1)
        if result.error:
            failures.append(f"{topics}, {result.error}")
        if tally.total() > tally["failed"]:
            for failure in failures:
                warn(failure)
            failures.clear()
    if tally.total() == tally["failed"]:
        journal.discard()
        others = f"; all {len(failures)} topics failed" if len(failures) > 1 else ""
        raise InputError(failures[0] + others if failures else f"{topics}: holds no topics")
    return tally
