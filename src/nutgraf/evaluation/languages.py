"""Which language's tokens a topic is scored with."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import regex

from nutgraf.errors import InputError

_ENGLISH_MARKERS = re.compile(
    r"\b(?:the|of|and|to|for|with|from|by|at|that|it|its|he|she|they|was|were|are|has|have|had|after|said)\b",
    re.IGNORECASE,
)
_SCRIPTS = {
    "Arabic": ("ar", "fa", "ur"),
    "Cyrillic": ("be", "bg", "kk", "mk", "ru", "sr", "tg", "uk"),
    "Greek": ("el",),
    "Han": ("ja", "zh"),
    "Hangul": ("ko",),
    "Hebrew": ("he",),
    "Thai": ("th",),
}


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


@lru_cache(maxsize=1024)
def _guess_language(text: str, said_english: bool) -> str:
    text = unicodedata.normalize("NFC", text)
    unread = unread_share(text)
    if not unread or (said_english and unread < 0.3):
        return "en"
    if unread < 0.1 and len(_ENGLISH_MARKERS.findall(text)) >= 0.06 * len(text.split()):
        return "en"
    import chardet

    # One foreign name would sway the guess for a short text.
    plain = " ".join(word for word in text.split() if word.isascii() or not word[0].isupper())
    guess = chardet.detect((plain if unread < 0.1 else text).encode("utf-8", "ignore"))["language"]
    # It names some language for any text, even one in a script that it does not know.
    script = next((script for script, codes in _SCRIPTS.items() if guess in codes), "Latin")
    fits = len(regex.findall(rf"\p{{{script}}}", text)) >= 0.1 * sum(map(str.isalpha, text))
    return guess if guess and fits and not (guess == "en" and unread >= 0.3) else "und"
