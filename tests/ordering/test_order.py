import random

import pytest

from nutgraf import Document, summarize
from nutgraf.ordering.order import order
from nutgraf.realization.forms import propose
from nutgraf.text.analysis import analyse

REPORTS = [
    Document("b", "Crews pumped cellars. Rain eased overnight. Schools reopened.", date="2026-03-02"),
    Document("a", "A storm hit Port Senna. Boats sank. Roofs blew off. Trees fell.", date="2026-03-01"),
    Document("c", "Insurers counted claims. Prices rose. Builders were scarce.", date="2026-03-03"),
]  # fmt: skip


def ordered(documents, starts, opening=None):
    """Order the sentences that begin with these words, and give the words back."""
    cluster = analyse(documents, "en")
    forms = {form.text.split()[0]: form for n in range(len(cluster)) for form in propose(cluster, n, True)}
    chosen = [forms[start]._replace(opens=start == opening) for start in starts.split()]
    return " ".join(form.text.split()[0] for form in order(cluster, chosen))


def test_sentences_go_by_date_and_then_by_their_place():
    assert ordered(REPORTS, "Builders Trees Crews Boats") == "Boats Trees Crews Builders"


def test_the_opening_comes_first_and_its_own_document_next():
    assert ordered(REPORTS, "Boats Insurers Schools Crews", opening="Crews") == "Crews Schools Boats Insurers"


def test_a_sentence_waits_for_what_it_takes_as_given():
    reports = [
        Document("a", "A storm hit. Boats sank. Critics called the report a sham.", date="2026-03-01"),
        Document("b", "Rain eased. Engineers published a report on flood defences.", date="2026-03-02"),
    ]  # fmt: skip
    assert ordered(reports, "A Critics Engineers", opening="A") == "A Engineers Critics"


@pytest.mark.parametrize("seed", range(20))
def test_any_choice_keeps_every_sentence_and_each_documents_own_order(court, seed):
    cluster, chance = analyse(court, "en"), random.Random(seed)
    forms = [propose(cluster, index, True)[0] for index in chance.sample(range(len(cluster)), 15)]
    forms[0] = forms[0]._replace(opens=True)
    told = order(cluster, forms)
    assert sorted(told) == sorted(forms)
    assert told[0].opens
    assert told == order(cluster, forms[::-1])
    rest = [form.sentence for form in told[1:]]
    for document in range(len(court)):
        own = [n for n in rest if cluster.sentences.document[n] == document]
        # Only the sentences that run on from the opening may jump the queue.
        own = [
            n for n in own if not set(range(told[0].sentence + 1, n + 1)) <= set(rest) or n < told[0].sentence
        ]
        assert own == sorted(own)


def test_the_order_of_the_input_does_not_matter_for_dated_documents(court):
    assert summarize(court).text == summarize(court[::-1]).text
