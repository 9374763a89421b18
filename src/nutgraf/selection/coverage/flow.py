"""Flow: the prices that make a set of sentences read as one account.

A price of 1 is the worth of a typical good sentence. docs/methods.md says how they were chosen.
"""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, mask, sums
from nutgraf.selection.coverage.appeal import appeal
from nutgraf.selection.coverage.pool import Pool
from nutgraf.selection.coverage.repeats import repeat_chances, same_event
from nutgraf.selection.coverage.weights import SENTENCE, Weights
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster

_OPENING = 3.0  # a grade as the opening
_LEAD = 0.3  # for opening with a sentence that was written to open
_FACT = 0.7  # a grade as a later fact
_FOREIGN = 0.5  # of that counts outside English, since the grades were fitted on English news
_WORDS = 0.55  # for spending a sentence's worth of the budget
_OVERLONG = 0.12  # ten words past `_LONG`
_LONG = 30  # words
_QUOTATION = 0.15
_UNINTRODUCED = 0.6  # "the study", or a bare name, while the brief has not brought it in
_JUMP = 0.3  # to another document
_SKIP = 0.2  # within one
_REPEAT = 3.5  # a sure repeat
_BEFORE_OPENING = 0.6  # a sentence that its source put before the opening
_STEP_BACK = 0.25  # an older report's own news, or its forecast, after a later opening
_APART = 0.4  # a sentence from elsewhere that does not name the opening's subject
_OLD_NEWS = 0.2  # for the share of its words that the known documents have
_NO_NEWS = 3.0  # an old fact in other words
_REWORDED, _RETOLD = 0.7, 0.99  # the shares that make it so, with a known figure and without
_LATEST = 0.3  # for opening with the latest stage of the story
_OUTCOME = 0.3  # for telling it after an earlier opening
_EVENT = 1.5  # for a report's lead on a timeline
_SAME_DAY = 0.4  # on a timeline


class Prices(NamedTuple):
    """What each form gains or loses. Rows of the square arrays are forms already taken."""

    own: Floats
    first: Floats  # when it comes first
    unmet: Floats  # forms by concepts: lost while the brief lacks the concept
    nearest: Floats  # square: the largest entry among those taken
    beside: Floats  # square: the entry of each one taken
    under: Floats  # square: the entry of the first


def no_prices(pool: Pool) -> Prices:
    """Coverage alone."""
    size = len(pool.forms)
    return Prices(np.zeros(size), np.zeros(size), np.zeros_like(pool.holds), *np.zeros((3, size, size)))


def set_prices(cluster: Cluster, weights: Weights, pool: Pool, opens: bool, timeline: bool) -> Prices:
    """Price each form and each pair of forms. `opens` says that the first one taken will open the brief."""
    grades = appeal(cluster, weights, pool)
    trust = 1 if cluster.language == "en" else _FOREIGN
    fact = (grades.fact - np.sort(grades.fact)[len(pool.forms) * 2 // 5]) * trust
    own = _FACT * fact + _WORDS * pool.words / SENTENCE - _OVERLONG * np.maximum(pool.words - _LONG, 0) / 10
    own -= _JUMP + _QUOTATION * cluster.has_quotation[pool.sentence] + _old_news(cluster, pool)

    unmet, needy = np.zeros_like(pool.holds), grades.assumes.nonzero()[0]
    # What every document speaks of, a reader can often tell from the opening even in other words.
    familiar = weights.spread[pool.concepts[pool.column[needy]]]
    unmet[pool.owner[needy], pool.column[needy]] = _UNINTRODUCED * grades.assumes[needy] * (1 - familiar / 2)

    document = cluster.sentences.document[pool.sentence]
    dates = [cluster.documents[number].date for number in document.tolist()]
    day = np.array([date.toordinal() if date else np.nan for date in dates])
    together, step = document[:, None] == document, pool.sentence - pool.sentence[:, None]
    nearest = together * np.where(step == 1, _JUMP, _JUMP - _SKIP)
    beside = -_REPEAT * np.maximum(repeat_chances(cluster, pool), same_event(cluster, pool, day) * ~together)
    lead = cluster.sentences.position[pool.sentence] == 0
    if timeline:
        return no_prices(pool)._replace(
            own=own + _JUMP + _EVENT * lead, unmet=unmet, beside=beside - _SAME_DAY * (day == day[:, None])
        )
    if not opens:
        return no_prices(pool)._replace(own=own, unmet=unmet, nearest=nearest, beside=beside)

    unexplained = np.array([form.assumes >= 0 for form in pool.forms])
    first_day, last_day = np.fmin.reduce(day), np.fmax.reduce(day)
    latest = day >= last_day - (last_day - first_day) / 10
    first = _OPENING * (grades.opening - unexplained) + _LEAD * lead - _FACT * fact + _LATEST * lead * latest
    forecast = sums(pool.owner, cluster.cues[pool.token] & cues.FUTURE > 0, len(lead)) > 0
    under = _STEP_BACK * (1.0 * lead + forecast) * (day < day[:, None])
    under += np.where(together, _BEFORE_OPENING * (step < 0), _APART * _apart(cluster, weights, pool))
    under -= _OUTCOME * (lead & latest) * (day > day[:, None])
    return Prices(own, first, unmet, nearest, beside, -under)


def _apart(cluster: Cluster, weights: Weights, pool: Pool) -> Floats:
    """How little of the pile's subject two forms share, from 0 to 1."""
    naming = np.sqrt(weights.spread[pool.terms]) * cluster.rarity[pool.terms]
    return np.asarray(np.maximum(1 - (pool.uses * naming.astype(np.float32)) @ pool.uses.T / 0.8, 0))


def _old_news(cluster: Cluster, pool: Pool) -> Floats:
    """The price of what the reader has met before."""
    size, term = len(pool.forms), cluster.term[pool.token]
    if not len(cluster.known.term):
        return np.zeros(size)
    old, rarity = mask(cluster.known.term, cluster.term_total)[term], cluster.rarity[term]
    share = sums(pool.owner, rarity * old, size) / (sums(pool.owner, rarity, size) + 0.1)
    figure = cluster.tokens.digit[pool.token]
    new_figure, old_figure = (sums(pool.owner, figure & which, size) > 0 for which in (~old, old))
    # A new figure is news however familiar the words around it.
    stale = ~new_figure & (share > np.where(old_figure, _REWORDED, _RETOLD))
    share = np.where(new_figure, share / 3, share)
    return np.asarray(_OLD_NEWS * (share - share.mean()) + _NO_NEWS * stale)
