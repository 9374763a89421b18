"""The extractive oracle: the sentences that best match the references, found greedily.

It is a bound to compare with, and the source of training labels. Nallapati, Zhai & Zhou (2017),
"SummaRuNNer", AAAI, use the same search.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Floats, Ints, pair_counts, sums
from nutgraf.errors import InputError
from nutgraf.options import Budget
from nutgraf.realization.forms import Form
from nutgraf.selection.pickers import Draft, greedy
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster
from nutgraf.text.tokens import tokenize
from nutgraf.text.vocabulary import stem_words

_UNIGRAM_WORTH = 1e-3  # of a bigram's: ROUGE-1 only breaks ties


@dataclass(frozen=True)
class Settings:
    """The oracle's parameters."""

    per_word: bool = True  # also search by gain for each word spent, and keep the better brief


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Take the sentences that most raise ROUGE-2 recall."""
    if not any(reference.strip() for reference in task.references):
        raise InputError(
            "the method oracle needs reference summaries: use `nutgraf batch` on topics with them"
        )
    draft = Draft(cluster, task)
    for index, gain in Matches(cluster, task.references).best(task.budget, settings.per_word).items():
        draft.add(index, gain)
    return draft.forms or greedy(cluster, np.zeros(len(cluster)), task)


def reference_terms(cluster: Cluster, reference: str) -> Ints:
    """A reference's tokens as terms of the pile, with -1 for a word that the pile lacks."""
    tokens, words = tokenize(reference)
    stems = stem_words(words, cluster.language)
    wanted = set(stems)
    terms = {stem: term for term, stem in enumerate(cluster.vocabulary.stems) if stem in wanted}
    return np.array([terms.get(stem, -1) for stem in stems], np.intp)[tokens.word]


class Matches:
    """The stemmed words and word pairs that each sentence shares with the references."""

    def __init__(self, cluster: Cluster, references: Sequence[str]) -> None:
        self.cluster, size = cluster, cluster.term_total
        texts = [reference_terms(cluster, reference) for reference in references]
        owners = np.arange(len(texts)).repeat([len(text) for text in texts])
        keys, owner = _grams(np.concatenate(texts), owners, size)
        grams, gram = np.unique(keys, return_inverse=True)
        self.wanted = np.zeros((len(grams), len(texts)), np.intp)  # how often each reference has each gram
        np.add.at(self.wanted, (gram, owner), 1)
        self.worth = np.where(grams < size, _UNIGRAM_WORTH, 1.0) / max(1, len(owners) - len(texts))

        keys, sentence = _grams(cluster.term, cluster.sentence, size)
        place = grams.searchsorted(keys)
        shared = np.append(grams, -1)[place] == keys
        self.sentence, self.gram, self.times = pair_counts(sentence[shared], place[shared], len(grams))

    def gains(self, wanted: Ints) -> Floats:
        """The recall that each sentence would add. As in ROUGE, a gram counts as often as it is wanted."""
        hits = np.minimum(wanted[self.gram], self.times[:, None]).sum(axis=1)
        return sums(self.sentence, hits * self.worth[self.gram], len(self.cluster))

    def best(self, budget: Budget, per_word: bool = True) -> dict[int, float]:
        """The sentences of the best brief found, each with the recall that it added."""
        powers = (0.0, 0.5, 1.0) if per_word and budget.words < budget.sentences else (0.0,)
        return max((self._search(budget, power) for power in powers), key=lambda found: sum(found.values()))

    def _search(self, budget: Budget, power: float) -> dict[int, float]:
        words, wanted, room = self.cluster.words, self.wanted.copy(), budget.words
        free, cost = self.cluster.eligible.copy(), np.maximum(words, 1) ** power
        chosen: dict[int, float] = {}
        while len(chosen) < budget.sentences:
            gains = self.gains(wanted) * (free & (words <= room))
            if chosen:
                gains[gains < self.worth.max()] = 0  # single words alone do not earn a further sentence
            if not gains.any():
                break
            index = int((gains / cost).argmax())
            own = self.sentence == index
            wanted[self.gram[own]] = np.maximum(wanted[self.gram[own]] - self.times[own, None], 0)
            chosen[index], free[index] = float(gains[index]), False
            room -= int(words[index])
        return chosen


def _grams(terms: Ints, owner: Ints, size: int) -> tuple[Ints, Ints]:
    """A key for each known term and each pair of them within one passage, and the passage of each."""
    known = terms >= 0
    paired = known[:-1] & known[1:] & (owner[:-1] == owner[1:])
    pairs = (terms[:-1].astype(np.int64) + 1) * size + terms[1:]
    return np.concatenate((terms[known], pairs[paired])), np.concatenate((owner[known], owner[1:][paired]))
