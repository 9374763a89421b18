"""Workers on this machine.

Each has a pipe of its own. ProcessPoolExecutor's share one, and it waits for ever on a worker that is
killed while writing to it.
"""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import LifoQueue

from nutgraf.batch.dispatch import WorkerDiedError
from nutgraf.batch.job import Job, Line, Result

_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def usable_cores() -> int:
    """The cores that this process is allowed to run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def one_thread() -> Iterator[None]:
    """Keep BLAS to one thread in the processes that start, or first import NumPy, inside the block.

    A topic's matrices are too small to gain from more, and sums then round alike on any number of cores.
    """
    before = {name: os.environ[name] for name in _THREAD_LIMITS if name in os.environ}
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    try:
        yield
    finally:
        for name in _THREAD_LIMITS:
            del os.environ[name]
        os.environ.update(before)


class Processes:
    """Worker processes, each started when it is first needed and again after it dies."""

    def __init__(self, job: Job, count: int) -> None:
        self.count = count
        self._threads = ThreadPoolExecutor(count)  # each waits on one process
        self._workers = [_Worker(job) for _ in range(count)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def submit(self, lines: list[Line]) -> Future[list[Result]]:
        """Start on a chunk."""
        return self._threads.submit(self._run, lines)

    def collect(self, ticket: Future[list[Result]]) -> list[Result]:
        """Wait for a chunk's results."""
        return ticket.result()

    def close(self) -> None:
        """Stop at once, and drop the work in hand."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.end()

    def _run(self, lines: list[Line]) -> list[Result]:
        worker = self._idle.get()
        try:
            return worker.run(lines)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._process: BaseProcess | None = None

    def run(self, lines: list[Line]) -> list[Result]:
        try:
            if not self._process:
                self._start()
            self._pipe.send(lines)
            results: list[Result] = self._pipe.recv()
        except (EOFError, OSError):
            self.end()
            raise WorkerDiedError from None
        return results

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a process with threads cannot safely be forked
        self._pipe, far_end = context.Pipe()
        with far_end:  # held by the worker alone, so that its death closes the pipe
            process = context.Process(target=_serve, args=(far_end,), daemon=True)
            process.start()
        self._process = process
        self._pipe.send(self._job)


def _serve(pipe: Connection) -> None:
    """A worker's life, which ends when the pipe closes, even if the parent was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    with suppress(EOFError, OSError):
        job = pipe.recv()
        while True:
            pipe.send(job.run(pipe.recv()))
