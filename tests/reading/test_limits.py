"""Each stated limit, at its real size, in a process with a cap on memory and on time."""

import gzip
import io
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from nutgraf.reading import limits

pytest.importorskip("resource")

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
import nutgraf
try:
    print("read", len(nutgraf.read(sys.argv[1:])))
except nutgraf.InputError as error:
    print(error)
"""
TEXT = "The ferry will run again on Friday.\n\n"


def capped(*paths):
    return subprocess.run(
        [sys.executable, "-c", CAPPED, *paths], capture_output=True, text=True, check=True
    ).stdout


def repeated(text, megabytes):
    """Gzip that unpacks to about so many megabytes of the text."""
    return gzip.compress(text.encode() * (limits.MB // len(text))) * megabytes


def word_bomb(size):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(size + 1))
    return buffer.getvalue()


def nested_mail(depth):
    return "From: a@a.example\n" + "".join(
        f"Content-Type: multipart/mixed; boundary=b{level}x\n\n--b{level}x\n" for level in range(depth)
    )


PAST_A_LIMIT = {
    "bomb.txt.gz": (lambda: repeated("a", 5000), "100,000,000 bytes"),
    "bomb.docx": (lambda: word_bomb(limits.FILE_BYTES), "100,000,000 bytes"),
    "markup.docx": (lambda: word_bomb(limits.WORD_XML_BYTES), "40,000,000 bytes"),
    "bomb.pdf": (
        lambda: b"%PDF-1.4\n1 0 obj <<>> stream\n" + zlib.compress(bytes(10**8 + 1), 1),
        "100,000,000 bytes",
    ),
    "words.txt.gz": (lambda: repeated("a ", 21), "10,000,000 words"),
    "lines.txt.gz": (lambda: repeated("\n", 3), "2,000,000 lines"),
    "rows.csv.gz": (lambda: repeated("1,a\n", 3), "500,000 rows"),
    "rows.json.gz": (lambda: repeated("{}", 12), "objects and lists"),
    "records.json.gz": (lambda: repeated("{}", 2), "500,000 records"),
    "cells.csv.gz": (lambda: repeated(",", 21), "20,000,000 cells"),
    "values.json.gz": (lambda: repeated("1,", 42), "20,000,000 values"),
    "long.md.gz": (lambda: repeated(TEXT, 6), "5,000,000 characters"),
    "lines.md": (lambda: "- a\n" * 200_001, "200,000 lines"),
    "brackets.md": (lambda: "![" * 500_000, "10,000 unclosed brackets"),
    "inbox.mbox": (lambda: "From a 00:00\nTo: b\n" * 500_001, "500,000 messages"),
    "elements.html.gz": (lambda: repeated("<br>", 40), "500,000 tags"),
    "long.rst.gz": (lambda: repeated(TEXT, 3), "2,000,000 characters"),
    "paragraph.rst": (lambda: "*a " * 300_000, "20,000 characters"),
    "header.eml": (lambda: 'Content-Type: text/plain; a="' + ";" * limits.MB, "mail header"),
    "deep.json": (lambda: "[" * 100_000, "nested"),
    "deep.html": (lambda: "<div>" * 100_000 + TEXT, "nested"),
    "deep.md": (lambda: ">" * 100_000 + TEXT, "nested"),
    "deep.rst": (lambda: "- " * 5000 + TEXT, "nested"),
    "deep.eml": (lambda: nested_mail(5000), "nested"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused(save, name):
    make, limit = PAST_A_LIMIT[name]

    answer = capped(save(name, make()))

    assert answer.startswith(f"{name}: ")
    assert limit in answer


def test_a_huge_file_is_refused_unread(save):
    with Path(save("huge.txt", "")).open("wb") as file:
        file.truncate(10**10)

    assert "100,000,000 bytes" in capped("huge.txt")


def test_a_pdf_of_too_many_pages_is_refused(save, pdf):
    assert "5,000 pages" in capped(save("a.pdf", pdf(*[[]] * 5001)))


def test_the_words_of_all_files_count_together(save):
    names = [save(f"{number}.txt.gz", repeated("a ", 8)) for number in range(4)]

    assert capped(*names) == "2.txt.gz: over the limit of 10,000,000 words in all\n"


def test_folders_nested_too_deeply_are_refused(save):
    assert "nested" in capped(save("a/" * 250 + "a.txt", TEXT)[0])


@pytest.mark.parametrize("suffix", ["txt", "md", "html", "eml", "csv"])
def test_a_megabyte_without_a_space_or_a_full_stop_is_read_within_the_caps(save, suffix):
    opening = {"eml": "From: a@a.example\n\n", "csv": "text\n"}.get(suffix, "") + TEXT
    names = [save(f"{number}.{suffix}", opening + unit * limits.MB) for number, unit in enumerate("aA1(")]

    assert capped(*names).startswith("read ")
