"""Cheng and Lapata's extractor scores each document's sentences, and a merge makes one brief of them."""

import heapq
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from nutgraf.arrays import Floats
from nutgraf.errors import InputError, needs_extra
from nutgraf.models.store import SHIPPED
from nutgraf.realization.forms import Form
from nutgraf.selection.pickers import Draft, greedy, ranked
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster

if TYPE_CHECKING:
    from nutgraf.neural.model import Model

MERGES = ("fill", "share", "best")


@dataclass(frozen=True)
class Settings:
    """How the scored sentences of several documents become one brief."""

    merge: str = "fill"
    max_similarity: float = 0.5  # for `fill`: the greatest cosine with a sentence already taken
    min_words: int = 8  # shorter sentences seldom stand alone, yet they are what fits in the last few words

    def __post_init__(self) -> None:
        if self.merge not in MERGES:
            raise InputError(f"setting merge: {self.merge!r} is not one of {', '.join(MERGES)}")
        if not 0 <= self.max_similarity <= 1:
            raise InputError(f"setting max_similarity: {self.max_similarity} is not between 0 and 1")


def load(path: Path | None) -> "Model":
    """Read a checkpoint, or the shipped one."""
    with needs_extra("neural"):
        from nutgraf.neural.checkpoint import load_model
    return load_model(path or SHIPPED / "neural.safetensors")


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Score every sentence, and merge."""
    if not cluster.eligible.any():
        return []
    task.model.check_language(cluster)
    return merge(cluster, task.model.probabilities([cluster])[0], task, settings)


def merge(cluster: Cluster, scores: Floats, task: Task, settings: Settings) -> list[Form]:
    """Choose by score. A lone document has nothing to be merged with, so it fills the budget."""
    draft = Draft(cluster, task)
    if settings.merge != "fill" and len(queues := _queues(cluster, scores, settings.min_words)) > 1:
        (_best_of_each if settings.merge == "best" else _equal_shares)(draft, queues, scores)
    return draft.forms or greedy(
        cluster,
        scores,
        task,
        max_similarity=settings.max_similarity,
        min_words=settings.min_words,
        stand_alone=len(cluster.documents) > 1,  # from a pile, a sentence seldom comes with its context
    )


def _queues(cluster: Cluster, scores: Floats, min_words: int) -> list[deque[int]]:
    """For each document, oldest first, its sentences, best first."""
    order = ranked(cluster, scores)
    queues: list[deque[int]] = [deque() for _ in cluster.documents]
    for index in order[cluster.words[order] >= min_words].tolist():
        queues[cluster.sentences.document[index]].append(index)
    return [queue for queue in queues if queue]


def _best_of_each(draft: Draft, queues: list[deque[int]], scores: Floats) -> None:
    """Each document's best sentence, oldest document first, if it fits."""
    for queue in queues:
        if not draft.full:
            draft.add(queue[0], scores[queue[0]])


def _equal_shares(draft: Draft, queues: list[deque[int]], scores: Floats) -> None:
    """The document that has had least of the budget gives its next sentence; the score breaks ties."""
    by_words = draft.task.budget.words < draft.task.budget.sentences
    turns = sorted((0, -scores[queue[0]], number) for number, queue in enumerate(queues))
    while turns and not draft.full:
        spent, _, number = heapq.heappop(turns)
        index = queues[number].popleft()
        if draft.add(index, scores[index]):
            spent += draft.forms[-1].words if by_words else 1
        if queues[number]:
            heapq.heappush(turns, (spent, -scores[queues[number][0]], number))
