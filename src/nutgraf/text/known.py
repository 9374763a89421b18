"""Which sentences tell the reader nothing that the known documents did not."""

from collections import Counter
from functools import reduce
from operator import or_

import numpy as np

from nutgraf.arrays import Flags, mask, pair_counts, sums
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.copies import phrase_hashes

_PHRASE = 3  # words
_FRAMING = cues.SAYS | cues.WEEKDAY | cues.RELATIVE_TIME  # who said it when does not make a fact new
_RETOLD = 0.75  # of a sentence's content, by rarity, that one known sentence must hold
_RETOLD_WITH_FIGURE, _NEW_WITH_FIGURE = 0.5, 0.3  # a figure marks a fact so well that other words may change
_HOLDERS, _TRIED = 20, 10  # known sentences that are looked up for a term, and compared with a sentence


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
    tokens = cluster.tokens
    figure = tokens.digit.copy()
    for token in (tokens.digit & (tokens.end - tokens.start == 4)).nonzero()[0].tolist():
        figure[token] = not cluster.text.startswith(("18", "19", "20"), tokens.start[token])
    return figure


class _KnownSentences:
    """The terms of each known sentence, and the sentences of each term."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        sentence, term = cluster.known_sentence, cluster.known.term
        self.bounds = sentence.searchsorted(np.arange(sentence[-1] + 2)).tolist()
        self.terms, self.marks = term.tolist(), cluster.vocabulary.cues[cluster.known.word].tolist()
        indexed, holders, _ = pair_counts(term, sentence, int(sentence[-1]) + 1)
        self.holders = holders.tolist()
        self.first = indexed.searchsorted(np.arange(cluster.term_total + 1)).tolist()

    def tell(self, index: int, content: Flags, share: float) -> bool:
        """Whether one of them has `share` of the sentence's content, all its numbers and its sense.

        A sentence that joins two figures may have each from another.
        """
        cluster = self.cluster
        tokens = cluster.sentences.tokens_of(index)
        terms, own = cluster.term[tokens], cluster.sentences.cues.item(index)
        is_number = cluster.tokens.digit[tokens] | (cluster.cues[tokens] & cues.NUMBER > 0)
        numbers, terms = set(terms[is_number].tolist()), terms[content[tokens]]
        weights = dict(zip(terms.tolist(), cluster.rarity[terms].tolist(), strict=True))
        needed, wanted = share * sum(weights.values()), numbers.union(weights)

        def suffices(held: set[int], marks: int) -> bool:
            # "Will not" after "will" is news, and so is "did" after "may".
            turned = (own ^ marks) & cues.NEGATES or marks & ~own & cues.HEDGES
            return not turned and numbers <= held and sum(weights.get(n, 0) for n in sorted(held)) >= needed

        halves: list[tuple[set[int], int]] = []
        for other in self._likely(wanted):
            part = slice(self.bounds[other], self.bounds[other + 1])
            held, marks = wanted.intersection(self.terms[part]), reduce(or_, self.marks[part], 0)
            if suffices(held, marks):
                return True
            if held & numbers and not numbers <= held and len(held - numbers) >= 2:
                if any(suffices(held | more, marks | theirs) for more, theirs in halves):
                    return True
                halves.append((held, marks))
        return False

    def _likely(self, terms: set[int]) -> list[int]:
        """The known sentences that have most of these terms."""
        votes: Counter[int] = Counter()
        for term in sorted(terms):
            votes.update(
                self.holders[self.first[term] : min(self.first[term + 1], self.first[term] + _HOLDERS)]
            )
        return [other for other, _ in votes.most_common(_TRIED)]
