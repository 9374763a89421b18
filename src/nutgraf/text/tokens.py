"""Text to numbered words in one pass."""

import unicodedata
from collections import defaultdict
from itertools import count
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Ints
from nutgraf.words import is_unspaced

_CLASSIFIED, _IN_WORD, _ALONE, _CAPITAL, _DIGIT = 1, 2, 4, 8, 16
_KINDS = np.zeros(0x110000, np.uint8)  # by code point, filled in as characters are met


class Tokens(NamedTuple):
    """The runs of letters and digits in a text. In Chinese, Japanese or Thai each character is one."""

    start: Ints
    end: Ints
    word: Ints  # index into the list of distinct case-folded words
    capital: Flags
    digit: Flags  # starts with a digit


def tokenize(text: str) -> tuple[Tokens, list[str]]:
    """Find every token of `text`, and list its distinct words in order of first use."""
    codes = np.frombuffer(f" {text} ".encode("utf-32-le", "replace"), np.uint32)
    kinds = _classify(codes)
    inside, alone = (kinds & _IN_WORD).astype(bool), (kinds & _ALONE).astype(bool)
    broken = ~(inside[1:] & inside[:-1]) | alone[1:] | alone[:-1]
    start, end = (inside[1:] & broken).nonzero()[0], (inside[:-1] & broken).nonzero()[0]

    letters = np.where(inside, codes, np.uint32(ord(" ")))
    if (touching := start[inside[start]]).size:
        letters = np.insert(letters, touching + 1, ord(" "))
    words = unicodedata.normalize("NFC", str(letters.data, "utf-32-le").casefold()).split()
    numbers: dict[str, int] = defaultdict(count().__next__)
    word = np.fromiter(map(numbers.__getitem__, words), np.intp, len(words))
    first = kinds[start + 1]
    return Tokens(start, end, word, first & _CAPITAL > 0, first & _DIGIT > 0), list(numbers)


def _classify(codes: Ints) -> Ints:
    kinds = _KINDS.take(codes)
    if not kinds.all():
        for code in np.bincount(codes[kinds == 0]).nonzero()[0].tolist():
            _KINDS[code] = _kind(chr(code))
        kinds = _KINDS.take(codes)
    return kinds


def _kind(character: str) -> int:
    # Combining marks are part of the word: Hindi and Arabic write their vowels with them.
    category = unicodedata.category(character)
    if category[0] not in "LMN":
        return _CLASSIFIED
    flags = _ALONE * is_unspaced(character) | _CAPITAL * character.isupper() | _DIGIT * (category == "Nd")
    return _CLASSIFIED | _IN_WORD | flags
