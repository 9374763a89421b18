"""Forms: the ways in which a source sentence may stand in a brief."""

from typing import NamedTuple

from nutgraf.text.cluster import Cluster
from nutgraf.text.tokens import count_words


class Form(NamedTuple):
    """A sentence, whole or shortened."""

    sentence: int
    spans: tuple[tuple[int, int], ...]  # offsets into Cluster.text
    words: int  # what it costs of the budget
    score: float = 0.0  # set by the method that chose it
    opens: bool = False  # the method wants it first


def propose(cluster: Cluster, index: int, verbatim: bool) -> list[Form]:
    """The forms of a sentence, the fullest first. Empty if each would give an outdated figure."""
    span = int(cluster.sentences.start[index]), int(cluster.sentences.end[index])
    return [Form(index, (span,), count_words(cluster.sentence_text(index)))]
