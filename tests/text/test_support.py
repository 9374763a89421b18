"""`also_in` names the independent documents that say the same."""

from pathlib import Path

import pytest

import nutgraf

CLAIM = "The landslide injured 14 people in Aldmere."


def backers(other):
    summary = nutgraf.summarize([CLAIM, other], group="none")
    return next(sentence.also_in for sentence in summary.sentences if sentence.document == "1")


@pytest.mark.parametrize(
    "other", [CLAIM, "In Aldmere, 14 people were injured by the landslide, police said."]
)
def test_the_same_fact_in_other_words_backs_a_sentence(other):
    assert backers(other) == ("2",)


@pytest.mark.parametrize(
    "other",
    [
        "The landslide injured 41 people in Aldmere.",
        "The landslide killed 14 people in Aldmere.",
        "The landslide did not injure 14 people in Aldmere.",
        "The landslide may have injured 14 people in Aldmere.",
        "The bakery employs 14 people.",
        "It is over.\n\nMyths:\n\n- The landslide injured 14 people in Aldmere town.",
    ],
)
def test_another_figure_a_denial_or_a_doubt_does_not(other):
    assert backers(other) == ()


@pytest.mark.parametrize("words", [100, 300, 2000])
def test_copies_are_one_voice_under_the_id_that_the_sources_list(words):
    summary = nutgraf.summarize(nutgraf.read(Path(__file__).parents[2] / "examples"), words)

    named = [{Path(name).name for name in (each.document, *each.also_in)} for each in summary.sentences]
    assert {name for each in summary.sentences for name in each.also_in} <= {d.id for d in summary.documents}
    assert not any({"wire-monday.txt", "coast-gazette.txt"} <= names for names in named)
    assert words < 2000 or max(map(len, named)) >= 3
