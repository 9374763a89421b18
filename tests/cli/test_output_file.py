from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("name", "sign"),
    [("b.txt", "\n[1] "), ("b.md", "**Sources**"), ("b.json", '"spans"'), ("b.HTML", "<!doctype html>")],
)
def test_the_suffix_gives_the_format_and_a_rerun_gives_the_same_file(run, folder, name, sign):
    output = folder / name

    assert run("summarize", folder, "--output", output).stdout == ""
    first = output.read_text(encoding="utf-8")
    again = run("summarize", folder, "--output", output)

    assert sign in first
    assert (again.returncode, again.stderr) == (0, "")
    assert output.read_text(encoding="utf-8") == first


def test_format_overrules_the_suffix_and_an_unrelated_file_is_replaced(run, folder):
    Path("brief.md").write_text("Old.")

    run("summarize", folder, "--output", "brief.md", "--format", "json")

    assert Path("brief.md").read_text().startswith("{")


@pytest.mark.parametrize(
    "arguments",
    [
        "in/ledger.md --output in/ledger.md",
        "in/ledger.md --output in/../in/ledger.md",
        "in --output in/ledger.md",
        ". --output in/ledger.md",
        "in --exclude *.md --output in/ledger.md",
        "in/ledger.md --output link.md",
        "link.md --output in/ledger.md",
        "in --output link.md",
        "linked-folder --output in/ledger.md",
        "links --output in/ledger.md",
        "in/wire-monday.txt --known in/ledger.md --output in/ledger.md",
        "in/wire-monday.txt --known in --output in/ledger.md",
        "in/wire-monday.txt --known links --output in/ledger.md",
        "in/wire-monday.txt --background in/ledger.md --output in/ledger.md",
    ],
)
def test_an_input_is_never_replaced(run, folder, arguments):
    precious = (folder / "ledger.md").absolute()
    before = precious.read_bytes()
    Path("link.md").symlink_to(precious)
    Path("linked-folder").symlink_to(folder)
    Path("links").mkdir()
    Path("links/other-name.md").symlink_to(precious)

    done = run("summarize", *arguments.split())

    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "choose another name" in done.stderr
    assert precious.read_bytes() == before


def test_nor_is_the_file_behind_standard_input(start, folder):
    with (folder / "ledger.md").open() as file:
        process = start("summarize", "-", "--output", "in/ledger.md", stdin=file)

    assert b"also an input" in process.communicate()[1]


def test_an_earlier_brief_is_kept_when_it_is_named_as_known_or_was_added_to(run, folder):
    run("summarize", folder, "--output", "in/brief.md")
    assert run("summarize", folder, "--known", "in/brief.md", "--output", "in/brief.md").returncode == 2

    with Path("in/brief.md").open("a") as file:
        file.write("My own notes.\n")
    assert run("summarize", folder, "--output", "in/brief.md").returncode == 2


def test_a_write_that_fails_halfway_leaves_the_old_file_and_no_litter(run, folder, monkeypatch):
    def fill_disk(path, data):
        path.write_text("Half")
        raise OSError(28, "No space left on device")

    Path("brief.md").write_text("Old.")
    monkeypatch.setattr(Path, "write_bytes", fill_disk)

    done = run("summarize", folder, "--output", "brief.md")

    assert (done.returncode, done.stderr) == (2, "nutgraf: brief.md: No space left on device\n")
    assert Path("brief.md").read_text() == "Old."
    assert sorted(path.name for path in Path().iterdir()) == ["brief.md", "in"]


@pytest.mark.parametrize("name", ["in/old.txt", "in/old.md", "in/old.html", "in/old.json"])
def test_an_earlier_brief_in_the_folder_does_not_count_as_a_source(run, folder, name):
    run("summarize", folder, "--output", name)

    done = run("summarize", folder)

    assert "Read 7 documents" in done.stdout
    assert f"skipped {name}" in done.stderr
