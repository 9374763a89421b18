"""Timing a command in a fresh process, with its peak memory."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

NUTGRAF = Path(sys.executable).with_name("nutgraf")
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes

# A process inherits its parent's peak memory, so a small one starts the command and reports on it.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, used = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
figures = [time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss]
print(f"\\n{figures}", end="", file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Run(NamedTuple):
    """What a command cost, and what it printed. The peak is that of its largest process."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    printed: str


def run(command: Sequence[object], repeats: int = 1, stdin: str = "") -> Run:
    """The fastest of some runs. Bytecode is cached, as it is after a normal install."""
    return min(_once([str(part) for part in command], stdin) for _ in range(repeats))


def _once(command: list[str], stdin: str) -> Run:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    done = subprocess.run(launcher, input=stdin, capture_output=True, encoding="utf-8", env=environment)
    errors, _, figures = done.stderr.rpartition("\n")
    if done.returncode:
        sys.exit(f"{' '.join(command)} ended with status {done.returncode}\n{errors}")
    seconds, cpu_seconds, peak = json.loads(figures)
    return Run(seconds, cpu_seconds, peak * _RSS_UNIT / 1e6, done.stdout)
