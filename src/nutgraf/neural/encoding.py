"""A Cluster as the flat, unpadded arrays that the network reads."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, Ints, ranges
from nutgraf.neural.features import sentence_features
from nutgraf.neural.sizes import Sizes
from nutgraf.text.cluster import Cluster

PADDING, UNKNOWN, FIRST_WORD = 0, 1, 2  # rows of the word table


class Encoded(NamedTuple):
    """Windows of sentences of words. A window is a document, or a stretch of a long one."""

    words: Ints  # of all the sentences, one after another
    lengths: Ints  # words in each sentence
    features: Floats  # a row for each sentence; no columns in the paper's model
    windows: Ints  # sentences in each window


def number_words(words: Sequence[str]) -> dict[str, int]:
    """Each word's row in the word table."""
    return {word: row for row, word in enumerate(words, FIRST_WORD)}


def word_rows(words: Sequence[str], rows: Mapping[str, int]) -> Ints:
    """Look the words up in the word table."""
    return np.array([rows.get(word, UNKNOWN) for word in words], np.int32)


def encode(cluster: Cluster, rows: Ints, sizes: Sizes) -> Encoded:
    """Encode every sentence of the cluster, in order. `rows` numbers the words of its vocabulary."""
    lengths = np.minimum(cluster.lengths, sizes.max_words)
    kept, _ = ranges(cluster.sentences.first_token, cluster.sentences.first_token + lengths)
    features = sentence_features(cluster) if sizes.features else np.zeros((len(cluster), 0), np.float32)
    windows = [
        min(sizes.max_sentences, total - start)
        for total in np.bincount(cluster.sentences.document).tolist()
        for start in range(0, total, sizes.max_sentences)
    ]
    return Encoded(rows[cluster.tokens.word[kept]], lengths, features, np.array(windows, np.intp))


def join(parts: Sequence[Encoded]) -> Encoded:
    """Several as one batch."""
    return Encoded(*map(np.concatenate, zip(*parts, strict=True)))


def split(whole: Encoded, windows: int) -> list[Encoded]:
    """Batches of at most so many windows."""
    at_window = np.arange(windows, len(whole.windows), windows)
    at_sentence = whole.windows.cumsum()[at_window - 1]
    at_word = whole.lengths.cumsum()[at_sentence - 1]
    columns = map(np.split, whole, (at_word, at_sentence, at_sentence, at_window))
    return [Encoded(*parts) for parts in zip(*columns, strict=True)]
