"""How a reader would rate each form, as the opening and as a later fact: a linear model fitted to grades."""

from functools import cache
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, firsts, mask, scaled
from nutgraf.models.store import load_weights
from nutgraf.realization.givens import assumed
from nutgraf.selection.coverage.pool import Pool
from nutgraf.selection.coverage.weights import SENTENCE, Weights
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster

_EARLY = 10  # tokens, about: the story must be the sentence's point, not an aside at its end
_LOST_ROLE = 3  # how much a name needs an earlier mention once the words that said who it is are cut


class Appeal(NamedTuple):
    """Grades on a scale of about 0 to 3, of which only differences mean anything."""

    opening: Floats
    fact: Floats
    assumes: Floats  # for each token of the pool, how much it needs an earlier mention


def appeal(cluster: Cluster, weights: Weights, pool: Pool) -> Appeal:
    """Rate every form of the pool."""
    assumes = assumptions(cluster, pool)
    table = traits(cluster, weights, pool, assumes)
    opening, fact = _coefficients(len(table)) @ np.array(list(table.values()))
    return Appeal(opening, fact, assumes)


def assumptions(cluster: Cluster, pool: Pool) -> Floats:
    """What each token of the pool takes as given. A name that will be given in full takes nothing."""
    end = cluster.tokens.end
    introduced = mask(
        end.searchsorted([name.short[1] for form in pool.forms for name in form.names]), len(end) + 1
    )
    lost_role = end[pool.token] == np.array([form.assumes for form in pool.forms])[pool.owner]
    return np.asarray(assumed(cluster, pool.token) * ~introduced[pool.token] + _LOST_ROLE * lost_role)


def traits(cluster: Cluster, weights: Weights, pool: Pool, assumes: Floats) -> dict[str, Floats]:
    """The model's inputs by name, each with a value for every form."""
    starts = firsts(pool.owner).nonzero()[0]
    term, marks = cluster.term[pool.token], cluster.cues[pool.token]
    capital = cluster.tokens.capital[pool.token]
    rarity, spread, paired = cluster.rarity[term], weights.spread[term], pool.pair >= cluster.term_total
    opening = weights.opening[term] + weights.opening[pool.pair] * paired
    early = 1 / (1 + ((np.arange(len(term)) - starts[pool.owner]) / _EARLY) ** 2)
    length, position = np.bincount(pool.owner), cluster.sentences.position[pool.sentence]

    def total(values: np.ndarray) -> Floats:
        return np.asarray(np.add.reduceat(values, starts, dtype=np.float64))

    return {
        "worth": scaled(total(weights.worth[term] + weights.worth[pool.pair] * paired)),
        "opening worth": scaled(total(opening)),
        "early opening worth": scaled(total(opening * early)),
        "early spread": scaled(total(spread * rarity * early) / (total(rarity * early) + 0.3)),
        "spread": scaled(total(spread * rarity) / (total(rarity) + 0.5)),
        "shared pairs": total(paired & (weights.spread[pool.pair] * cluster.weight.sum() > 1.5)) / length,
        "centrality": weights.centrality[pool.sentence],
        "lead": 1.0 * (position == 0),
        "depth": np.log1p(np.minimum(position, 50)),
        "number": np.sign(total(cluster.tokens.digit[pool.token])),
        "toll": np.sign(total(marks & cues.TOLLS)),
        "early speech": total((marks & cues.SAYS > 0) * early),
        "capitals": total(capital) / length,
        "rare names": total(capital & (spread < 0.25) & (rarity > 0)) / 5,
        "assumes": total(assumes * (1 - 0.7 * spread)),
        "stop words": total(rarity == 0) / length,
        "past forms": np.minimum(total(cluster.ends_in_ed(pool.token)), 3) / 3,
        "length": np.log(pool.words / SENTENCE),
        "overlong": np.maximum(pool.words - 35, 0) / 10,
        "starts with a quotation": np.array([form.text[0] in '"`“' for form in pool.forms], float),
        "starts with the": 1.0 * (marks[starts] & cues.THE > 0),
    }


@cache
def _coefficients(size: int) -> Floats:
    return load_weights(None, "appeal", {"weights": (2, size)})["weights"]
