"""Numbers about each sentence that a small corpus cannot teach the network to find in the words.

The paper has none of these. Stored models depend on their order and meaning: change either only with
`checkpoint.FORMAT_VERSION`.
"""

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints, mask, sums
from nutgraf.text.cluster import Cluster

FEATURES = 26
_OUTSIDE = [4, 5, 10, 11, 15, 16, 17]  # the columns about other documents, headlines, query and known


def sentence_features(cluster: Cluster) -> Floats:
    """A row of `FEATURES` numbers, each about 1 in size, for each sentence."""
    term, position = cluster.term, cluster.sentences.position
    content = ~cluster.vocabulary.stop[term]
    document = cluster.sentences.document[cluster.sentence]
    # A sentence's last token pairs with its end, not with the next sentence.
    following = np.roll(term, -1)
    following[cluster.sentences.end_token[cluster.lengths > 0] - 1] = cluster.term_total
    pair = term * (cluster.term_total + 1) + following
    telling = content | np.roll(content, -1)

    def mean(values: Floats | Flags, among: Flags) -> Floats:
        total, tokens = (sums(cluster.sentence, each, len(cluster)) for each in (values * among, among))
        return 2 * total / (tokens + 1)

    everything = np.ones(len(term), bool)
    marks: list[Floats | Flags] = [
        cluster.rarity[term],
        cluster.tokens.capital,
        cluster.tokens.digit,
        *(mask(m.term, cluster.term_total)[term] for m in (cluster.headlines, cluster.query, cluster.known)),
    ]
    columns = [
        *(mean(each, content) for each in _recurrence(term, document, position[cluster.sentence])),
        *(mean(each, telling) for each in _recurrence(pair, document, position[cluster.sentence])),
        *(mean(each, content) for each in marks),
        mean(content, everything),
        np.log1p(cluster.lengths) - 3,
        np.minimum(cluster.lengths, 80) / 20 - 1,
        np.log1p(position) / 2 - 1,
        position == 0,
        np.log(np.bincount(cluster.sentences.document)[cluster.sentences.document]) - 3,
        np.full(len(cluster), len(cluster.documents) > 1),
        [any(mark in cluster.sentence_text(index) for mark in '"“”') for index in range(len(cluster))],
    ]
    features = np.array(columns, np.float32).T
    # These are zero for a lone story. Uncentred, they would learn only that a pile has fewer labels.
    features[:, _OUTSIDE] -= features[:, _OUTSIDE].mean(axis=0)
    return features


def _recurrence(keys: Ints, document: Ints, position: Ints) -> list[Floats | Flags]:
    """How each token's term, or pair of terms, is spread over its own document and over the others."""
    key = np.unique(keys, return_inverse=True)[1]
    documents = document.max(initial=0) + 1
    entries, first, entry, uses = np.unique(
        key * documents + document, return_index=True, return_inverse=True, return_counts=True
    )

    def share_of_others(holds: Flags) -> Floats:
        others = sums(entries // documents, holds, 0)[key] - holds[entry]
        return np.asarray(others / max(documents - 1, 1))

    early = position[first] < 2
    return [
        np.log(uses)[entry],
        uses[entry] > 1,
        np.log(uses)[entry] * (position[first][entry] == position),  # brings in what recurs later
        early[entry],
        2 * share_of_others(uses > 0),
        4 * share_of_others(early),
    ]
