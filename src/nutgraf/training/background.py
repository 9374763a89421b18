"""`nutgraf background`: counting a corpus of any size in bounded memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Ints, pair_counts, sums
from nutgraf.corpora.jsonl import check_output
from nutgraf.corpora.stream import stream_corpus
from nutgraf.errors import InputError
from nutgraf.options import Options
from nutgraf.text.background import Background, as_keys, save_background
from nutgraf.text.language import detect_language, language_code
from nutgraf.text.tokens import tokenize
from nutgraf.text.vocabulary import stem_words

MOST_TERMS = 250_000  # in a file; twice as many are kept while counting
_BATCH = 2_000_000  # characters


class Counts(NamedTuple):
    """Sorted stems, with the uses of each and the documents that hold it."""

    stems: NDArray[np.bytes_]
    uses: Ints
    holders: Ints


def build_background(
    paths: Sequence[Path],
    output: Path,
    *,
    language: str | None = None,
    column: str | None = None,
    warn: Callable[[str], None] = lambda message: None,
    advance: Callable[[int], None] = lambda documents: None,
) -> Background:
    """Count the documents under `paths`, and write the counts to `output`."""
    if not paths:
        raise InputError("nothing to count: give a file or a folder")
    for path in paths:
        check_output(output, path)
        if not path.exists():
            raise InputError(f"{path}: No such file or directory")
    Options(language=language)
    documents = stream_corpus(paths, column, warn, ignore=output)
    background = count_texts((document.text for document in documents), language, advance)
    if background.documents < 2:
        raise InputError(
            f"{', '.join(map(str, paths[:3]))}: it takes two documents or more to tell common words from "
            f"rare ones, and {'only one' if background.documents else 'none'} could be read"
        )
    save_background(output, background)
    return background


def count_texts(
    texts: Iterable[str],
    language: str | None = None,
    advance: Callable[[int], None] = lambda documents: None,
    most_terms: int = MOST_TERMS,
) -> Background:
    """Count a batch at a time. Counts are exact until the terms overflow; then the rarest are forgotten."""
    batches = _batches(texts)
    first = next(batches, [])
    language = language_code(language) if language else detect_language(first or [""])
    counts = Counts(as_keys([]), np.zeros(0, np.int64), np.zeros(0, np.int64))
    documents = tokens = 0
    for batch in chain([first], batches):
        found, filled = _count(batch, language)
        counts = _commonest(_merged(counts, found), 2 * most_terms)
        documents, tokens = documents + filled, tokens + int(found.uses.sum())
        advance(len(batch))
    return Background(language, documents, tokens, *_commonest(counts, most_terms))


def _batches(texts: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for text in texts:
        batch.append(text)
        if (size := size + len(text) + 1) > _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _count(texts: list[str], language: str) -> tuple[Counts, int]:
    """The counts of a batch, and how many of its texts have a word."""
    tokens, words = tokenize("\n".join(texts))
    stems, term = np.unique(as_keys(stem_words(words, language)), return_inverse=True)
    document = np.cumsum([len(text) + 1 for text in texts]).searchsorted(tokens.start, "right")
    held, _, _ = pair_counts(term[tokens.word], document, len(texts))
    return Counts(stems, np.bincount(term[tokens.word]), np.bincount(held)), len(np.unique(document))


def _merged(old: Counts, new: Counts) -> Counts:
    stems, uses, holders = (np.concatenate(columns) for columns in zip(old, new, strict=True))
    stems, term = np.unique(stems, return_inverse=True)
    return Counts(stems, *(sums(term, column, len(stems)).astype(np.int64) for column in (uses, holders)))


def _commonest(counts: Counts, most: int) -> Counts:
    if len(counts.stems) <= most:
        return counts
    kept = np.sort((-counts.uses).argsort(kind="stable")[:most])
    return Counts(counts.stems[kept], counts.uses[kept], counts.holders[kept])
