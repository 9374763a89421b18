"""Word vectors in GloVe's text format: a word and its numbers on each line."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.errors import InputError
from nutgraf.files import read_lines


def vector_lines(path: Path, size: int) -> Iterator[tuple[int, str, list[str]]]:
    """Stream each line's number, its word and its `size` values, unparsed."""
    checked = False
    for number, line in enumerate(read_lines(path), 1):
        fields = line.split()
        # word2vec and fastText open with the table's two sizes.
        if not fields or (number == 1 and len(fields) == 2 and line.replace(" ", "").strip().isdecimal()):
            continue
        # Past the first line the word may hold spaces, or be one, as a few in GloVe's larger tables do.
        if len(fields) < size or (not checked and len(fields) != size + 1):
            raise InputError(
                f"{path}, line {number}: a word and {len(fields) - 1} values, but word_size is {size}"
            )
        checked = True
        yield number, " ".join(fields[:-size]), fields[-size:]
    if not checked:
        raise InputError(f"{path}: holds no word vectors")


def read_vectors(path: Path, size: int, wanted: dict[str, int]) -> dict[int, Floats]:
    """The vectors of the wanted words, by their rows. Of a word's spellings, the first counts."""
    found: dict[int, Floats] = {}
    for number, word, values in vector_lines(path, size):
        row = wanted.get(word.casefold())
        if row is not None and row not in found:
            try:
                found[row] = np.asarray_chkfinite(values, np.float32)
            except ValueError:
                raise InputError(f"{path}, line {number}: a value is not a number") from None
    if not found:
        raise InputError(f"{path}: has none of the words of the training text")
    return found
