"""Cutting a summary's lines to a number of words or bytes."""

import re
from collections.abc import Sequence

_HAN_AND_KANA = "\u3005\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_THAI_AND_KIN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_UNSPACED = (
    rf"[“‘「『《（(]?(?:[{_HAN_AND_KANA}]{{1,2}}|[{_THAI_AND_KIN}]{{1,5}})[，。、；：！？”’」』》）),.;:!?]*"
)
# A word of a budget: what lies between spaces, or two Han or kana characters, or five Thai ones.
WORD = re.compile(rf"{_UNSPACED}|(?:[!-')-~]+|(?!{_UNSPACED})\S)+")
# A word of the script's -l, where white space at the start of a line spends one.
FIELD = re.compile(r"^(?=\s+\S)|\S+", re.ASCII)


def count_words(text: str) -> int:
    """The length of a text, as a budget counts it."""
    return len(WORD.findall(text))


def cut_words(lines: Sequence[str], limit: int, word: re.Pattern[str] = WORD) -> list[str]:
    """Keep the first `limit` words."""
    kept: list[str] = []
    for line in lines:
        count = len(word.findall(line))
        if count >= limit:
            return [*kept, line[: list(word.finditer(line))[limit - 1].end()]]
        kept.append(line)
        limit -= count
    return kept


def cut_bytes(lines: Sequence[str], limit: int, *, running: bool = True) -> list[str]:
    """Keep the first `limit` characters, each of which stands for a byte.

    For ROUGE-L and ROUGE-W the script forgets to keep a `running` count: only a line as long as the
    whole limit ends the text.
    """
    kept: list[str] = []
    for line in lines:
        if len(line) >= limit:
            return [*kept, line[:limit]]
        kept.append(line)
        limit -= len(line) if running else 0
    return kept
