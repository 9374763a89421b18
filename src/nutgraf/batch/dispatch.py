"""Hand lines to workers and take the results back in order, however many workers die."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, Protocol

from nutgraf.batch.job import Job, Line, Result
from nutgraf.errors import InputError

# About 70 ms of work: enough to hide the cost of sending it, and little to lose.
_CHUNK_CHARACTERS = 500_000
_CHUNK_LINES = 64
_TRIES = 2


class WorkerDiedError(Exception):
    """A worker died, perhaps because of the lines that it was given."""


class Workers(Protocol):
    """Processes, on this machine or others, that run one job."""

    @property
    def count(self) -> int:
        """How many chunks they can work on at once."""

    def submit(self, lines: list[Line]) -> Any:
        """Start on a chunk, and give a ticket for `collect`."""

    def collect(self, ticket: Any) -> list[Result]:
        """Wait for a chunk's results. Raises WorkerDiedError if they will never come."""


def chunked(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Group lines into pieces of work of about one size."""
    chunk, size = [], 0
    for line in lines:
        chunk.append(line)
        size += len(line.text)
        if size >= _CHUNK_CHARACTERS or len(chunk) == _CHUNK_LINES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def in_order(job: Job, chunks: Iterator[list[Line]], workers: Workers) -> Iterator[list[Result]]:
    """Stream each chunk's results. Only a few chunks for each worker are ever in memory."""
    sent: deque[tuple[list[Line], Any]] = deque()
    while True:
        while len(sent) < 4 * workers.count and (chunk := next(chunks, None)):
            sent.append((chunk, workers.submit(chunk)))
        if not sent:
            return
        chunk, ticket = sent.popleft()
        try:
            yield workers.collect(ticket)
        except WorkerDiedError:
            yield from ([_alone(job, line, workers)] for line in chunk)


def _alone(job: Job, line: Line, workers: Workers) -> Result:
    """Run one line by itself, which shows whether it is what kills workers."""
    if results := _attempt([line], workers):
        return results[0]
    if _attempt([], workers) is None:
        raise InputError("the workers die as they start; run the same command again to resume")
    # A worker has just shown itself healthy, so one more death is this line's doing.
    if results := _attempt([line], workers):
        return results[0]
    return job.fail(line, "every worker that tried this topic died, perhaps for lack of memory")


def _attempt(lines: list[Line], workers: Workers) -> list[Result] | None:
    for _ in range(_TRIES):
        try:
            return workers.collect(workers.submit(lines))
        except WorkerDiedError:
            continue
    return None
