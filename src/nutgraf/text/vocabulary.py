"""Distinct words to terms: stems, with how common each is and whether it is a stop word."""

from collections import defaultdict
from itertools import count, repeat
from typing import NamedTuple

import numpy as np
import Stemmer

from nutgraf.arrays import Flags, Floats, Ints, mask
from nutgraf.text.cues import CUES, FUNCTION
from nutgraf.text.frequencies import RAREST, token_frequencies

_STOP_ZIPF = 5.85  # outside English, a stop word is one of the language's hundred or so commonest
_NUMBER_ZIPF = 4.0
_STEMMER_NAMES = {"nb": "no", "nn": "no", "sh": "sr", "hr": "sr", "bs": "sr"}


class Vocabulary(NamedTuple):
    """The terms of a pile. `term` and `cues` are indexed by word, the rest by term."""

    words: list[str]
    term: Ints
    cues: Ints  # all zero outside English
    stems: list[str]
    zipf: Floats  # log10 of uses in a billion words of the language at large
    stop: Flags
    number: Flags

    @property
    def rarity(self) -> Floats:
        """Stands in for inverse document frequency: 0 for a stop word, 1 for the rarest."""
        return np.where(self.stop, 0.0, np.maximum(6.5 - self.zipf, 0.4) / (6.5 - RAREST))


def stem_words(words: list[str], language: str) -> list[str]:
    """Snowball stems of case-folded words, or the words themselves where the language has no stemmer."""
    try:
        stemmer = Stemmer.Stemmer(_STEMMER_NAMES.get(language, language), 0)
    except KeyError:
        return words
    return list(stemmer.stemWords(words))


def build_vocabulary(words: list[str], used: Ints, numbers: Ints, language: str) -> Vocabulary:
    """Stem and look up each word once. `used` is every token's word; `numbers`, those of digits."""
    terms: dict[str, int] = defaultdict(count().__next__)
    term = np.fromiter(map(terms.__getitem__, stem_words(words, language)), np.intp, len(words))
    if listed := token_frequencies(language):
        word_zipf = np.fromiter(map(listed.get, words, repeat(RAREST)), np.float64, len(words))
    else:
        # With no list, the pile itself shows which words are too common to matter.
        word_zipf = RAREST + np.log10(
            1 + np.bincount(used, minlength=len(words)) ** 2 * 1e7 / (len(used) + 500) ** 2
        )
    word_zipf[numbers] = _NUMBER_ZIPF
    if language == "en":
        cues = np.fromiter(map(CUES.get, words, repeat(0)), np.int32, len(words))
        stop = cues & FUNCTION > 0
    else:
        cues, stop = np.zeros(len(words), np.int32), word_zipf >= _STOP_ZIPF
    zipf = np.zeros(len(terms))
    np.maximum.at(zipf, term, word_zipf)
    return Vocabulary(
        words, term, cues, list(terms), zipf, mask(term[stop], len(terms)), mask(term[numbers], len(terms))
    )
