import dataclasses
import datetime as dt
import html
import json
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from nutgraf.documents import Skipped
from nutgraf.rendering import text
from nutgraf.rendering.excerpts import excerpts
from nutgraf.rendering.formats import is_brief, render
from nutgraf.rendering.json import as_dict
from nutgraf.summary import Source

FOR_PEOPLE = ["text", "markdown", "html"]
ALL = [*FOR_PEOPLE, "json"]


def test_text_gives_the_brief_then_its_sources_then_the_account(brief):
    assert render(brief, "text") == (
        "The ferry ran aground on Monday. [1]\n"
        "The pilot blamed the fog. [2]\n"
        "\n"
        "Tugs are on their way. [3]\n"
        "\n"
        "[1] wire.txt, line 1  (3 of 4 sources)\n"
        "[2] post.md, line 1  (1 of 4 sources)\n"
        "[3] wire.txt, line 3  (1 of 4 sources)\n"
        "\n"
        "Read 5 documents (4 independent), 3 dated 2026-04-20 to 2026-04-22.\n"
        "Read but not quoted (1):\n  blog.txt\n"
        "Stories not covered (1):\n  Fair opens (fair.txt)\n"
        "Copies, counted once (1):\n  copy.txt (of wire.txt)\n"
        "Skipped (1):\n  scan.pdf: no text\n"
        "Every sentence is quoted from its source by nutgraf.\n"
    )


@pytest.mark.parametrize("width", range(20, 70, 3))
def test_wrapping_keeps_the_width_and_a_mark_with_its_sentence(brief, width):
    lines = text.render(brief, width=width).split("\n\n")[0].splitlines()

    assert " ".join(lines) == "The ferry ran aground on Monday. [1] The pilot blamed the fog. [2]"
    assert all(len(line) <= width and not line.startswith("[") for line in lines)


def test_colour_changes_nothing_else(brief):
    coloured = text.render(brief, width=40, colour=True)

    assert "\x1b[" in coloured
    assert re.sub(r"\x1b\[\d+m", "", coloured) == text.render(brief, width=40)


def test_sentences_from_one_place_share_a_number(cite, summary_of):
    source = Source("a.txt", None, None, (), "It rained. It stopped.")
    shown = render(summary_of([cite(source, "It rained."), cite(source, "It stopped.")], [source]), "text")

    assert shown.startswith("It rained. [1]\nIt stopped. [1]\n\n[1] a.txt, line 1\n\nRead 1 document.\n")


def test_a_documents_own_bracketed_number_is_not_taken_for_a_citation(quoting):
    assert render(quoting("As shown in [1], it holds."), "text").startswith(
        "As shown in [1], it holds. [S1]\n\n[S1] a.txt"
    )


def test_json_has_the_promised_keys(brief):
    found = json.loads(render(brief, "json"))

    assert found == as_dict(brief)
    assert list(found)[:5] == ["version", "method", "language", "status", "text"]
    assert found["sentences"][1] == {
        "text": "The pilot blamed the fog.",
        "paragraph": 0,
        "document": "post.md",
        "spans": [[13, 38]],
        "source": "post.md, line 1",
        "also_in": [],
        "score": 0.5,
        "speaker": None,
        "heading": None,
        "date": None,
    }
    assert found["documents"][0] == {
        "id": "wire.txt",
        "headline": "Ferry aground",
        "date": "2026-04-21",
        "copies": ["copy.txt"],
    }
    assert found["skipped"] == [{"path": "scan.pdf", "reason": "no text"}]
    assert found["not_covered"] == [["fair.txt"]]


@pytest.mark.parametrize("format", FOR_PEOPLE)
def test_every_format_gives_the_backing_and_the_account(brief, format):
    shown = render(brief, format)

    for fact in ["3 of 4 sources", "Read 5 documents", "copy.txt (of wire.txt)", "scan.pdf: no text"]:
        assert fact in shown
    assert "Fair opens (fair.txt)" in shown


@pytest.mark.parametrize("format", FOR_PEOPLE)
def test_date_heading_and_speaker_stand_beside_the_sentence(quoting, format):
    summary = quoting("I ship it today.", speaker="Ana", heading="Release 2.1", date=dt.date(2026, 4, 21))

    assert "2026-04-21, Release 2.1, Ana: I ship it today." in re.sub(
        r"\*\*|</b>", "", render(summary, format)
    )


def test_a_speakers_label_does_not_run_on_over_the_next_sentence(cite, summary_of):
    source = Source("a.txt", None, None, (), "I agree. It passed.")
    summary = summary_of([cite(source, "I agree.", speaker="Ana"), cite(source, "It passed.")], [source])

    assert text.render(summary, width=80).startswith("Ana: I agree. [1]\nIt passed. [1]\n")
    assert render(summary, "markdown").startswith("- **Ana:** I agree. [1]\n- It passed. [1]\n")


