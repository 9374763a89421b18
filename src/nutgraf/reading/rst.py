"""reStructuredText, by docutils, with Sphinx's roles and descriptions read as their text."""

import re
from collections.abc import Iterator

from docutils import nodes
from docutils.core import publish_doctree

from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.reading import limits
from nutgraf.reading.assembly import assemble
from nutgraf.reading.clutter import is_link_list
from nutgraf.reading.passages import BULLET, SUPERSCRIPTS, Passage, nested, one_line
from nutgraf.reading.titles import UNMARKED, as_bold_heading

_SETTINGS = {
    # A document may not include files or fetch addresses, and docutils may not print or read its config.
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "warning_stream": False,
    "report_level": 5,
    "halt_level": 5,
    "doctitle_xform": False,
    "docinfo_xform": False,
    "syntax_highlight": "none",
    "line_length_limit": limits.RST_PARAGRAPH,
}
_ROLE = re.compile(r":([\w:.+-]{1,40}):`[~!]?([^`<]*+)(?:<[^`]*+)?`")
_DESCRIPTION = re.compile(
    r"^( *+)\.\. (?:\w++:)?"
    r"(?:attribute|class|classmethod|data|decorator|envvar|exception|function|method|option)"
    r":: *+(\S.*+)(?:\n\1 ++\S.*+)*+",
    re.MULTILINE,
)
_UNREAD = (nodes.comment, nodes.substitution_definition, nodes.system_message, nodes.figure, nodes.image)
_UNQUOTED = (
    nodes.attribution, nodes.citation, nodes.doctest_block, nodes.field, nodes.footnote, nodes.line_block,
    nodes.literal_block, nodes.math_block, nodes.option_list, nodes.table, nodes.term, nodes.title,
)  # fmt: skip


def parse(text: str, name: str) -> list[Document]:
    """Read a reStructuredText file."""
    limits.check(len(text), limits.RST_CHARACTERS, "characters of reStructuredText")
    longest = max(map(len, re.split(r"\n *+(?:\n|[-*+|] |\+-|\d++\. )", text)))
    limits.check(longest, limits.RST_PARAGRAPH, "characters in a paragraph of reStructuredText")
    text = _DESCRIPTION.sub(
        lambda found: f"{found[1]}.. admonition:: {found[2]}" + "\n" * found[0].count("\n"), text
    )
    try:
        tree = publish_doctree(text, settings_overrides=_SETTINGS)
    except RecursionError:
        raise
    except Exception as error:  # docutils asserts on some broken tables and directives
        raise InputError("reStructuredText that cannot be parsed") from error
    return [assemble(name, _passages(tree, 0))]


def _passages(parent: nodes.Element, depth: int, items: int = 0) -> Iterator[Passage]:
    for index, node in enumerate(parent.children):
        if not isinstance(node, nodes.Element) or isinstance(node, _UNREAD):
            continue
        if isinstance(node, nodes.title) and isinstance(parent, nodes.section):
            yield Passage(_seen(node), "heading", node.line and node.line - 1, depth)
        elif isinstance(node, nodes.rubric):
            yield Passage(_seen(node), "heading", node.line, UNMARKED)
        elif isinstance(node, _UNQUOTED):
            yield Passage(_seen(node).strip("\n").replace("\n\n", "\n"), "other", node.line)
        elif isinstance(node, nodes.paragraph):
            is_item = index == 0 and isinstance(parent, nodes.list_item)
            yield _paragraph(node, nested(BULLET, items - 1) if is_item else "")
        elif "contents" not in node["classes"]:
            yield from _passages(
                node, depth + isinstance(node, nodes.section), items + isinstance(node, nodes.list_item)
            )


def _paragraph(node: nodes.paragraph, label: str) -> Passage:
    text = re.sub(r" ?\0", "", _seen(node))  # a footnote's mark, and the space that rST needs before it
    passage = Passage(text, "item" if label else "prose", node.line, label=label)
    if is_link_list(text, "".join(link.astext() for link in node.findall(nodes.reference))):
        return passage.aside()
    is_bold = len(node.children) == 1 and isinstance(node.children[0], nodes.strong)
    return as_bold_heading(passage) if is_bold and not label else passage


def _seen(node: nodes.Node) -> str:
    if isinstance(node, nodes.problematic):
        return _unresolved(node.astext())
    if isinstance(node, (nodes.footnote_reference, nodes.citation_reference)):
        return "\0"
    if isinstance(node, _UNREAD):
        return ""
    if not isinstance(node, nodes.Element):
        return str(node.astext())
    parts = [_seen(child) for child in node.children]
    if isinstance(node, nodes.superscript):
        return "".join(parts).translate(SUPERSCRIPTS)
    if isinstance(node, (nodes.row, nodes.field)):
        return (": " if isinstance(node, nodes.field) else "\t").join(map(one_line, parts))
    return str(node.child_text_separator).join(parts)


def _unresolved(markup: str) -> str:
    """The text of a role or a link that only Sphinx can resolve."""
    if role := _ROLE.fullmatch(markup):
        return "#" * (role[1] in ("issue", "pr") and role[2].isdigit()) + role[2].strip()
    return "\0" if markup.startswith("[") else markup.strip("`_|") or markup
