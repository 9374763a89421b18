"""Figures that a later report has replaced, such as an early death toll."""

import numpy as np

from nutgraf.arrays import Flags
from nutgraf.text.cluster import Cluster


def find_stale(cluster: Cluster, real: Flags) -> Flags:
    """Mark the tokens of outdated figures."""
    return np.zeros(len(cluster.term), bool)
