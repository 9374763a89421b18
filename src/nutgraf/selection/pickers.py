"""From a score for each sentence to a brief within the budget."""

import numpy as np

from nutgraf.arrays import Floats, Ints
from nutgraf.realization.forms import Form, propose
from nutgraf.selection.task import Task
from nutgraf.selection.vectors import Vectors
from nutgraf.text.cluster import Cluster

_TRIMS_TRIED = 5  # sentences that are too long whole; further down the ranking, finding forms is not worth it


class Draft:
    """A brief being filled."""

    def __init__(self, cluster: Cluster, task: Task) -> None:
        self.cluster, self.task = cluster, task
        self.forms: list[Form] = []
        self.room = task.budget.words
        self._trims_left = 0 if task.verbatim else _TRIMS_TRIED

    @property
    def full(self) -> bool:
        """Whether either limit of the budget is reached."""
        return self.room <= 0 or len(self.forms) >= self.task.budget.sentences

    @property
    def thin(self) -> bool:
        """Whether the brief is so far short of its budget that a poor sentence is better than none."""
        budget = self.task.budget
        if budget.sentences < budget.words:
            return not self.full
        return 2 * self.room > budget.words

    def add(self, index: int, score: float) -> bool:
        """Take the fullest form of a sentence that fits, and say whether one did."""
        if self.forms and self.cluster.words[index] > self.room:
            self._trims_left -= 1
            if self._trims_left < 0:
                return False
        for form in propose(self.cluster, index, self.task.verbatim):
            if form.words <= self.room:
                self.forms.append(form._replace(score=float(score)))
                self.room -= form.words
                return True
        return False


def ranked(cluster: Cluster, scores: Floats) -> Ints:
    """The eligible sentences, best first. Of equals, the one nearer the top of its document leads."""
    order = np.lexsort((cluster.sentences.position, -scores))
    return order[cluster.eligible[order]]


def greedy(
    cluster: Cluster,
    scores: Floats,
    task: Task,
    *,
    max_similarity: float = 0.5,
    min_words: int = 0,
    skip_misfits: bool = True,
    vectors: Vectors | None = None,
) -> list[Form]:
    """Take sentences best first, passing over any whose cosine with one taken is above `max_similarity`.

    Those under `min_words` are used only if the others leave half the budget empty. Without
    `skip_misfits`, the first sentence that does not fit ends the brief.
    """
    vectors = vectors or Vectors(cluster)
    draft, closest = Draft(cluster, task), np.zeros(len(cluster))
    order = ranked(cluster, scores)
    long_enough = cluster.words[order] >= min_words
    for candidates in order[long_enough], order[~long_enough]:
        for index in candidates.tolist():
            if closest[index] > max_similarity + 1e-9:
                continue
            if draft.add(index, scores[index]):
                if draft.full:
                    return draft.forms
                np.maximum(closest, vectors.cosines(index), out=closest)
            elif draft.forms and not skip_misfits:
                return draft.forms
        if not draft.thin:
            break
    return draft.forms
