"""What a sentence takes as given: "the study" or a bare name, which an earlier sentence must bring in."""

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster

_MODIFIERS = 3  # words that may stand between "the" and its noun


def assumed(cluster: Cluster, tokens: Ints) -> Floats:
    """How much each of `tokens`, which run through whole clauses in order, needs an earlier mention."""
    term, marks, capital = cluster.term[tokens], cluster.cues[tokens], cluster.tokens.capital[tokens]
    content = ~cluster.vocabulary.stop[term] & (marks & cues.SAYS == 0)
    joined = cluster.tokens.start[tokens] - _before(cluster.tokens.end[tokens]) == 1  # by a space or a hyphen
    sentence = cluster.sentence[tokens]
    opens = cluster.sentences.first_token[sentence] == tokens

    # A noun phrase runs from "the" over content words, and a listed noun or a past form ends it.
    the, anaphor = marks & cues.THE > 0, marks & cues.ANAPHOR > 0
    past = cluster.ends_in_ed(tokens)
    inside = content & joined & _before(the)
    for _ in range(_MODIFIERS):
        inside |= content & joined & _before(inside & ~anaphor) & ~past
    head = inside & ~_after(inside & joined) & ~capital
    completed = _after(joined & (marks & cues.COMPLETES > 0))
    nouns = head * np.where(anaphor, 1.0, 0.6) * np.where(completed, 0.25, 1)

    named = capital & content & (marks & (cues.WEEKDAY | cues.MONTH) == 0)
    lone = named & ~(joined & _before(named)) & ~_after(named & joined)
    rare = cluster.vocabulary.zipf[term] < np.where(opens, 3.8, 4.4)
    speaks = (_before(marks) | _after(marks)) & (cues.SAYS | cues.TITLE) > 0
    placed = _before(marks & cues.PLACES > 0) | _after(joined & content & ~past)
    names = (lone & rare) * np.where(speaks, 1.5, np.where(placed, 0.25, 0.8))
    # A document's first sentence was written to be met cold.
    return np.asarray((nouns + names) * np.where(cluster.sentences.position[sentence] == 0, 0.3, 1))


def _before(values: Flags | Ints) -> Ints:
    return np.concatenate((values[-1:], values[:-1]))


def _after(values: Flags | Ints) -> Ints:
    return np.concatenate((values[1:], values[:1]))
