"""From a score for each sentence to a brief within the budget."""

from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Floats, Ints, ranges
from nutgraf.errors import InputError
from nutgraf.options import UNLIMITED
from nutgraf.realization.forms import Form, propose
from nutgraf.realization.presuppositions import is_personal, standing
from nutgraf.selection.task import Task
from nutgraf.selection.vectors import Vectors, tfidf
from nutgraf.text.background import commonness
from nutgraf.text.cluster import Cluster

_TRIMS_TRIED = 5  # sentences that are too long whole; further down the ranking, finding forms is not worth it


class Draft:
    """A brief being filled."""

    def __init__(self, cluster: Cluster, task: Task) -> None:
        self.cluster, self.task = cluster, task
        self.forms: list[Form] = []
        self.taken: set[int] = set()  # their sentences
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
        if (self.forms or self.task.verbatim) and self.cluster.words[index] > self.room:
            self._trims_left -= 1
            if self._trims_left < 0:
                return False
        for form in propose(self.cluster, index, self.task.verbatim):
            if form.words <= self.room:
                self.forms.append(form._replace(score=float(score)))
                self.taken.add(index)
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
    max_words: int = UNLIMITED,
    stand_alone: bool = False,
    misfits: int = UNLIMITED,
    vectors: Vectors | None = None,
) -> list[Form]:
    """Take sentences best first, passing over any whose cosine with one taken is above `max_similarity`.

    Those outside `min_words` and `max_words`, and with `stand_alone` those that need their context, are
    used only if the others leave half the budget empty. The brief ends when more than `misfits` have been
    too long for the room left, since further down the ranking only filler fits.
    """
    vectors = vectors or tfidf(cluster, commonness(cluster, task.background).idf)
    draft, closest = Draft(cluster, task), np.zeros(len(cluster))
    usual = (cluster.words >= min_words) & (cluster.words <= max_words)
    personal = stand_alone and is_personal(cluster)
    order = ranked(cluster, scores).tolist()
    for choosy in True, False:
        missed = 0
        for index in order:
            if index in draft.taken or closest[index] > max_similarity + 1e-9:
                continue
            if choosy and (not usual[index] or (stand_alone and _needs_context(draft, index, personal))):
                continue
            if draft.add(index, scores[index]):
                if draft.full:
                    return draft.forms
                np.maximum(closest, vectors.cosines(index), out=closest)
            elif draft.forms and (missed := missed + 1) > misfits:
                break
        if not draft.thin:
            break
    return draft.forms


def _needs_context(draft: Draft, index: int, personal: bool) -> bool:
    """Whether the sentence cannot be read alone, and the draft lacks the one that it leans on."""
    cluster, sentences = draft.cluster, draft.cluster.sentences
    verdict = standing(cluster.sentence_text(index), sentences.cues.item(index), cluster.language, personal)
    supported = sentences.position[index] > 0 and index - 1 in draft.taken
    return verdict == "unfit" or (verdict == "leans" and not supported)


def pivoted_qr(vectors: Vectors, scores: Floats, pool: Ints) -> Floats:
    """Lower the score of each sentence in `pool` to the part of it that those ahead of it do not span.

    Each is a column whose norm is its score. The longest is the next pivot, and is projected out of the
    rest, so a repeat falls to 0. The new scores are the diagonal of R.
    """
    from scipy.linalg import qr

    entries, column = ranges(vectors.rows[pool], vectors.rows[pool + 1])
    terms, row = np.unique(vectors.term[entries], return_inverse=True)
    matrix = np.zeros((max(len(terms), len(pool)), len(pool)))
    matrix[row, column] = vectors.value[entries] * scores[pool][column]
    triangle, pivots = qr(matrix, mode="r", pivoting=True, check_finite=False)
    lowered = np.zeros(len(pool))
    lowered[pivots] = np.abs(triangle.diagonal())
    return lowered


@dataclass(frozen=True)
class Picking:
    """The settings of `greedy`, which the settings of each classic method extend."""

    max_similarity: float = 0.5
    min_words: int = 10
    max_words: int = 50  # so that no one sentence fills a brief of 100 words
    stand_alone: bool = True
    misfits: int = 20

    def __post_init__(self) -> None:
        self.check(0, 1, "max_similarity")
        self.check(0, UNLIMITED, "min_words", "misfits")
        self.check(self.min_words, UNLIMITED, "max_words")

    def check(self, low: float, high: float, *names: str) -> None:
        """Refuse any of the named settings that lies outside the range."""
        for name in names:
            if not low <= (value := getattr(self, name)) <= high:
                allowed = f"at least {low}" if high == UNLIMITED else f"from {low} to {high}"
                raise InputError(f"setting {name} must be {allowed}, not {value}")

    def pick(
        self, cluster: Cluster, scores: Floats, task: Task, vectors: Vectors | None = None
    ) -> list[Form]:
        """Run `greedy` with these settings."""
        chosen = {name: getattr(self, name) for name in Picking.__dataclass_fields__}
        return greedy(cluster, scores, task, vectors=vectors, **chosen)
