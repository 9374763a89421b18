import random
from itertools import count, islice

import pytest

from nutgraf.batch.dispatch import WorkerDiedError, chunked, in_order
from nutgraf.batch.job import Job, Line
from nutgraf.errors import InputError

JOB = Job({})


class Mortals:
    """Workers that give each line's number, and die when `dies` says so of a chunk."""

    count = 2

    def __init__(self, dies):
        self.dies = dies

    def submit(self, lines):
        return [line.number for line in lines]

    def collect(self, ticket):
        if self.dies(ticket):
            raise WorkerDiedError
        return ticket


def outcome(total, dies):
    lines = (Line(number, f'{{"id": "T{number}"}}') for number in range(total))
    return [result for chunk in in_order(JOB, chunked(lines), Mortals(dies)) for result in chunk]


@pytest.mark.parametrize("seed", range(5))
def test_deaths_at_any_moment_lose_and_repeat_nothing(seed):
    deaths, calls = set(random.Random(seed).sample(range(0, 150, 2), 25)), count()
    assert outcome(2000, lambda numbers: next(calls) in deaths) == list(range(2000))


def test_a_topic_that_kills_every_worker_fails_alone():
    results = outcome(700, lambda numbers: 300 in numbers)

    failed = results.pop(300)
    assert results == [number for number in range(700) if number != 300]
    assert "line 300: every worker that tried this topic died" in failed.error and b'"T300"' in failed.line


def test_workers_that_always_die_stop_the_run_and_fail_no_topic():
    with pytest.raises(InputError, match="die as they start"):
        outcome(10, lambda numbers: True)


def test_reading_keeps_only_a_few_chunks_ahead_of_the_results():
    numbers = count()
    endless = (Line(number, "x" * 100_000) for number in numbers)

    done = sum(map(len, islice(in_order(JOB, chunked(endless), Mortals(lambda numbers: False)), 500)))

    assert done == 2500
    assert next(numbers) - done <= 40
