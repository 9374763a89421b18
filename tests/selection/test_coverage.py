"""The default method on invented stories. Each rule is tried at many budgets, so no one price decides it."""

import re
from itertools import pairwise

import pytest

from nutgraf import Document, InputError, summarize

BUDGETS = [40, 60, 80, 100, 130, 170, 250]
FOLDERS = ["recall/first", "recall/later", "recall", "court/first", "court/later", "court"]
PRONOUN = r"(He|She|It|They|His|Her|Its|Their|That|Those|Neither)\b"


def fault(reason):
    return pytest.mark.xfail(strict=True, raises=AssertionError, reason=reason)


@pytest.fixture(scope="module")
def briefs(story):
    """Each folder's briefs, one for each of BUDGETS."""
    return {name: [summarize(story(name), words) for words in BUDGETS] for name in FOLDERS}


def cut_off(brief, pattern):
    """The sentences that match, but do not come straight after the one before them in their source."""
    texts = {source.id: source.text for source in brief.documents}
    return [
        sentence.text
        for before, sentence in pairwise((None, *brief.sentences))
        if re.match(pattern, sentence.text)
        and not (
            before
            and before.document == sentence.document
            and texts[sentence.document][before.whole[1] : sentence.whole[0]].isspace()
        )
    ]


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("recall/first", ["Halden", "recall", "kettle"]),
        ("recall", ["Halden", "recall", "kettle"]),
        ("court/first", ["Victor Almeda", "mayor", "brib"]),
        ("court", ["Victor Almeda", "mayor", "brib"]),
    ],
)
def test_the_opening_states_the_story(briefs, name, needed):
    for brief in briefs[name]:
        assert all(word in brief.sentences[0].text for word in needed), brief.text


@pytest.mark.parametrize("name", FOLDERS)
def test_a_pronoun_opens_no_paragraph_and_follows_its_own_predecessor(briefs, name):
    for brief in briefs[name]:
        assert not any(re.match(PRONOUN, paragraph[0].text) for paragraph in brief.paragraphs), brief.text
        assert not cut_off(brief, PRONOUN), brief.text


def test_a_sentence_that_leans_can_be_chosen(briefs):
    assert any(re.match(PRONOUN, s.text) for name in FOLDERS for b in briefs[name] for s in b.sentences)


@fault("a pronoun after any capital or agent noun is taken to have its referent")
def test_him_and_them_do_not_come_without_their_referent(story):
    loose = r".*(acquitted him of money laundering after|revoked his bail|warned him|never seen them)"
    for words in (12, *BUDGETS, 500):
        assert not cut_off(summarize(story("court/first"), words), loose)


def test_a_count_is_not_met_with_sentences_cut_from_their_predecessors(story):
    for count in (20, 25, 30, 35):
        assert not cut_off(summarize(story("recall/first"), sentences=count), PRONOUN)


@pytest.mark.parametrize(
    ("name", "figure"),
    [("recall/first", "410,000"), ("recall", "410,000"), ("recall", "18 million"), ("court", "2.4 million")],
)
def test_no_figure_is_told_twice(briefs, name, figure):
    counts = [brief.text.count(figure) for brief in briefs[name]]
    assert max(counts) == 1, counts


def test_an_event_that_two_reports_open_with_is_told_once(briefs):
    for brief in briefs["court/first"]:
        assert len(re.findall("jury convicted|found guilty", brief.text)) <= 1, brief.text
    for brief in briefs["recall/first"]:
        assert len(re.findall("is recalling|recalled 410", brief.text)) <= 1, brief.text


@fault("the cause is told again in other words")
def test_the_opening_is_not_retold_later(briefs):
    for brief in briefs["recall"]:
        assert len(re.findall("can break away|can come off", brief.text)) <= 1, brief.text


@pytest.mark.parametrize(
    "verb",
    ["injured", "killed", "burned"],
)
def test_only_the_latest_toll_is_told(verb):
    reports = [
        Document("early", f"Regulators said 19 people have been {verb} by the kettles.", date="2026-05-04"),
        Document("late", f"The kettles have now {verb} 27 people, regulators said.", date="2026-05-05"),
    ]
    assert re.findall(r"\d+", summarize(reports).text) == ["27"]


