"""One budget for several stories or files, and input that all fits or of which nothing does."""

import re
from pathlib import Path

import pytest

from nutgraf import Document, InputError, summarize

CHESS = "Mira Tolland won the island chess final on Sunday after a six-hour endgame."
STRAY = Document(
    "chess.txt",
    f"{CHESS} Her opponent resigned with two pawns left. The chess club will host the national tournament"
    " next year. Tolland learned the game from her grandfather.",
)


@pytest.fixture
def mixed(story):
    """Four reports of the recall, then nine of the trial."""
    return [*story("recall/first")[:4], *story("court")]


def stories(brief):
    return [{Path(each.document).parents[1].name for each in paragraph} for paragraph in brief.paragraphs]


@pytest.mark.parametrize("words", [70, 100, 160])
def test_each_story_gets_a_paragraph_and_an_opening_the_largest_first(mixed, words):
    brief = summarize(mixed, words)
    assert stories(brief) == [{"court"}, {"recall"}]
    assert "Victor Almeda" in brief.paragraphs[0][0].text
    assert "Halden" in brief.paragraphs[1][0].text
    assert len(brief.text.split()) <= words
    assert not brief.not_covered


@pytest.mark.parametrize("count", [2, 3, 7])
def test_stories_share_a_count_of_sentences(mixed, count):
    brief = summarize(mixed, sentences=count)
    assert len(brief.sentences) == count
    assert stories(brief) == [{"court"}, {"recall"}]
    assert len(brief.paragraphs[0]) >= len(brief.paragraphs[1])


def test_a_story_that_gets_no_room_is_named(mixed):
    brief = summarize(mixed, sentences=1)
    assert stories(brief) == [{"court"}]
    assert [set(group) for group in brief.not_covered] == [{document.id for document in mixed[:4]}]


def test_a_stray_beside_a_large_story_stays_out_and_is_named(story):
    brief = summarize([STRAY, *story("court")])
    assert "chess" not in brief.text
    assert brief.not_covered == ((STRAY.id,),)


@pytest.mark.xfail(strict=True, raises=AssertionError, reason="a very short file joins the story unnoticed")
def test_a_stray_of_one_sentence_is_named_too(story):
    assert summarize([Document("chess.txt", CHESS), *story("court")]).not_covered == (("chess.txt",),)


def test_a_query_picks_its_story_even_a_stray(mixed):
    assert stories(summarize(mixed, query="kettle refunds")) == [{"recall"}]
    assert summarize([STRAY, *mixed], query="chess final").sentences[0].document == STRAY.id


def test_group_none_makes_one_paragraph_of_all(mixed):
    brief = summarize(mixed, group="none")
    assert len(brief.paragraphs) == 1
    assert not brief.not_covered


def test_group_file_gives_each_file_a_paragraph(story):
    brief = summarize(story("court/first"), 200, group="file")
    cited = [tuple({sentence.document for sentence in paragraph}) for paragraph in brief.paragraphs]
    assert sorted(cited) == sorted((document.id,) for document in story("court/first"))
    assert len(brief.text.split()) <= 200


def test_group_file_names_the_files_that_get_no_room(story):
    brief = summarize(story("court"), 50, group="file")
    told, untold = {each.document for each in brief.sentences}, {name for (name,) in brief.not_covered}
    assert told and untold and not told & untold
    assert told | untold == {document.id for document in story("court")}


def test_a_later_paragraph_does_not_repeat_an_earlier_one_word_for_word():
    same = "The ferry will not sail on Friday."
    texts = [f"{same} Crews are on strike over pay.", f"Hotels on the island expect empty rooms. {same}"]
    assert summarize(texts, group="file").text.count(same) == 1


def test_input_that_fits_is_kept_whole_and_in_order():
    lines = ["The ferry, which was built in 1988, broke down.", "It drifted for an hour.", "Nobody was hurt."]
    assert summarize(" ".join(lines)).text.splitlines() == lines


def test_when_nothing_fits_the_error_names_the_smallest_budget_that_would(story):
    with pytest.raises(InputError, match="no sentence fits in 1 word") as error:
        summarize(story("court"), 1)
    needed = int(re.search(r"\d+$", str(error.value))[0])
    assert len(summarize(story("court"), needed).text.split()) == needed
    with pytest.raises(InputError, match=f"would do is {needed}"):
        summarize(story("court"), needed - 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"words": 50, "sentences": 2}, "not both"),
        *(({"words": words}, "words must be") for words in (0, -5, 2.5, True, "0%", "101%", "%", "many")),
        *(({"sentences": count}, "sentences must be") for count in (0, 1.5, "10%")),
        ({"group": "topic"}, "story, file or none"),
        ({"query": ["ferry"]}, "query must be a string"),
        ({"language": "English"}, "a code such as"),
    ],
)
def test_a_bad_budget_or_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        summarize("The ferry sailed at noon.", **options)


@pytest.mark.parametrize("words", ["60", " 060 "])
def test_a_budget_may_be_given_as_text(story, words):
    assert summarize(story("court"), words) == summarize(story("court"), 60)


@pytest.mark.parametrize("budget", [{"words": 10**18}, {"sentences": 10**18}])
def test_a_huge_budget_is_no_limit(story, budget):
    assert summarize(story("court"), **budget) == summarize(story("court"), 5000)
