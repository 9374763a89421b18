"""Against a real scheduler and workers, on loopback, in a folder where the client's paths mean nothing."""

import json
import shutil
import socket
import subprocess
import sys
import time
import tracemalloc
from contextlib import closing
from dataclasses import replace
from importlib import resources
from pathlib import Path

import pytest

from nutgraf.batch import cluster as cluster_module
from nutgraf.batch.job import Job, Line
from nutgraf.batch.parcel import Parcel

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Dask:
    def __init__(self, folder):
        self.folder = folder
        self.processes = []
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        deadline = time.monotonic() + 60
        while not (found := self.announced()):
            assert self.scheduler.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        self.address = found

    def announced(self):
        try:
            return json.loads((self.folder / "scheduler.json").read_text())["address"]
        except (OSError, ValueError):
            return None

    def start(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def worker(self, threads=1):
        options = ["--no-nanny", "--nthreads", str(threads), "--local-directory", "scratch"]
        return self.start("worker", self.address, *options)


@pytest.fixture
def dask(tmp_path_factory):
    dask = Dask(tmp_path_factory.mktemp("elsewhere"))
    yield dask
    for process in dask.processes:
        process.kill()
        process.wait()


def test_a_cluster_gives_the_same_bytes_with_our_files_though_a_worker_is_killed(
    dask, topics, bulky, batch, under_way, monkeypatch
):
    first = dask.worker()
    topics(*[bulky] * 40, "{broken", *[bulky] * 40)
    shutil.copy(resources.files("nutgraf") / "models/logistic.npz", "mine.npz")
    Path("corpus.jsonl").write_text('{"text": "The bridge closed."}\n{"text": "The docks flooded."}\n')
    code = "from nutgraf.cli.app import main; main()"
    subprocess.run(
        [sys.executable, "-c", code, "background", "corpus.jsonl", "--output", "counts"], check=True
    )
    options = "--method logistic --model mine.npz --background counts"
    _, expected = batch(f"{options} --workers 1", "local.jsonl")

    process = under_way(f"{options} --scheduler {dask.address}", lines=45)
    first.kill()
    dask.worker(threads=2)
    dask.worker()

    assert process.finish() == (1, expected)
    assert Path("run.jsonl").read_bytes() == Path("local.jsonl").read_bytes()

    parcel = replace(Parcel.pack(Job({})), release="0.0.1")
    monkeypatch.setattr(Parcel, "pack", lambda job: parcel)
    status, [line] = batch(f"--scheduler {dask.address}", "other.jsonl")
    assert status == 2 and "the client has 0.0.1" in line


def test_without_workers_or_scheduler_the_run_stops_and_can_be_resumed(
    dask, topics, bulky, batch, under_way, monkeypatch
):
    topics(*[bulky] * 60)
    monkeypatch.setattr(cluster_module, "NO_WORKER_SECONDS", 0)
    status, [line] = batch(f"--scheduler {dask.address}")
    assert status == 2 and "no worker" in line

    dask.worker()
    process = under_way(f"--scheduler {dask.address}", lines=45)
    dask.scheduler.kill()
    status, [line] = process.finish()
    assert status == 2 and "lost the scheduler" in line

    assert batch("--workers 1") == (0, [])
    assert [json.loads(row)["id"] for row in Path("run.jsonl").read_text().splitlines()] == [
        f"T{number}" for number in range(60)
    ]


def test_the_client_does_not_keep_the_topics_that_it_has_sent(dask):
    dask.worker()
    with closing(cluster_module.Cluster(Job({}), dask.address)) as cluster:
        tracemalloc.start()
        for number in range(20):
            cluster.collect(cluster.submit([Line(number, "x" * 500_000)]))
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert held < 5_000_000


def test_a_worker_without_nutgraf_is_named_and_left_running(dask, topics, batch, monkeypatch):
    topics(0)
    (dask.folder / "sitecustomize.py").write_text("import sys; sys.modules['nutgraf'] = None")
    monkeypatch.setenv("PYTHONPATH", str(dask.folder))
    worker = dask.worker()

    status, [line] = batch(f"--scheduler {dask.address}")

    assert status == 2 and "nutgraf is not installed on tcp://127.0.0.1:" in line
    assert worker.poll() is None


@pytest.mark.parametrize("listening", [False, True], ids=["refused", "silent"])
def test_an_unreachable_scheduler_is_one_line(topics, batch, monkeypatch, listening):
    topics(0)
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.3)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        address = f"tcp://127.0.0.1:{port.getsockname()[1]}"

        status, [line] = batch(f"--scheduler {address}")

    assert status == 2 and f"{address}: cannot reach a Dask scheduler" in line
    assert not Path("run.jsonl.partial").exists()
