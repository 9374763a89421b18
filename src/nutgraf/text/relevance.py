"""How a query bears on a pile: whether it touches it at all, and which sentences answer it."""

from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Floats, mask, pair_counts, scaled, sums
from nutgraf.text.cluster import Cluster
from nutgraf.text.cues import QUESTION
from nutgraf.words import is_unspaced

_TOUCHES = 0.15  # of the query's rarity; less is only its everyday words
_TELLING = 0.35  # the rarity of a word that is enough by itself
_ANSWERS = 0.5  # of the best sentence's relevance
_POINTED = 0.5
_EVERYWHERE = 0.7  # of the documents
_SMALL = 40  # sentences; in fewer, no term is everywhere just by being in a few
_NEIGHBOUR, _DOCUMENT = 0.35, 0.3  # what a sentence gains from the answers beside it and around it


class Relevance(NamedTuple):
    """`focus` is 0 for a query that only names the pile's subject, and 1 for a pointed question."""

    focus: float
    sentences: Floats  # from 0 to 1

    @property
    def is_pointed(self) -> bool:
        """Whether sentences that do not bear on the query should stay out."""
        return self.focus >= _POINTED


def is_touched(cluster: Cluster) -> bool:
    """Whether the documents use the words that the query is about. True without such words."""
    asked = cluster.in_query
    if not asked.any():
        return True
    query, words = cluster.query, cluster.vocabulary.words
    if len(query.term) > 1 and all(is_unspaced(words[word][0]) for word in query.word.tolist()):
        # Single characters match anything; a word is two or more.
        return any(
            words[a] + words[b] in cluster.text for a, b in zip(query.word[:-1], query.word[1:], strict=True)
        )
    used = mask(
        np.concatenate((cluster.term, cluster.headlines.term, cluster.headings.term)), cluster.term_total
    )
    found = cluster.rarity[asked & used]
    return bool(found.sum() > _TOUCHES * cluster.rarity[asked].sum() or (found > _TELLING).any())


def relevance(cluster: Cluster) -> Relevance:
    """Weigh the query's terms by how few places use them, and score each sentence with its surroundings."""
    size, asked = len(cluster), cluster.in_query
    nothing = Relevance(0.0, np.zeros(size))
    if not asked.any():
        return nothing
    sentence, term, _ = cluster.term_counts
    sentence, term = sentence[asked[term]], term[asked[term]]
    if (named := asked[cluster.headings.term]).any():
        for section, word in zip(cluster.headings.passage[named], cluster.headings.term[named], strict=True):
            under = (cluster.section == section).nonzero()[0]
            sentence, term = np.append(sentence, under), np.append(term, np.full(len(under), word))
        sentence, term, _ = pair_counts(sentence, term, cluster.term_total)
    document = cluster.sentences.document
    holder, held, _ = pair_counts(document[sentence], term, cluster.term_total)
    uses = np.bincount(term, minlength=cluster.term_total)
    others, other_holders = len(cluster.documents) - 1, np.bincount(held, minlength=len(uses)) - 1
    spread = np.maximum(4 * (uses - 1) / max(size, _SMALL), other_holders / max(others, 4))
    rarity = cluster.rarity * (uses > 0)
    weights = rarity * (1 - spread.clip(0, 0.9)) ** 2

    subject = mask(cluster.query.term[cluster.query.passage == 0], len(uses))
    pointed = weights[subject].sum() / max(rarity[subject].sum(), 1e-9)
    question = (cluster.vocabulary.cues[cluster.query.word[cluster.query.passage == 0]] & QUESTION).any()
    focus = min(1.0, 3 * pointed if question else (pointed - 0.25) / 0.25)
    # Keywords that name the pile's subject are a title: its other words steer, but rule nothing out.
    everywhere = (spread > _EVERYWHERE) | (other_holders > _EVERYWHERE * others)
    if not question and (subject & everywhere & (rarity > 0.4)).any():
        focus = min(focus, _POINTED - 0.1)
    if focus <= 0:
        return nothing
    own = scaled(sums(sentence, weights[term], size))
    around = scaled(sums(holder, weights[held], len(cluster.documents)))[document] ** 2
    return Relevance(
        focus, scaled(own + _NEIGHBOUR * _beside(cluster, own) + _DOCUMENT * around * (around < 1).any())
    )


def is_answered(cluster: Cluster) -> bool:
    """Whether anything that answers a pointed query is still eligible."""
    found = relevance(cluster)
    return not found.is_pointed or bool((found.sentences[cluster.eligible] >= _ANSWERS).any())


def bears_on_query(cluster: Cluster) -> Flags:
    """The sentences that a pointed query leaves in: those of the blocks that touch it."""
    found = relevance(cluster)
    if not found.is_pointed:
        return np.ones(len(cluster), bool)
    block = cluster.sentences.block
    return np.asarray(sums(block, found.sentences >= _ANSWERS, len(cluster.blocks))[block] > 0)


def _beside(cluster: Cluster, scores: Floats) -> Floats:
    """The better of the scores before and after each sentence; an answer tends to follow its cue."""
    joined = (cluster.sentences.position[1:] > 0) & (cluster.section[1:] == cluster.section[:-1])
    before, after = np.append(0, scores[:-1] * joined), np.append(scores[1:] * joined, 0)
    return np.asarray(np.maximum(before, 0.6 * after))
