"""Time `nutgraf batch` on one worker, two workers and a two-worker Dask cluster, and compare their bytes.

    python benchmarks/batch_scaling.py DATA [--topics 5000] [--repeats 3]

Each topic is ten articles in a row from DATA/background and DATA/training. There are too few articles
for 5,000 topics, so they come round again, in other company.
"""

import hashlib
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import distributed
import psutil

from arguments import data_parser
from markdown_tables import print_head, print_row
from timing.processes import NUTGRAF
from timing.texts import articles

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def write_topics(texts: list[str], count: int, path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            start = number * 7919  # a prime, so that no two topics start at the same article
            documents = [texts[(start + step) % len(texts)] for step in range(10)]
            row = {"id": f"T{number}", "language": "en", "documents": documents}
            file.write(json.dumps(row, ensure_ascii=False) + "\n")


@contextmanager
def cluster(folder: Path) -> Iterator[str]:
    with ExitStack() as stack:
        for command in (["scheduler", "--port", "0"], *[["worker", "--nthreads", "1"]] * 2):
            arguments = [sys.executable, "-m", "dask", *command, "--scheduler-file", "dask.json", *LOOPBACK]
            process = stack.enter_context(subprocess.Popen(arguments, cwd=folder, stderr=subprocess.DEVNULL))
            stack.callback(process.terminate)
        with distributed.Client(scheduler_file=str(folder / "dask.json")) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield address


def measure(topics: Path, *options: str) -> tuple[float, float, float, str]:
    """Seconds on the clock, the command's own CPU seconds and peak megabytes, and its output's digest."""
    output = topics.with_name("run.jsonl")
    start, cpu, peak = time.perf_counter(), 0.0, 0
    process = psutil.Popen([NUTGRAF, "batch", str(topics), "--output", str(output), "--overwrite", *options])
    while process.poll() is None:
        with suppress(psutil.Error):
            cpu, peak = sum(process.cpu_times()[:2]), max(peak, process.memory_info().rss)
        time.sleep(0.05)
    if process.returncode:
        sys.exit(f"batch {' '.join(options)} ended with status {process.returncode}")
    return time.perf_counter() - start, cpu, peak / 1e6, hashlib.sha256(output.read_bytes()).hexdigest()


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--topics", type=int, default=5000)
    parser.add_argument("--repeats", type=int, default=1, help="rounds, of which each row shows its fastest")
    arguments = parser.parse_args()

    with TemporaryDirectory() as scratch:
        large, small = Path(scratch, "large.jsonl"), Path(scratch, "small.jsonl")
        texts = articles(arguments.data)
        write_topics(texts, arguments.topics, large)
        write_topics(texts, arguments.topics // 10, small)
        runs: dict[str, list[tuple[float, float, float, str]]] = {"1 worker": [], "2 workers": [], "Dask": []}
        for _ in range(arguments.repeats):
            runs["1 worker"].append(measure(large, "--workers", "1"))
            runs["2 workers"].append(measure(large, "--workers", "2"))
            with cluster(Path(scratch)) as address:
                runs["Dask"].append(measure(large, "--scheduler", address))
        tenth = {name: measure(small, "--workers", name[0])[2] for name in ("1 worker", "2 workers")}
        print(f"{arguments.topics} topics, {large.stat().st_size / 1e6:.0f} MB, {psutil.cpu_count()} cores")

    base, _, _, expected = min(runs["1 worker"])
    print_head(
        [
            "",
            "seconds",
            "speed-up",
            "the command's own CPU seconds",
            "its peak MB",
            "on a tenth",
            "same bytes",
        ]
    )
    for name, results in runs.items():
        seconds, cpu, peak, _ = min(results)
        less = f"{tenth[name]:.0f}" if name in tenth else ""
        same = "yes" if all(result[3] == expected for result in results) else "NO"
        print_row([name, f"{seconds:.1f}", f"{base / seconds:.2f}", f"{cpu:.1f}", f"{peak:.0f}", less, same])


if __name__ == "__main__":
    main()