@fault("the early fall of 14 percent is not known to be replaced by the close, down 22")
def test_a_share_price_that_a_later_report_replaces_is_left_out(briefs):
    assert not any("14 percent" in brief.text for brief in briefs["recall/first"])


@fault("the charge covers more than the verdict, which then counts as its repeat")
def test_the_brief_of_a_finished_trial_gives_its_verdict(briefs):
    for brief in briefs["court/first"]:
        assert re.search("jury convicted|found guilty", brief.text), brief.text


@pytest.mark.parametrize("name", ["recall", "court"])
def test_the_budget_is_kept_and_mostly_spent(briefs, name):
    for words, brief in zip(BUDGETS, briefs[name], strict=True):
        assert 0.55 * words <= len(brief.text.split()) <= words


@pytest.mark.parametrize("count", [1, 2, 3, 5, 8, 14, 30])
@pytest.mark.parametrize("name", ["recall", "court"])
def test_sentences_gives_that_many(story, name, count):
    assert len(summarize(story(name), sentences=count).sentences) == count


def test_a_share_sets_the_budget_from_the_input(story):
    total = sum(len(document.text.split()) for document in story("court"))
    for share in (10, 25):
        words = len(summarize(story("court"), f"{share}%").text.split())
        assert 0.55 <= words / (total * share / 100) <= 1


def test_a_long_brief_fills_several_rounds_and_repeats_nothing(story):
    brief = summarize(story("recall"), 600)
    assert 300 < len(brief.text.split()) <= 600
    assert len({(s.document, s.whole) for s in brief.sentences}) == len(brief.sentences)
    assert "recall" in brief.sentences[0].text


def test_a_later_round_does_not_repeat_a_figure(story):
    for words in (400, 500, 600, 700):
        text = summarize(story("recall"), words).text
        assert all(text.count(figure) <= 1 for figure in ("410,000", "18 million", " 9 million")), text


def test_without_flow_the_budget_is_spent_on_coverage(story):
    for name in ("recall", "court"):
        brief = summarize(story(name), 100, settings={"flow": 0})
        assert 90 <= len(brief.text.split()) <= 100
        assert len({sentence.document for sentence in brief.sentences}) >= 3
        assert brief.text != summarize(story(name), 100).text


@pytest.mark.parametrize("flow", [-1, 11, "nan", "much"])
def test_a_bad_flow_is_refused(flow):
    with pytest.raises(InputError, match="flow"):
        summarize("The ferry sailed at noon.", settings={"flow": flow})


@pytest.mark.parametrize(
    ("name", "news", "old"),
    [
        ("recall", ["resigned|stepped down", "fined", "lawsuit", r"\b44\b"], "18 million|clip"),
        ("court", ["nine.year", "appeal", "Conrad Vey", "confiscation"], r"2\.4 million|wine boxes"),
    ],
)  # fmt: skip
def test_an_update_tells_the_news_and_not_what_was_known(story, name, news, old):
    text = summarize(story(f"{name}/later"), 100, known=story(f"{name}/first")).text
    assert sum(bool(re.search(pattern, text)) for pattern in news) >= 2, text
    assert not re.search(old, text), text


@fault("half of the budget stays unspent while the resignation and the new toll are left out")
def test_an_update_does_not_stop_while_there_is_news_and_room(story):
    text = summarize(story("recall/later"), 100, known=story("recall/first")).text
    assert re.search(r"resigned|stepped down|\b44\b", text), text


@fault("a known fact passes for new when it joins two known sentences, or drops words of one")
def test_an_update_leaves_out_known_facts_in_other_words(story):
    for words in (60, 100, 150, 250):
        text = summarize(story("court/later"), words, known=story("court/first")).text
        assert not re.search("convicted Almeda of bribery in April|for twelve years", text), text


def test_nothing_is_new_to_one_who_has_read_it_all(story):
    brief = summarize(story("court/first"), known=story("court"))
    assert (brief.status, brief.text) == ("nothing-new", "")
