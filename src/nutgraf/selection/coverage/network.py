"""The model: one hidden layer from a concept's features to how likely people are to write it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, Ints
from nutgraf.errors import InputError
from nutgraf.models.store import load_weights
from nutgraf.selection.coverage.features import FEATURE_COUNT, Features

_CHUNK = 2048  # concepts at a time, which keeps memory flat and the work in the cache


class Network(NamedTuple):
    """Its two outputs are the shares of reference summaries that hold a concept, and that open with it."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def predict(self, features: Features, concepts: Ints) -> Floats:
        """Two rows of shares, with a column for each of `concepts`."""
        logs = np.empty((2, len(concepts)), np.float32)
        for start in range(0, len(concepts), _CHUNK):
            units = self.hidden @ features.of(concepts[start : start + _CHUNK])
            units += self.hidden_bias[:, None]
            logs[:, start : start + _CHUNK] = self.output @ np.maximum(units, 0, out=units)
        return np.asarray(np.exp(np.minimum(logs + self.output_bias[:, None], 0)))


def load_network(path: Path | None) -> Network:
    """The weights in `path`, or the shipped ones."""
    shapes = {"hidden": (-1, FEATURE_COUNT), "hidden_bias": (-1,), "output": (2, -1), "output_bias": (2,)}
    network = Network(**load_weights(path, "coverage", shapes))
    if not len(network.hidden) == len(network.hidden_bias) == network.output.shape[1]:
        raise InputError(f"{path}: the model's layers do not fit one another")
    return network
