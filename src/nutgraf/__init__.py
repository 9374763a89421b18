"""Turn a pile of documents into a short brief that cites a source for every sentence."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nutgraf.blocks import Block
    from nutgraf.documents import Document
    from nutgraf.errors import InputError
    from nutgraf.evaluation.profiles import rouge
    from nutgraf.pipeline import summarize
    from nutgraf.reading.paths import read
    from nutgraf.summary import Summary

    __version__: str

__all__ = ["Block", "Document", "InputError", "Summary", "read", "rouge", "summarize"]

# Loaded on first use, so that `nutgraf --help` does not wait for NumPy.
_HOMES = {
    "Block": "blocks",
    "Document": "documents",
    "InputError": "errors",
    "Summary": "summary",
    "read": "reading.paths",
    "rouge": "evaluation.profiles",
    "summarize": "pipeline",
}


def _load(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version("nutgraf")
    if name not in _HOMES:
        raise AttributeError(f"module 'nutgraf' has no attribute {name!r}")
    return getattr(import_module(f"nutgraf.{_HOMES[name]}"), name)


if not TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name
    __getattr__ = _load


def __dir__() -> list[str]:
    return __all__
