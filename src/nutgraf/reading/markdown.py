"""Markdown: CommonMark with tables, front matter, footnotes and admonitions."""

import re
from collections.abc import Iterator
from functools import cache
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from nutgraf.blocks import ends_sentence
from nutgraf.dates import find_date
from nutgraf.documents import Document
from nutgraf.reading import limits
from nutgraf.reading.assembly import assemble
from nutgraf.reading.clutter import is_link_list
from nutgraf.reading.passages import BULLET, Passage, nested
from nutgraf.reading.speakers import with_speakers
from nutgraf.reading.titles import as_bold_heading

_FRONT_MATTER = re.compile(
    r"\s*+(---|\+\+\+)[ \t]*+\n(?=\w[\w -]*+[:=]|#)(.{0,20000}?)\n(?:\1|\.\.\.)[ \t]*+\n", re.DOTALL
)
_FIELD = re.compile(r"^(title|date|published|pubdate) *+[:=] *+(\S.*)", re.MULTILINE | re.IGNORECASE)
# Common extensions, which CommonMark would show as text.
_EXTENSION_MARKS = re.compile(
    r"\[\^[\w-]{1,40}\]|^\[!\w{1,20}\]|^\[[ xX]\] |\{[#:][^{}\n]{1,80}\}$|\{\{[<%][^{}]{0,200}\}\}|^:::.*"
)
_ADMONITION = re.compile(r"^(?:!!!|\?\?\?\+?) \w.*+((?:\n(?: {4}.*+|[ \t]*+$))*+)", re.MULTILINE)
_FOOTNOTE_OR_MATH = re.compile(r"\[\^[\w-]{1,40}\]:|\$\$")
_HIDDEN_HTML = re.compile(r"\s*<(?:!--|script|style|pre|table|figure)", re.IGNORECASE)
_HTML_HEADING = re.compile(r"\s*<h([1-6])\b", re.IGNORECASE)
_TAG = re.compile(r"</?([A-Za-z][\w-]*+)[^<>]*+>|<!--[^<>]*+>")
_HTML_NAMES = frozenset(
    "a abbr b br center cite code del details div em font h1 h2 h3 h4 h5 h6 i img ins kbd li mark ol p "  # noqa: SIM905
    "picture s samp small source span strong sub summary sup tt u ul var".split()
)


def parse(text: str, name: str) -> list[Document]:
    """Read a Markdown file."""
    limits.check(len(text), limits.MARKDOWN_CHARACTERS, "characters of Markdown")
    limits.check(text.count("\n"), limits.MARKDOWN_LINES, "lines of Markdown")
    limits.check(text.count("[") - text.count("]"), limits.MARKDOWN_OPEN_BRACKETS, "unclosed brackets")
    fields: dict[str, str] = {}
    if front := _FRONT_MATTER.match(text):
        fields = {key.lower(): value.strip().strip("\"'") for key, value in _FIELD.findall(front[2])}
        text = "\n" * front[0].count("\n") + text[front.end() :]
    headline = fields.pop("title", "").strip(">|-")
    moment = next(filter(None, map(find_date, fields.values())), None)
    text = _ADMONITION.sub(lambda match: match[1].replace("\n    ", "\n"), text)
    return [assemble(name, with_speakers(list(_passages(_parser().parse(text)))), headline, moment)]


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"maxNesting": limits.MARKDOWN_NESTING}).enable(
        ["table", "strikethrough"]
    )


def _passages(tokens: list[Token]) -> Iterator[Passage]:
    cells: list[str] = []
    items = 0  # that are open, one inside another
    for index, token in enumerate(tokens):
        if token.level >= limits.MARKDOWN_NESTING - 1:
            raise limits.too_deep(limits.MARKDOWN_NESTING)
        items += token.nesting * token.type.startswith("list_item")
        line = token.map[0] + 1 if token.map else None
        if token.type in ("fence", "code_block"):
            yield Passage(token.content, "other", line)
        elif token.type == "html_block":
            yield from _html(token.content, line)
        elif token.type in ("td_open", "th_open"):
            cells.append(_seen(tokens[index + 1])[0])
        elif token.type == "tr_close":
            cells.append("\n")
        elif token.type == "table_close":
            yield Passage("\t".join(cells).replace("\t\n\t", "\n"), "other")
            cells = []
        elif token.type == "heading_open":
            yield Passage(_seen(tokens[index + 1])[0], "heading", line, int(token.tag[1]))
        elif token.type == "paragraph_open":
            yield _paragraph(tokens[index + 1], tokens[index - 1], line, items - 1)


def _paragraph(inline: Token, opener: Token, line: int | None, depth: int) -> Passage:
    text, linked = _seen(inline)
    if opener.type == "list_item_open":
        passage = Passage(
            text, "item", line, label=nested(f"{opener.info}. " if opener.info else BULLET, depth)
        )
    else:
        passage = Passage(text, "prose", line)
    if is_link_list(text, linked) or _FOOTNOTE_OR_MATH.match(inline.content):
        return passage.aside()
    marks = [child.type for child in inline.children or () if child.type != "text" or child.content]
    if marks == ["strong_open", "text", "strong_close"] and passage.kind == "prose":
        return as_bold_heading(passage)
    return passage


def _seen(inline: Token) -> tuple[str, str]:
    """The text that a reader sees, and the part of it that is links. What is struck out was withdrawn."""
    parts, linked = [], []
    depth = {"link": 0, "s": 0}
    for child in inline.children or ():
        if (mark := child.type.rpartition("_")[0]) in depth:
            depth[mark] += child.nesting
        elif child.type in ("softbreak", "hardbreak"):
            parts.append("\n")
        elif not depth["s"] and child.type != "image":
            parts.append(_shown(child, inline.content))
            if depth["link"]:
                linked.append(parts[-1])
    text = "".join(parts)
    return re.sub(" {2,}", " ", text) if "~~" in inline.content else text, "".join(linked)


def _shown(token: Token, source: str) -> str:
    if token.type == "html_inline":
        return _without_tags(token.content)
    if token.type != "code_inline":
        return _EXTENSION_MARKS.sub("", token.content)
    if " " in token.content and len(source) < 5000 and token.content not in source:
        # The code was wrapped. Its line break goes back in, or later sentences would cite the wrong line.
        typed = re.search(re.escape(token.content).replace(r"\ ", r"[ \n]"), source)
        return typed[0] if typed else token.content
    return token.content


def _without_tags(markup: str) -> str:
    """Take out HTML's own tags. Others, such as the <name> of a usage line, are what the writer meant."""

    def shown(tag: re.Match[str]) -> str:
        name = (tag[1] or "span").lower()
        return tag[0] if name not in _HTML_NAMES else " " * (name == "br") + "\n" * tag[0].count("\n")

    return _TAG.sub(shown, markup)


def _html(markup: str, line: int | None) -> Iterator[Passage]:
    if _HIDDEN_HTML.match(markup):
        return
    text = unescape(_without_tags(markup))
    if heading := _HTML_HEADING.match(markup):
        yield Passage(text, "heading", line, int(heading[1]))
    else:
        yield Passage(text, "prose" if ends_sentence(text) and "<" not in text else "other", line)
