import json
import os
import subprocess
import warnings
from pathlib import Path
from typing import NamedTuple

import pytest

from nutgraf.cli.app import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def nutgraf(monkeypatch, capsys, tmp_path):
    """Run the command line in a scratch folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["nutgraf", *map(str, arguments)])
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Cyclopts application invoked without tokens")
                main()
            status = 0
        except SystemExit as stop:
            status = stop.code or 0
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Write text, bytes, or a list of rows as JSON Lines."""

    def to_file(name, content):
        if isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return to_file


@pytest.fixture
def perl(tmp_path):
    """Run the real ROUGE-1.5.5.pl in the scratch folder, and give its standard output."""
    home = Path(os.environ.get("ROUGE_HOME") or Path.home() / ".cache/nutgraf/rouge")
    if not (home / "ROUGE-1.5.5.pl").is_file():
        if "ROUGE_HOME" in os.environ:
            pytest.fail(f"ROUGE_HOME is set, but {home} has no ROUGE-1.5.5.pl")
        pytest.skip("the reference ROUGE-1.5.5.pl is not installed; run .ci/install-rouge")

    def run(*arguments):
        command = ["perl", home / "ROUGE-1.5.5.pl", "-e", home / "data", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout.decode()

    return run
