"""A pool, its concepts' worth and its prices, set out as the arrays that the search adds up."""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Floats, firsts
from nutgraf.selection.coverage.flow import Prices
from nutgraf.selection.coverage.pool import Pool

NEVER = np.float32(-1e6)


class Problem(NamedTuple):
    """What each form adds, given the concepts that the brief holds so far."""

    holds: Floats  # forms by concepts
    untold: Floats  # concepts by forms: what the form gains while the brief lacks the concept
    fresh: Floats  # concepts by forms: the concept's share of the form's worth
    always_fresh: Floats  # the share that no other sentence of the pool holds
    prices: Prices  # `own` includes the worth of that share; `unmet` is part of `untold`
    clashes: Flags  # pairs of forms that never go together
    words: Floats  # each form's cost (column) after each first form (row); on the diagonal, as the first


def pose(pool: Pool, worth: Floats, told: Flags, prices: Prices, clashes: Flags, opens: bool) -> Problem:
    """`worth` is that of the pool's concepts, in the prices' unit; the brief already has those `told`."""
    holds = pool.holds
    gains = holds * worth.astype(np.float32)
    fresh = gains / np.maximum(gains.sum(1, keepdims=True), 1e-9)
    gains -= prices.unmet
    # A concept that only one sentence holds is always new, so the search need not track it.
    shared = pool.sentence[holds.argmax(0)] != pool.sentence[::-1][holds[::-1].argmax(0)]
    tracked, alone = shared & ~told, (~shared & ~told).astype(np.float32)
    # Only a sentence's fullest form is sure to hold what the next one leans on.
    follows = (pool.sentence[:, None] + 1 == pool.sentence) & firsts(pool.sentence)[:, None]
    prices = prices._replace(
        own=prices.own + gains @ alone,
        first=np.where(pool.leans, NEVER, prices.first),
        nearest=np.where(pool.leans & ~follows, NEVER, prices.nearest),
    )
    clashes = clashes | (pool.sentence[:, None] == pool.sentence)
    return Problem(
        holds[:, tracked],
        gains[:, tracked].T,
        fresh[:, tracked].T,
        fresh @ alone,
        prices,
        clashes,
        _words(pool, opens),
    )


def _words(pool: Pool, opens: bool) -> Floats:
    """A form costs less after an opening that introduces its names. Nothing else is sure to come first."""
    words = np.tile(pool.words.astype(np.float32), (len(pool.forms), 1))
    introducers: dict[str, Flags] = {}
    for column, form in enumerate(pool.forms if opens else ()):
        for name in form.names:
            if name.name not in introducers:
                introducers[name.name] = np.array([each.introduces(name.name) for each in pool.forms])
            words[:, column] -= name.extra * introducers[name.name]
    np.fill_diagonal(words, pool.words)
    return words
