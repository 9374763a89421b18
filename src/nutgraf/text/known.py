"""Which sentences tell the reader nothing that the known documents did not."""

import numpy as np

from nutgraf.arrays import Flags, Ints, mask, pair_counts, sums
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.copies import phrase_hashes

_PHRASE = 3  # words
_FRAMING = cues.SAYS | cues.WEEKDAY | cues.RELATIVE_TIME  # who said it when does not make a fact new
_RETOLD = 0.75  # of a sentence's content, by rarity, that one known sentence must hold
_RETOLD_WITH_FIGURE, _NEW_WITH_FIGURE = 0.5, 0.3  # a figure marks a fact so well that other words may change
_TRIED = 8  # known sentences for each of a sentence's two least used terms


def find_seen(cluster: Cluster, among: Flags) -> Flags:
    """Mark sentences that are known word for word, or in other words with the same figures and sense."""
    size = len(cluster)
    content = ~(cluster.vocabulary.stop[cluster.term] | cluster.tokens.digit) & (cluster.cues & _FRAMING == 0)
    unseen = ~mask(cluster.known.term, cluster.term_total)[cluster.term]
    seen = (sums(cluster.sentence, unseen, size) == 0) & _has_known_phrases(cluster)

    weight = cluster.rarity[cluster.term] * content
    total = sums(cluster.sentence, weight, size)
    new = sums(cluster.sentence, weight * unseen, size)
    has_figure = sums(cluster.sentence, _is_figure(cluster), size) > 0
    doubtful = among & ~seen & (total > 0) & (new <= _NEW_WITH_FIGURE * total * has_figure)
    if doubtful.any():
        known = _KnownSentences(cluster)
        for index in doubtful.nonzero()[0].tolist():
            seen[index] = known.tell(index, content, _RETOLD_WITH_FIGURE if has_figure[index] else _RETOLD)
    return np.asarray(seen)


def _has_known_phrases(cluster: Cluster) -> Flags:
    known = np.sort(np.append(phrase_hashes(cluster.known.term, _PHRASE), np.iinfo(np.uint64).max))
    phrases = phrase_hashes(cluster.term, _PHRASE)
    sentence = cluster.sentence[: len(phrases)]
    new = (sentence == cluster.sentence[_PHRASE - 1 :]) & (known[known.searchsorted(phrases)] != phrases)
    return np.asarray(sums(sentence, new, len(cluster)) == 0)


def _is_figure(cluster: Cluster) -> Flags:
    """Numbers in digits, but for years, which date a fact and do not tell it from others."""
    return np.asarray(cluster.tokens.digit & (cluster.tokens.end - cluster.tokens.start != 4))


class _KnownSentences:
    """The terms of each known sentence, and the sentences of each term."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        sentence, term = cluster.known_sentence, cluster.known.term
        self.bounds = sentence.searchsorted(np.arange(sentence[-1] + 2))
        self.marks = cluster.vocabulary.cues[cluster.known.word]
        indexed, self.holders, _ = pair_counts(term, sentence, int(sentence[-1]) + 1)
        self.first = indexed.searchsorted(np.arange(cluster.term_total + 1))
        self.uses = np.diff(self.first)

    def tell(self, index: int, content: Flags, share: float) -> bool:
        """Whether one of them has `share` of the sentence's content, all its numbers and its sense."""
        cluster = self.cluster
        tokens = slice(cluster.sentences.first_token[index], cluster.sentences.end_token[index])
        terms, counts = (
            cluster.term[tokens],
            cluster.tokens.digit[tokens] | (cluster.cues[tokens] & cues.NUMBER > 0),
        )
        numbers, terms = set(terms[counts].tolist()), terms[content[tokens]]
        weights = dict(zip(terms.tolist(), cluster.rarity[terms].tolist(), strict=True))
        needed = share * sum(weights.values())
        for other in self._likely(terms):
            part = slice(self.bounds[other], self.bounds[other + 1])
            held = set(cluster.known.term[part].tolist())
            if numbers <= held and sum(weight for term, weight in weights.items() if term in held) >= needed:
                own, theirs = cluster.sentences.cues[index], np.bitwise_or.reduce(self.marks[part])
                # "Will not" after "will" is news, and so is "did" after "may".
                if not ((own ^ theirs) & cues.NEGATES or theirs & ~own & cues.HEDGES):
                    return True
        return False

    def _likely(self, terms: Ints) -> list[int]:
        terms = terms[self.uses[terms] > 0]
        least_used = terms[self.uses[terms].argsort(kind="stable")[:2]].tolist()
        return [
            n
            for term in least_used
            for n in self.holders[self.first[term] : self.first[term + 1]][:_TRIED].tolist()
        ]
