"""What a programmer hands to `nutgraf.summarize`, and what comes back."""

from pathlib import Path

import pytest

import nutgraf
from nutgraf import Document, intake

TEXT = "The dam broke at dawn. Water reached the town by noon."


@pytest.mark.parametrize("given", [TEXT, [TEXT], (TEXT,), iter([TEXT]), Document("1", TEXT)])
def test_a_string_a_document_or_any_iterable_will_do(given):
    summary = nutgraf.summarize(given)

    assert [(each.document, each.spans) for each in summary.sentences] == [
        ("1", ((0, 22),)),
        ("1", ((23, 54),)),
    ]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([], "no documents"),
        ("", "no sentences"),
        ([" \n", "..."], "no sentences"),
        (None, "NoneType"),
        (TEXT.encode(), "bytes"),
        ([TEXT, float("nan")], "item 2 is a float"),
        (Path("a.txt"), r"nutgraf\.read"),
        ([Document("a", TEXT), Document("a", "More.")], "2 documents have this id"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    with pytest.raises(nutgraf.InputError, match=cause):
        nutgraf.summarize(given)


def test_known_may_be_an_array():
    numpy = pytest.importorskip("numpy")

    assert nutgraf.summarize(TEXT, known=numpy.array([TEXT, "More."])).status == "nothing-new"


def test_input_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(intake, "MOST_CHARACTERS", len(TEXT))

    assert nutgraf.summarize(TEXT).sentences
    with pytest.raises(nutgraf.InputError, match="limit is 54"):
        nutgraf.summarize(TEXT, known="A")


def test_a_period_says_how_many_documents_had_no_date():
    documents = [
        Document("a", TEXT, date="2026-04-01"),
        Document("b", "It rained.", date="2026-04-09"),
        "Undated.",
    ]

    summary = nutgraf.summarize(documents, since="2026-04-05")

    assert summary.text == "It rained."
    assert "1 outside the period and 1 with no date" in summary.notes[0]


def test_today_is_shown_with_its_date():
    text = "The dam broke today. Water reached the town."

    first, second = nutgraf.summarize(Document("a", text, date="2026-04-01")).sentences

    assert (str(first.date), second.date) == ("2026-04-01", None)


@pytest.mark.parametrize("keyword", [{"settings": "flow=0"}, {"method": ["lead"]}, {"model": 3}], ids=str)
def test_a_keyword_of_the_wrong_type_is_named(keyword):
    with pytest.raises(nutgraf.InputError, match=f"^{next(iter(keyword))} must be a"):
        nutgraf.summarize(TEXT, **keyword)


def test_text_is_not_taken_for_a_path():
    with pytest.raises(nutgraf.InputError, match="text, not a path"):
        nutgraf.read(f"{TEXT}\n{TEXT}")
