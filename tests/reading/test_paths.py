import gzip
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import nutgraf

TEXT = "The ferry will run again on Friday."
PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(200)


def ids(*paths, **options):
    return [document.id for document in nutgraf.read(*paths, **options)]


@pytest.fixture
def folder(save):
    for name in ["part10.txt", "part2.txt", "README", "drafts/part2.txt", "drafts/old/Plan.MD"]:
        save(f"in/{name}", TEXT)
    return "in"


def test_a_folder_is_read_to_the_bottom_in_natural_order(folder):
    assert ids(folder) == [
        "in/README",
        "in/drafts/old/Plan.MD",
        "in/drafts/part2.txt",
        "in/part2.txt",
        "in/part10.txt",
    ]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"include": "*.md"}, ["drafts/old/Plan.MD"]),
        ({"include": ["drafts/**/*.txt", "readme"]}, ["README", "drafts/part2.txt"]),
        ({"exclude": "drafts/"}, ["README", "part2.txt", "part10.txt"]),
        ({"include": "*.txt", "exclude": ["in/drafts", "part1*"]}, ["part2.txt"]),
        ({"include": "part*", "exclude": "i*"}, ["drafts/part2.txt", "part2.txt", "part10.txt"]),
    ],
)
def test_globs_choose_files(folder, options, expected):
    assert ids(folder, **options) == [f"in/{name}" for name in expected]


def test_a_file_reached_twice_is_read_once(folder):
    Path("alias.txt").symlink_to("in/part2.txt")

    assert ids(["in/part2.txt", Path("alias.txt")], "./in/part2.txt") == ["in/part2.txt"]


def test_litter_loops_pipes_and_the_output_file_cause_no_trouble(save):
    for name in [
        "a.txt",
        ".hidden.txt",
        ".git/HEAD",
        "~$a.docx",
        "a.txt~",
        "brief.txt",
        "page_files/ad.html",
    ]:
        save(f"in/{name}", TEXT)
    save("in/page.html", f"<p>{TEXT}</p>")
    Path("in/loop").symlink_to("../in")
    Path("in/self").symlink_to("self")
    os.mkfifo("in/pipe")

    documents = nutgraf.read("in", ignore=Path("in/brief.txt").resolve())

    assert [document.id for document in documents] == ["in/a.txt", "in/page.html"]
    assert [skipped.path for skipped in documents.skipped] == ["in/self"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.txt", "", "empty"),
        ("blank.txt", " \n\n", "no text"),
        ("picture.txt", PICTURE, "binary"),
        ("cut.txt.gz", gzip.compress(TEXT.encode())[:-12], "gzip"),
        ("cut.pdf", b"%PDF-1.4\n1 0 obj", "damaged PDF"),
        ("text.pdf", TEXT, "damaged"),
        ("cut.docx", b"PK\x03\x04" + bytes(50), "damaged Word"),
        ("locked.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(50), "encrypted"),
        ("letter.rtf", r"{\rtf1\ansi The ferry.}", "RTF"),
        ("feed.xml", "<?xml version='1.0'?><a>The ferry.</a>", "XML"),
        ("cut.json", '[\n{"text": "The', "broken JSON at line 2"),
        ("code.md", "# Title\n\n```\nrun()\n```\n", "no sentences"),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value[-6:-1] else "",
)
def test_an_unreadable_file_is_skipped_among_others_and_an_error_alone(save, name, content, cause):
    (skipped,) = nutgraf.read(save("good.txt", TEXT), save(name, content)).skipped

    assert skipped.path == name
    assert cause in skipped.reason
    with pytest.raises(nutgraf.InputError, match=f"^{name}: .*{cause}"):
        nutgraf.read(name)


def test_many_files_that_are_no_documents_are_counted_and_not_all_named(save):
    for number in range(30):
        save(f"in/{number}.png", PICTURE)
    save("in/a.txt", TEXT)
    save("in/tool.py", f"# {TEXT}")

    documents = nutgraf.read("in")

    assert len(documents) == 1
    assert len(documents.skipped) == 11
    assert documents.skipped[-1].reason == "21 more that are not text documents (.png, .py)"
    assert ids("in", include="*.py") == ["in/tool.py"]


@pytest.mark.parametrize(
    ("paths", "options", "message"),
    [
        (["in", "absent.txt"], {}, "absent.txt: No such file"),
        (["in"], {"include": "*.pdf"}, "in: no file matches"),
        ([""], {}, "No such file"),
        ([], {}, "nothing to read"),
        ([3], {}, "expected a path"),
    ],
)
def test_nothing_to_read_is_an_error(folder, paths, options, message):
    with pytest.raises(nutgraf.InputError, match=message):
        nutgraf.read(*paths, **options)


def test_control_characters_leave_neither_names_nor_text(save):
    save("in/\x1b[2Ja.txt", "The \x1b[31mferry\x1b[0m will\x07 run \u202eagain on Friday.")
    save("in/b.json", '[{"text": "The \\ud800ferry\\u009b will run again on Friday."}]')

    first, second = nutgraf.read("in")

    assert first.id == "in/\\x1b[2Ja.txt"
    assert first.text == second.text == TEXT


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        f"# News\n\nThe **ferry** {TEXT[10:]}",
        f"<!DOCTYPE html><p>{TEXT}</p>",
        f"From: Ann <ann@a.example>\nTo: b@a.example\nSubject: Ferry\n\n{TEXT}",
        json.dumps({"id": 1, "text": TEXT}),
        f"id,text\n1,{TEXT}\n2,\n",
        f"<DOC><DOCNO>A1</DOCNO><TEXT>{TEXT}</TEXT></DOC>",
    ],
    ids=["text", "markdown", "html", "mail", "json", "csv", "nist"],
)
def test_standard_input_is_known_by_its_content_even_gzipped(monkeypatch, quotable, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(content.encode()))))

    (document,) = nutgraf.read("-")

    assert quotable(document) == [TEXT]


def test_plain_text_loads_no_other_reader(save):
    code = "import sys, nutgraf; nutgraf.read(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, save("a.txt", TEXT)], text=True).split()

    assert not {"docx", "docutils", "email", "lxml", "markdown_it", "pypdfium2", "urllib.request"} & set(
        modules
    )


def test_the_read_command_prints_json_lines_and_names_what_it_skipped(save):
    save("in/café.md", f"# Ferry\n\n## Dates\n\n{TEXT}\n")
    save("in/picture.txt", PICTURE)
    command = [sys.executable, "-c", "from nutgraf.cli.app import main; main()", "read", "in", "-"]

    run = subprocess.run(command, input=TEXT, capture_output=True, encoding="utf-8", check=True)

    first, second = map(json.loads, run.stdout.splitlines())
    block = first["blocks"][-1]
    assert (first["id"], first["headline"], second["id"]) == ("in/café.md", "Ferry", "-")
    assert (first["text"][block["start"] : block["end"]], block["headings"], block["line"]) == (
        TEXT,
        ["Dates"],
        5,
    )
    assert run.stderr == "nutgraf: skipped in/picture.txt: binary, not text (image/png)\n"
