"""Which sentences and forms the search may choose among."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, sums
from nutgraf.realization.forms import Form, propose
from nutgraf.realization.presuppositions import standing
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster
from nutgraf.text.sections import read_headings

_SLIGHT = 8  # tokens
_ROOMY = 40  # words; a smaller budget may need the slightest sentences

Candidate = tuple[Form, bool]  # and whether it leans on the sentence before it


def worth_trying(cluster: Cluster, task: Task, flows: bool) -> Flags:
    """The eligible sentences, less orphaned quotations and, for a brief that flows, the slightest."""
    usable = cluster.eligible & ~cluster.sentences.quoted
    if flows and task.budget.words >= _ROOMY:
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


class Rules(NamedTuple):
    """What decides whether a sentence can be read in this brief."""

    personal: bool  # "I" and "we" are how the pile speaks
    taken: set[int]  # sentences of earlier rounds, which the next ones may lean on
    answers: Flags  # to a pointed query


def gather(
    cluster: Cluster, ranked: Iterable[int], count: int, task: Task, rules: Rules | None
) -> list[Candidate]:
    """The forms of the first `count` sentences that have any. Without `rules`, none is judged unfit."""
    found: dict[int, list[Candidate]] = {}
    for index in ranked:
        if index not in found and (own := _candidates(cluster, index, task, rules)):
            found[index] = own
            if rules and rules.answers[index]:
                _bring_predecessor(cluster, index, task, rules, found)
        if len(found) >= count:
            break
    return [(form, leans) for n in sorted(found) for form, leans in found[n] if not leans or n - 1 in found]


def _bring_predecessor(
    cluster: Cluster, index: int, task: Task, rules: Rules, found: dict[int, list[Candidate]]
) -> None:
    """An answer must not be lost because it leans: the sentence before it will do, whatever that leans on."""
    before = index - 1
    if not found[index][0][1] or not cluster.eligible[before]:
        return
    forms = [form for form, _ in found.get(before) or _candidates(cluster, before, task, rules)]
    if forms:
        found[before] = [(form, False) for form in forms]


def _candidates(cluster: Cluster, index: int, task: Task, rules: Rules | None) -> list[Candidate]:
    forms = propose(cluster, index, task.verbatim)
    if rules is None:
        return [(form, False) for form in forms if form.words <= task.budget.words]
    marks, first = cluster.sentences.cues.item(index), cluster.sentences.position.item(index) == 0
    # A review that starts with "It" means the thing reviewed.
    supported = rules.personal if first else index - 1 in rules.taken
    verdicts: dict[int, str] = {}  # a form that starts elsewhere may have lost a pronoun's referent
    candidates = []
    for form in forms:
        if (start := form.spans[0][0]) not in verdicts:
            verdicts[start] = standing(form.text, marks, cluster.language, rules.personal)
        may_lean = len(verdicts) == 1 and (supported or not first)
        if form.words <= task.budget.words and (
            verdicts[start] == "alone" or (verdicts[start] == "leans" and may_lean)
        ):
            candidates.append((form, verdicts[start] == "leans" and not supported))
    return candidates
