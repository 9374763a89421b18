"""A Summary as JSON. Later versions may add keys, but keep these."""

import datetime as dt
import json
from typing import Any

from nutgraf.rendering.safe import json_escaped
from nutgraf.summary import CitedSentence, Source, Summary

VERSION = 1


def render(summary: Summary) -> str:
    """One JSON object, indented for people. Unlike the other formats, it lists every file."""
    return json_escaped(json.dumps(as_dict(summary), ensure_ascii=False, indent=2)) + "\n"


def as_dict(summary: Summary) -> dict[str, Any]:
    """The summary as plain values, ready for `json.dumps`."""
    return {
        "version": VERSION,
        "method": summary.method,
        "language": summary.language,
        "status": summary.status,
        "text": summary.text,
        "sentences": [_sentence(sentence) for sentence in summary.sentences],
        "documents": [_document(document) for document in summary.documents],
        "skipped": [{"path": skipped.path, "reason": skipped.reason} for skipped in summary.skipped],
        "not_covered": [list(story) for story in summary.not_covered],
        "notes": list(summary.notes),
    }


def _sentence(sentence: CitedSentence) -> dict[str, Any]:
    return {
        "text": sentence.text,
        "paragraph": sentence.paragraph,
        "document": sentence.document,
        "spans": [[int(start), int(end)] for start, end in sentence.spans],
        "source": sentence.source,
        "also_in": list(sentence.also_in),
        "score": round(float(sentence.score), 4),
        "speaker": sentence.speaker,
        "heading": sentence.heading,
        "date": _iso(sentence.date),
    }


def _document(document: Source) -> dict[str, Any]:
    return {
        "id": document.id,
        "headline": document.headline,
        "date": _iso(document.date),
        "copies": list(document.copies),
    }


def _iso(date: dt.date | None) -> str | None:
    return date.isoformat() if date else None
