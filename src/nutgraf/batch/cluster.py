"""Workers on a Dask cluster."""

import asyncio
import logging
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from nutgraf.batch.dispatch import WorkerDiedError
from nutgraf.batch.job import Job, Line, Result
from nutgraf.batch.parcel import Parcel
from nutgraf.errors import InputError, needs_extra

with needs_extra("cluster"):
    import dask.config
    import distributed
    from distributed.comm.core import CommClosedError

CONNECT_SECONDS = 4
NO_WORKER_SECONDS = 30
_DISCONNECTED = (CancelledError, CommClosedError, ConnectionError)


class Cluster:
    """A connection to a scheduler, which itself runs again what a dead worker had or held."""

    def __init__(self, job: Job, address: str) -> None:
        if not address.strip():
            raise InputError("--scheduler needs an address, such as tcp://host:8786")
        self._address = address
        self._parcel = Parcel.pack(job)
        self._client = _connect(address)
        self.count = 0
        self._counted = self._staffed = time.monotonic()
        self._delivered = None
        try:
            with self._faults():
                self._check_machines()
        except InputError:
            self.close()
            raise

    def submit(self, lines: list[Line]) -> Any:
        """Start on a chunk."""
        with self._faults():
            # As a task's result, the parcel reaches workers that join late, and outlives any that die.
            self._delivered = self._delivered or self._client.submit(_same, self._parcel, pure=False)
            return self._client.submit(_run, self._delivered, _Sealed(lines), pure=False)

    def collect(self, ticket: Any) -> list[Result]:
        """Wait for a chunk's results."""
        with self._faults():
            while True:
                if time.monotonic() > self._counted + 1:
                    self._count_workers()
                try:
                    results: list[Result] = ticket.result(timeout=1)
                except TimeoutError:
                    continue
                return results

    def close(self) -> None:
        """Leave the cluster, which then forgets this run's work."""
        self._client.close()

    def _check_machines(self) -> None:
        """Wait for a worker, and see that all have nutgraf: Dask shuts down one that cannot load a task."""
        self._count_workers()
        while not self.count:
            time.sleep(0.2)
            self._count_workers()
        found = {"the scheduler": self._client.run_on_scheduler(find_spec, "nutgraf")}
        found |= self._client.run(find_spec, "nutgraf", on_error="ignore")
        if bare := [machine for machine, package in found.items() if package is None]:
            raise InputError(f"{self._address}: nutgraf is not installed on {', '.join(bare)}")

    def _count_workers(self) -> None:
        self._counted = time.monotonic()
        if workers := self._client.nthreads():
            self.count, self._staffed = sum(workers.values()), self._counted
        elif self._counted > self._staffed + NO_WORKER_SECONDS:
            raise InputError(
                f"{self._address}: no worker for {NO_WORKER_SECONDS} seconds; "
                f"start one with `dask worker {self._address}`, and run the same command again"
            )

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Sending large graph")
                yield
        except distributed.KilledWorker:
            self._delivered = None
            raise WorkerDiedError from None
        except InputError:
            raise
        except Exception as error:  # Dask raises here whatever was raised on any machine
            lost = self._client.status != "running" or isinstance(error, _DISCONNECTED)
            fault = "lost the scheduler" if lost else f"the cluster cannot run this job: {_cause(error)}"
            raise InputError(f"{self._address}: {fault}; run the same command again to resume") from error


def _connect(address: str) -> Any:
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # each of their faults is told in one line
    try:
        # A client's own timeout does not cover a port that accepts it and then says nothing.
        if (role := asyncio.run(asyncio.wait_for(_role(address), CONNECT_SECONDS))) != "Scheduler":
            raise ValueError(f"it is a {role}")
        # For debugging, a client would keep its last 1,000 messages, and with them the topics.
        with dask.config.set({"distributed.admin.low-level-log-length": 0}):
            return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except Exception as error:  # any other server may be there, and answer anything
        cause = (
            f"no answer in {CONNECT_SECONDS} seconds" if isinstance(error, TimeoutError) else _cause(error)
        )
        raise InputError(f"{address}: cannot reach a Dask scheduler there: {cause}") from error


async def _role(address: str) -> str:
    security = distributed.Security().get_connection_args("client")  # type: ignore[no-untyped-call]
    async with distributed.rpc(address, connection_args=security) as server:  # type: ignore[no-untyped-call]
        return str((await server.identity())["type"])


class _Sealed:
    """Keeps Dask from searching lines for tasks and keys, as it does any list or tuple."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines


def _same(parcel: Parcel) -> Parcel:
    return parcel


def _run(parcel: Parcel, sealed: _Sealed) -> list[Result]:
    return parcel.run(sealed.lines, distributed.get_worker().local_directory)


def _cause(error: BaseException) -> str:
    return " ".join(str(error).split()) or type(error).__name__
