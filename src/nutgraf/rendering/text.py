"""A Summary as plain text, for a terminal or a pipe."""

import re
import textwrap

from nutgraf.rendering.account import SIGNATURE, left_out, not_quoted, what_was_read
from nutgraf.rendering.citations import Line, cited_paragraphs, first_uses, is_list, remarks
from nutgraf.summary import Summary

_LISTED = 5
_GLUE = "\0"  # stands for a space that no line may break at; no shown text holds one
_MARK = re.compile(rf"{_GLUE}(\[\w+\])")
_CYAN, _DIM = "36", "2"


def render(summary: Summary, *, width: int | None = None, colour: bool = False) -> str:
    """The brief, its sources and the account. With no `width` to wrap at, a sentence is a line."""

    def paint(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    paragraphs = cited_paragraphs(summary)
    brief = "\n\n".join(_paragraph(paragraph, width) for paragraph in paragraphs)
    sources = []
    for mark, source, support in (line.citation for line in first_uses(paragraphs)):
        backing = paint(f"  ({support})", _DIM) if support else ""
        sources.append(f"{paint(f'[{mark}]', _CYAN)} {source}{backing}")
    account = [what_was_read(summary)]
    for title, items in (*not_quoted(summary, _LISTED), *left_out(summary, _LISTED)):
        account += [f"{title}:", *(f"  {item}" for item in items)]
    parts = [
        _MARK.sub(lambda match: " " + paint(match[1], _CYAN), brief),
        "\n".join(_wrapped(remark, width) for remark in remarks(summary)),
        "\n".join(sources),
        paint("\n".join([*account, SIGNATURE]), _DIM),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _paragraph(paragraph: list[Line], width: int | None) -> str:
    lines = [
        f"{line.label}{': ' if line.label else ''}{line.text}{_GLUE}[{line.citation.mark}]"
        for line in paragraph
    ]
    if width and not is_list(paragraph):
        return _wrapped(" ".join(lines), width)
    return "\n".join(_wrapped(line, width, indent="    ") for line in lines)


def _wrapped(text: str, width: int | None, indent: str = "") -> str:
    if not width:
        return text
    return textwrap.fill(
        text, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
