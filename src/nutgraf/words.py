"""What a budget counts as a word, for the summarizer and for those who score it."""

import re

_HAN_AND_KANA = "\u3005\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_THAI_AND_KIN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"

# The mean length of a word in scripts that put no spaces between words: two characters, or five.
# It is slow to compile, so that is left until a text needs it.
UNSPACED_WORD = (
    rf"[“‘「『《（(]?(?:[{_HAN_AND_KANA}]{{1,2}}|[{_THAI_AND_KIN}]{{1,5}})[，。、；：！？”’」』》）),.;:!?]*"
)


def count_words(text: str) -> int:
    """Words as a budget counts them: at white space, or by length in scripts that have none."""
    return len((text if text.isascii() else re.sub(UNSPACED_WORD, " w ", text)).split())


def is_unspaced(character: str) -> bool:
    """Whether the character belongs to a script that puts no spaces between words."""
    return character > "\u0dff" and re.match(f"[{_HAN_AND_KANA}{_THAI_AND_KIN}]", character) is not None
