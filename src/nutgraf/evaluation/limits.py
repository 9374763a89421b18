"""Cutting a summary's lines to a number of words or bytes."""

import re
from collections.abc import Sequence

from nutgraf.words import UNSPACED_WORD

# A word of a budget: what lies between spaces, or two Han or kana characters, or five Thai ones.
WORD = re.compile(rf"{UNSPACED_WORD}|(?:[!-')-~]+|(?!{UNSPACED_WORD})\S)+")
# A word of the script's -l, where white space at the start of a line spends one.
FIELD = re.compile(r"^(?=\s+\S)|\S+", re.ASCII)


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
