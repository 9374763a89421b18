"""A query steers the brief, also to an answer that one sentence of one document holds."""

from pathlib import Path

import pytest

from nutgraf import read, summarize

STORIES = Path(__file__).parents[1] / "stories"
MANUAL = """# The Senna ferry

The Senna ferry crosses the strait between Port Senna and the island eight times a day. The ferry carries
up to 300 passengers and forty cars across the strait.

## Fares

A single crossing on the ferry costs nine crowns for each adult passenger. Island residents cross the strait
for half of the usual fare. Cars are charged by length at the ferry terminal.

## Bicycles

Riders must dismount at the ramp and use the racks on the lower deck. There is no charge for the racks.

## Weather

The ferry does not cross the strait in winds above forty knots. Passengers are told of a cancelled crossing
by text message. Tickets for a cancelled ferry stay valid for a month.
"""
TIMETABLE = " ".join(f"Sailing {hour - 5} of the ferry leaves at {hour}:15." for hour in range(6, 22))
CHINESE = [
    "青河市的新地铁线路周一正式开通。线路全长三十公里，共设二十座车站。市长出席了地铁开通仪式。",
    "青河市地铁周一开通，首日客流超过十万人次。许多市民一早就在车站排队。地铁列车每五分钟一班。",
    "青河市地铁新线路开通后，市中心的道路拥堵明显减轻。公交公司调整了十二条线路。出租车司机说生意变差了。",
    "青河市地铁线路的建设历时五年。工人在施工时发现了一座汉代古墓。出土的文物已经送往博物馆。",
]


@pytest.fixture(scope="module")
def piles():
    return {name: read(STORIES / name / "first") for name in ("recall", "court")}


@pytest.mark.parametrize(
    ("name", "query", "answer"),
    [
        ("recall", "skin grafts", "two skin grafts"),
        ("recall", "SKIN GRAFT", "two skin grafts"),
        ("recall", "Did anyone need skin grafts?", "two skin grafts"),
        ("recall", "helpline", "could not get through"),
        ("recall", "What went wrong with the helpline?", "could not get through"),
        ("court", "handwriting expert", "entries are hers"),
        ("court", "Where was the notebook hidden?", "in a freezer"),
        ("court", "juror dismissed", "discussed the case online"),
        ("court", "What is the maximum prison term?", "up to 15 years"),
    ],
)
def test_an_answer_in_one_document_of_many_is_found(piles, name, query, answer):
    assert answer not in summarize(piles[name], 60).text
    for words in (60, 100):
        assert answer in summarize(piles[name], words, query=query).text


def test_an_answer_that_leans_brings_its_predecessor(piles):
    lines = summarize(piles["court"], query="freezer").text.splitlines()
    at = lines.index("She kept it hidden in a freezer for three years.")
    assert "Lucia Marsh" in lines[at - 1]
    assert "notebook" in lines[at - 1]


@pytest.mark.parametrize(
    ("name", "words", "query", "answer"),
    [
        ("recall", 100, "Why was the request to stop production turned down?", "Christmas orders"),
        ("recall", 100, "dividend", "dividend"),
        ("court", 50, "freezer", "freezer"),
    ],
)
def test_an_answer_that_leans_is_not_passed_over(piles, name, words, query, answer):
    assert answer in summarize(piles[name], words, query=query).text


def test_a_single_sentence_answers_the_query(piles):
    assert "skin grafts" in summarize(piles["recall"], sentences=1, query="skin grafts").text


def test_a_question_of_cost_gets_the_sum(piles):
    assert "18 million" in summarize(piles["recall"], 50, query="How much will the recall cost?").text


@pytest.mark.parametrize("query", ["bicycles", "Can I take a bicycle?"])
@pytest.mark.parametrize("words", [50, 1000])
def test_a_heading_counts_toward_the_query(tmp_path, query, words):
    (tmp_path / "ferry.md").write_text(f"{MANUAL}\n## Timetable\n\n{TIMETABLE}")
    brief = summarize(read(tmp_path), words, query=query)
    assert any("dismount" in each.text and "Bicycles" in each.source for each in brief.sentences), brief.text
    assert "forty knots" not in brief.text


def test_a_heading_of_a_short_document_counts_too(tmp_path):
    (tmp_path / "ferry.md").write_text(MANUAL)
    brief = summarize(read(tmp_path), 50, query="weather")
    assert "forty knots" in brief.text
    assert "Fares" not in " ".join(sentence.source for sentence in brief.sentences)
    assert sum("Weather" in sentence.source for sentence in brief.sentences) >= 2


@pytest.mark.parametrize("query", ["古墓", "施工时发现了什么？"])
def test_a_chinese_query_steers(query):
    assert "汉代古墓" not in summarize(CHINESE, sentences=2).text
    assert "汉代古墓" in summarize(CHINESE, sentences=2, query=query).text


def test_a_query_that_only_names_the_subject_leaves_a_general_brief(piles):
    brief = summarize(piles["recall"], query="Halden kettle recall")
    assert all(word in brief.sentences[0].text for word in ("Halden", "kettle", "recall"))
    assert len({sentence.document for sentence in brief.sentences}) >= 3


@pytest.mark.parametrize("query", ["saxophone concertos", "Who won the football match?", "足球比赛"])
def test_a_query_that_nothing_touches_gives_an_empty_brief_and_says_why(piles, query):
    brief = summarize(piles["recall"], query=query)
    assert (brief.status, brief.text) == ("no-match", "")
    assert "query" in brief.notes[-1]


def test_chinese_characters_that_make_no_word_of_the_query_are_no_match():
    assert summarize(CHINESE, query="河马").status == "no-match"


@pytest.mark.parametrize("query", ["", "  ", "What is it?", "Please summarize"])
def test_a_query_with_no_subject_gives_a_brief(piles, query):
    assert "Halden" in summarize(piles["recall"], query=query).sentences[0].text


def test_a_query_whose_only_answer_is_known_gives_an_empty_brief(piles):
    assert not summarize(read(STORIES / "court/later"), 50, query="wine boxes", known=piles["court"]).text
