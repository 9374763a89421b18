import contextlib
import json
import os
import shutil
import signal
import subprocess
from importlib.metadata import version
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs terminals, pipes and signals as on Unix")


@pytest.mark.parametrize(
    "command",
    ["", "summarize", "read", "batch", "topics", "evaluate", "rouge", "train", "background", "completion"],
)
def test_help_has_an_example(run, command):
    done = run(*command.split(), "--help")

    assert done.returncode == 0
    assert f"nutgraf {command}" in done.stdout.partition("\n")[2]


def test_version(run):
    assert run("--version").stdout.strip() == version("nutgraf")


def test_a_mistyped_command_gets_one_line_with_a_guess(run):
    done = run("sumarize")

    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "summarize" in done.stderr


@pytest.mark.skipif(not shutil.which("bash"), reason="no bash on PATH")
def test_completion_works_in_bash(run):
    ask = "COMP_WORDS=(nutgraf summarize --time); COMP_CWORD=2; _nutgraf; echo ${COMPREPLY[@]}"
    script = f"{run('completion', 'bash').stdout}\n{ask}"

    assert subprocess.check_output(["bash"], input=script, text=True).split() == ["--timeline"]


@pytest.mark.parametrize(
    ("arguments", "needless"),
    [
        ("--help", {"numpy", "markdown_it", "nutgraf.pipeline"}),
        ("summarize in --include *.txt", {"jinja2", "rich", "markdown_it", "scipy", "sklearn", "torch"}),
    ],
)
def test_nothing_needless_is_imported(start, folder, arguments, needless):
    process = start(*arguments.split(), flags=["-X", "importtime"])
    loaded = {line.rpartition("|")[2].strip() for line in process.communicate()[1].decode().splitlines()}

    assert process.returncode == 0
    assert "cyclopts" in loaded
    assert not loaded & needless


@posix_only
def test_a_closed_pipe_ends_quietly(start, folder):
    reader, writer = os.pipe()
    os.close(reader)
    process = start("summarize", "in", stdout=writer)
    os.close(writer)

    assert (process.communicate()[1], process.returncode) == (b"", 141)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")
def test_a_full_disk_gets_one_line(start, folder):
    with Path("/dev/full").open("w") as full:
        process = start("summarize", "in", stdout=full)

    assert (process.communicate()[1], process.returncode) == (b"nutgraf: No space left on device\n", 2)


@posix_only
def test_ctrl_c_ends_quietly(start):
    # A test run in the background ignores the signal, and its children would too.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = start("summarize", "-", stdin=subprocess.PIPE)
    signal.signal(signal.SIGINT, before)
    process.stdin.write(b"word " * 100_000)  # more than a pipe holds, so it returns once reading has begun

    process.send_signal(signal.SIGINT)

    assert (process.communicate(timeout=30), process.returncode) == ((b"", b""), 130)


def test_an_ascii_terminal_gets_escapes_and_json_stays_utf8(start, folder):
    Path("a.txt").write_text("The café in Łódź will open again on Monday.", encoding="utf-8")
    narrow = {"PYTHONIOENCODING": "ascii"}

    text, _ = start("summarize", "a.txt", env=narrow).communicate()
    data, _ = start("summarize", "a.txt", "--format", "json", env=narrow).communicate()

    assert text.startswith(rb"The caf\xe9 in")
    assert json.loads(data)["text"].startswith("The café in Łódź")


@posix_only
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_wrapped_text_and_colour_unless_refused(start, folder, no_color):
    (folder / "empty.txt").touch()
    screen, terminal = os.openpty()
    env = {"TERM": "xterm", "NO_COLOR": no_color, "COLUMNS": "50"}
    process = start("summarize", "in", stdout=terminal, stderr=terminal, env=env)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # how Linux tells that the other end has closed
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)

    assert process.wait() == 0
    assert (b"\x1b[36m" in shown) == (not no_color)
    assert 30 < len(shown.rpartition(b"\x1b[K")[2].splitlines()[0]) <= 50
    assert shown.count(b"empty.txt") == 1
