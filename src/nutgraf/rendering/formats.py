"""The formats by name, and how to know a file that one of them wrote."""

import re
from importlib import import_module
from pathlib import Path
from typing import Literal

from nutgraf.errors import InputError
from nutgraf.rendering.account import SIGNATURE
from nutgraf.summary import Summary

Format = Literal["text", "markdown", "json", "html"]

_SUFFIXES: dict[str, Format] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".json": "json",
    ".html": "html",
    ".htm": "html",
}
_OPENING = re.compile(
    rb'\{\s+"version": \d+,\s+"method": "\w+",\s+"language": "[^"]*",\s+"status": '
    rb'|<!doctype html>.*<meta name="generator" content="nutgraf">',
    re.DOTALL,
)
_GLANCE = 200  # bytes


def render(summary: Summary, format: Format) -> str:
    """The summary in one format. Each loads only when asked for, so that text does not wait for Jinja."""
    page: str = import_module(f"nutgraf.rendering.{format}").render(summary)
    return page


def format_of(path: Path) -> Format:
    """The format that a file's suffix asks for."""
    if path.suffix.lower() in {".pdf", ".doc", ".docx"}:
        raise InputError(f"{path}: nutgraf writes .txt, .md, .json and .html; a browser can print the last")
    return _SUFFIXES.get(path.suffix.lower(), "text")


def is_brief(path: Path) -> bool:
    """Whether the file is a brief that nutgraf wrote, in any format."""
    with path.open("rb") as file:
        opening = file.read(_GLANCE)
        file.seek(max(path.stat().st_size - _GLANCE, 0))
        return bool(_OPENING.match(opening)) or file.read().rstrip().endswith(SIGNATURE.encode())
