"""Flow: the prices that make a set of sentences read as one account, as a Problem for the search."""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Floats, firsts, mask, sums
from nutgraf.selection.coverage.appeal import Appeal
from nutgraf.selection.coverage.pool import Pool
from nutgraf.selection.coverage.repeats import repeat_chances, same_event, same_figure
from nutgraf.selection.coverage.search import NEVER, Problem
from nutgraf.selection.coverage.tune import P
from nutgraf.selection.coverage.weights import Weights
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster


class Prices(NamedTuple):
    """What reading well is worth, in typical sentences. Square arrays are as in Problem."""

    own: Floats
    first: Floats
    unmet: Floats  # forms by concepts: paid while the brief lacks the concept
    nearest: Floats
    beside: Floats
    under: Floats


def no_prices(pool: Pool) -> Prices:
    """Coverage alone."""
    size = len(pool.forms)
    return Prices(np.zeros(size), np.zeros(size), np.zeros_like(pool.holds), *np.zeros((3, size, size)))


def prices(cluster: Cluster, weights: Weights, pool: Pool, grades: Appeal) -> Prices:
    """Price each form, and each pair of forms."""
    size, sentences = len(pool.forms), cluster.sentences
    marks, words = cluster.cues[pool.token], np.array([form.words for form in pool.forms])
    fact = (grades.fact - np.sort(grades.fact)[-1 - size // 3]) * (
        1 if cluster.language == "en" else P["foreign"]
    )
    own = P["fact"] * fact * (words / 25) ** P["fpow"] - P["jump"] - P["lean"] * pool.leans
    own -= P["day"] * sums(pool.owner, marks & cues.WEEKDAY > 0, size)
    own += P["fill"] * words / 25
    own -= P["long"] * np.maximum(words - 25, 0) / 10
    if len(cluster.known.term):
        own -= P["old"] * _old_news(cluster, pool)
    unmet = np.zeros_like(pool.holds)
    needy = grades.assumes.nonzero()[0]
    # What every document speaks of, a reader can often tell from the opening even in other words.
    familiar = weights.spread[cluster.term[pool.token[needy]]]
    unmet[pool.owner[needy], pool.column[needy]] = P["assumed"] * grades.assumes[needy] * (1 - 0.5 * familiar)

    document = sentences.document[pool.sentence]
    together = document[:, None] == document
    step = abs(pool.sentence[:, None] - pool.sentence)
    nearest = together * np.where(
        step == 1, P["jump"], P["jump"] - P["skip"] * np.minimum(0.5 + step / 12, 1.3)
    )
    chance = repeat_chances(cluster, pool)
    day = np.array([each.date.toordinal() if each.date else np.nan for each in cluster.documents])[document]
    chance = np.maximum(chance, same_event(cluster, pool, day))
    beside = np.where(chance > P["maxrep"], NEVER, -P["repeat"] * chance)

    # An older report's own news, or its forecast, reads as a step back in time after a later opening.
    dated = (sentences.position[pool.sentence] == 0) + 1.0 * (
        sums(pool.owner, marks & cues.FUTURE > 0, size) > 0
    )
    under = -P["back"] * (0.3 + dated) * (day < day[:, None])
    under -= P["apart"] * _apart(cluster, weights, pool) * ~together
    under -= P["away"] * _away(cluster, pool)
    return Prices(
        own,
        P["open"] * (grades.opening - np.array([form.assumes >= 0 for form in pool.forms]))
        - P["fact"] * fact,
        unmet,
        nearest,
        beside,
        under,
    )


def _apart(cluster: Cluster, weights: Weights, pool: Pool) -> Floats:
    """How little each form (column) has of the subject that each opening (row) names: from 0 to 1."""
    terms = pool.concepts[: pool.concepts.searchsorted(cluster.term_total)]
    holds = pool.holds[:, : len(terms)]
    shared = (holds * (np.sqrt(weights.spread[terms]) * cluster.rarity[terms]).astype(np.float32)) @ holds.T
    return np.asarray(np.maximum(1 - shared / P["link"], 0))


def _away(cluster: Cluster, pool: Pool) -> Floats:
    """The share of each form's content (column) that the document of each opening (row) never mentions."""
    terms = pool.concepts[: pool.concepts.searchsorted(cluster.term_total)]
    documents, row = np.unique(cluster.sentences.document[pool.sentence], return_inverse=True)
    sentence, term, _ = cluster.term_counts
    document = cluster.sentences.document[sentence]
    found = mask(terms, cluster.term_total)[term] & mask(documents, len(cluster.documents))[document]
    lacks = np.ones((len(documents), len(terms)), np.float32)
    lacks[documents.searchsorted(document[found]), terms.searchsorted(term[found])] = 0
    content = pool.holds[:, : len(terms)] * cluster.rarity[terms].astype(np.float32)
    return np.asarray(((lacks @ content.T) / (content.sum(1) + 0.1))[row])


def _old_news(cluster: Cluster, pool: Pool) -> Floats:
    """The share of each form's content that the reader has met, and the figures that they have."""
    size, term = len(pool.forms), cluster.term[pool.token]
    old, rarity = mask(cluster.known.term, cluster.term_total)[term], cluster.rarity[term]
    share = sums(pool.owner, rarity * old, size) / (sums(pool.owner, rarity, size) + 0.1)
    figure = cluster.tokens.digit[pool.token]
    new_figures, old_figures = (sums(pool.owner, figure & which, size) > 0 for which in (~old, old))
    # A new figure is news however familiar the words around it.
    share = np.where(new_figures, share / 3, share + 0.3 * old_figures)
    return np.asarray(share - share.mean())


def pose(
    cluster: Cluster,
    pool: Pool,
    worth: Floats,
    told: Flags,
    bonus: Floats,
    prices: Prices,
    unit: float,
    word: float,
    flows: bool,
) -> Problem:
    """Set out the search. `worth` and `told` are for the pool's concepts; `unit` is the worth of a price of 1."""
    size, holds = len(pool.forms), pool.holds
    untold = holds * worth.astype(np.float32) - np.float32(unit) * prices.unmet
    fresh = holds * worth.astype(np.float32)
    fresh /= np.maximum(fresh.sum(1, keepdims=True), 1e-9)
    # Only a sentence's fullest form is sure to hold what the next one leans on.
    follows = (pool.sentence[:, None] + 1 == pool.sentence) & firsts(pool.sentence)[:, None]
    clashes = (
        (pool.sentence[:, None] == pool.sentence) | same_figure(cluster, pool) | (prices.beside <= NEVER)
    )

    # A concept that only one sentence holds is always new, so the search need not track it.
    tracked = (pool.sentence[holds.argmax(0)] != pool.sentence[size - 1 - holds[::-1].argmax(0)]) & ~told
    own = (~tracked & ~told).astype(np.float32)
    square = np.array(
        [
            np.where(pool.leans & ~follows, NEVER, unit * prices.nearest),
            unit * prices.beside,
            unit * prices.under,
        ],
        np.float32,
    )
    return Problem(
        holds[:, tracked], untold[:, tracked].T, fresh[:, tracked].T,
        (bonus + unit * prices.own + untold @ own).astype(np.float32), fresh @ own,
        np.where(pool.leans, NEVER, unit * prices.first).astype(np.float32), *square, clashes, _words(pool),
        least_fresh=P["fresh"] if flows else 0.3, least_worth=P["floor"] * word * flows, word_worth=P["lam"] * word,
    )  # fmt: skip


def _words(pool: Pool) -> Floats:
    """Each form's cost (column) after each first form (row), which may have introduced its names."""
    alone = np.array([form.words for form in pool.forms], np.float32)
    words = np.tile(alone, (len(alone), 1))
    introducers: dict[str, Flags] = {}
    for column, form in enumerate(pool.forms):
        for name in form.names:
            if name.name not in introducers:
                introducers[name.name] = np.array([each.introduces(name.name) for each in pool.forms])
            words[:, column] -= name.extra * introducers[name.name]
    np.fill_diagonal(words, alone)
    return words
