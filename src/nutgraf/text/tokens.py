"""Text to numbered words in one pass, and the count of words that a budget is held to."""

import re
import unicodedata
from collections import defaultdict
from itertools import count
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Ints

_HAN_AND_KANA = "\u3005\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_THAI_AND_KIN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"

# The mean length of a word in scripts that put no spaces between words: two characters, or five.
_UNSPACED_WORD = (
    rf"[“‘「『《（(]?(?:[{_HAN_AND_KANA}]{{1,2}}|[{_THAI_AND_KIN}]{{1,5}})[，。、；：！？”’」』》）),.;:!?]*"
)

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


def count_words(text: str) -> int:
    """Words as a budget counts them: at white space, or by length in scripts that have none."""
    return len((text if text.isascii() else re.sub(_UNSPACED_WORD, " w ", text)).split())


def is_unspaced(character: str) -> bool:
    """Whether the character belongs to a script that puts no spaces between words."""
    return character > "\u0dff" and re.match(f"[{_HAN_AND_KANA}{_THAI_AND_KIN}]", character) is not None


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
