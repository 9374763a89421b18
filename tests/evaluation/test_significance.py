import numpy as np
import pytest
from scipy import stats

from nutgraf.evaluation.significance import intervals, paired_test


@pytest.mark.parametrize("seed", range(4))
def test_p_is_that_of_the_exact_permutation_test(seed):
    first, second = np.random.default_rng(seed).random((2, 10, 1)).round(1)  # rounded, so that sums tie

    exact = stats.permutation_test(
        (first[:, 0], second[:, 0]), lambda a, b: (a - b).mean(), permutation_type="samples"
    )

    assert paired_test(first, second)[0].p == pytest.approx(exact.pvalue, abs=0.02)


def test_p_is_one_for_equal_runs_and_never_zero():
    scores = np.random.default_rng(0).random((40, 1))

    assert paired_test(scores, scores) == [(0, 0, 0, 1)]
    assert paired_test(scores + 0.01, scores)[0].p == 1 / 10_001


@pytest.mark.parametrize("topics", [30, 46, 64, 500])
def test_about_95_intervals_in_100_hold_the_true_mean(topics):
    samples = np.random.default_rng(topics).normal(size=(topics, 400))

    assert 0.9 < np.mean([low < 0 < high for _, low, high in intervals(samples)]) < 0.98
