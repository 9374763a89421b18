"""What every stage is handed: documents, and the files that gave none."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from nutgraf.blocks import Block, plain_blocks
from nutgraf.errors import InputError


@dataclass(frozen=True, slots=True, init=False)
class Document:
    """A text that a brief can cite. Citations are character offsets into `text`.

    `date` may be given as a date, a datetime or an ISO string. Without `blocks`, they are found
    from blank lines, list markers and speakers' labels.
    """

    id: str
    text: str = field(repr=False)
    headline: str | None
    date: dt.date | None
    time: dt.time | None  # tells which of one day's reports is the later
    blocks: tuple[Block, ...] = field(repr=False)

    def __init__(
        self,
        id: str,
        text: str,
        headline: str | None = None,
        date: dt.date | str | None = None,
        time: dt.time | None = None,
        blocks: Sequence[Block] | None = None,
    ) -> None:
        if not isinstance(text, str) or not isinstance(headline, str | None):
            raise InputError(f"{id}: a document's text and headline must be strings")
        if not isinstance(time, dt.time | None):
            raise InputError(f"{id}: time must be a datetime.time; or give a date such as 2026-04-21T09:30")
        day, clock = parse_date(date, str(id)) if date else (None, None)
        put = object.__setattr__
        put(self, "id", str(id))
        put(self, "text", text)
        put(self, "headline", headline)
        put(self, "date", day)
        put(self, "time", time or clock)
        put(self, "blocks", plain_blocks(text) if blocks is None else tuple(blocks))

    @property
    def moment(self) -> tuple[dt.date, dt.time]:
        """A key that sorts documents by time. An undated one cannot claim to be the latest."""
        return self.date or dt.date.min, (self.time or dt.time.min).replace(tzinfo=None)

    def is_later_than(self, other: "Document") -> bool:
        """Whether the dates, or on one day the times, show that this came after `other`."""
        if (
            self.date is None
            or other.date is None
            or (self.date == other.date and None in (self.time, other.time))
        ):
            return False
        return self.moment > other.moment


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file or document that was left out, and why."""

    path: str
    reason: str


class Documents(list[Document]):
    """A list of documents that also remembers the files that could not be read."""

    def __init__(self, documents: Iterable[Document] = (), skipped: Iterable[Skipped] = ()) -> None:
        super().__init__(documents)
        self.skipped = list(skipped)


def parse_date(value: dt.date | str, where: str) -> tuple[dt.date, dt.time | None]:
    """Split a date, a datetime or an ISO string into its day and, if it has one, its time."""
    if isinstance(value, dt.datetime):
        return value.date(), value.time()
    if isinstance(value, dt.date):
        return value, None
    try:
        moment = dt.datetime.fromisoformat(value.strip())
    except (ValueError, AttributeError):
        raise InputError(f"{where}: {value!r} is not a date such as 2026-04-21") from None
    return moment.date(), moment.time() if ":" in value else None
