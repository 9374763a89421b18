"""What the model knows of a concept: how the pile uses it, never which word it is."""

import math
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, Ints, firsts, pair_counts, scaled, sums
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
_PER_WORD = len(_WORD_USAGE) + len(_WORD_KINDS) + 3  # and how common it is, a stop word, a number
# The model's input: a concept's usage, its left and its right word, whether it is a pair, and the pile.
_LEFT = len(_USAGE)
_RIGHT = _LEFT + _PER_WORD
_IS_PAIR = _RIGHT + _PER_WORD
FEATURE_COUNT = _IS_PAIR + 1 + 5

_LARGEST_PILE = 25000  # tokens that the model was fitted on; a larger pile's counts are scaled down
_MOST_USES = 500


class Features(NamedTuple):
    """A row a feature, and a column a concept or a term."""

    concepts: Concepts
    usage: Floats
    words: Floats
    centrality: Floats  # of each sentence
    pile: Floats  # the same for every concept

    @property
    def spread(self) -> Floats:
        """The share of the documents that hold each concept."""
        return np.asarray(self.usage[_USAGE.index("documents")])

    def of(self, concepts: Ints) -> Floats:
        """The model's input: a column for each of `concepts`."""
        left, right = self.concepts.words_of(concepts)
        table = np.empty((FEATURE_COUNT, len(concepts)), np.float32)
        self.usage.take(concepts, 1, table[:_LEFT], "clip")
        self.words.take(left, 1, table[_LEFT:_RIGHT], "clip")
        self.words.take(right, 1, table[_RIGHT:_IS_PAIR], "clip")
        table[_IS_PAIR] = concepts >= self.concepts.terms
        table[_IS_PAIR + 1 :] = self.pile[:, None]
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
        math.log(min(max(len(cluster.term), 2500), _LARGEST_PILE) / 6000),
        len(cluster.known.term) > 0,
        len(cluster.query.term) > 0,
    ]
    return Features(concepts, usage, per_word, centrality, np.array(pile, np.float32))


def similarity_to(cluster: Cluster, term_weights: Floats) -> Floats:
    """Each sentence's likeness to a weighting of terms, where the likest sentence has 1."""
    sentence, term, _ = cluster.term_counts
    rarity = cluster.rarity[term]
    norms = np.sqrt(sums(sentence, rarity * rarity, len(cluster)) + 1)
    return scaled(sums(sentence, rarity * term_weights[term], len(cluster)) / norms)


def _usage(cluster: Cluster, concepts: Concepts) -> tuple[Floats, Floats]:
    """A row for each measure in `_USAGE`, and each sentence's centrality."""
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

    def mean(values: Floats) -> Floats:
        return sums(concept, values[sentence], size) * per_use

    usage = np.zeros((len(_USAGE), size), np.float32)
    row = dict(zip(_USAGE, usage, strict=True))
    row["documents"][:] = documents
    row["uses"][:] = _damped(uses * min(1, _LARGEST_PILE / len(cluster.term)))
    row["earliness"][:] = sums(held, (share / np.sqrt(1 + sentences.position))[where], size)
    row["leads"][:] = sums(held, (share * (sentences.position == 0))[where], size)
    row["recency"][:] = mean(recency)
    row["capitals"][: concepts.terms] = np.minimum(_capitals(cluster) * per_use[: concepts.terms], 1)
    row["centrality"][:] = sums(concept, centrality, size) * per_use
    row["top centrality"][:] = top
    row["personal"][:] = mean((sentences.cues & cues.I_OR_YOU > 0) * 1.0)
    row["mean earliness"][:] = mean(1 / np.sqrt(1 + sentences.position))
    row["headlines"][:], _ = _holders(concepts, cluster.headlines, len(cluster.documents))
    if len(cluster.query.term):
        asked, line = concepts.find(cluster.query.term, cluster.query.passage)
        row["query similarity"][:] = mean(similarity_to(cluster, cluster.in_query * cluster.rarity))
        row["subject"][asked[line == 0]] = 1
        row["query"][asked] = 1
    if len(cluster.known.term):
        row["known"][:], times = _holders(concepts, cluster.known, int(cluster.known.passage[-1]) + 1)
        row["known uses"][:] = _damped(times)
    return usage, likeness


def _damped(uses: Floats | Ints) -> Floats:
    return np.asarray(np.log1p(np.minimum(uses, _MOST_USES)) / 2)


def _capitals(cluster: Cluster) -> Floats:
    """How often each term has a capital that does not come from starting a sentence."""
    capital = cluster.tokens.capital.copy()
    capital[cluster.sentences.first_token[cluster.lengths > 0]] = False
    return sums(cluster.term, capital, cluster.term_total)


def _holders(concepts: Concepts, mentions: Mentions, passages: int) -> tuple[Floats, Ints]:
    """The share of the passages that hold each concept, and how often they use it."""
    found, passage = concepts.find(mentions.term, mentions.passage)
    held, _, _ = pair_counts(found, passage, passages)
    size = concepts.total
    return np.bincount(held, minlength=size) / passages, np.bincount(found, minlength=size)
