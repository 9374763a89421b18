"""Which sentences a brief may use: real ones, once each, new to the reader and not since corrected."""

import numpy as np

from nutgraf.arrays import Flags, Ints, firsts, mask, pair_counts
from nutgraf.text.cluster import Cluster
from nutgraf.text.copies import phrase_hashes
from nutgraf.text.debris import find_debris
from nutgraf.text.known import find_seen
from nutgraf.text.updates import find_stale

_PLACES = 4099  # more than a sentence has, so that a word and its place make one number


def screen(cluster: Cluster) -> Cluster:
    """Rule out debris, repeats, what the reader knows and what was set aside; mark outdated figures."""
    same = _same_sentences(cluster)
    wording, _, _ = pair_counts(same, cluster.voice[cluster.sentences.document], len(cluster.documents))
    real = cluster.eligible & ~find_debris(cluster, np.bincount(wording, minlength=len(cluster))[same])
    if (current := real & ~_set_aside(cluster)).any():
        real = current
    cluster = _counting_only(cluster, real)
    stale = find_stale(cluster, real)

    # Of equal sentences keep the one nearest the top of a document, in the latest of any copies.
    sentences = cluster.sentences
    is_copy = cluster.voice[sentences.document] != sentences.document
    order = np.lexsort((sentences.position, is_copy, ~real, same))
    eligible = real & mask(order[firsts(same[order])], len(cluster))
    if len(cluster.known.term):
        eligible &= ~find_seen(cluster, eligible)
    return cluster.changed(eligible=eligible, stale=stale)


def _counting_only(cluster: Cluster, real: Flags) -> Cluster:
    """Count positions from a document's first real sentence, past any title or byline."""
    position = cluster.sentences.position
    earlier = real.cumsum() - real
    skipped = np.where(real, earlier - earlier[np.arange(len(real)) - position], position + 1)
    return cluster.changed(sentences=cluster.sentences._replace(position=skipped))


def _same_sentences(cluster: Cluster) -> Ints:
    """Number the sentences so that those with the same words have the same number."""
    sentences = cluster.sentences
    place = np.arange(len(cluster.term)) - sentences.first_token[cluster.sentence]
    running = np.zeros(len(place) + 1, np.uint64)
    phrase_hashes(cluster.tokens.word * _PLACES + place, 1).cumsum(out=running[1:])
    return np.unique(running[sentences.end_token] - running[sentences.first_token], return_inverse=True)[1]


def _set_aside(cluster: Cluster) -> Flags:
    """Sentences under headings such as "References" or "Rejected ideas" that the query does not ask for."""
    if not len(cluster.headings.term):
        return np.zeros(len(cluster), bool)
    asked = np.isin(cluster.section, cluster.headings.passage[cluster.in_query[cluster.headings.term]])
    return np.asarray(cluster.stands_under("set aside", "apparatus") & ~asked)
