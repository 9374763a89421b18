"""Which sentences a brief may use: real ones, once each, new to the reader and not since corrected."""

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints, firsts, mask, pair_counts, sums
from nutgraf.text.cluster import Cluster
from nutgraf.text.copies import phrase_hashes
from nutgraf.text.cues import NEGATES, NUMBER
from nutgraf.text.debris import find_debris
from nutgraf.text.figures import find_stale
from nutgraf.text.sections import read_headings

_SEEN_TERMS, _SEEN_PAIRS = 0.85, 0.55  # shares of a sentence's wording that make it old news


def screen(cluster: Cluster) -> Cluster:
    """Rule out debris, repeats, what the reader knows and what was set aside; mark outdated figures."""
    same = _same_sentences(cluster)
    wording, _, _ = pair_counts(same, cluster.voice[cluster.sentences.document], len(cluster.documents))
    real = ~find_debris(cluster, np.bincount(wording, minlength=len(cluster))[same])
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
        eligible &= ~_seen(cluster)
    return cluster.changed(eligible=eligible, stale=stale)


def _counting_only(cluster: Cluster, real: Flags) -> Cluster:
    """Count positions from a document's first real sentence, past any title or byline."""
    position = cluster.sentences.position
    earlier = real.cumsum() - real
    skipped = np.where(real, earlier - earlier[np.arange(len(real)) - position], position + 1)
    return cluster.changed(sentences=cluster.sentences._replace(position=skipped))


def share_of_rarity(cluster: Cluster, chosen_terms: Flags) -> Floats:
    """How much of each sentence's content, weighted by rarity, lies in `chosen_terms`."""
    sentence, term, _ = cluster.term_counts
    weight = cluster.rarity[term]
    total = sums(sentence, weight, len(cluster))
    return sums(sentence, weight * chosen_terms[term], len(cluster)) / np.maximum(total, 1e-9)


def _same_sentences(cluster: Cluster) -> Ints:
    """Number the sentences so that those with the same words have the same number."""
    sentences = cluster.sentences
    place = np.arange(len(cluster.term)) - sentences.first_token[cluster.sentence]
    running = np.zeros(len(place) + 1, np.uint64)
    phrase_hashes(cluster.tokens.word * 4099 + place, 1).cumsum(out=running[1:])
    return np.unique(running[sentences.end_token] - running[sentences.first_token], return_inverse=True)[1]


def _set_aside(cluster: Cluster) -> Flags:
    """Sentences under headings such as "References" or "Rejected ideas" that the query does not ask for."""
    if not len(cluster.headings.term):
        return np.zeros(len(cluster), bool)
    roles = np.array([read_headings(block.headings).role for block in cluster.blocks])[
        cluster.sentences.block
    ]
    asked = np.isin(cluster.section, cluster.headings.passage[cluster.in_query[cluster.headings.term]])
    return ((roles == "set aside") | (roles == "apparatus")) & ~asked


def _seen(cluster: Cluster) -> Flags:
    """Sentences whose words and word pairs the known documents already hold, with no new number."""
    size, terms, known = len(cluster), cluster.term_total, cluster.known.term
    is_known = mask(known, terms)
    known_pairs = np.sort(np.append(known[:-1] * terms + known[1:], terms * terms))
    pairs = cluster.term[:-1] * terms + cluster.term[1:]
    inside = cluster.sentence[:-1] == cluster.sentence[1:]
    found = inside & (known_pairs[known_pairs.searchsorted(pairs)] == pairs)
    seen_pairs = sums(cluster.sentence[:-1], found, size) >= _SEEN_PAIRS * (cluster.lengths - 1)

    # A number is news unless it was seen beside the same word; "not" turns old words into news.
    turns = cluster.tokens.digit | (cluster.cues & (NUMBER | NEGATES) > 0)
    familiar = np.append(found, False) | np.append(False, found) | (cluster.lengths == 1)[cluster.sentence]
    news = sums(cluster.sentence, turns & ~familiar, size) > 0
    return seen_pairs & (share_of_rarity(cluster, ~is_known) <= 1 - _SEEN_TERMS) & ~news
