"""Topics made ready to learn from, or to be measured on."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from nutgraf.corpora.examples import read_examples
from nutgraf.errors import InputError
from nutgraf.evaluation.profiles import rouge
from nutgraf.options import Budget
from nutgraf.text.cluster import Cluster
from nutgraf.training.neural.settings import Settings
from nutgraf.training.piles import usable


class Goal(NamedTuple):
    """What a topic's summary is held to."""

    references: tuple[str, ...]
    budget: Budget
    language: str

    def worth(self, sentences: Iterable[str]) -> float:
        """The ROUGE-2 F of a summary, cut to the budget."""
        text = "\n".join(sentences)
        scores = rouge(text, self.references, "nist", self.budget.words, self.language, metrics=["ROUGE-2"])
        return scores["ROUGE-2"].f


def read_lessons(path: Path, settings: Settings) -> Iterator[tuple[Cluster, Goal]]:
    """Stream those topics of a path that have both a reference and a sentence to choose."""
    found = False
    for topic, cluster in usable(islice(read_examples([path]), settings.limit or None)):
        found = True
        budget = Budget(words=topic.words) if topic.words else Budget(sentences=settings.sentences)
        yield cluster, Goal(tuple(filter(str.strip, topic.references)), budget, cluster.language)
    if not found:
        raise InputError(f"{path}: no topic has both sentences and a reference summary")
