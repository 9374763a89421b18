"""What to learn from summaries that people wrote in their own words."""

from collections.abc import Sequence

from nutgraf.arrays import Flags, mask
from nutgraf.options import Budget
from nutgraf.selection.oracle import Matches
from nutgraf.text.cluster import Cluster


def oracle_labels(cluster: Cluster, references: Sequence[str], budget: Budget) -> Flags:
    """Mark the sentences that the greedy oracle takes: each in turn adds the most ROUGE-2 recall."""
    chosen = Matches(cluster, references).best(budget, per_word=False) if references else {}
    return mask(list(chosen), len(cluster))
