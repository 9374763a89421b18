import random
import tracemalloc

import numpy as np
import pytest

from nutgraf import Document
from nutgraf.options import Budget
from nutgraf.selection import lexrank
from nutgraf.selection.task import Task
from nutgraf.selection.vectors import Vectors
from nutgraf.text.analysis import analyse

# The cosines of the eleven sentences in Erkan & Radev (2004): the upper triangle, in hundredths.
PAPER = """45 02 17 03 22 03 28 06 06 00  16 27 03 19 03 21 03 15 00  03 00 01 03 04 00 01 00
01 16 28 17 00 09 01  29 05 15 20 04 18  05 29 04 20 03  06 00 00 01  25 20 17  26 38  12"""


def vectors_of(matrix):
    rows, columns = matrix.nonzero()
    return Vectors(rows, columns, matrix[rows, columns], matrix.shape)


@pytest.fixture
def paper():
    """Vectors that have the paper's cosines."""
    upper = np.zeros((11, 11))
    upper[np.triu_indices(11, 1)] = np.array(PAPER.split(), float) / 100
    return vectors_of(np.linalg.cholesky(upper + upper.T + np.eye(11)))


def ranks(graph):
    found = lexrank.walk(graph, np.ones(11), 0.15)
    return found / found.max()


def test_the_papers_degrees_and_scores(paper):
    graph = lexrank.thresholded(paper, 0.1)
    published = [0.6007, 0.8466, 0.3491, 0.7520, 0.5907, 0.7993, 0.3548, 1.0, 0.5921, 0.6910, 0.5921]

    assert graph(np.ones(11)).tolist() == [5, 7, 2, 6, 5, 7, 2, 9, 5, 6, 5]
    assert ranks(graph) == pytest.approx(published, abs=1e-3)
    assert ranks(lexrank.thresholded(paper, 0.3)) == pytest.approx(np.ones(11))


def test_the_continuous_form_of_the_papers_example(paper):
    expected = [0.8410, 0.9197, 0.6216, 0.8259, 0.7510, 0.8931, 0.6560, 1.0, 0.8204, 0.7884, 0.7293]

    assert ranks(lexrank.continuous(paper)) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("form", ["links", "cosines", "continuous"])
def test_blocks_and_the_power_method_agree_with_a_dense_solution(form, monkeypatch):
    monkeypatch.setattr(lexrank, "_BLOCK_CELLS", 400)
    generator = np.random.default_rng(1)
    matrix = generator.random((60, 30)) * (generator.random((60, 30)) < 0.15)
    matrix[[0, 17, 59]] = 0
    restart = generator.random(60)
    unit = matrix / np.linalg.norm(matrix, axis=1, keepdims=True).clip(1e-9)
    cosines = unit @ unit.T
    edges = {"links": (cosines > 0.2) * 1.0, "cosines": (cosines > 0.2) * cosines, "continuous": cosines}[
        form
    ]
    edges[~edges.any(axis=1)] = 1
    steps = edges / edges.sum(axis=1, keepdims=True)
    expected = np.linalg.solve(np.eye(60) - 0.7 * steps.T, 0.3 * restart / restart.sum())

    vectors = vectors_of(matrix)
    if form == "continuous":
        graph = lexrank.continuous(vectors)
    else:
        graph = lexrank.thresholded(vectors, 0.2, keep_cosines=form == "cosines")

    assert lexrank.walk(graph, restart, 0.3) == pytest.approx(expected, abs=1e-9)


def test_relevance_follows_otterbachers_formula():
    cluster = analyse(
        [Document("a", "Floods follow floods. The flood ended. The sun shone.")], "en", "the flood"
    )

    assert lexrank.relevance(cluster) == pytest.approx(np.log([3, 2, 1]) * np.log(2) * np.log(4 / 2.5))


def test_memory_stays_linear_when_every_sentence_is_like_every_other():
    generator = random.Random(0)
    words = ["road", "valley", "slide", "rain", "mud", "railway", "bridge", "river"]
    text = "\n\n".join(" ".join(generator.sample(words, 6)) + "." for _ in range(8000))
    cluster = analyse([Document("a", text)], "en")

    tracemalloc.start()
    forms = lexrank.select(cluster, Task(Budget(30), verbatim=True), lexrank.Settings())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert forms
    assert peak < 20e6  # the graph would take 768 MB
