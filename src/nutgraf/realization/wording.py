"""Spans to a sentence. Only white space, the punctuation at joins and the first capital are ours."""

import re
from collections.abc import Sequence

from nutgraf.summary import Span

_PLAIN_WORD = re.compile(r"[a-z]+(?:[-'’][a-z]+)*(?=[ ,]|$)")
_WIRE_MARK = re.compile(r"``|''(?!')|(?<= )_(?= )")
_SET = {"``": "“", "''": "”", "_": "—"}


def word(text: str, spans: Sequence[Span]) -> str:
    """Join the spans of `text` into one line."""
    line = ""
    for start, end in spans:
        line = _joined(line, text[start:end], text[start - 1].isalnum()) if line else text[start:end]
    return " ".join(line.split())


def _joined(line: str, piece: str, after_word: bool) -> str:
    starts_word = piece[1:2].isalpha()
    if piece[:1] in ",.;:!?)" and not starts_word:
        line = line.rstrip(", \n")
        return line + piece[line.endswith(".") and piece.startswith(".") :]  # "Acme Corp." has its stop
    touches = (piece[:1] in "'’" and after_word) or line.endswith("(")
    return line + piece if touches else f"{line} {piece}"


def typeset(text: str, spans: Sequence[Span]) -> tuple[str, tuple[Span, ...]]:
    """Join the spans with a wire's ``quotes'' and _ dashes set properly; these marks leave the spans."""
    line = word(text, spans)
    if "``" not in line and " _ " not in line:
        return line, tuple(spans)
    pieces: list[Span] = []
    for start, end in spans:
        edges = [
            start,
            *(edge for mark in _WIRE_MARK.finditer(text, start, end) for edge in mark.span()),
            end,
        ]
        pieces += zip(edges[::2], edges[1::2], strict=True)
    # Double backticks around code close with backticks, and stay as they are.
    if line.count("``") != line.count("''"):
        return line, tuple(spans)
    return _WIRE_MARK.sub(lambda mark: _SET[mark[0]], line), tuple(pieces)


def capitalized(line: str) -> str:
    """Give a line that lost its first words a capital, unless it starts with a name such as `os.path`."""
    return line[0].upper() + line[1:] if _PLAIN_WORD.match(line) else line
