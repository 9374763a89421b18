import datetime as dt
import gzip

import pytest

import nutgraf

MARKDOWN = """\
---
title: "Where sessions live"
date: 2026-03-10T21:10:00Z
---
# Where sessions live

- [Decision](#decision)

## Decision

Sessions **move** to the [main database](https://a.example)[^1] in ~~May~~ June &amp; stay there.
Run `migrate --all <db>` first. ![chart](a.png)

```sh
migrate --all
```

| Step | Cost |
|---|---|
| It is moved. | 4 |

1. Stop the cache
2. Pass <name> to <kbd>start</kbd>

<!-- It is a secret. -->

## Rejected

**Cookies**

> Sessions live in cookies.

[^1]: See the survey of 2025.
"""

RST = """\
===================
Where sessions live
===================

:Date: 10 March 2026

.. contents::

Decision
========

Sessions **move** to :class:`~db.Main` (see `the plan <https://a.example>`_) [1]_.
Run ``migrate --all`` first::

    migrate --all

.. include:: secret.txt

.. raw:: html
   :file: secret.txt

Steps
-----

* Stop the cache

.. function:: start(name)
   :noindex:

   It starts the server.

.. [1] See the survey of 2025.
"""


def test_markdown_is_read_as_it_is_shown(read, quotable):
    document = read("a.md", MARKDOWN)

    assert (document.headline, document.date) == ("Where sessions live", dt.date(2026, 3, 10))
    assert quotable(document, "kind", "headings", "line") == [
        (
            "Sessions move to the main database in June & stay there. Run migrate --all <db> first.",
            "prose",
            ("Decision",),
            11,
        ),
        ("Stop the cache", "item", ("Decision",), 22),
        ("Pass <name> to start", "item", ("Decision",), 23),
        ("Sessions live in cookies.", "prose", ("Rejected", "Cookies"), 31),
    ]
    assert "there.\nRun" in document.text
    assert "secret" not in document.text


def test_a_first_heading_that_is_no_title_stays_in_the_path(read, quotable):
    sections = read("a.md", "# Rejected\n\nWe use XML.\n\n# Chosen\n\nWe use JSON.\n")
    release = read("b.md", "# 2.0.0\n\n- Drop XML\n")

    assert quotable(sections, "headings") == [("We use XML.", ("Rejected",)), ("We use JSON.", ("Chosen",))]
    assert quotable(release, "headings") == [("Drop XML", ("2.0.0",))]
    assert sections.headline is release.headline is None


def test_a_release_date_is_not_the_date_of_the_changelog(read):
    assert read("a.md", "# Changelog\n\n## 2.0.0 (2026-03-04)\n\n- Drop XML\n").date is None


def test_a_transcript_in_markdown_keeps_its_speakers(read, quotable):
    document = read("a.md", "**Ann:** We close in May.\n\n**Bo:** Why?\n**Ann:** The lease ends.\n")

    assert quotable(document, "speaker", "line") == [
        ("We close in May.", "Ann", 1),
        ("Why?", "Bo", 3),
        ("The lease ends.", "Ann", 4),
    ]


def test_rst_is_read_as_it_is_shown_and_includes_no_other_file(save, read, quotable, capfd):
    save("secret.txt", "It is a secret.")

    document = read("a.rst", RST)

    assert (document.headline, document.date) == ("Where sessions live", dt.date(2026, 3, 10))
    assert quotable(document, "headings", "line") == [
        ("Sessions move to db.Main (see the plan). Run migrate --all first:", ("Decision",), 12),
        ("Stop the cache", ("Decision", "Steps"), 25),
        ("It starts the server.", ("Decision", "Steps"), 30),
    ]
    assert "secret" not in document.text
    assert capfd.readouterr() == ("", "")


def test_a_rejected_proposal_says_so_in_every_heading_path(read, quotable):
    document = read("a.md", "# Proposal 9\n\nStatus: rejected\n\n## Plan\n\nWe use XML.\n")

    assert quotable(document, "headings") == [("We use XML.", ("Status: Rejected", "Plan"))]


def test_wrapped_inline_code_keeps_its_line_break(read):
    assert (
        read("a.md", "Run `migrate\n--all` first.\nThen stop.").text
        == "Run migrate\n--all first.\nThen stop."
    )


NESTED = """\
- We will not:

  - Raise the fares this year.
  - Close the northern line at night.

- The board meets again in May.
"""


@pytest.mark.parametrize("name", ["a.md", "a.rst"])
def test_a_nested_list_ends_where_its_indent_does(read, name):
    assert nutgraf.summarize(read(name, NESTED)).text.splitlines() == [
        "We will not: Raise the fares this year.",
        "We will not: Close the northern line at night.",
        "The board meets again in May.",
    ]


def test_the_fields_of_package_metadata_are_not_speakers(read, quotable):
    fields = "Metadata-Version: 2.4\nName: ferry\nSummary: Ferry timetables\n" + "Classifier: Topic\n" * 5
    document = read("METADATA", fields + "Description-Content-Type: text/markdown\n\nIt is **fast**.\n")

    assert quotable(document, "speaker", "line")[-1] == ("It is fast.", None, 11)
    assert "Ferry timetables" in document.text
    assert "Classifier" not in document.text


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("Call ``run`` first.", "Call run first."),
        ("Call :func:`run` first.", "Call run first."),
        ("See `the plan <https://a.example>`_ first.", "See the plan first."),
        ("She said ``go'' and ``stop'' at once.", "She said ``go'' and ``stop'' at once."),
    ],
)
def test_rst_without_a_suffix_is_known_by_its_inline_markup(read, quotable, source, shown):
    assert quotable(read("NEWS.gz", gzip.compress(f"News\n====\n\n{source}\n".encode()))) == [shown]


def test_fenced_code_in_a_string_is_never_quoted():
    text = "Run it first.\n```sh\nmake all of it.\n\nThen print the value.\n```\nIt takes a day.\n"

    assert [(each.text, each.source[-6:]) for each in nutgraf.summarize(text).sentences] == [
        ("Run it first.", "line 1"),
        ("It takes a day.", "line 7"),
    ]
