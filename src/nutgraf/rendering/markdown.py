"""A Summary as Markdown, in which a document's own markup shows as the characters it is."""

import re

from nutgraf.rendering.account import SIGNATURE, left_out, not_quoted, what_was_read
from nutgraf.rendering.citations import Line, cited_paragraphs, first_uses, is_list, remarks
from nutgraf.summary import Summary

_LISTED = 10
_MARKUP = re.compile(
    r"""[\\`*\[\]<>|~$]           # $ opens a formula on GitHub and in notebooks
      | &(?=\#?\w+;)              # an entity
      | (?<![^\W_])_ | _(?![^\W_])  # an underscore inside a word is harmless
      | ^[#+=:-]                  # what would open a heading, a list or a rule""",
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def render(summary: Summary) -> str:
    """The brief, its sources and the account."""
    paragraphs = cited_paragraphs(summary)
    parts = [_paragraph(paragraph) for paragraph in paragraphs]
    parts += [f"> {_escaped(remark)}" for remark in remarks(summary)]
    if paragraphs:
        sources = [
            f"- [{mark}] {_escaped(source)}" + (f" *({support})*" if support else "")
            for mark, source, support in (line.citation for line in first_uses(paragraphs))
        ]
        parts += ["**Sources**", "\n".join(sources)]
    parts.append(what_was_read(summary))
    for title, items in (*not_quoted(summary, _LISTED), *left_out(summary, _LISTED)):
        parts += [f"**{title}**", "\n".join(f"- {_escaped(item)}" for item in items)]
    return "\n\n".join([*parts, SIGNATURE]) + "\n"


def _paragraph(paragraph: list[Line]) -> str:
    bullet = "- " if is_list(paragraph) else ""
    return "\n".join(
        bullet
        + (f"**{_escaped(line.label)}:** " if line.label else "")
        + f"{_escaped(line.text)} [{line.citation.mark}]"
        for line in paragraph
    )


def _escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
