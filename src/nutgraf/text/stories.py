"""Which documents tell the same story: average-link clustering, a batch at a time so that it stays linear."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Floats, Ints, pair_counts, sums
from nutgraf.text import cues
from nutgraf.text.cluster import Cluster
from nutgraf.text.frequencies import RAREST, token_frequencies
from nutgraf.text.language import detect_language

_BATCH = 200  # documents that join the clustering at a time
_OPEN = 300  # the largest stories so far, which they may join
_DIMENSIONS = 4096  # terms beyond these share columns, with alternating signs
_ALIKE = 0.38  # two groups are one story if they are this alike, compared with how alike each is within
_LONE = 0.12  # stands for the likeness within a group of one document
_MANY = 12  # stories
_CAPITALIZED = 0.7  # of its uses make a term a name
_NAME, _ALIKE_IN_NAMES, _LONE_IN_NAMES = 1.5, 0.53, 0.3
_FULL_LENGTH = 150  # tokens; shorter documents share fewer words, so less likeness is asked of them
_SLIGHT = 30  # tokens; too few to show by themselves that a document is about something else
_LONG_REVIEW = 250  # tokens
_ANY_STORY = cues.SAYS | cues.WEEKDAY | cues.MONTH | cues.RELATIVE_TIME | cues.NUMBER
_FOREIGN = 0.12  # a document with a smaller share of stop words may be in another language
_SAMPLED = 12  # such documents whose language is looked up
_COMMON = 5.8  # Zipf value


class _Groups(NamedTuple):
    """Groups of documents, a row each."""

    name: Ints  # one of its documents
    total: Floats  # the sum of its documents' vectors
    size: Floats
    own: Floats  # the part of total · total that each document has with itself


def find_stories(cluster: Cluster) -> Ints:
    """Number each document by its story. Copies go with their voice."""
    documents = len(cluster.documents)
    length = sums(cluster.sentences.document, cluster.lengths, documents)
    brevity = min(1.0, float(np.sort(length)[documents // 2]) / _FULL_LENGTH)
    if brevity < _SLIGHT / _FULL_LENGTH or _are_reviews(cluster, length):
        return np.zeros(documents, np.intp)
    telling = _telling(cluster)
    story = _link(cluster, telling, _ALIKE * brevity**0.8)
    if np.count_nonzero(np.bincount(story) > 1) > _MANY:
        # Among so many, two earthquakes would pass for one story: only their names tell them apart.
        uses = np.bincount(cluster.term, minlength=len(telling))
        is_name = sums(cluster.term, cluster.tokens.capital, len(telling)) > _CAPITALIZED * uses
        story = _link(cluster, telling * np.where(is_name, _NAME, 1), _ALIKE_IN_NAMES, _LONE_IN_NAMES)
    story = story[cluster.voice]
    slight = sums(story, length * cluster.weight, documents)[story] < _SLIGHT
    # Beside one story a note is taken to belong to it. Among several, nothing shows where it goes.
    told = np.bincount(story[~slight]).nonzero()[0]
    return np.where(slight, told[0] if len(told) else 0, story) if len(told) < 2 else story


def _are_reviews(cluster: Cluster, length: Floats) -> bool:
    """Whether the documents are reviews, answers or posts, which share a subject but few of their words."""
    typical = np.sort(length)[len(length) // 2]
    if all(block.row for block in cluster.blocks) and typical < 0.7 * _FULL_LENGTH:
        return True
    if typical > _LONG_REVIEW or any(document.headline for document in cluster.documents):
        return False
    return bool((sums(cluster.sentences.document, cluster.first_person, len(length)) > 0).mean() > 0.5)


def _link(cluster: Cluster, telling: Floats, alike: float, floor: float = 0.05) -> Ints:
    """For each voice, one document of its group. No group is taken to be looser within than `floor`."""
    story: Ints = np.arange(len(cluster.documents))
    leader = story
    groups = None
    for batch in _batches(cluster, telling):
        parts = (_largest(groups, leader), batch) if groups else (batch,)
        groups = _Groups._make(map(np.concatenate, zip(*parts, strict=True)))
        leader = _merge(groups, alike, floor)
        renamed = np.arange(len(story))
        renamed[groups.name] = groups.name[leader]
        story = renamed[story]
    return story


def _telling(cluster: Cluster) -> Floats:
    """How much each term says about a subject. The common words of a second language say nothing."""
    vocabulary, document = cluster.vocabulary, cluster.sentences.document[cluster.sentence]
    telling = cluster.rarity * ~vocabulary.number
    telling[vocabulary.term[vocabulary.cues & _ANY_STORY > 0]] = 0
    size = len(cluster.documents)
    lengths = np.bincount(document, minlength=size)
    foreign = (sums(document, vocabulary.stop[cluster.term], size) < _FOREIGN * lengths) & (lengths > _SLIGHT)
    for language in {detect_language([cluster.documents[n].text]) for n in foreign.nonzero()[0][:_SAMPLED]}:
        if language != cluster.language and (listed := token_frequencies(language)):
            zipf = np.array([listed.get(word, RAREST) for word in vocabulary.words])
            np.minimum.at(telling, vocabulary.term, ((_COMMON - zipf) / (_COMMON - RAREST)).clip(0))
    return telling


def _batches(cluster: Cluster, telling: Floats) -> Iterator[_Groups]:
    """The voices, each a group of its own: a unit vector of telling terms, less those that no other has."""
    document = np.concatenate((cluster.sentences.document[cluster.sentence], cluster.headlines.passage))
    term = np.concatenate((cluster.term, cluster.headlines.term))
    speaks = cluster.voice == np.arange(len(cluster.voice))
    counted = (telling[term] > 0) & speaks[document]
    document, term, times = pair_counts(document[counted], term[counted], cluster.term_total)
    value = times**0.8 * telling[term]
    value /= np.sqrt(sums(document, value * value, len(speaks)))[document]
    shared = np.bincount(term, minlength=cluster.term_total) > 1
    lap, column = np.divmod((shared.cumsum() - 1)[term], _DIMENSIONS)
    value *= shared[term] * (1 - 2 * (lap % 2))
    width, voices = max(1, min(_DIMENSIONS, int(shared.sum()))), speaks.nonzero()[0]
    for first in range(0, len(voices), _BATCH):
        name = voices[first : first + _BATCH]
        part = slice(*document.searchsorted([name[0], name[-1] + 1]))
        cells = name.searchsorted(document[part]) * width + column[part] % width
        total = sums(cells, value[part], len(name) * width).reshape(-1, width).astype(np.float32)
        yield _Groups(name, total, np.ones(len(name)), (total * total).sum(1))


def _largest(groups: _Groups, leader: Ints) -> _Groups:
    """The merged groups that stay open to later documents; of equals, the latest."""
    size = sums(leader, groups.size, len(leader))
    kept = np.argsort(size, kind="stable")[-min(_OPEN, int(np.count_nonzero(size))) :]
    members = (kept[:, None] == leader).astype(np.float32)
    return _Groups(groups.name[kept], members @ groups.total, size[kept], members @ groups.own)


def _merge(groups: _Groups, alike: float, floor: float) -> Ints:
    """Join groups that are each other's nearest, until none are alike. Gives each group's leader."""
    products, size, own = groups.total @ groups.total.T, groups.size, groups.own
    leader = alive = np.arange(len(size))
    while len(alive) > 1:
        within = np.where(size > 1, (products.diagonal() - own) / np.maximum(size * (size - 1), 1), _LONE)
        scale = size * np.sqrt(np.maximum(within, floor))
        likeness = products / scale / scale[:, None]
        np.fill_diagonal(likeness, -1)
        nearest, each = likeness.argmax(1), np.arange(len(alive))
        joins = (nearest[nearest] == each) & (nearest < each) & (likeness[each, nearest] > alike)
        if not joins.any():
            break
        target = np.where(joins, nearest, each)
        leader = alive[target][alive.searchsorted(leader)]
        members = (each[~joins, None] == target).astype(np.float32)
        products, size, own, alive = (
            members @ products @ members.T,
            members @ size,
            members @ own,
            alive[~joins],
        )
    return leader
