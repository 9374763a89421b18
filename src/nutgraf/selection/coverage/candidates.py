"""Which sentences and forms the search may choose among."""

import re
from collections.abc import Iterable

import numpy as np

from nutgraf.arrays import Flags, sums
from nutgraf.realization.forms import Form, propose
from nutgraf.realization.presuppositions import standing
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster
from nutgraf.text.sections import read_headings

_SLIGHT = 8  # tokens

Candidate = tuple[Form, bool]  # and whether it leans on the sentence before it


def worth_trying(cluster: Cluster, task: Task, flows: bool) -> Flags:
    """The eligible sentences, less orphaned quotations and, for a brief that flows, the slightest."""
    usable = cluster.eligible & ~cluster.sentences.quoted
    if flows and task.budget.words >= 40:
        substantial = usable & (cluster.lengths >= _SLIGHT)
        return substantial if cluster.lengths[substantial].sum() > 4 * task.budget.expected_words else usable
    return usable


def in_latest_releases(cluster: Cluster, usable: Flags, words: int) -> Flags:
    """Of a changelog, keep the latest releases that hold enough for a brief: the rest is history."""
    if not len(cluster.headings.term):
        return usable
    sections = [read_headings(block.headings) for block in cluster.blocks]
    labels = [section.label if section.role == "version" else section.beside for section in sections]
    releases = sorted(set(labels) - {""}, key=_release_order, reverse=True)
    if len(releases) < 2:
        return usable
    ranks = {label: rank for rank, label in enumerate(releases, 1)}
    rank = np.array([ranks.get(label, 0) for label in labels])[cluster.sentences.block]
    held = sums(rank, cluster.lengths * usable * (rank > 0), len(releases) + 1).cumsum()
    return usable & (rank <= held.searchsorted(3 * words))


def _release_order(label: str) -> tuple[bool, list[int], str]:
    numbers = [int(number) for number in re.findall(r"\d{1,9}", label)]
    return not numbers, numbers, label  # "Unreleased" is the latest


def gather(
    cluster: Cluster, ranked: Iterable[int], count: int, task: Task, personal: bool | None
) -> list[Candidate]:
    """The forms of the first `count` sentences that have any. With `personal` None, none is judged unfit."""
    found: dict[int, list[Candidate]] = {}
    for index in ranked:
        if index not in found and (own := _candidates(cluster, index, task, personal)):
            found[index] = own
            if len(found) >= count:
                break
    return [
        (form, leans)
        for index in sorted(found)
        for form, leans in found[index]
        if not leans or index - 1 in found
    ]


def _candidates(cluster: Cluster, index: int, task: Task, personal: bool | None) -> list[Candidate]:
    marks, first = cluster.sentences.cues.item(index), cluster.sentences.position.item(index) == 0
    verdicts: dict[int, str] = {}  # a form that starts elsewhere may have lost a pronoun's referent
    candidates = []
    for form in propose(cluster, index, task.verbatim):
        start = form.spans[0][0]
        if start not in verdicts:
            verdicts[start] = (
                "alone" if personal is None else standing(form.text, marks, cluster.language, personal)
            )
        leans = verdicts[start] == "leans"
        if (
            form.words <= task.budget.words
            and verdicts[start] != "unfit"
            and not (leans and len(verdicts) > 1)
        ):
            # A review that starts with "It" means the thing reviewed.
            candidates.append((form, leans and not (first and personal)))
    return candidates
