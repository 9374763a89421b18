"""A Summary as one self-contained page, where choosing a sentence shows it in its source."""

import base64
import datetime as dt
import hashlib
from collections import defaultdict
from importlib.resources import files

import jinja2

from nutgraf.rendering import account, citations
from nutgraf.rendering.excerpts import excerpts
from nutgraf.rendering.safe import one_line
from nutgraf.summary import CitedSentence, Source, Summary

_LISTED = 200
_CONTEXT = 1_200  # characters shown on each side of a sentence, in a long document
_ALL_CONTEXT = 150_000  # shared among the sentences of a very long brief


def render(summary: Summary) -> str:
    """The page. It loads nothing, and its policy lets no script or style run but its own."""
    numbered: dict[str, dict[int, CitedSentence]] = defaultdict(dict)
    for number, sentence in enumerate(summary.sentences, 1):
        numbered[sentence.document][number] = sentence
    context = max(100, min(_CONTEXT, _ALL_CONTEXT // max(len(summary.sentences), 1)))
    paragraphs = citations.cited_paragraphs(summary)
    marks: dict[str, list[citations.Line]] = defaultdict(list)
    for line in citations.first_uses(paragraphs):
        marks[line.sentence.document].append(line)
    listed = _by_date(summary.documents, set(marks))
    style, script = _asset("report.css"), _asset("report.js")
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    environment.filters |= {"one_line": one_line, "clipped": account.clipped, "shortened": account.shortened}
    environment.tests["list"] = citations.is_list
    page = environment.from_string(_asset("report.html")).render(
        summary=summary,
        title=f"A brief of {account.counted(account.documents_read(summary), 'document')}",
        read=account.what_was_read(summary),
        remarks=citations.remarks(summary),
        paragraphs=paragraphs,
        citations=citations.first_uses(paragraphs),
        numbers={sentence: number for number, sentence in enumerate(summary.sentences, 1)},
        quoted=[
            (document, excerpts(document.text, numbered[document.id], context))
            for document in summary.documents
            if document.id in marks
        ],
        listed=listed,
        unlisted=len(summary.documents) - len(listed),
        marks=marks,
        sections=account.left_out(summary, _LISTED),
        signature=account.SIGNATURE,
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
    )
    return page + "\n"


def _by_date(documents: tuple[Source, ...], cited: set[str]) -> list[Source]:
    """The cited documents and as many others as there is room for, oldest first and undated last."""
    shown = sorted(documents, key=lambda document: document.id not in cited)[: max(_LISTED, len(cited))]
    return sorted(shown, key=lambda document: document.date or dt.date.max)


def _asset(name: str) -> str:
    return (files("nutgraf.rendering") / "page" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
