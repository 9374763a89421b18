"""Workers on this machine."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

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
    """A pool of processes that is replaced when one of them dies."""

    def __init__(self, job: Job, count: int) -> None:
        self.count = count
        self._job = job
        self._pool = self._start()

    def submit(self, lines: list[Line]) -> Future[list[Result]] | None:
        """Start on a chunk. A pool that is already broken is left for `collect` to report."""
        try:
            return self._pool.submit(self._job.run, lines)
        except BrokenProcessPool:
            return None

    def collect(self, ticket: Future[list[Result]] | None) -> list[Result]:
        """Wait for a chunk's results."""
        if ticket is not None and not isinstance(ticket.exception(), BrokenProcessPool):
            return ticket.result()
        self.close()
        self._pool = self._start()
        raise WorkerDiedError

    def close(self) -> None:
        """Stop the processes, and drop the work that they have not begun."""
        self._pool.shutdown(cancel_futures=True)

    def _start(self) -> ProcessPoolExecutor:
        # Not forked: the parent has threads, such as the progress bar's.
        return ProcessPoolExecutor(self.count, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
