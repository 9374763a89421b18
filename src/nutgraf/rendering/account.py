"""What was read, what was a copy and what was left out, kept short however many files there are."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from nutgraf.documents import Skipped
from nutgraf.rendering.safe import one_line
from nutgraf.summary import Source, Summary

SIGNATURE = "Every sentence is quoted from its source by nutgraf."
_LONGEST = 200  # characters of a headline or a reason


class Section(NamedTuple):
    """A titled list in the account."""

    title: str
    items: list[str]


def what_was_read(summary: Summary) -> str:
    """Such as "Read 7 documents (6 independent), dated 2026-03-09 to 2026-03-11."."""
    independent, total = len(summary.documents), documents_read(summary)
    line = f"Read {counted(total, 'document')}"
    if total > independent:
        line += f" ({independent:,} independent)"
    if dates := [document.date for document in summary.documents if document.date]:
        first, last = min(dates), max(dates)
        line += ", dated" if len(dates) == independent else f", {len(dates):,} dated"
        line += f" {first}" if first == last else f" {first} to {last}"
    return line + "."


def documents_read(summary: Summary) -> int:
    """How many documents there were, copies included."""
    return sum(1 + len(document.copies) for document in summary.documents)


def not_quoted(summary: Summary, limit: int) -> list[Section]:
    """The documents that were read and appear nowhere else in the brief or its account, if any."""
    named = {sentence.document for sentence in summary.sentences}.union(*summary.not_covered)
    rest = [document.id for document in summary.documents if document.id not in named]
    return _section("Read but not quoted", len(rest), shortened(rest, limit))


def left_out(summary: Summary, limit: int) -> list[Section]:
    """Stories that got no room, copies and skipped files, with about `limit` lines for each."""
    by_id = {document.id: document for document in summary.documents}
    stories = [_story(story, by_id) for story in summary.not_covered if story]
    copies = [f"{copy} (of {document.id})" for document in summary.documents for copy in document.copies]
    return [
        *_section("Stories not covered", len(stories), shortened(stories, limit)),
        *_section("Copies, counted once", len(copies), shortened(copies, limit)),
        *_section("Skipped", len(summary.skipped), skipped_lines(summary.skipped, limit)),
    ]


def skipped_lines(skipped: Sequence[Skipped], limit: int) -> list[str]:
    """A line for each skipped file. Of too many, those with the rarest causes are named."""
    if len(skipped) > limit + 1:
        # One damaged report matters more than the thousand pictures around it.
        causes = Counter(file.reason for file in skipped)
        skipped = sorted(skipped, key=lambda file: causes[file.reason])
    lines = shortened([f"{file.path}: {clipped(file.reason)}" for file in skipped], limit)
    if len(lines) < len(skipped):
        reason, count = Counter(file.reason for file in skipped[limit:]).most_common(1)[0]
        if count > 1:
            share = "all" if count == len(skipped) - limit else f"{count:,} of them"
            lines[-1] += f" ({share}: {clipped(reason)})"
    return lines


def shortened(items: Sequence[str], limit: int) -> list[str]:
    """The first `limit` items, safe to show, then how many more there are."""
    if len(items) <= limit + 1:
        return [one_line(item) for item in items]
    return [*map(one_line, items[:limit]), f"and {len(items) - limit:,} more"]


def clipped(text: str) -> str:
    """The start of a text, on one line."""
    return one_line(text if len(text) <= _LONGEST else text[:_LONGEST] + "...")


def counted(count: int, noun: str) -> str:
    """Such as "1 document" or "1,200 documents"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _section(title: str, count: int, items: list[str]) -> list[Section]:
    return [Section(f"{title} ({count:,})", items)] if count else []


def _story(ids: tuple[str, ...], by_id: dict[str, Source]) -> str:
    files = ids[0] + (f" and {len(ids) - 1:,} more" if len(ids) > 1 else "")
    headline = by_id[ids[0]].headline if ids[0] in by_id else None
    return f"{clipped(headline)} ({files})" if headline else files
