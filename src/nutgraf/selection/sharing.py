"""One budget for several stories, and the two cases that need no method: all fits, or nothing does."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nutgraf.errors import InputError
from nutgraf.intake import describe
from nutgraf.options import Budget, Options
from nutgraf.realization.forms import Form, propose
from nutgraf.selection.methods import Selector
from nutgraf.text.cluster import Cluster
from nutgraf.text.grouping import Groups
from nutgraf.text.relevance import bears_on_query
from nutgraf.words import count_words

_PARAGRAPH = {"story": 30, "none": 30, "file": 12}  # the fewest words that one is planned with
_CROWD = 12  # stories
_SHORTEST = 100  # sentences whose forms are tried when nothing seems to fit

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
    whole = _fits(cluster, budget)
    if whole and not cluster.in_query.any():
        groups = Groups(groups.told + groups.strays, [])
    places = (
        budget.sentences if budget.counts_sentences else max(1, budget.words // _PARAGRAPH[options.group])
    )
    told = groups.told if whole else groups.told[:places]
    # A larger story gets more, but each needs an opening, so not in proportion.
    shares = [float(cluster.weight[group].sum()) ** 0.25 for group in told]
    stories: list[Story] = []
    unheard: list[Group] = []
    said: set[str] = set()
    rest, crowded = sum(shares), options.group == "story" and len(groups.told) > _CROWD and not whole
    for number, (group, share) in enumerate(zip(told, shares, strict=True), 1):
        part = _without(narrow(group), said)
        room = left if whole else left.part(share / rest, keeping=len(told) - number)
        forms = _choose(part, room, select, options.verbatim) or _any_that_fits(part, left, options.verbatim)
        if crowded and forms and not any(document.date for document in part.documents):
            forms = _choose(_only_with(part, forms[0]), room, select, options.verbatim) or forms[:1]
        left, rest = left.less(sum(form.words for form in forms), len(forms)), rest - share
        said.update(part.sentence_text(form.sentence) for form in forms)
        if forms:
            stories.append(Story(part, forms))
        else:
            unheard.append(group)
    if not stories:
        raise _too_small([narrow(group) for group in told] or [cluster], budget, options.verbatim)
    return stories, unheard + groups.told[len(told) :] + groups.strays


def _choose(cluster: Cluster, budget: Budget, select: Selector, verbatim: bool) -> list[Form]:
    if min(budget) < 1 or not cluster.eligible.any():
        return []
    forms = _everything(cluster, verbatim) if _fits(cluster, budget) else []
    if not forms or sum(form.words for form in forms) > budget.words:
        forms = select(cluster, budget)
    # Two sentences may be trimmed to the same words.
    first_with = {form.text.casefold(): form for form in reversed(forms)}
    return [form for form in forms if first_with[form.text.casefold()] is form]


def _fits(cluster: Cluster, budget: Budget) -> bool:
    eligible, words = cluster.eligible.nonzero()[0], 0
    if len(eligible) > min(budget):
        return False
    for index in eligible.tolist():
        if (words := words + count_words(cluster.sentence_text(index))) > budget.words:
            return False
    return True


def _everything(cluster: Cluster, verbatim: bool) -> list[Form]:
    """Each sentence whole; but one with an outdated figure only if it can be told without it."""
    kept = (cluster.eligible & bears_on_query(cluster)).nonzero()[0].tolist()
    fullest = (propose(cluster, index, verbatim or index not in cluster.stale)[:1] for index in kept)
    return [form._replace(score=1.0) for forms in fullest for form in forms]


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


def _shortest(cluster: Cluster, verbatim: bool) -> list[Form]:
    """The forms of the shortest sentences, in the order of their source."""
    eligible = cluster.eligible.nonzero()[0]
    indices = np.sort(eligible[np.argsort(cluster.words[eligible], kind="stable")[:_SHORTEST]])
    return [form for index in indices.tolist() for form in propose(cluster, index, verbatim)]


def _any_that_fits(cluster: Cluster, budget: Budget, verbatim: bool) -> list[Form]:
    return [form for form in _shortest(cluster, verbatim) if form.words <= budget.words][
        : min(1, budget.sentences)
    ]


def _too_small(clusters: list[Cluster], budget: Budget, verbatim: bool) -> InputError:
    name = describe([document for cluster in clusters for document in cluster.documents])
    forms = [form for cluster in clusters for form in _shortest(cluster, verbatim)]
    # A lone sentence is kept as it stands, with no names to introduce.
    forms += [
        form for cluster in clusters if cluster.eligible.sum() == 1 for form in _everything(cluster, verbatim)
    ]
    needed = min((form.words for form in forms), default=0)
    if not needed:
        return InputError(f"{name}: no sentences to summarize")
    return InputError(
        f"{name}: no sentence fits in {budget.words} words; the smallest budget that would do is {needed}"
    )
