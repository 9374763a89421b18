"""How common words are in a language at large, from the lists of the `wordfreq` package."""

import gzip
import math
from collections import defaultdict
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import msgpack

RAREST = 2.5  # the Zipf value of a word that the list lacks; the list ends at 3, once in a million words
_SHARED_LISTS = {"bs": "sh", "hr": "sh", "sr": "sh", "nn": "nb", "no": "nb", "tl": "fil"}


@cache
def listed_languages() -> dict[str, Path]:
    """The file of each language that has a list."""
    # Importing wordfreq takes longer than importing NumPy, so its documented files are read in place.
    spec = find_spec("wordfreq")
    assert spec is not None and spec.origin is not None, "wordfreq is a required dependency"
    paths = sorted(Path(spec.origin).with_name("data").glob("small_*.msgpack.gz"))
    return {path.name.removeprefix("small_").partition(".")[0]: path for path in paths}


def read_frequencies(language: str, lowest: float = 0.0) -> dict[str, float]:
    """The Zipf value (log10 of uses in a billion words) of each listed word, down to `lowest`."""
    path = listed_languages().get(_SHARED_LISTS.get(language, language))
    if path is None:
        return {}
    _header, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    zipfs = (9 - centibels / 100 for centibels in range(len(bands)))
    return {word: zipf for zipf, band in zip(zipfs, bands, strict=True) if zipf >= lowest for word in band}


@lru_cache(maxsize=8)
def token_frequencies(language: str) -> dict[str, float]:
    """Zipf values of tokens: words or, in Chinese and Japanese, characters. Empty without a list."""
    zipfs = read_frequencies(language)
    if language in ("ja", "zh"):
        uses: dict[str, float] = defaultdict(float)
        for word, zipf in zipfs.items():
            for character in word:
                uses[character] += 10**zipf
        # A character is several times as common as the words that it spells.
        zipfs |= {character: math.log10(total) - 0.6 for character, total in uses.items()}
    return zipfs
