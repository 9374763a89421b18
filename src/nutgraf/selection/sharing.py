"""One budget for several stories, and the two cases that need no method: all fits, or nothing does."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nutgraf.errors import InputError
from nutgraf.intake import describe
from nutgraf.options import UNLIMITED, Budget, Options
from nutgraf.realization.forms import Form, propose
from nutgraf.selection.methods import Selector
from nutgraf.text.cluster import Cluster
from nutgraf.text.grouping import Groups
from nutgraf.text.relevance import bears_on_query
from nutgraf.words import count_words

_ROOM = {"story": 30, "none": 30, "file": 12}  # the fewest words that a paragraph is planned with
_SHORTEST = 100  # sentences whose forms are tried when nothing seems to fit


class Story(NamedTuple):
    """Some documents, and the forms chosen from them."""

    cluster: Cluster
    forms: list[Form]


def tell_stories(
    cluster: Cluster,
    groups: Groups,
    narrow: Callable[[list[int]], Cluster],
    select: Selector,
    options: Options,
) -> tuple[list[Story], list[list[int]]]:
    """Choose from each group that gets room, and name those that get none. `narrow` analyses one group."""
    budget = options.budget(int(cluster.words.sum()) if options.share else 0)
    told, untold = groups
    if not cluster.in_query.any() and _fits(cluster, budget):
        told, untold = told + untold, []
    counted = budget.words == UNLIMITED
    left = budget.sentences if counted else budget.words
    room = max(1, left if counted else left // _ROOM[options.group])
    told, untold = told[:room], told[room:] + untold
    shares = [math.sqrt(math.sqrt(cluster.weight[group].sum())) for group in told]
    rest = sum(shares)
    stories, unheard = [], []
    for number, (group, share) in enumerate(zip(told, shares, strict=True), 1):
        part = narrow(group)
        size = max(1, min(round(left * share / rest), left - (len(told) - number)))
        forms = _choose(
            part, Budget(sentences=size) if counted else Budget(size), left, select, options.verbatim
        )
        left, rest = left - (len(forms) if counted else sum(form.words for form in forms)), rest - share
        stories += [Story(part, forms)] if forms else []
        unheard += [] if forms else [group]
    if not stories:
        needed = min(
            (form.words for group in told for form in _shortest(narrow(group), options.verbatim)), default=0
        )
        raise InputError(
            f"{describe(cluster.documents)}: no sentence fits in {budget.words} words; "
            f"the smallest budget that would do is {needed}"
        )
    return stories, unheard + untold


def _choose(cluster: Cluster, budget: Budget, most: int, select: Selector, verbatim: bool) -> list[Form]:
    if _fits(cluster, budget):
        kept = cluster.eligible & bears_on_query(cluster)
        # A sentence with an outdated figure may still be true without it.
        forms = [
            form
            for n in kept.nonzero()[0].tolist()
            for form in propose(cluster, n, verbatim or n not in cluster.stale)[:1]
        ]
        if forms and sum(form.words for form in forms) <= budget.words:
            return [form._replace(score=1.0) for form in forms]
    forms = select(cluster, budget) if cluster.eligible.any() else []
    if not forms and budget.words < most:
        forms = select(cluster, Budget(min(most, 2 * budget.words), 1)) if cluster.eligible.any() else []
    return (
        forms
        or [
            form
            for form in sorted(_shortest(cluster, verbatim))
            if form.words <= (most if budget.words < UNLIMITED else UNLIMITED)
        ][:1]
    )


def _fits(cluster: Cluster, budget: Budget) -> bool:
    eligible, words = cluster.eligible.nonzero()[0], 0
    if len(eligible) > min(budget):
        return False
    for index in eligible.tolist():
        if (words := words + count_words(cluster.sentence_text(index))) > budget.words:
            return False
    return True


def _shortest(cluster: Cluster, verbatim: bool) -> list[Form]:
    eligible = cluster.eligible.nonzero()[0]
    indices = eligible[np.argsort(cluster.words[eligible], kind="stable")[:_SHORTEST]]
    return [form for index in indices.tolist() for form in propose(cluster, index, verbatim)]
