"""Text to tokens: English exactly as ROUGE-1.5.5 does it, other languages by their own letters and stems."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import regex

from nutgraf.errors import InputError
from nutgraf.evaluation import porter

_DATA = Path(__file__).with_name("data")
_ASCII_TOKEN = re.compile(r"[A-Za-z0-9]+")
# Where a script has no spaces, each character with its marks is a token, as is usual for Chinese ROUGE.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_UNICODE_TOKEN = rf"(?V1)[{_UNSPACED}&&[\p{{L}}\p{{N}}]]\p{{M}}*|[[\p{{L}}\p{{N}}\p{{M}}]--{_UNSPACED}]+"
_ENGLISH_MARKERS = re.compile(
    r"\b(?:the|of|and|to|for|with|from|by|at|that|it|its|he|she|they|was|were|are|has|have|had|after|said)\b",
    re.IGNORECASE,
)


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
        words = [word.lower() for word in _ASCII_TOKEN.findall(line)]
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


def choose_language(stated: str | None, references: Sequence[str]) -> str:
    """The language to tokenize by: the one stated, or else the one that the references seem to be in.

    English tokens are ASCII, so "en" is not believed of references that are mostly in another script.
    """
    code = re.split("[-_]", stated.strip().lower())[0] if stated else None
    if code is not None and not re.fullmatch("[a-z]{2,3}", code):
        raise InputError(f"language {stated!r} is not a code such as en, de or zh")
    return code if code and code != "en" else _guess_language("\n".join(references), code == "en")


def unread_share(text: str) -> float:
    """The share of a text's letters that English tokens leave out."""
    letters = "" if text.isascii() else "".join(filter(str.isalpha, text))
    return 1 - len(letters.encode("ascii", "ignore")) / len(letters) if letters else 0.0


@cache
def stop_words() -> frozenset[str]:
    """ROUGE's edition of the SMART stop list."""
    return frozenset((_DATA / "smart-stop-words.txt").read_text("ascii").split())


@lru_cache(maxsize=1024)
def _guess_language(text: str, said_english: bool) -> str:
    unread = unread_share(text)
    if not unread or (said_english and unread < 0.3):
        return "en"
    if unread < 0.1 and len(_ENGLISH_MARKERS.findall(text)) >= 0.06 * len(text.split()):
        return "en"
    import chardet

    guess = chardet.detect(text.encode("utf-8", "ignore"))["language"]
    return "und" if not guess or (guess == "en" and unread >= 0.3) else guess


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
