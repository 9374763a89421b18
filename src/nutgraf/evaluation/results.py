"""Scoring runs on a set of topics: each topic's scores and faults, their means, and paired tests."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from nutgraf.corpora.topics import Topic
from nutgraf.evaluation.bootstrap import Floats
from nutgraf.evaluation.faults import KINDS, Fault, find_faults
from nutgraf.evaluation.inputs import Run
from nutgraf.evaluation.measures import Score
from nutgraf.evaluation.profiles import PROFILES, Setup, find_metrics, signature
from nutgraf.evaluation.significance import Difference, Interval, intervals, paired_test

T = TypeVar("T")
ByMetric = Mapping[str, Mapping[str, T]]  # by metric, then by "recall", "precision" or "f"


@dataclass(frozen=True, slots=True)
class TopicResult:
    """One run on one topic. With no summary, `text` is None and the scores are zero."""

    id: str
    text: str | None
    error: str | None
    scores: Mapping[str, Score]
    faults: Sequence[Fault]


@dataclass(frozen=True, slots=True)
class RunResult:
    """One run on all the topics. `differences` are from the first run."""

    name: str
    topics: Sequence[TopicResult]
    means: ByMetric[Interval]
    differences: ByMetric[Difference] | None

    @property
    def missing(self) -> list[str]:
        """The topics that have no summary, whether they failed or are absent."""
        return [topic.id for topic in self.topics if topic.text is None]

    @property
    def fault_counts(self) -> dict[str, int]:
        """For each kind of fault, how many summaries have it."""
        kinds = [{fault.kind for fault in topic.faults} for topic in self.topics]
        return {kind: sum(kind in found for found in kinds) for kind in KINDS}


@dataclass(frozen=True, slots=True)
class Results:
    """Everything that `nutgraf evaluate` reports."""

    signature: str
    profile: str
    metrics: Sequence[str]
    topics: Sequence[Topic]
    runs: Sequence[RunResult]

    @property
    def headline(self) -> str:
        """Whether the profile's users report recall or F."""
        return PROFILES[self.profile].headline


def evaluate(
    topics: Sequence[Topic],
    runs: Sequence[Run],
    profile: str = "nist",
    metrics: Sequence[str] | None = None,
    advance: Callable[[int], object] = lambda steps: None,
) -> Results:
    """Score each run on every topic. A topic that a run lacks counts as zero."""
    setups = [Setup.of(profile, topic.references, topic.words, topic.language) for topic in topics]
    metrics = find_metrics(metrics, PROFILES[profile])
    by_topic = []
    for topic, setup in zip(topics, setups, strict=True):  # topic by topic, to tokenize references once
        by_topic.append([_score(run, topic, setup, metrics) for run in runs])
        advance(1)

    by_run = list(zip(*by_topic, strict=True))
    tables = list(map(_table, by_run))
    results: list[RunResult] = []
    for run, scored, table in zip(runs, by_run, tables, strict=True):
        differences = _nest(paired_test(table, tables[0]), metrics) if results else None
        results.append(RunResult(run.name, scored, _nest(intervals(table), metrics), differences))
    return Results(signature(setups), profile, metrics, topics, results)


def _score(run: Run, topic: Topic, setup: Setup, metrics: Sequence[str]) -> TopicResult:
    text = run.texts.get(topic.id)
    faults = find_faults(text or "", topic.words, setup.tokenizer.language)
    return TopicResult(topic.id, text, run.errors.get(topic.id), setup.score(text or "", metrics), faults)


def _table(results: Sequence[TopicResult]) -> Floats:
    """A row for each topic, by id, so that the order of the topics file cannot change a resample."""
    rows = [list(result.scores.values()) for result in sorted(results, key=lambda result: result.id)]
    return np.array(rows).reshape(len(rows), -1)


def _nest(columns: Sequence[T], metrics: Sequence[str]) -> ByMetric[T]:
    remaining = iter(columns)
    return {metric: {part: next(remaining) for part in Score._fields} for metric in metrics}
