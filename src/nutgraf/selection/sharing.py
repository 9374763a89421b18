"""One budget for several stories."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nutgraf.options import Budget, Options
from nutgraf.realization.forms import Form, total_words
from nutgraf.selection.fitting import any_that_fits, choose, fits, too_small
from nutgraf.selection.methods import Selector
from nutgraf.text.cluster import Cluster
from nutgraf.text.grouping import Groups

_PARAGRAPH = {"story": 30, "none": 30, "file": 12}  # the fewest words that one is planned with
_CROWD = 12  # stories
_BY_SIZE = (
    0.25  # a story's share grows as this power of its documents, since even a small one needs an opening
)

Group = list[int]  # document numbers


class Story(NamedTuple):
    """Some documents, and the forms chosen from them."""

    cluster: Cluster
    forms: list[Form]


def tell_stories(
    cluster: Cluster, groups: Groups, narrow: Callable[[Group], Cluster], select: Selector, options: Options
) -> tuple[list[Story], list[Group]]:
    """Choose from each group that gets room, and list those that get none. `narrow` analyses one group."""
    left = budget = options.budget(int(cluster.words.sum()) if options.share else 0)
    all_fit = fits(cluster, budget)
    if all_fit and not cluster.in_query.any():
        groups = Groups(groups.told + groups.strays, [])
    told = groups.told if all_fit else groups.told[: _places(budget, options.group)]
    crowded = options.group == "story" and len(groups.told) > _CROWD and not all_fit
    shares = [float(cluster.weight[group].sum()) ** _BY_SIZE for group in told]
    rest = sum(shares)

    stories: list[Story] = []
    unheard: list[Group] = []
    said: set[str] = set()
    for number, (group, share) in enumerate(zip(told, shares, strict=True), 1):
        part = _without(narrow(group), said)
        room = left if all_fit else left.part(share / rest, keeping=len(told) - number)
        forms = choose(part, room, select, options.verbatim) or any_that_fits(part, left, options.verbatim)
        if crowded and forms and not any(document.date for document in part.documents):
            forms = choose(_only_with(part, forms[0]), room, select, options.verbatim) or forms[:1]
        left, rest = left.less(total_words(forms), len(forms)), rest - share
        said.update(part.sentence_text(form.sentence) for form in forms)
        if forms:
            stories.append(Story(part, forms))
        else:
            unheard.append(group)
    if not stories:
        raise too_small([narrow(group) for group in told] or [cluster], budget, options.verbatim)
    return stories, unheard + groups.told[len(told) :] + groups.strays


def _places(budget: Budget, grouping: str) -> int:
    """How many groups the budget has room for."""
    return budget.sentences if budget.counts_sentences else max(1, budget.words // _PARAGRAPH[grouping])


def _without(cluster: Cluster, said: set[str]) -> Cluster:
    """Rule out what an earlier paragraph has said word for word."""
    if not said:
        return cluster
    unsaid = [cluster.sentence_text(index) not in said for index in range(len(cluster))]
    return cluster.changed(eligible=cluster.eligible & np.array(unsaid, bool))


def _only_with(cluster: Cluster, form: Form) -> Cluster:
    """Keep to one document. Among many undated stories, two attacks in one city look like one."""
    document = cluster.sentences.document
    return cluster.changed(eligible=cluster.eligible & (document == document[form.sentence]))
