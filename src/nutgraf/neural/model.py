"""A network with its vocabulary: clusters in, a probability for each sentence out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch

from nutgraf.arrays import Floats
from nutgraf.errors import InputError
from nutgraf.neural.encoding import UNKNOWN, Encoded, encode, join, number_words, split, word_rows
from nutgraf.neural.network import Extractor
from nutgraf.text.cluster import Cluster
from nutgraf.text.language import UNDETERMINED

_WINDOWS = 200  # read at once, which bounds the memory that a large pile takes


@dataclass(frozen=True)
class Model:
    """All that a checkpoint holds."""

    network: Extractor
    words: list[str]
    languages: list[str]  # those that it was trained on

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each known word's row in the word table."""
        return number_words(self.words)

    def probabilities(self, clusters: Sequence[Cluster]) -> list[Floats]:
        """For each sentence of each cluster, how likely it is to belong in a summary."""
        batches = split(join([self._encode(cluster) for cluster in clusters]), _WINDOWS)
        self.network.eval()
        with torch.inference_mode():
            logits = torch.cat([self.network(batch) for batch in batches]).cpu()
        # In single precision, the probabilities of a confident network would tie at 1.
        return np.split(logits.double().sigmoid().numpy(), np.cumsum([len(each) for each in clusters[:-1]]))

    def check_language(self, cluster: Cluster) -> None:
        """Refuse a text of whose words the model would know next to none."""
        rows = word_rows(cluster.vocabulary.words, self.rows)
        # A text may be too short to show its language; then it is enough that most of its words are known.
        familiar = cluster.language == UNDETERMINED and 2 * (rows != UNKNOWN).sum() >= len(rows)
        if cluster.language not in self.languages and not familiar:
            raise InputError(
                f"this neural model reads only {', '.join(self.languages)}, and the text's language is "
                f"{cluster.language}: use another method or model or, if that is wrong, give --language"
            )

    def _encode(self, cluster: Cluster) -> Encoded:
        return encode(cluster, word_rows(cluster.vocabulary.words, self.rows), self.network.sizes)
