import json
import subprocess
from pathlib import Path

import pytest

import nutgraf
from nutgraf.rendering.json import as_dict


def test_the_command_gives_what_the_library_gives(run, folder):
    done = run("summarize", folder, "--format", "json", "--words", "60", "--exclude", "farm*")

    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == as_dict(
        nutgraf.summarize(nutgraf.read(folder, exclude="farm*"), words=60)
    )


def test_the_examples_give_a_cited_brief(run, folder):
    shown = run("summarize", folder).stdout

    assert "landslide" in shown.splitlines()[0]
    assert "\n[1] in/" in shown
    assert "Read 7 documents (6 independent), dated 2026-03-09 to 2026-03-11." in shown


def test_each_line_of_a_timeline_is_dated_in_order(run, folder):
    brief = run("summarize", folder, "--timeline").stdout.partition("\n[1] ")[0]
    dates = [line.partition(": ")[0] for line in brief.splitlines() if line]

    assert dates == sorted(dates)
    assert {date[:8] for date in dates} == {"2026-03-"}


def test_standard_input(start):
    process = start("summarize", "-", stdin=subprocess.PIPE)

    shown, _ = process.communicate(b"The ferry ran aground near the harbour on Monday.")

    assert shown.startswith(b"The ferry ran aground near the harbour on Monday. [1]")


def test_a_skipped_file_is_named_once_on_standard_error(run, folder):
    (folder / "empty.txt").touch()

    done = run("summarize", folder)

    assert done.returncode == 0
    assert done.stderr.startswith("nutgraf: skipped in/empty.txt: ")
    assert done.stderr.count("\n") == 1


def test_an_empty_brief_says_why_and_succeeds(run, folder):
    done = run("summarize", folder, "--known", folder, "--format", "json")

    assert (done.returncode, json.loads(done.stdout)["status"]) == (0, "nothing-new")
    assert "new" in done.stderr


def test_patterns_do_not_drop_a_known_file(run, folder):
    Path("seen.md").write_text((folder / "wire-monday.txt").read_text())

    done = run("summarize", folder, "--include", "wire-monday.txt", "--known", "seen.md", "--format", "json")

    assert json.loads(done.stdout)["status"] == "nothing-new"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "file"),
        ("missing.txt", "missing.txt"),
        ("in --words 0", "words"),
        ("in --words -5", "words"),
        ("in --words", "--words"),
        ("in --sentences many", "--sentences"),
        ("in --format pdf", "--format"),
        ("in --method magic", "magic"),
        ("in --since soon", "soon"),
        ("in --set flow", "NAME=VALUE"),
        ("in --wrods 5", "--words"),
        ("in --output nowhere/brief.md", "nowhere"),
        ("in --output in", "folder"),
        ("in --output brief.pdf", ".html"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(run, folder, arguments, named):
    done = run("summarize", *arguments.split())

    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert named in done.stderr
