"""What a caller asks for, checked once."""

import datetime as dt
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from types import UnionType
from typing import Literal, NamedTuple

from nutgraf.documents import parse_date
from nutgraf.errors import InputError

DEFAULT_WORDS = 100
UNLIMITED = 10**9
_WORDS_A_SENTENCE = 25
_KINDS: dict[str, tuple[type | UnionType, str]] = {
    "query": (str | None, "a string"),
    "method": (str, "a string"),
    "model": (str | os.PathLike | None, "a path"),
    "background": (str | os.PathLike | None, "a path"),
    "settings": (Mapping | None, "a dict"),
}


class Budget(NamedTuple):
    """The most that a brief may hold. One of the two limits is `UNLIMITED`."""

    words: int = UNLIMITED
    sentences: int = UNLIMITED

    @property
    def size(self) -> int:
        """The limit that is set, in words or in sentences."""
        return min(self)

    @property
    def expected_words(self) -> int:
        """About how long the brief will be, whichever limit is set."""
        return min(self.words, self.sentences * _WORDS_A_SENTENCE)

    @property
    def counts_sentences(self) -> bool:
        """Whether the limit is on sentences."""
        return self.words == UNLIMITED

    def less(self, words: int, sentences: int) -> "Budget":
        """What is left once these are spent."""
        return self._of(self.size - (sentences if self.counts_sentences else words))

    def part(self, share: float, keeping: int = 0) -> "Budget":
        """A share of it: at least 1 if anything is left, and otherwise `keeping` some back for others."""
        size = self.size
        return self._of(min(size, max(1, min(round(size * share), size - keeping))))

    def _of(self, size: int) -> "Budget":
        return Budget(sentences=size) if self.counts_sentences else Budget(words=size)


@dataclass(frozen=True, kw_only=True)
class Options:
    """The keywords of `summarize` that do not hold text to read. A bad one raises InputError."""

    words: int | str | None = None
    sentences: int | None = None
    query: str | None = None
    method: str = "coverage"
    group: Literal["story", "file", "none"] = "story"
    timeline: bool = False
    since: dt.date | str | None = None
    until: dt.date | str | None = None
    verbatim: bool = False
    language: str | None = None
    model: str | os.PathLike[str] | None = None
    background: str | os.PathLike[str] | None = None
    settings: Mapping[str, object] | None = None

    def __post_init__(self) -> None:
        if self.words is not None and self.sentences is not None:
            raise InputError("give words or sentences, not both")
        if self.words is not None and not (_is_count(self.words) or 0 < self.share <= 1):
            raise InputError(f"words must be a whole number above 0 or a share such as 10%, not {self.words}")
        if self.sentences is not None and not _is_count(self.sentences):
            raise InputError(f"sentences must be a whole number above 0, not {self.sentences}")
        if self.group not in ("story", "file", "none"):
            raise InputError(f"group must be story, file or none, not {self.group!r}")
        for name, (kind, wanted) in _KINDS.items():
            if not isinstance(value := getattr(self, name), kind):
                raise InputError(f"{name} must be {wanted}, not {type(value).__name__}")
        if self.language is not None and not re.fullmatch(r"[a-zA-Z]{2,3}([-_]\w+)*", str(self.language)):
            raise InputError(f"language must be a code such as en, de or zh, not {self.language!r}")
        first, last = self.period
        if first > last:
            raise InputError(f"since ({first}) is later than until ({last})")

    @property
    def share(self) -> float:
        """The share of the input that `words="10%"` asks for, or 0."""
        match = re.fullmatch(r"\s*(\d{1,3}(?:\.\d+)?)\s*%\s*", str(self.words))
        return float(match[1]) / 100 if match else 0.0

    @property
    def period(self) -> tuple[dt.date, dt.date]:
        """The first and the last day to take documents from."""
        return (
            parse_date(self.since, "since")[0] if self.since else dt.date.min,
            parse_date(self.until, "until")[0] if self.until else dt.date.max,
        )

    def budget(self, input_words: int) -> Budget:
        """The budget, given the length of the input, which matters only for a share."""
        if self.sentences is not None:
            return Budget(sentences=min(int(self.sentences), UNLIMITED - 1))
        if self.share:
            return Budget(words=max(1, int(input_words * self.share + 1e-9)))
        return Budget(words=min(int(self.words or DEFAULT_WORDS), UNLIMITED - 1))


def _is_count(value: object) -> bool:
    return re.fullmatch(r"0*[1-9][0-9]{0,18}", str(value).strip()) is not None
