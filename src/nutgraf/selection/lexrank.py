"""LexRank: a sentence is central if central sentences are like it.

Erkan & Radev (2004), "LexRank: Graph-based Lexical Centrality as Salience in Text Summarization", JAIR 22.
With a query: Otterbacher, Erkan & Radev (2005), "Using Random Walks for Question-focused Sentence Retrieval".
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Floats, sums
from nutgraf.options import UNLIMITED
from nutgraf.realization.forms import Form
from nutgraf.selection.pickers import Picking
from nutgraf.selection.task import Task
from nutgraf.selection.vectors import Vectors, tfidf
from nutgraf.text.background import commonness
from nutgraf.text.cluster import Cluster

USES_BACKGROUND = True

_BLOCK_CELLS = 1_000_000  # cosines that are held at once, before the threshold thins them
_TOLERANCE = 1e-10
_MOST_STEPS = 2500  # enough for the smallest jump, should rounding keep the change above the tolerance
_FAINTEST = 1e-6  # a sum of cosines below this is no link

Graph = Callable[[Floats], Floats]  # multiplies a vector by the symmetric matrix of edges


@dataclass(frozen=True)
class Settings(Picking):
    """LexRank's parameters."""

    threshold: float = 0.1  # the cosine above which two sentences are linked
    continuous: bool = False  # link every pair, by its cosine
    self_links: bool = False  # as in the paper, where a sentence like no other keeps an average score
    jump: float = 0.15  # the chance that the walk restarts
    query_jump: float = 0.3  # the same when it restarts at what the query matches; 0 ignores the query
    lead_bias: float = 0.5  # a restart favours a document's nth sentence by 1 / n ** lead_bias
    max_graph: int = 5000  # with more sentences than this, the continuous form is used: it needs no graph

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check(0, 0.99, "threshold")
        self.check(0.01, 1, "jump", *["query_jump"] * bool(self.query_jump))
        self.check(0, 10, "lead_bias")
        self.check(0, UNLIMITED, "max_graph")


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Take the most central sentences."""
    vectors = tfidf(cluster, commonness(cluster, task.background).idf)
    matches = relevance(cluster)
    biased = bool(settings.query_jump and matches.any())
    if settings.continuous or len(cluster) > settings.max_graph:
        graph = continuous(vectors)
    else:
        graph = thresholded(vectors, settings.threshold, keep_cosines=biased)
    restart = (matches if biased else 1.0) / (cluster.sentences.position + 1.0) ** settings.lead_bias
    graph = graph if settings.self_links else without_self_links(graph, vectors)
    ranks = walk(graph, restart, settings.query_jump if biased else settings.jump)
    return settings.pick(cluster, ranks / ranks.max(), task, vectors)


def walk(graph: Graph, restart: Floats, jump: float) -> Floats:
    """The share of its time that a random walk spends at each sentence, by the power method."""
    size = len(restart)
    degree = graph(np.ones(size))
    linked = degree > _FAINTEST
    stranded = ~linked / size  # a sentence with no edges leads anywhere
    share = np.divide(1, degree, out=np.zeros(size), where=linked)
    restarts = jump * restart / restart.sum()
    ranks: Floats = np.full(size, 1 / size)
    for _ in range(_MOST_STEPS):
        before, ranks = ranks, restarts + (1 - jump) * (graph(ranks * share) + ranks @ stranded)
        if np.abs(ranks - before).sum() < _TOLERANCE:
            break
    return ranks


def continuous(vectors: Vectors) -> Graph:
    """The matrix of all cosines is X·Xᵀ, so X·(Xᵀ·p) multiplies by it without building it."""
    return lambda ranks: vectors.dot(vectors.total(ranks))


def thresholded(vectors: Vectors, threshold: float, keep_cosines: bool = False) -> Graph:
    """The exact graph of the pairs above `threshold`, built and kept in sparse blocks of rows."""
    from scipy.sparse import csr_array

    matrix = csr_array((vectors.value, vectors.term, vectors.rows), vectors.shape)
    columns, size = matrix.T.tocsr(), vectors.shape[0]
    blocks, step = [], _BLOCK_CELLS // size + 1
    for first in range(0, size, step):
        block = matrix[first : first + step] @ columns
        block.data = (block.data > threshold) * (block.data if keep_cosines else 1.0)
        block.eliminate_zeros()
        blocks.append(block.copy())  # which frees the room of the pairs that were dropped
    return lambda ranks: np.concatenate([block @ ranks for block in blocks])


def without_self_links(graph: Graph, vectors: Vectors) -> Graph:
    """The graph less its diagonal, which is 1 for each sentence that has a content term."""
    diagonal = np.diff(vectors.rows) > 0
    return lambda ranks: graph(ranks) - diagonal * ranks


def relevance(cluster: Cluster) -> Floats:
    """How well each sentence matches the query, by Otterbacher's formula."""
    sentence, term, times = cluster.term_counts
    asked = np.bincount(cluster.query.term, minlength=cluster.term_total) * cluster.in_query
    idf = np.log((len(cluster) + 1) / (0.5 + np.bincount(term, minlength=cluster.term_total)))
    return sums(sentence, np.log1p(times) * (np.log1p(asked) * idf)[term], len(cluster))
