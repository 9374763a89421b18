"""All the stories here are invented."""

import random

import pytest

from nutgraf.evaluation.faults import KINDS, find_faults


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("PORT ELLIS, May 2 (AFP) -- The dam broke.", "dateline", "PORT ELLIS, May 2 (AFP) --"),
        ("The dam broke.\nVELDA _ Crews arrived.", "dateline", "VELDA _"),
        ("VELDA, Norland — Crews arrived.", "dateline", "VELDA, Norland —"),
        ("VELDA ( AP ) Crews arrived.", "dateline", "VELDA ( AP )"),
        ("Crews arrived. (STORY CAN END HERE.)", "advisory-or-byline", "STORY CAN END HERE"),
        ("Eds: Adds the toll.\nThe dam broke.", "advisory-or-byline", "Eds:"),
        ("By Ana Verlo\nThe dam broke.", "advisory-or-byline", "By Ana Verlo"),
        ('The dam broke.\n"We ran for it.', "unbalanced-quote", '"We ran for it.'),
        ("We ran,'' a farmer said.", "unbalanced-quote", "We ran,''"),
        ("A farmer said, “We ran.", "unbalanced-quote", "“We ran."),
        ("He opened the gates.", "opening-pronoun", "He opened the gates."),
        ("It flooded the town.", "opening-pronoun", "It flooded the town."),
        ("But the dam held.", "opening-connective", "But the dam held."),
        ("However, the dam held.", "opening-connective", "However, the dam held."),
        ("The dam is safe, Verlo said.\nVerlo added that it is old.", "bare-surname", "Verlo"),
        ('"The dam is safe," said Verlo.', "bare-surname", "Verlo"),
        ("Verlo opened her shop.\nAna Verlo sells nets.", "bare-surname", "Verlo"),
        ("The court heard Verlo's lawyer.", "bare-surname", "Verlo"),
        (
            "The old dam broke on Monday.\nOn Monday an old dam broke.",
            "repeated-sentence",
            "On Monday an old dam broke.",
        ),
    ],
)
def test_a_fault_is_found_with_its_words(text, kind, words):
    assert find_faults(text) == [(kind, words)]


@pytest.mark.parametrize(
    "text",
    [
        "The Associated Press (AP) reported that the dam broke.",
        "NASA - the space agency - sent pictures.",
        "By Monday the water had gone.",
        "The pass can be reached at dawn.",
        '"We ran.\nWe hid," a farmer said.',
        "`` We ran , '' a farmer said .",
        "A 12\" pipe burst near the farmers' barn.",
        "It is not clear whether the dam will hold.",
        "It took years to build the dam.",
        "The dam broke. But it was empty. He left.",
        "So many homes flooded that the town closed.",
        "Still water covers the fields.",
        "Ana Verlo runs the dam.\nVerlo said she was sorry.",
        "Mayor Verlo said she was sorry.",
        "Police said the dam broke. Engineers said why. Thousands died.",
        "Peru said the border was shut, and Norco said it would pay.",
        "Two Canadians, who were fishing, swam ashore.",
        "The dam broke on Monday.\nThe dam was built in 1950.",
        "",
    ],
)
def test_sound_text_has_no_fault(text):
    assert find_faults(text) == []


def test_a_dateline_does_not_hide_the_opening():
    kinds = [fault.kind for fault in find_faults("VELDA (AP) -- He opened the gates.")]

    assert kinds == ["dateline", "opening-pronoun"]


def test_the_budget_may_be_met_but_not_passed():
    assert find_faults("The dam broke.", 3) == []
    assert find_faults("The dam broke.", 2) == [("over-budget", "3 words, for a budget of 2")]


@pytest.mark.parametrize(
    ("language", "text", "kinds"),
    [
        ("de", "Also brach der Damm. „Wir rannten“, sagte sie. »Schnell«, rief er.", []),
        ("fr", "« Nous avons couru », dit-elle.", []),
        ("fr", "« Nous avons couru.", ["unbalanced-quote"]),
        ("zh", "他说：“水厂停水了。”", []),
        ("zh", "水厂今天停水了。水厂今天停水了。", ["repeated-sentence"]),
        ("ja", "「逃げた。", ["unbalanced-quote"]),
    ],
)
def test_other_languages(language, text, kinds):
    assert [fault.kind for fault in find_faults(text, language=language)] == kinds


def test_any_text_can_be_checked():
    rng = random.Random(0)
    pieces = [*"\"“”«»「'`.,\n\ud800é水 ", "``", "Verlo", " said", "(AP)", "--", "Mr. ", "It "]
    for _ in range(300):
        faults = find_faults("".join(rng.choices(pieces, k=rng.randrange(20))), 5)

        assert all(fault.kind in KINDS and fault.words for fault in faults)
