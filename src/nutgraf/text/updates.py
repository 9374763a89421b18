"""Figures that a later report has replaced, such as an early death toll."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from nutgraf.arrays import Flags
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.figures import Figure, find_figures, values_in
from nutgraf.text.reports import REVISES, TOP, Report, follows, same_quantity, same_tally

_WITNESSES = 6  # later reports of a figure that an earlier one is compared with
_REACH = 40  # sentences before a correction that it may be about
_DISOWNED = (
    r" (?:not|instead of|rather than|(?:wrongly|incorrectly) \w+ as) [$€£]?(\w[\w,.-]*(?: \w+illion)?)"
)


def find_stale(cluster: Cluster, real: Flags) -> dict[int, list[int]]:
    """For each sentence that gives an outdated figure, where in the text such figures stand."""
    sentences, documents = cluster.sentences, cluster.documents
    updates = real & (sentences.cues & cues.UPDATES > 0)
    if documents[0].moment == documents[-1].moment and not updates.any():
        return {}
    has_copies = np.bincount(cluster.voice)[cluster.voice] > 1
    telling = (sentences.position < TOP) | (sentences.cues & cues.TOLLS > 0) | has_copies[sentences.document]
    kinds: dict[tuple[str, str], list[Figure]] = defaultdict(list)
    for figure in find_figures(cluster, updates | (real & telling)):
        counts_unit = figure.unit in ("%", "acres") or not figure.tally
        kinds[figure.tally, figure.unit if counts_unit else ""].append(figure)
    outdated = list(_corrected(cluster, real, updates))
    for kind, figures in kinds.items():
        if any(kind) and len({figure.value for figure in figures}) > 1:
            outdated += _outdated(cluster, figures)
    stale: dict[int, list[int]] = defaultdict(list)
    for figure in outdated:
        stale[figure.sentence].append(figure.offset)
    return dict(stale)


def _corrected(cluster: Cluster, real: Flags, suspects: Flags) -> Iterator[Figure]:
    """Figures that a correction disowns by their value, as in "Correction: it is 14, not 40"."""
    disowned: dict[float, list[int]] = defaultdict(list)
    near = np.zeros(len(cluster), bool)
    for index in suspects.nonzero()[0].tolist():
        lower = cluster.sentence_text(index).lower()
        if (wrong := re.search(_DISOWNED, lower)) and re.search(rf"{REVISES}|\bsorry\b", lower):
            for value in values_in(wrong[1])[:1]:
                disowned[value].append(index)
                near[max(0, index - _REACH) : index] = True
    for figure in find_figures(cluster, near & real) if disowned else ():
        if figure.value in disowned and figure.sentence < disowned[figure.value][-1]:
            yield figure


def _outdated(cluster: Cluster, figures: list[Figure]) -> Iterator[Figure]:
    """Walk back in time, keeping the latest reports, and give each figure that one of them replaces."""
    reports = [Report(cluster, figure) for figure in reversed(figures)]
    leading = {report.number: report for report in reports}
    # Where the dates do not show the order, a report that calls itself an update goes first.
    reports.sort(key=lambda report: (report.document.moment, report.revises, report.rises), reverse=True)
    latest: list[Report] = []
    for report in reports:
        figure, leads = report.figure, leading[report.number].value == report.value
        later = [each for each in latest if follows(each, report)]
        is_same = same_tally if figure.tally else same_quantity
        is_open = (leads or not figure.tally) and all(each.value != report.value for each in later)
        if is_open and any(is_same(each, report) for each in later):
            yield figure
            continue
        is_own = cluster.sentences.position.item(figure.sentence) < TOP and leads
        if len(latest) < _WITNESSES and (is_own or report.revises or report.rises or not figure.tally):
            latest.append(report)
