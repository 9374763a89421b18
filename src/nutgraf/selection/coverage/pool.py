"""The pool: the forms of the most promising sentences, with the concepts that each holds."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints, ranges
from nutgraf.realization.forms import Form
from nutgraf.selection.coverage.concepts import Concepts
from nutgraf.text.cluster import Cluster


class Pool(NamedTuple):
    """Forms in the order of their sentences, each token that they keep, and the concepts of those."""

    forms: list[Form]
    sentence: Ints
    words: Ints
    leans: Flags  # may only follow the sentence before it

    token: Ints
    owner: Ints  # the form of each token
    pair: Ints  # the concept that each token starts, as in Concepts.pair
    column: Ints  # each token's term, as an index into `concepts`

    concepts: Ints
    holds: Floats  # 1 where a form (row) holds a concept (column)
    terms: Ints  # the concepts that are single words, which come first
    uses: Floats  # their columns of `holds`


def build_pool(cluster: Cluster, concepts: Concepts, candidates: list[tuple[Form, bool]]) -> Pool:
    """Find which concepts each form holds. A pair that a cut runs through is lost."""
    forms = [form for form, _ in candidates]
    spans = np.fromiter(chain.from_iterable(chain.from_iterable(form.spans for form in forms)), np.intp)
    first, end = cluster.tokens.start.searchsorted(spans).reshape(-1, 2).T
    token, span = ranges(first, end)
    owner = np.arange(len(forms)).repeat([len(form.spans) for form in forms])[span]
    term = cluster.term[token]
    pair = np.where(token + 1 < end[span], concepts.pair[token], term)
    held, column = np.unique(np.concatenate((term, pair)), return_inverse=True)
    holds = np.zeros((len(forms), len(held)), np.float32)
    holds[np.concatenate((owner, owner)), column] = 1
    sentence, words, leans = np.array([(form.sentence, form.words, leans) for form, leans in candidates]).T
    terms = held.searchsorted(concepts.terms)
    return Pool(
        forms, sentence, words, leans > 0, token, owner, pair, column[: len(token)],
        held, holds, held[:terms], holds[:, :terms],
    )  # fmt: skip
