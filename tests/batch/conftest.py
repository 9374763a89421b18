import json
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from nutgraf.cli.app import main

WHO = ["The harbour board", "A county engineer", "The ferry company", "Mayor Ida Voss", "A rescue crew"]
DID = ["inspected", "closed", "reopened", "repaired", "flooded", "surveyed", "guarded"]
WHAT = ["the north bridge", "two schools", "the paper mill", "the river wall", "a rail tunnel", "the docks"]
WHEN = ["on Monday", "before dawn", "after the storm", "during the night", "for a third time"]


def invent(number):
    choice = random.Random(number).choice
    documents = [
        {"id": name, "text": " ".join(" ".join(map(choice, (WHO, DID, WHAT, WHEN))) + "." for _ in range(8))}
        for name in "abc"
    ]
    return {"id": f"T{number}", "language": "en", "words": 30, "documents": documents}


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def topics():
    """Writes topics.jsonl. A number is an invented topic, a dict changes one, and a string is a raw line."""

    def line(number, item):
        if isinstance(item, str):
            return item
        return json.dumps(invent(number) | item if isinstance(item, dict) else invent(item))

    def write(*items):
        Path("topics.jsonl").write_text("".join(f"{line(*pair)}\n" for pair in enumerate(items)))

    return write


@pytest.fixture
def batch(monkeypatch, capsys):
    """Runs `nutgraf batch` in this process, and gives its exit status and its lines of standard error."""

    def run(options="", output="run.jsonl", topics="topics.jsonl"):
        monkeypatch.setattr(sys, "argv", ["nutgraf", "batch", topics, "--output", output, *options.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, capsys.readouterr().err.splitlines()

    return run


class Running(subprocess.Popen):
    """`nutgraf batch` as a process of its own. It reads a pipe, so it cannot end before the test lets it."""

    def __init__(self, options, lines):
        code = "from nutgraf.cli.app import main; main()"
        command = [sys.executable, "-c", code, "batch", "/dev/stdin", "--output", "run.jsonl"]
        super().__init__(
            [*command, *options.split()], stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        text = Path("topics.jsonl").read_text().splitlines(keepends=True)
        self.start, self.rest = "".join(text[:lines]), "".join(text[lines:])

    def finish(self):
        """Gives the rest of the topics, and returns as the `batch` fixture does."""
        errors = self.communicate(self.rest, timeout=120)[1]
        return self.returncode, errors.replace("/dev/stdin", "topics.jsonl").splitlines()


@pytest.fixture
def under_way():
    """Starts a run on the first lines of topics.jsonl, and gives it back once it has stored new results."""
    started = []
    partial = Path("run.jsonl.partial")

    def stored():
        return partial.read_bytes().count(b"\n") if partial.exists() else 1

    def start(options, lines):
        before, deadline = stored(), time.monotonic() + 120
        started.append(process := Running(options, lines))
        process.stdin.write(process.start)
        process.stdin.flush()
        while stored() <= before:
            assert process.poll() is None, process.stderr.read()
            assert time.monotonic() < deadline
            time.sleep(0.01)
        return process

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def bulky():
    """A topic that is quick to do, but so long a line that five make a chunk."""
    return {"padding": "x" * 100_000}
