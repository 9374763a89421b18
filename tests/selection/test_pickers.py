import numpy as np
import pytest

from nutgraf import Document
from nutgraf.options import Budget
from nutgraf.selection.pickers import greedy, pivoted_qr
from nutgraf.selection.task import Task
from nutgraf.selection.vectors import Vectors
from nutgraf.text.analysis import analyse

SLIDE = "A landslide buried the valley railway."
LONG = "Engineers spent nine days pumping water out of the tunnel."


def picked(sentences, words, **keywords):
    """The positions that are taken, when the sentences are given best first."""
    cluster = analyse([Document("a", "\n\n".join(sentences))], "en")
    forms = greedy(cluster, -np.arange(len(cluster), dtype=float), Task(Budget(words), True), **keywords)
    return [form.sentence for form in forms]


def test_a_near_repeat_is_passed_over():
    sentences = [SLIDE, "The valley railway was buried by landslides.", "Schools closed."]

    assert picked(sentences, 100) == [0, 2]
    assert picked(sentences, 100, max_similarity=1) == [0, 1, 2]


def test_misfits_are_passed_over_until_there_are_too_many():
    sentences = [SLIDE, LONG, "Schools closed."]

    assert picked(sentences, 9) == picked(sentences, 9, misfits=1) == [0, 2]
    assert picked(sentences, 9, misfits=0) == [0]


@pytest.mark.parametrize(
    ("first", "rule"),
    [
        ("Schools closed.", {"min_words": 5}),
        (LONG, {"max_words": 8}),
        ("He blamed the council.", {"stand_alone": True}),
    ],
)
def test_an_awkward_sentence_is_used_only_when_the_others_run_out(first, rule):
    assert picked([first, SLIDE], 10, **rule) == [1]
    assert picked([first, SLIDE], 40, **rule) == [1, 0]


def test_a_sentence_may_lean_on_the_one_before_it_if_that_is_taken():
    sentences = [SLIDE, "It also cut the power.", LONG]

    assert picked(sentences, 11, stand_alone=True) == [0, 1]


def test_pivoted_qr_is_gram_schmidt_from_the_longest_column():
    generator = np.random.default_rng(0)
    matrix, scores = generator.random((6, 9)), generator.random(6)
    rows, columns = matrix.nonzero()
    left = matrix / np.linalg.norm(matrix, axis=1, keepdims=True) * scores[:, None]
    expected = np.zeros(6)
    for _ in range(6):
        pivot = np.linalg.norm(left, axis=1).argmax()
        expected[pivot] = np.linalg.norm(left[pivot])
        left -= np.outer(left @ left[pivot], left[pivot]) / expected[pivot] ** 2

    vectors = Vectors(rows, columns, matrix.ravel(), matrix.shape)
    assert pivoted_qr(vectors, scores, np.arange(6)) == pytest.approx(expected)
