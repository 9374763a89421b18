"""What a caller hands to `summarize`, checked and made into Documents."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from nutgraf.documents import Document, Skipped
from nutgraf.errors import InputError
from nutgraf.options import Options
from nutgraf.text.language import detect_language, language_code

Texts = Iterable[Document | str] | Document | str

MOST_CHARACTERS = 100_000_000  # about 15 million words, which take about 4 GB


class Pile(NamedTuple):
    """The documents to summarize, and what the reader should be told about them."""

    documents: list[Document]
    known: list[Document]
    language: str
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]


def take_in(documents: Texts, known: Texts, options: Options) -> Pile:
    """Number plain strings, keep the documents of the period asked for, and settle the language."""
    given = _as_documents(documents, "documents")
    seen = _as_documents(() if known is None else known, "known")
    if not given:
        raise InputError("no documents to summarize")
    name, times = Counter(document.id for document in given).most_common(1)[0]
    if times > 1:
        raise InputError(f"{name}: {times} documents have this id, so a citation could mean either")
    if (size := sum(len(document.text) for document in given + seen)) > MOST_CHARACTERS:
        raise InputError(f"{describe(given)}: {size:,} characters, and the limit is {MOST_CHARACTERS:,}")
    kept, notes = _in_period(given, options) if options.since or options.until else (given, ())
    return Pile(kept, seen, language_of(kept, options), tuple(getattr(documents, "skipped", ())), notes)


def language_of(documents: list[Document], options: Options) -> str:
    """The language that was asked for, or else the one that the documents show."""
    if options.language:
        return language_code(options.language)
    return detect_language([document.text for document in documents])


def describe(documents: list[Document]) -> str:
    """Name the input as a person would. A plain string has only its number."""
    first = f"document {documents[0].id}" if documents[0].id.isdigit() else documents[0].id
    return first if len(documents) == 1 else f"{first} and {len(documents) - 1:,} more"


def _as_documents(texts: Texts, name: str) -> list[Document]:
    items = texts if isinstance(texts, Iterable) and not isinstance(texts, str | bytes | dict) else [texts]
    documents = []
    for number, item in enumerate(items, 1):
        if not isinstance(item, Document | str):
            kind = type(item).__name__
            raise InputError(
                f"{name}: item {number} is a {kind}, not a str or Document; nutgraf.read() reads files"
            )
        documents.append(item if isinstance(item, Document) else Document(str(number), item))
    return documents


def _in_period(documents: list[Document], options: Options) -> tuple[list[Document], tuple[str, ...]]:
    first, last = options.period
    kept = [document for document in documents if document.date and first <= document.date <= last]
    undated = sum(document.date is None for document in documents)
    account = f"{len(documents) - len(kept) - undated:,} outside the period and {undated:,} with no date"
    if not kept:
        raise InputError(f"{describe(documents)}: no document is left, with {account}")
    return kept, (f"Of {len(documents):,} documents, left out {account}.",)
