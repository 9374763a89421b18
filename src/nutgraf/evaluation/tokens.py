"""Text to tokens: English exactly as ROUGE-1.5.5 does it, other languages by their own letters and stems."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import regex

from nutgraf.evaluation import porter

_DATA = Path(__file__).with_name("data")
_ASCII_TOKEN = re.compile(r"[A-Za-z0-9]+")
# Where a script has no spaces, each character with its marks is a token, as is usual for Chinese ROUGE.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_UNICODE_TOKEN = rf"(?V1)[{_UNSPACED}&&[\p{{L}}\p{{N}}]]\p{{M}}*|[[\p{{L}}\p{{N}}\p{{M}}]--{_UNSPACED}]+"


@dataclass(frozen=True, slots=True)
class Tokenizer:
    """Splits a line into lower-case tokens. `language` is a code such as "de", or "und" for unknown."""

    language: str = "en"
    stem: bool = False
    drop_stop_words: bool = False  # English only

    def __call__(self, line: str) -> list[str]:
        """The tokens of a line, in order."""
        if self.language != "en":
            words = regex.findall(_UNICODE_TOKEN, _fold(line, self.language))
            stemmer = _snowball(self.language) if self.stem else None
            return list(stemmer.stemWords(words) if stemmer else words)
        words = [word.lower() for word in _ASCII_TOKEN.findall(unicodedata.normalize("NFC", line))]
        if self.drop_stop_words:
            listed = stop_words()
            words = [word for word in words if word not in listed]
        return list(map(_stem_english, words)) if self.stem else words

    @property
    def name(self) -> str:
        """What a signature calls this way of tokenizing."""
        if self.language == "en":
            return "en-perl"
        return f"{self.language}-{'snowball' if self.stem and _snowball(self.language) else 'unicode'}"


@cache
def stop_words() -> frozenset[str]:
    """ROUGE's edition of the SMART stop list."""
    return frozenset((_DATA / "smart-stop-words.txt").read_text("ascii").split())


def _fold(line: str, language: str) -> str:
    line = unicodedata.normalize("NFKC", line)
    if language in ("tr", "az"):
        line = line.replace("İ", "i").replace("I", "ı")
    return line.lower()


@cache
def _snowball(language: str) -> Any:
    import Stemmer

    try:
        return Stemmer.Stemmer(language)
    except KeyError:
        return None


@lru_cache(maxsize=200_000)
def _stem_english(word: str) -> str:
    if len(word) <= 3:
        return word
    return _irregular_forms().get(word) or porter.stem(word)


@cache
def _irregular_forms() -> dict[str, str]:
    rows = map(str.split, (_DATA / "wordnet-exceptions.txt").read_text("ascii").splitlines())
    return {row[0]: row[1] for row in rows}
