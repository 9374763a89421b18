import datetime as dt
import re

import pytest

from nutgraf import Document, InputError, summarize

UNDATED = Document("note", "Victor Almeda once ran a fish stall beside the old harbour of Port Senna.")


@pytest.mark.parametrize("words", [100, 250])
def test_a_timeline_dates_each_line_and_runs_forward(court, words):
    brief, dates = summarize(court, words, timeline=True), {each.id: each.date for each in court}
    told = [sentence.date for sentence in brief.sentences]
    assert told == sorted(told) == [dates[sentence.document] for sentence in brief.sentences]
    assert len(set(told)) >= 4
    assert "Victor Almeda" in brief.sentences[0].text


def test_stories_share_one_timeline_and_no_paragraph(court, recall):
    brief = summarize([*recall, *court], 200, timeline=True)
    told = [sentence.date for sentence in brief.sentences]
    assert told == sorted(told)
    of_trial = {each.id for each in court}
    kinds = [{sentence.document in of_trial for sentence in paragraph} for paragraph in brief.paragraphs]
    assert kinds == [{True}, {False}, {True}]


def test_an_undated_line_comes_first_and_is_given_no_date(court):
    brief = summarize([*court[:2], UNDATED], 1000, timeline=True)
    assert (brief.sentences[0].document, brief.sentences[0].date) == (UNDATED.id, None)


def test_a_timeline_holds_the_main_events(court, recall):
    for words in (150, 250):
        assert re.search("jury convicted|found guilty", summarize(court, words, timeline=True).text)
        assert "Halden" in summarize(recall, words, timeline=True).sentences[0].text


@pytest.mark.parametrize(
    ("period", "days"),
    [
        ({"since": "2026-06-18"}, ["2026-06-18", "2026-06-19"]),
        ({"until": "2026-03-09"}, ["2026-01-12", "2026-03-09"]),
        ({"since": dt.date(2026, 4, 21), "until": "2026-04-21"}, ["2026-04-21"]),
    ],
)
def test_since_and_until_take_in_their_own_days_and_count_the_rest(court, period, days):
    brief = summarize([UNDATED, *court], **period)
    assert sorted(str(source.date) for source in brief.documents) == days
    assert {sentence.document for sentence in brief.sentences} <= {source.id for source in brief.documents}
    assert f"{len(court) - len(days)} outside the period and 1 with no date" in brief.notes[0]


@pytest.mark.parametrize(
    ("period", "cause"),
    [
        ({"since": "2027-01-01"}, "no document is left, with 9 outside the period"),
        ({"since": "2026-05-01", "until": "2026-04-01"}, "later than until"),
        ({"until": "last week"}, "until: 'last week' is not a date"),
    ],
)
def test_a_period_that_cannot_be_met_is_refused(court, period, cause):
    with pytest.raises(InputError, match=cause):
        summarize(court, **period)
