"""Which language a pile is written in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache

from nutgraf.errors import InputError
from nutgraf.text.cues import word_set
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
_ONLY_ENGLISH = "the and that with from have were this which their they been would said"
_NEVER_ENGLISH = """der den und das ist nicht de la le les des et est el los las que y en il di che e não het
    een och att og je na nie się ja ve bir yang и в не"""
_TELLTALES = word_set(_ONLY_ENGLISH), word_set(_NEVER_ENGLISH)
# ISO 639-1, and the longer or withdrawn codes that the word lists use.
_CODES = """aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da
    de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id
    ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv
    mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn
    ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw
    ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu fil sh und"""


def language_code(given: str) -> str:
    """The language of a tag such as `pt-BR`."""
    code = re.split("[-_]", given.lower())[0]
    if code not in _CODES.split():
        raise InputError(
            f"unknown language {given!r}; give a two-letter code such as en, de, ja or zh, or und"
        )
    return code


def detect_language(texts: Sequence[str]) -> str:
    """Name the language by its script and, where several share one, by its common words."""
    spread = texts[:: len(texts) // 12 + 1]
    size = _SAMPLE // max(1, len(spread))
    middles = (max(0, (len(text) - size) // 2) for text in spread)
    sample = " ".join(text[start : start + size] for start, text in zip(middles, spread, strict=True))
    # Most English is plain to see, which saves loading every other language's list.
    pieces = sample.lower().split()
    english, foreign = (sum(map(words.__contains__, pieces)) for words in _TELLTALES)
    if english > max(0.06 * len(pieces), 3 * foreign) and len(sample) < 12 * len(pieces):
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
