"""Topics made ready to learn from, or to be measured on."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from nutgraf.corpora.examples import read_examples
from nutgraf.errors import InputError
from nutgraf.evaluation.profiles import rouge
from nutgraf.options import Budget
from nutgraf.text.analysis import analyse
from nutgraf.text.cluster import Cluster
from nutgraf.text.language import detect_language, language_code
from nutgraf.text.screening import screen
from nutgraf.training.neural.settings import Settings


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
    usable = False
    for topic in islice(read_examples([path]), settings.limit or None):
        references = tuple(reference for reference in topic.references if reference.strip())
        texts = [document.text for document in topic.documents if document.text.strip()]
        if not references or not texts:
            continue
        language = language_code(topic.language) if topic.language else detect_language(texts)
        cluster = screen(analyse(topic.documents, language, topic.query, topic.known))
        if cluster.eligible.any():
            usable = True
            budget = Budget(words=topic.words) if topic.words else Budget(sentences=settings.sentences)
            yield cluster, Goal(references, budget, language)
    if not usable:
        raise InputError(f"{path}: no topic has both sentences and a reference summary")
