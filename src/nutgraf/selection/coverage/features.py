"""What the model knows of a concept: how the pile uses it, never which word it is."""

import math
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, Ints, firsts, mask, pair_counts, sums
from nutgraf.selection.coverage.concepts import Concepts
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster, Mentions

_USAGE = (
    "documents", "uses", "earliness", "leads", "recency", "capitals", "centrality", "top centrality",
    "query similarity", "personal", "mean earliness", "headlines", "subject", "query", "known", "known uses",
)  # fmt: skip
_WORD_KINDS = (
    cues.SAYS,
    cues.WEEKDAY | cues.RELATIVE_TIME,
    cues.MONTH,
    cues.HE_OR_SHE | cues.I_OR_YOU,
    cues.TOLLS,
    cues.THE,
)
_WORD_USAGE = [_USAGE.index(name) for name in (
    "documents", "uses", "earliness", "capitals", "centrality", "headlines", "subject", "query", "known",
)]  # fmt: skip
_PER_WORD = len(_WORD_USAGE) + len(_WORD_KINDS) + 3
FEATURE_COUNT = len(_USAGE) + 2 * _PER_WORD + 6


class Features(NamedTuple):
    """A row a feature, and a column a concept or a term."""

    concepts: Concepts
    usage: Floats
    words: Floats
    centrality: Floats  # of each sentence
    pile: Floats  # the same for every concept

    def of(self, concepts: Ints) -> Floats:
        """The model's input: a column for each of `concepts`."""
        left, right = self.concepts.words_of(concepts)
        table = np.empty((FEATURE_COUNT, len(concepts)), np.float32)
        a, b, c = len(_USAGE), len(_USAGE) + _PER_WORD, len(_USAGE) + 2 * _PER_WORD
        self.usage.take(concepts, 1, table[:a], "clip")
        self.words.take(left, 1, table[a:b], "clip")
        self.words.take(right, 1, table[b:c], "clip")
        table[c] = concepts >= self.concepts.terms
        table[c + 1 :] = self.pile[:, None]
        return table


def describe(cluster: Cluster, concepts: Concepts, words: int) -> Features:
    """Measure every concept of the pile, for a brief of about `words`."""
    usage, centrality = _usage(cluster, concepts)
    vocabulary = cluster.vocabulary
    term_cues = np.zeros(concepts.terms, np.int32)
    term_cues[vocabulary.term] = vocabulary.cues
    kinds = np.array(_WORD_KINDS, np.int32)[:, None] & term_cues > 0
    general = [vocabulary.zipf / 4 - 1, vocabulary.stop, vocabulary.number]
    per_word = np.concatenate((usage[_WORD_USAGE, : concepts.terms], kinds, general), dtype=np.float32)
    # Held to the range that the model was fitted on.
    pile = [
        math.log(min(max(cluster.weight.sum(), 8), 25) / 10),
        math.log(min(max(words, 100), 250) / 100),
        math.log(min(max(len(cluster.term), 2500), 25000) / 6000),
        len(cluster.known.term) > 0,
        len(cluster.query.term) > 0,
    ]
    return Features(concepts, usage, per_word, centrality, np.array(pile, np.float32))


def similarity_to(cluster: Cluster, term_weights: Floats) -> Floats:
    """Each sentence's likeness to a weighting of terms, where the likest sentence has 1."""
    sentence, term, _ = cluster.term_counts
    rarity = cluster.rarity[term]
    norms = np.sqrt(sums(sentence, rarity * rarity, len(cluster)) + 1)
    cosines = sums(sentence, rarity * term_weights[term], len(cluster)) / norms
    return cosines / max(cosines.max(), 1e-9)


def _usage(cluster: Cluster, concepts: Concepts) -> tuple[Floats, Floats]:
    size, sentences = concepts.total, cluster.sentences
    paired = concepts.pair >= concepts.terms
    every = np.concatenate((cluster.term, concepts.pair[paired]))
    concept, sentence, _ = pair_counts(
        every, np.concatenate((cluster.sentence, cluster.sentence[paired])), len(cluster)
    )
    document = sentences.document[sentence]
    first = firsts(concept) | firsts(document)
    held, where = concept[first], sentence[first]

    # Copies share one voice.
    voice = cluster.weight[sentences.document]
    share = voice / cluster.weight.sum()
    documents = sums(held, share[where], size)
    uses = sums(concept, voice[sentence], size)
    per_use = 1 / np.maximum(np.bincount(concept, minlength=size), 1)
    likeness = similarity_to(cluster, np.sqrt(uses * documents)[: concepts.terms] * cluster.rarity)
    centrality = likeness[sentence]
    top = np.zeros(size)
    np.maximum.at(top, concept, centrality)
    recency = (sentences.document + 0.5) / len(cluster.documents) - 0.5
    capital = cluster.tokens.capital.copy()
    capital[sentences.first_token[cluster.lengths > 0]] = False

    def mean(values: Floats) -> Floats:
        return sums(concept, values[sentence], size) * per_use

    usage = np.zeros((len(_USAGE), size), np.float32)
    usage[0] = documents
    usage[1] = np.log1p(np.minimum(uses * min(1, 25000 / len(cluster.term)), 500)) / 2
    usage[2] = sums(held, (share / np.sqrt(1 + sentences.position))[where], size)
    usage[3] = sums(held, (share * (sentences.position == 0))[where], size)
    usage[4] = mean(recency)
    usage[5, : concepts.terms] = np.minimum(
        sums(cluster.term, capital, concepts.terms) * per_use[: concepts.terms], 1
    )
    usage[6] = sums(concept, centrality, size) * per_use
    usage[7] = top
    usage[9] = mean((sentences.cues & cues.I_OR_YOU > 0) * 1.0)
    usage[10] = mean(1 / np.sqrt(1 + sentences.position))
    usage[11] = _holders(concepts, cluster.headlines, len(cluster.documents))[0]
    if len(cluster.query.term):
        usage[8] = mean(similarity_to(cluster, cluster.in_query * cluster.rarity))
        asked, line = concepts.find(cluster.query.term, cluster.query.passage)
        usage[12], usage[13] = mask(asked[line == 0], size), mask(asked, size)
    if len(cluster.known.term):
        usage[14], times = _holders(concepts, cluster.known, int(cluster.known.passage[-1]) + 1)
        usage[15] = np.log1p(np.minimum(times, 500)) / 2
    return usage, likeness


def _holders(concepts: Concepts, mentions: Mentions, passages: int) -> tuple[Floats, Ints]:
    """The share of the passages that hold each concept, and how often they use it."""
    found, passage = concepts.find(mentions.term, mentions.passage)
    held, _, _ = pair_counts(found, passage, passages)
    return np.bincount(held, minlength=concepts.total) / passages, np.bincount(
        found, minlength=concepts.total
    )
