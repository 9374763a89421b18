"""Paragraphs: a long brief follows the document's sections, or else the parts of its subject."""

from itertools import groupby

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.ordering.order import split_runs
from nutgraf.realization.forms import Form, total_words
from nutgraf.text.cluster import Cluster

_LONG = 170  # words from which a story is broken up; a budget of 200 is seldom spent in full
_PARAGRAPH = 75  # words
_SHORTEST, _LONGEST = 0.65 * _PARAGRAPH, 1.2 * _PARAGRAPH
_LEAST_PULL = 0.02  # likeness; a part that is like no other joins the smallest
_AT_ONCE = 40  # runs that are sorted into parts together

Run = list[Form]


def paragraphs(cluster: Cluster, forms: list[Form]) -> list[list[Form]]:
    """Break forms, given in reading order, into paragraphs."""
    if total_words(forms) < _LONG:
        return [forms]
    documents = {cluster.sentences.document.item(form.sentence) for form in forms}
    if len(documents) == 1 or len(cluster.headings.term):
        return _by_section(cluster, forms)
    runs = split_runs(cluster, forms)
    parts = (
        part
        for start in range(0, len(runs), _AT_ONCE)
        for part in _by_subject(cluster, runs[start : start + _AT_ONCE])
    )
    return [paragraph for part in parts for paragraph in _limited(cluster, part)]


def _by_section(cluster: Cluster, forms: list[Form]) -> list[list[Form]]:
    found: list[list[Form]] = []
    for _, group in groupby(
        forms, lambda form: (cluster.sentences.document[form.sentence], cluster.section[form.sentence])
    ):
        section = list(group)
        if found and total_words(found[-1]) < _PARAGRAPH / 2:
            section = found.pop() + section
        found += _limited(cluster, section)
    return found


def _limited(cluster: Cluster, forms: list[Form]) -> list[list[Form]]:
    """Cut an overlong paragraph into even pieces, between the source's own paragraphs."""
    size = total_words(forms) / max(1, round(total_words(forms) / (_LONGEST)))
    block = cluster.sentences.block
    pieces: list[list[Form]] = [[]]
    for form in forms:
        if (
            pieces[-1]
            and total_words(pieces[-1]) + form.words / 2 > size
            and block[form.sentence] != block[pieces[-1][-1].sentence]
        ):
            pieces.append([])
        pieces[-1].append(form)
    return pieces


def _by_subject(cluster: Cluster, runs: list[Run]) -> list[list[Form]]:
    """Join the smallest part to the one most like it, until each is long enough for a paragraph."""
    parts = [[number] for number in range(len(runs))]
    sizes = [total_words(run) for run in runs]
    likeness = _likeness(cluster, runs)
    while len(parts) > 1 and sizes[smallest := int(np.argmin(sizes))] < _SHORTEST:
        part, size = parts.pop(smallest), sizes.pop(smallest)
        row = likeness[part].mean(0)
        pulls = [
            (row[other].mean() + _LEAST_PULL) / words**0.5 for other, words in zip(parts, sizes, strict=True)
        ]
        home = int(np.argmax(pulls))
        parts[home], sizes[home] = sorted(parts[home] + part), sizes[home] + size
    return [[form for number in part for form in runs[number]] for part in sorted(parts)]


def _likeness(cluster: Cluster, runs: list[Run]) -> Floats:
    sentences = np.array([form.sentence for run in runs for form in run])
    token, owner = cluster.sentences.tokens_in(sentences)
    run = np.arange(len(runs)).repeat([len(each) for each in runs])[owner]
    terms, column = np.unique(cluster.term[token], return_inverse=True)
    holds = np.zeros((len(runs), len(terms)))
    holds[run, column] = 1
    vectors = holds * cluster.rarity[terms] * np.log(len(runs) / holds.sum(0))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    return np.asarray(vectors @ vectors.T)
