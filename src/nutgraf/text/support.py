"""Which other documents say what a sentence says."""

import numpy as np

from nutgraf.arrays import ranges, sums
from nutgraf.summary import Span
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster

_SAME = 0.6  # of a sentence's content, by rarity, that another must hold
_SAME_WITH_FIGURE = 0.35  # when it also has the same figures


class Support:
    """An index from terms to the sentences that use them."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        sentence, term, _ = cluster.term_counts
        keys = np.sort(term * len(cluster) + sentence)
        self.term, self.sentence = np.divmod(keys, len(cluster))

    def of(self, index: int, spans: tuple[Span, ...]) -> tuple[str, ...]:
        """Independent documents with a sentence that has most of these words, all their numbers, and their sense."""
        cluster, sentences = self.cluster, self.cluster.sentences
        if len(cluster.documents) == 1:
            return ()
        tokens = slice(sentences.first_token[index], sentences.end_token[index])
        found = zip(
            cluster.tokens.start[tokens].tolist(),
            cluster.term[tokens].tolist(),
            cluster.cues[tokens].tolist(),
            strict=True,
        )
        kept = {term: marks for at, term, marks in found if any(start <= at < end for start, end in spans)}
        terms, marks = np.array([list(kept), list(kept.values())], np.intp)
        # A number weighs more than all the words together, so that none may be missing.
        numbers = cluster.vocabulary.number[terms] | (marks & cues.NUMBER > 0) & (
            cluster.vocabulary.zipf[terms] < 6.2
        )
        weights = cluster.rarity[terms] * ~numbers
        weights = weights / max(weights.sum(), 1e-9) + 2 * numbers
        figure = cluster.vocabulary.number[terms].any()
        entries, owner = ranges(self.term.searchsorted(terms), self.term.searchsorted(terms, "right"))
        held = sums(self.sentence[entries], weights[owner], len(cluster))
        same = (held >= 2 * numbers.sum() + (_SAME_WITH_FIGURE if figure else _SAME)).nonzero()[0]
        same = same[(sentences.cues[same] & cues.NEGATES > 0) == (marks & cues.NEGATES).any()]
        voices = set(cluster.voice[sentences.document[same]].tolist()) - {
            cluster.voice.item(sentences.document[index])
        }
        return tuple(cluster.documents[voice].id for voice in sorted(voices))
