"""What a brief leaves out, and what must come with a sentence. All text is invented."""

import pytest

import nutgraf

KNOWN = (
    "The Orle dam collapsed on Monday, killing 31 people. Police evacuated 9,000 residents from the valley "
    "towns. The coast road is not safe for lorries. The railway may close for repairs. The old stone bridge "
    "over the Tarn at Kesworth market square was closed to traffic. The water is safe to drink."
)


def lines(text, **options):
    return nutgraf.summarize(text, **options).text.splitlines()


@pytest.mark.parametrize(
    "old",
    [
        "The Orle dam collapsed on Monday, killing 31 people.",
        "On Monday the Orle dam collapsed and 31 people were killed, officials said.",
        "From the valley towns, 9,000 residents were evacuated by police.",
        "Some 9,000 valley residents have been evacuated by officers.",
        "The Orle dam killed 31 people, and 9,000 valley residents were evacuated.",
        "For lorries, the coast road is not safe.",
    ],
)
def test_a_known_fact_is_not_news_in_any_words(old):
    assert nutgraf.summarize(old, known=KNOWN).status == "nothing-new"


@pytest.mark.parametrize(
    "news",
    [
        "The Orle dam collapsed on Monday, killing 47 people.",
        "Police evacuated 31 residents from the valley towns.",
        "The coast road is safe for lorries.",
        "The water is not safe to drink.",
        "The railway closed for repairs.",
        "The old stone bridge over the Tarn at Kesworth market square was opened to traffic.",
        "The 9,000 residents returned home.",
    ],
)
def test_a_changed_figure_word_or_negation_is_news(news):
    assert lines(news, known=KNOWN) == [news]


def test_a_figure_of_four_digits_is_no_year():
    told = "Police evacuated {} residents from the low streets of the valley towns before the river rose."
    assert lines(told.format(4500), known=told.format(3200)) == [told.format(4500)]


REST = "The council met on the quay to discuss the harbour wall and the price of moorings."
RETRACTIONS = [
    "That turned out to be false.", "This was wrong.", "It was not true.", "He had not.", "Not so.",
    "The report later proved unfounded.", "Police later retracted the claim.", "But that never happened.",
    "The announcement turned out not to be accurate.",
]  # fmt: skip


@pytest.mark.parametrize("gap", [" ", "\n\n"])
@pytest.mark.parametrize("retraction", RETRACTIONS)
def test_a_claim_never_stands_without_its_retraction(retraction, gap):
    text = f"The mayor had sold the harbour.{gap}{retraction} {REST}"

    for words in (8, 12, 17, 25, 100):
        try:
            brief = nutgraf.summarize(text, words).text
        except nutgraf.InputError:
            continue
        assert ("sold the harbour" in brief) == (retraction in brief)
    assert REST in brief


def test_a_denial_of_something_else_retracts_nothing():
    text = "The mayor sold the harbour. The price was not disclosed."

    assert len(lines(text)) == 2


@pytest.mark.parametrize("marker", ["- ", "1. ", ""])
@pytest.mark.parametrize(
    "lead_in", ["We will not", "If the vote passes, we would", "Critics claim that we", "Never"]
)
def test_an_item_carries_a_lead_in_that_qualifies_it(lead_in, marker):
    items = f"{marker}Sell your address.\n{marker}Show you adverts."
    text = f"We store your orders. {lead_in}:\n{items}\n\nAsk us today."

    assert lines(text) == [
        "We store your orders.",
        f"{lead_in}: Sell your address.",
        f"{lead_in}: Show you adverts.",
        "Ask us today.",
    ]


def test_a_neutral_lead_in_is_not_repeated():
    text = "The trial is over.\n\nKey results:\n\n- Costs fell by half.\n- Staff liked the rota."

    assert "Costs fell by half." in lines(text)


def test_myths_stay_out_unless_asked_for_and_then_are_named():
    text = "Bats eat insects at dusk.\n\nMyths:\n\n- Bats are blind.\n- Bats nest in hair."

    assert lines(text) == ["Bats eat insects at dusk."]
    assert "Myths: Bats are blind." in lines(text, query="myths")


@pytest.mark.parametrize(
    "clutter",
    [
        "Copyright 2026 Northern Wire.",
        "Sign up for our daily newsletter to get more.",
        "This site uses cookies to improve your visit.",
        "(Reporting by Ann Lee; editing by Bo Dahl)",
        "Ann Lee contributed to this report.",
        "Follow us on Mastodon for the latest news.",
        "Read more: Why the harbour wall failed.",
        "Sent from my phone.",
        "Share this article with your friends.",
    ],
)
def test_clutter_is_no_sentence(clutter):
    assert lines(f"{REST}\n\n{clutter}") == [REST]


def test_a_closing_line_that_several_documents_share_is_boilerplate():
    closing = "Northern Wire is owned by its loyal readership and funded through donations."
    texts = [
        " ".join(
            f"The {thing} {verb} near the {thing} yard."
            for verb in ("sank", "rose", "leaked", "shut", "fell")
        )
        + f"\n\n{closing}"
        for thing in ("ferry", "barge", "crane")
    ]

    assert "readership" not in nutgraf.summarize(texts, 300).text


def test_courtesies_stay_out_of_a_thread():
    text = (
        "Ann: I hope this finds you well. The offsite is booked for May.\n\n"
        "Bo: Let me know if you have any questions. The venue holds sixty people.\n\n"
        "Ann: Looking forward to seeing you all there! Please do not hesitate to contact me."
    )

    assert lines(text) == ["The offsite is booked for May.", "The venue holds sixty people."]
