import numpy as np
import pytest
from scipy.stats import chi2_contingency

from nutgraf import Document
from nutgraf.options import Budget
from nutgraf.selection import signature
from nutgraf.selection.task import Task
from nutgraf.text.analysis import analyse
from nutgraf.text.background import Commonness

PLAIN = {"k": 1.0, "headlines": 0.0, "feedback": 0.0, "qr": 0.0, "per_token": False, "max_similarity": 1.0}


def scores(text, query=None, headline=None, **settings):
    cluster = analyse([Document("a", text, headline)], "en", query)
    settings = signature.Settings(**PLAIN | settings, min_words=0)
    return [form.score for form in sorted(signature.select(cluster, Task(Budget(100), True), settings))]


def ratio(a, n, b, m):
    return signature.log_likelihood_ratio(np.array([a], float), n, np.array([b], float), m)[0]


def test_the_log_likelihood_ratios_test_vector():
    assert ratio(10, 1000, 100, 100_000) == pytest.approx(27.35306, abs=1e-5)


@pytest.mark.parametrize(
    "counts", [(3, 500, 0, 10**6), (0, 500, 90, 1000), (5, 5, 7, 900), (2, 4000, 19, 6e7)]
)
def test_the_ratio_is_scipys_g_test(counts):
    a, n, b, m = counts
    expected = chi2_contingency([[a, n - a], [b, m - b]], correction=False, lambda_="log-likelihood")

    assert ratio(*counts) == pytest.approx(expected.statistic)


def test_an_unusually_rare_term_is_no_signature():
    cluster = analyse([Document("a", "mud " * 99 + "rain")], "en")
    background = Commonness(np.array([10.0, 5000.0]), 10_000, np.ones(2))

    assert ratio(1, 100, 5000, 10_000) > 10.83
    assert signature.signature_terms(cluster, background, 10.83).tolist() == [True, False]


def test_a_sentence_scores_the_mean_over_its_distinct_terms_or_its_tokens():
    text = "The storm, the storm closed schools."

    assert scores(text, "storm") == pytest.approx([1 / 3])
    assert scores(text, "storm", per_token=True) == pytest.approx([1 / 6])
    assert scores(text, "storm", k=0.4, cutoff=1e6) == pytest.approx([0.4 / 3])


def test_stemming_merges_avalanche_and_avalanches():
    assert scores("Avalanches fell.", "avalanche") == [0.5]
    assert scores("Avalanches fell.", "avalanche", stem=False) == [0]


def test_headline_words_stand_in_for_a_query():
    assert scores("Avalanches fell.", headline="Avalanche", headlines=0.5) == [0.25]


def test_feedback_credits_the_terms_of_the_first_draft():
    # Both sentences are in the draft: "storm" and "closed" are in half of it, and "schools" in all.
    found = scores("Storm closed schools. Schools reopened.", "storm", feedback=0.5)

    assert found == pytest.approx([(0.75 + 0.25 + 0.5) / 3, (0.5 + 0.25) / 2])


def test_qr_takes_a_reworded_repeat_to_zero():
    text = "Storm closed schools. Schools were closed by the storm. Floods ruined several roads, farms."

    assert scores(text, "storm floods")[1] == pytest.approx(1 / 3)
    assert sorted(scores(text, "storm floods", qr=2.0)) == pytest.approx([0, 1 / 5, 1 / 3])
