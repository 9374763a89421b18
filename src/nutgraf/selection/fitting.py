"""One story in one budget, with the two cases that need no method: all fits, or nothing does."""

import numpy as np

from nutgraf.errors import InputError
from nutgraf.intake import describe
from nutgraf.options import Budget
from nutgraf.realization.forms import Form, propose, total_words
from nutgraf.selection.methods import Selector
from nutgraf.text.cluster import Cluster
from nutgraf.text.relevance import bears_on_query
from nutgraf.words import count_words

_SHORTEST = 100  # sentences whose forms are tried when nothing seems to fit


def choose(cluster: Cluster, budget: Budget, select: Selector, verbatim: bool) -> list[Form]:
    """Every sentence if all fit, and otherwise those that the method selects."""
    if budget.size < 1 or not cluster.eligible.any():
        return []
    forms = _everything(cluster, verbatim) if fits(cluster, budget) else []
    if not forms or total_words(forms) > budget.words:
        forms = select(cluster, budget)
    # Two sentences may be trimmed to the same words.
    first_with = {form.text.casefold(): form for form in reversed(forms)}
    return [form for form in forms if first_with[form.text.casefold()] is form]


def fits(cluster: Cluster, budget: Budget) -> bool:
    """Whether all the eligible sentences fit. It stops counting as soon as they do not."""
    eligible, words = cluster.eligible.nonzero()[0], 0
    if len(eligible) > budget.size:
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


def _shortest(cluster: Cluster, verbatim: bool) -> list[Form]:
    """The forms of the shortest sentences, in the order of their source."""
    eligible = cluster.eligible.nonzero()[0]
    indices = np.sort(eligible[np.argsort(cluster.words[eligible], kind="stable")[:_SHORTEST]])
    return [form for index in indices.tolist() for form in propose(cluster, index, verbatim)]


def any_that_fits(cluster: Cluster, budget: Budget, verbatim: bool) -> list[Form]:
    """The first of the shortest forms that fits, if one does."""
    fitting = [form for form in _shortest(cluster, verbatim) if form.words <= budget.words]
    return fitting[:1] if budget.sentences > 0 else []


def too_small(clusters: list[Cluster], budget: Budget, verbatim: bool) -> InputError:
    """The error for a budget that holds no sentence, which names the smallest that would."""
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
