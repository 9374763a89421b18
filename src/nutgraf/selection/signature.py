"""The approximate oracle: guess which terms people would use, and take the sentences richest in them.

Conroy, Schlesinger & O'Leary (2006), "Topic-Focused Multi-document Summarization Using an Approximate
Oracle Score". Signature terms: Lin & Hovy (2000), "The Automated Acquisition of Topic Signatures".
"""

from dataclasses import dataclass, replace

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints, mask, sums
from nutgraf.options import UNLIMITED
from nutgraf.realization.forms import Form
from nutgraf.selection.pickers import Picking, pivoted_qr, ranked
from nutgraf.selection.task import Task
from nutgraf.selection.vectors import Vectors, holders, pile_counts, tfidf
from nutgraf.text.background import Commonness, commonness
from nutgraf.text.cluster import Cluster

USES_BACKGROUND = True

_LARGEST_POOL = 300  # sentences; the cost of QR grows with the cube


@dataclass(frozen=True)
class Settings(Picking):
    """The approximate oracle's parameters."""

    k: float = 0.5  # the weight of query terms; signature terms have the rest
    cutoff: float = 10.83  # chi-square at p = 0.001
    stem: bool = True
    headlines: float = 0.25  # what a word of a headline counts for, where a word of the query counts 1
    feedback: float = 0.25  # the weight of the terms of a first draft
    qr: float = 2.0  # how many budgets' worth of the best sentences go through pivoted QR; 0 for none
    spread: bool = True  # a signature term counts for the share of the documents that hold it
    per_token: bool = True  # divide by the tokens that a sentence costs, not by its distinct terms

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check(0, 1, "k", "headlines", "feedback")
        self.check(0, UNLIMITED, "cutoff", "qr")


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Score each sentence by the mean chance that a person's summary has its terms."""
    pile = cluster if settings.stem else _unstemmed(cluster)
    background = commonness(pile, task.background)
    asked = np.maximum(pile.in_query, settings.headlines * mask(pile.headlines.term, pile.term_total))
    spread = holders(pile) / pile.weight.sum() if settings.spread else 1.0
    signature = signature_terms(pile, background, settings.cutoff) * spread
    chance = settings.k * asked + (1 - settings.k) * signature

    sentence, term, _ = pile.term_counts
    sizes = (pile.lengths if settings.per_token else np.bincount(sentence, minlength=len(pile))).clip(1)
    scores, words = sums(sentence, chance[term], len(pile)) / sizes, task.budget.expected_words
    if settings.feedback and len(draft := _best(pile, scores, words, settings)):
        drafted = sums(term, mask(draft, len(pile))[sentence], pile.term_total) / len(draft)
        chance = (1 - settings.feedback) * chance + settings.feedback * drafted
        scores = sums(sentence, chance[term], len(pile)) / sizes
    if settings.qr and len(pool := _best(pile, scores, settings.qr * words, settings)[:_LARGEST_POOL]):
        present = Vectors(sentence, term, np.ones(len(term)), (len(pile), pile.term_total))
        lowered = pivoted_qr(present, scores, pool)
        scores *= 1e-3  # the rest only fill what room the pool leaves
        scores[pool] = lowered
    return settings.pick(cluster, scores, task, tfidf(pile, background.idf))


def signature_terms(cluster: Cluster, background: Commonness, cutoff: float) -> Flags:
    """The terms that the pile uses significantly more often than the background does."""
    uses = pile_counts(cluster)
    tokens = float(uses.sum())
    ratio = log_likelihood_ratio(uses, tokens, background.uses, background.tokens)
    return (ratio > cutoff) & (uses * background.tokens > background.uses * tokens)


def log_likelihood_ratio(a: Floats, n: float, b: Floats, m: float) -> Floats:
    """Dunning's G for a term that is `a` of `n` tokens in the pile and `b` of `m` in the background."""
    return 2 * (_likelihood(a, n) + _likelihood(b, m) - _likelihood(a + b, n + m))


def _likelihood(count: Floats, total: float) -> Floats:
    """The binomial log-likelihood of a count at its own rate, with 0 ln 0 = 0."""
    rate = (count / total).clip(1e-300, 1 - 1e-16)
    return np.asarray(count * np.log(rate) + (total - count) * np.log1p(-rate))


def _best(cluster: Cluster, scores: Floats, words: float, settings: Settings) -> Ints:
    """The best sentences of usual length, as many as it takes to reach `words`."""
    order = ranked(cluster, scores)
    lengths = cluster.words[order]
    order = order[(lengths >= settings.min_words) & (lengths <= settings.max_words)]
    return order[: cluster.words[order].cumsum().searchsorted(words) + 1]


def _unstemmed(cluster: Cluster) -> Cluster:
    """The pile with each word as a term of its own. In the background it still has its stem's counts."""
    old = cluster.vocabulary
    vocabulary = old._replace(
        term=np.arange(len(old.words)),
        stems=[old.stems[term] for term in old.term],
        zipf=old.zipf[old.term],
        stop=old.stop[old.term],
        number=old.number[old.term],
    )
    query, headlines = (words._replace(term=words.word) for words in (cluster.query, cluster.headlines))
    return replace(cluster, term=cluster.tokens.word, vocabulary=vocabulary, query=query, headlines=headlines)
