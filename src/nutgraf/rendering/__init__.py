"""A Summary as text, Markdown, JSON or HTML."""
