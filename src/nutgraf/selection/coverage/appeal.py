"""How a reader would rate each form, as the opening and as a later fact: a linear model fitted to grades."""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, firsts, mask
from nutgraf.models.store import load_weights
from nutgraf.realization.givens import assumed
from nutgraf.selection.coverage.pool import Pool
from nutgraf.selection.coverage.weights import Weights
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster

TRAITS = (
    "worth", "opening worth", "early opening worth", "early spread", "spread", "shared pairs", "centrality",
    "lead", "depth", "number", "toll", "speech", "capitals", "rare names", "assumes", "stop words", "past",
    "length", "overlong", "starts with a quotation", "starts with the",
)  # fmt: skip
_EARLY = 10  # tokens, about: the story must be the sentence's point, not an aside at its end


class Appeal(NamedTuple):
    """Grades on a scale of about 0 to 3, of which only differences mean anything."""

    opening: Floats
    fact: Floats
    assumes: Floats  # for each token of the pool, how much it needs an earlier mention


def appeal(cluster: Cluster, weights: Weights, pool: Pool) -> Appeal:
    """Rate every form of the pool."""
    table, assumes = traits(cluster, weights, pool)
    opening, fact = load_weights(None, "appeal", {"weights": (2, len(TRAITS))})["weights"] @ table
    return Appeal(opening, fact, assumes)


def traits(cluster: Cluster, weights: Weights, pool: Pool) -> tuple[Floats, Floats]:
    """A row for each of `TRAITS` and a column for each form; and what each token takes for granted."""
    token, tokens = pool.token, cluster.tokens
    starts = firsts(pool.owner).nonzero()[0]
    early = 1 / (1 + ((np.arange(len(token)) - starts[pool.owner]) / _EARLY) ** 2)
    term, marks = cluster.term[token], cluster.cues[token]
    rarity, spread, capital = cluster.rarity[term], weights.spread[term], tokens.capital[token]
    paired = pool.pair >= cluster.term_total
    opening = weights.opening[term] + weights.opening[pool.pair] * paired
    introduced = mask(
        tokens.end.searchsorted([name.short[1] for form in pool.forms for name in form.names]),
        len(cluster.term),
    )
    assumes = assumed(cluster, token) * ~introduced[token]
    assumes += 3 * (tokens.end[token] == np.array([form.assumes for form in pool.forms])[pool.owner])
    (
        length, rare, early_rare, worth, opens, opens_early, spread_early, spread_all, shared,
        digits, tolls, speech, capitals, rare_names, assuming, stops,
    ) = np.add.reduceat(
        [
            np.ones(len(token)), rarity, rarity * early, weights.worth[term] + weights.worth[pool.pair] * paired,
            opening, opening * early, spread * rarity * early, spread * rarity,
            paired & (weights.spread[pool.pair] * cluster.weight.sum() > 1.5),
            tokens.digit[token], marks & cues.TOLLS > 0, (marks & cues.SAYS > 0) * early, capital,
            capital & (spread < 0.25) & (rarity > 0), assumes * (1 - 0.7 * spread), rarity == 0,
        ],
        starts,
        axis=1,
    )  # fmt: skip
    words = pool.words
    past = np.array([form.text.count("ed ") for form in pool.forms])
    position = cluster.sentences.position[pool.sentence]
    table = np.array([
        worth, opens, opens_early, spread_early / (early_rare + 0.3), spread_all / (rare + 0.5), shared / length,
        weights.centrality[pool.sentence], position == 0, np.log1p(np.minimum(position, 50)), digits > 0, tolls > 0, speech,
        capitals / length, rare_names / 5, assuming, stops / length, np.minimum(past, 3) / 3,
        np.log(words / 25), np.maximum(words - 35, 0) / 10, [form.text[0] in '"`“' for form in pool.forms],
        marks[starts] & cues.THE > 0,
    ])  # fmt: skip
    table[:5] /= np.maximum(table[:5].max(1, keepdims=True), 1e-9)
    return table, assumes
