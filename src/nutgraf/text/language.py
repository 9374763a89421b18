"""Which language a pile is written in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache

from nutgraf.text.frequencies import read_frequencies
from nutgraf.text.tokens import tokenize

UNDETERMINED = "und"
_SAMPLE = 1200  # characters
_COMMON = 4.0  # Zipf value: about a language's 8,000 commonest words

_BY_SCRIPT = {
    "LATIN": "en es fr de pt it nl pl cs sk sl sh ro hu fi sv nb da is ca tr id ms fil vi lt lv",
    "CYRILLIC": "ru uk bg mk", "ARABIC": "ar fa ur", "CJK": "zh", "HIRAGANA": "ja", "KATAKANA": "ja",
    "HANGUL": "ko", "GREEK": "el", "HEBREW": "he", "DEVANAGARI": "hi", "BENGALI": "bn", "TAMIL": "ta",
    "THAI": "th", "LAO": "lo", "KHMER": "km", "MYANMAR": "my", "ARMENIAN": "hy", "GEORGIAN": "ka",
    "ETHIOPIC": "am", "GUJARATI": "gu", "GURMUKHI": "pa", "KANNADA": "kn", "MALAYALAM": "ml", "TELUGU": "te",
}  # fmt: skip
_ONLY_ENGLISH = frozenset("the and that with from have were this which their they been would said".split())


def language_code(given: str) -> str:
    """The language of a tag such as `pt-BR`."""
    return re.split("[-_]", given.lower())[0]


def detect_language(texts: Sequence[str]) -> str:
    """Name the language by its script and, where several share one, by its common words."""
    spread = texts[:: len(texts) // 12 + 1]
    size = _SAMPLE // max(1, len(spread))
    middles = (max(0, (len(text) - size) // 2) for text in spread)
    sample = " ".join(text[start : start + size] for start, text in zip(middles, spread, strict=True))
    # Most English is plain to see, which saves loading every other language's list.
    pieces = sample.lower().split()
    if sum(map(_ONLY_ENGLISH.__contains__, pieces)) > 0.06 * len(pieces) and len(sample) < 12 * len(pieces):
        return "en"
    candidates = _BY_SCRIPT.get(_script(sample), UNDETERMINED).split()
    if len(candidates) == 1:
        return candidates[0]
    tokens, words = tokenize(sample)
    used = [word for index in tokens.word.tolist() if len(word := words[index]) > 1 and word.isalpha()]
    evidence = {code: sum(_common_words(code).get(word, 3) - 3 for word in used) for code in candidates}
    best = max(candidates, key=evidence.__getitem__)
    return best if evidence[best] > 0.4 * len(used) else UNDETERMINED


def _script(sample: str) -> str:
    scripts = Counter(unicodedata.name(c, " ").split(" ")[0] for c in sample if c.isalpha())
    scripts["CJK"] *= 3  # one character says as much as several letters
    script, letters = scripts.most_common(1)[0]
    if script == "CJK" and scripts["HIRAGANA"] > letters / 30:
        return "HIRAGANA"
    return script if letters else ""


@cache
def _common_words(language: str) -> dict[str, float]:
    return read_frequencies(language, _COMMON)
