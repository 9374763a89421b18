"""The training set, labelled once and then kept in a scratch file, so that its size costs no memory."""

import hashlib
import io
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from typing import IO, Any, NamedTuple

import msgpack
import numpy as np

from nutgraf.arrays import Flags, Ints
from nutgraf.neural.encoding import Encoded, encode
from nutgraf.neural.sizes import Sizes
from nutgraf.options import Budget
from nutgraf.text.cluster import Cluster
from nutgraf.training.labels import oracle_labels
from nutgraf.training.neural.lessons import Goal


class Example(NamedTuple):
    """A topic. The arrays and `sentences` have an item for each sentence."""

    encoded: Encoded
    labels: Flags
    eligible: Flags
    costs: Ints  # in words of the budget
    sentences: list[str]
    goal: Goal


class Corpus:
    """Examples in a file. Only the distinct words and two numbers an example stay in memory."""

    def __init__(self, file: IO[bytes], sizes: Sizes) -> None:
        self._file, self._sizes = file, sizes
        self._offsets, self._windows = array("q", [0]), array("q")
        # The vocabulary is known only at the end, so the file numbers the words in order of first use.
        self.numbers: dict[str, int] = defaultdict(count().__next__)
        self.uses: Counter[str] = Counter()
        self._languages: Counter[str] = Counter()
        self.digest = hashlib.sha256()

    def __len__(self) -> int:
        return len(self._windows)

    @property
    def languages(self) -> set[str]:
        """Those of 1% of the topics or more: a stray topic teaches no language."""
        return {code for code, topics in self._languages.items() if 100 * topics >= len(self)}

    def add(self, cluster: Cluster, goal: Goal) -> None:
        """Label and encode a topic."""
        words = cluster.vocabulary.words
        self.uses.update(map(words.__getitem__, cluster.tokens.word.tolist()))
        self._languages[cluster.language] += 1
        encoded = encode(cluster, np.array([self.numbers[word] for word in words], np.int32), self._sizes)
        labels = oracle_labels(cluster, goal.references, goal.budget)
        sentences = [cluster.sentence_text(index) for index in range(len(cluster))]
        example = Example(encoded, labels, cluster.eligible, cluster.words, sentences, goal)
        record = msgpack.packb(example, default=_pack_array, unicode_errors="replace")
        self._offsets.append(self._offsets[-1] + self._file.write(record))
        self._windows.append(len(encoded.windows))
        self.digest.update(record)

    def plan(self, size: int, random: np.random.Generator) -> list[Ints]:
        """Shuffle the examples into batches of about `size` windows. A topic is never divided."""
        order = random.permutation(len(self))
        batch = (np.array(self._windows)[order].cumsum() - 1) // size
        return np.split(order, np.flatnonzero(np.diff(batch)) + 1)

    def read(self, indices: Ints, rows: Ints) -> Iterator[Example]:
        """Fetch examples. `rows` gives the word table's row for each of `numbers`."""
        for index in indices.tolist():
            self._file.seek(self._offsets[index])
            record = self._file.read(self._offsets[index + 1] - self._offsets[index])
            (words, *shape), labels, eligible, costs, sentences, (references, budget, language) = (
                msgpack.unpackb(record, ext_hook=_unpack_array)
            )
            goal = Goal(tuple(references), Budget(*budget), language)
            yield Example(Encoded(rows[words], *shape), labels, eligible, costs, sentences, goal)


def _pack_array(values: np.ndarray) -> Any:
    np.save(buffer := io.BytesIO(), values, allow_pickle=False)
    return msgpack.ExtType(0, buffer.getvalue())


def _unpack_array(_code: int, data: bytes) -> Any:
    return np.load(io.BytesIO(data), allow_pickle=False)
