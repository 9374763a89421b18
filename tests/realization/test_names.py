"""All the people here are invented."""

import datetime as dt

import pytest

import nutgraf


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Mayor Ada Quill opened the port. Quill said it was late.", "Mayor Ada Quill said it was late."),
        ("Mayor Ada Quill opened the port. Quill's plan had won.", "Mayor Ada Quill's plan had won."),
        (
            "Ada Quill, the mayor of Norby, opened it. Quill said it was late.",
            "Ada Quill, the mayor of Norby, said it was late.",
        ),
        (
            "Former Mayor Ada Quill opened it. Quill said it was late.",
            "Former Mayor Ada Quill said it was late.",
        ),
        ("It honours the late Mayor Ada Quill. Quill said it was hers.", "Ada Quill said it was hers."),
        ("They told CNN Mayor Ada Quill had left. Quill said it was so.", "Ada Quill said it was so."),
        ("The firm is young, said president Ada Quill. Quill said it was so.", "Ada Quill said it was so."),
        ("Acme Inc. President Ada Quill left. Quill said it was time.", "Ada Quill said it was time."),
        ("Premier Lo Wenbao opened the port. Lo said it was late.", "Premier Lo Wenbao said it was late."),
        (
            "King Orm opened the port. Orm's speech was short and dull.",
            "King Orm's speech was short and dull.",
        ),
        (
            "The Norby Port Trust (NPT) met. The NPT said it was late.",
            "The Norby Port Trust (NPT) said it was late.",
        ),
    ],
)
def test_a_short_name_is_given_in_full(text, last, told):
    assert told([text], -1) == [last]


def test_the_full_name_may_come_later_in_the_document(told):
    text = "Quill said the port was sold. Mayor Ada Quill has run it for years."
    assert told([text], 0) == ["Mayor Ada Quill said the port was sold."]


@pytest.mark.parametrize(
    "text",
    [
        "Mayor Ada Quill met her brother Tom Quill. Quill said it was late.",
        "The port was bought by Tom and Ada Quill. Quill said it was late.",
        "Mayor Tom Quill opened the port. Mrs. Quill said it was late.",
        "Judge Ada Quill came with her husband. Mr. Quill said it was late.",
        "The actor Tom Washington was held. Washington said it was an outrage.",
        "Coach Ada Selby was born in Selby. Selby has a port and a school.",
        "Chairman Tom Hale runs Hale Motor Co. in the town. Hale said it would cut jobs.",
        "Mayor Ada Quill opened the port. The Quill plan was popular with the dockers.",
        "President Orm opened the port. It was built for Daniel arap Orm.",
        "Mayor Ada Quill opened the port. Quill aides said it was late.",
        'Mayor Ada Quill opened the port. "Quill was late," said one of the dockers.',
        "The terms of the General Public License apply. You accept this License by using it.",
    ],
)
def test_a_name_that_may_mean_somebody_else_is_left_alone(text, told):
    (last,) = told([text], -1)
    assert text.endswith(f". {last}")


def test_a_name_comes_only_from_its_own_document(told):
    assert told(["Mayor Ada Quill opened the port.", "Quill said it was late."], 1) == [
        "Quill said it was late."
    ]


@pytest.mark.parametrize(
    ("again", "short"),
    [
        ("Norby Mayor Ada Quill won the vote.", "Quill won the vote."),
        ("Ada Quill, a founder of the port, won the vote.", "Quill won the vote."),
        ("The dockers voted for Ada Quill.", "The dockers voted for Quill."),
        ("Former Mayor Ada Quill won the vote.", None),
        ("The winner, Ada Quill, thanked the dockers.", None),
        ("The dockers cheered their friend Ada Quill.", None),
        ("The vote went against Tom and Ada Quill.", None),
        ("Acme Ltd. CEO L. Ada Quill won the vote.", None),
        ("Ada Quill and Tom Quill won the vote.", None),
        ("The Quills have quarrelled since Ada Quill won the vote.", None),
        ("The Quill Trust was founded by Ada Quill.", None),
    ],
)
def test_nobody_is_introduced_twice(again, short, told):
    first = "Mayor Ada Quill opened the port. Quill said it was late."
    assert told([first, again], 0, 2)[1] == (short or again)


def test_a_place_or_a_family_name_that_comes_first_is_not_shortened(told):
    texts = ["Premier Lo Wenbao flew to Port Selby.", "Premier Lo Wenbao left the quay for Port Selby."]
    assert told(texts, 0, 1) == texts


@pytest.mark.parametrize("name", ["Harbour International", "El Sordo", "Generation Z"])
def test_only_people_are_shortened(name, told):
    last = name.split()[-1]
    texts = [f"{name} changed the port.", f"{name} closed the quay. {last} was in the news."]
    assert told(texts, 0, 1)[1] == f"{name} closed the quay."


def test_a_title_and_surname_have_introduced_a_person(told):
    texts = ["President Quill opened the port.", "President Ada Quill came. Quill said it was late."]
    assert told(texts, 0, 2)[1] == "Quill said it was late."


@pytest.mark.parametrize("words", range(12, 40, 3))
def test_names_never_break_the_budget_of_a_timeline(words):
    early = "The dockers met Norby Deputy Mayor Ada Quill at noon. Quill said the port strike would end soon."
    late = "Ada Quill ended the port strike in Norby with a deal. The dockers went back to the port."
    documents = [
        nutgraf.Document(id="a", text=early, date=dt.date(2020, 1, 1)),
        nutgraf.Document(id="b", text=late, date=dt.date(2020, 1, 2)),
    ]
    assert len(nutgraf.summarize(documents, words, timeline=True).text.split()) <= words
