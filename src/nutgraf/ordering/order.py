"""The order of a story's sentences: the opening, its own document, then the others by date.

A sentence waits until what it takes as given has been brought in, after Okazaki, Matsuo and Ishizuka (2004).
"""

import numpy as np

from nutgraf.arrays import ranges
from nutgraf.realization.forms import Form
from nutgraf.realization.givens import assumed
from nutgraf.text.cluster import Cluster

_LOOK_AHEAD = 6  # runs
_NEEDS = 0.5  # of `assumed`


def order(cluster: Cluster, forms: list[Form]) -> list[Form]:
    """Put forms in reading order. After the opening, those of one document keep that document's order."""
    document = cluster.sentences.document
    home = next((document.item(form.sentence) for form in forms if form.opens), -1)
    runs = split_runs(cluster, sorted(forms))
    runs.sort(key=lambda run: (not run[0].opens, document.item(run[0].sentence) != home))
    if home < 0 or len(runs) < 3 or len({document.item(form.sentence) for form in forms}) == 1:
        return [form for run in runs for form in run]

    needs, brings = _givens(cluster, runs)
    sources = [document.item(run[0].sentence) for run in runs]
    placed, told, waiting = [0], set(brings[0]), list(range(1, len(runs)))

    def waits(run: int, ready: list[int]) -> bool:
        """Whether another ready run brings in something that this one still needs."""
        return any((needs[run] - told) & brings[other] for other in ready if other != run)

    while waiting:
        # The first waiting run of each document may go next.
        near = waiting[:_LOOK_AHEAD]
        ready = [
            run for at, run in enumerate(near) if all(sources[run] != sources[other] for other in near[:at])
        ]
        chosen = next((run for run in ready if not waits(run, ready)), ready[0])
        waiting.remove(chosen)
        placed.append(chosen)
        told |= brings[chosen] | needs[chosen]
    return [form for run in placed for form in runs[run]]


def split_runs(cluster: Cluster, forms: list[Form]) -> list[list[Form]]:
    """Cut forms into runs that follow one another in their source, and so must stay together."""
    runs: list[list[Form]] = []
    for form in forms:
        follows = (
            runs and runs[-1][-1].sentence + 1 == form.sentence and cluster.sentences.position[form.sentence]
        )
        if follows and not form.opens:
            runs[-1].append(form)
        else:
            runs.append([form])
    return runs


def _givens(cluster: Cluster, runs: list[list[Form]]) -> tuple[list[set[int]], list[set[int]]]:
    """The terms that each run needs to have been mentioned, and those that it brings in."""
    spans = [(number, *span) for number, run in enumerate(runs) for form in run for span in form.spans]
    table = np.array(spans, np.intp)
    owners, edges = table[:, 0], cluster.tokens.start.searchsorted(table[:, 1:])
    token, span = ranges(edges[:, 0], edges[:, 1])
    needs: list[set[int]] = [set() for _ in runs]
    brings: list[set[int]] = [set() for _ in runs]
    needy = assumed(cluster, token) >= _NEEDS
    for run, term, is_needy in zip(
        owners[span].tolist(), cluster.term[token].tolist(), needy.tolist(), strict=True
    ):
        if term not in brings[run] and term not in needs[run]:
            (needs if is_needy else brings)[run].add(term)
    return needs, brings
