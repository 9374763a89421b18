import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nutgraf.cli.app import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the examples, as `in` in the current directory."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLES, "in")
    return Path("in")


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command in this process, and give its exit status and both outputs."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["nutgraf", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            main()
        return subprocess.CompletedProcess(arguments, end.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def start():
    """Start a command as a process of its own, with its outputs piped unless given."""

    def start(*arguments, env=(), flags=(), **streams):
        command = [sys.executable, *flags, "-c", "from nutgraf.cli.app import main; main()", *arguments]
        inherited = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=inherited | dict(env), **pipes | streams)

    return start