@pytest.mark.parametrize("format", FOR_PEOPLE)
def test_an_empty_brief_says_why(brief, format):
    empty = dataclasses.replace(brief, sentences=(), status="nothing-new")

    assert "nothing new" in render(empty, format)
    assert "2 had no date" in render(dataclasses.replace(empty, notes=("2 had no date",)), format)


@pytest.mark.parametrize("format", ALL)
def test_no_control_character_gets_through(quoting, format):
    nasty = "a\x1b[2J\x07\x00\x7f\x9b\r\u202e\u2066\udce9b"
    summary = quoting(f"It {nasty} ran.", nasty, nasty, speaker=nasty, heading=nasty, also_in=(nasty,))
    summary = dataclasses.replace(
        summary, skipped=(Skipped(nasty, nasty),), notes=(nasty,), not_covered=((nasty,),)
    )
    shown = render(summary, format)

    assert shown.replace("\n", "").isprintable()
    if format == "json":
        assert json.loads(shown)["text"] == f"It {nasty} ran."


def test_a_file_name_cannot_forge_a_line(quoting):
    assert "\n[2] b.txt" not in render(quoting("It ran.", "a.txt\n[2] b.txt"), "text")


MARKUP = [*"\\`*_[]()<>&!#+-=|~$.:1a é", "&amp;", "<b>", "](x)", "1. ", "**", "__", "```", "http://a"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(MARKUP), min_size=1, max_size=12).map("".join).filter(str.strip))
@example("![x](http://a/x.png) <script>alert(1)</script>")
@example("2026. A year")
def test_markdown_shows_any_text_as_it_was_written(quoting, sentence):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    first = parser.render(render(quoting(sentence), "markdown")).splitlines()[0]

    shown = re.fullmatch(r"<p>([^<]*) \[S?1\]</p>", first)
    assert shown, first
    assert html.unescape(shown[1]) == " ".join(sentence.split())


def test_markdown_leaves_ordinary_text_readable(quoting):
    assert render(quoting("R&D on my_file rose 3.5% (again)."), "markdown").startswith(
        "R&D on my_file rose 3.5% (again). [1]"
    )


def test_a_notebook_shows_the_brief_with_its_markup_as_text(quoting):
    shown = quoting("<script>x</script> costs $5.")._repr_html_()

    assert "&lt;script&gt;x&lt;/script&gt; costs $5. [1]" in shown
    assert "a.txt, line 1" in shown


@pytest.mark.parametrize(("format", "most"), [("text", 1_500), ("markdown", 2_500), ("html", 100_000)])
def test_ten_thousand_documents_give_a_short_report(crowd, format, most):
    shown = render(crowd, format)

    assert len(shown) < most
    assert "9,001 of 10,000 sources" in shown
    assert "Skipped (3,001)" in shown
    assert "in/z.pdf: encrypted" in shown


def test_the_page_holds_a_window_of_a_huge_document_and_none_of_an_uncited_one(cite, summary_of):
    filler = "Nothing happened here. " * 100_000
    huge = Source("huge.txt", None, None, (), f"{filler}Just before. The dam broke. {filler}")
    other = Source("other.txt", None, None, (), "Private words.")
    page = render(summary_of([cite(huge, "The dam broke.")], [huge, other]), "html")

    assert len(page) < 20_000
    assert "Just before." in page
    assert "Private words." not in page


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 290), st.integers(0, 299)), min_size=1, max_size=6), st.integers(1, 200)
)
def test_excerpts_mark_exactly_the_quoted_words(cite, picks, context):
    source = Source("a.txt", None, None, (), " ".join(f"w{n:03}" for n in range(300)))
    sentences = {}
    for number, (first, name) in enumerate(picks, 1):
        words = [f"w{n:03}" for n in range(first, first + 4)]
        sentence = cite(source, " ".join(words), words[0], words[3])
        # A name's full form may come from anywhere in the document.
        sentences[number] = dataclasses.replace(sentence, spans=((name * 5, name * 5 + 4), *sentence.spans))

    pieces = list(filter(None, excerpts(source.text, sentences, context)))

    for number, (first, name) in enumerate(picks, 1):
        kept = {piece.text for piece in pieces if number in piece.kept}
        trimmed = " ".join(piece.text for piece in pieces if number in piece.trimmed).split()
        assert kept == {f"w{n:03}" for n in (name, first, first + 3)}
        assert trimmed == [f"w{n:03}" for n in (first + 1, first + 2) if n != name]
        assert sum(number in piece.opens for piece in pieces) == 1


@pytest.mark.parametrize("format", ALL)
def test_a_brief_is_known_again(brief, format, tmp_path):
    (path := tmp_path / "brief").write_text(render(brief, format), encoding="utf-8")

    assert is_brief(path)


@pytest.mark.parametrize("content", ["My notes on nutgraf.", '{"version": 1}', "<!doctype html><p>Hi"])
def test_other_files_are_not_taken_for_a_brief(content, tmp_path):
    (path := tmp_path / "notes").write_text(content)

    assert not is_brief(path)
