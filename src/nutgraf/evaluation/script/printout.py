"""The script's averages, laid out as it prints them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cmp_to_key

import numpy as np

from nutgraf.evaluation.bootstrap import Floats, mean_and_interval, resampled_sums
from nutgraf.evaluation.measures import Overlap, f_measure, pool, ratio
from nutgraf.evaluation.script.flags import Flags


def blocks(system: str, overlaps: Mapping[str, Sequence[Overlap]], flags: Flags) -> Iterator[str]:
    """One system's block for each measure. `overlaps` has a row for each evaluation, a column a measure."""
    ids = sorted(overlaps)
    listed = sorted(ids, key=cmp_to_key(_compare_ids)) if flags.details else []
    for column, (metric, measure) in enumerate(flags.measures.items()):
        label = f"{system} {metric}"
        counts = {name: overlaps[name][column] for name in ids}
        yield "-" * 45
        if flags.counting == 2:
            hits, model, peer = pool(list(counts.values()))
            yield f"{label} M_count: {int(model)} P_count: {int(peer)} H_count: {int(hits)}"
        elif flags.counting == 1:
            yield from _averages(label, _pooled_scores(list(counts.values()), flags), flags)
        else:
            scores = np.array([measure.score(overlap, flags.alpha) for overlap in counts.values()])
            yield from _averages(label, resampled_sums(scores, flags.resamples) / len(ids), flags)
        if flags.details:
            yield "." * 45
        for name in listed:
            if flags.counting:
                hits, model, peer = counts[name]
                yield f"{label} Eval {name} R:{model:.15g} P:{peer:.15g} F:{hits:.15g}"
            else:
                recall, precision, f = measure.score(counts[name], flags.alpha)
                yield f"{label} Eval {name} R:{recall:.5f} P:{precision:.5f} F:{f:.5f}"


def _pooled_scores(counts: list[Overlap], flags: Flags) -> Floats:
    scores = []
    for hits, model, peer in resampled_sums(np.array(counts, float), flags.resamples).tolist():
        recall, precision = ratio(hits, model), ratio(hits, peer)
        scores.append((recall, precision, f_measure(recall, precision, flags.alpha)))
    return np.array(scores)


def _averages(label: str, resampled: Floats, flags: Flags) -> Iterator[str]:
    for letter, mean, low, high in zip(
        "RPF", *mean_and_interval(resampled, float(flags.confidence)), strict=True
    ):
        yield f"{label} Average_{letter}: {mean:.5f} ({flags.confidence}%-conf.int. {low:.5f} - {high:.5f})"


def _compare_ids(first: str, second: str) -> int:
    numbers = [re.match("[0-9]+", name) for name in (first, second)]
    if numbers[0] and numbers[1]:
        return int(numbers[0][0]) - int(numbers[1][0])
    return (first > second) - (first < second)
