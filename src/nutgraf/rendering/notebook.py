"""A Summary as a piece of HTML that takes on a notebook's own style."""

from markdown_it import MarkdownIt

from nutgraf.rendering import markdown
from nutgraf.summary import Summary


def render(summary: Summary) -> str:
    """The Markdown form as HTML. The classes keep MathJax from reading "$5 or $6" as a formula."""
    body = MarkdownIt("commonmark", {"html": False}).render(markdown.render(summary))
    return f'<div class="tex2jax_ignore mathjax_ignore" style="max-width: 48em">\n{body}</div>'
