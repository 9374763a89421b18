"""NIST's names for summary files: `D1007-A.M.100.B.1` is topic D1007B, set A, 100 words, by system 1."""

import re
from typing import NamedTuple

_NAME = re.compile(r"(.+)\.M\.(\d{1,9})\.([A-Z])\.([\w-]+)(?:\.TXT)?", re.IGNORECASE)
_NIST_ID = re.compile(r"([A-Z]\d+)([A-Z])(?:-[A-Z])?")


class SummaryName(NamedTuple):
    """The parts of a summary file's name."""

    topic: str  # as in a topics file, such as D1007-A
    words: int
    letter: str  # the last of NIST's id for the topic
    author: str  # a letter is a person, and a number a system

    @classmethod
    def parse(cls, name: str) -> "SummaryName | None":
        """Split a file's name, if it is one of NIST's."""
        found = _NAME.fullmatch(name)
        return cls(found[1], int(found[2]), found[3], found[4]) if found else None

    @property
    def is_reference(self) -> bool:
        """Whether a person wrote the summary."""
        return len(self.author) == 1 and self.author.isalpha()

    def __str__(self) -> str:
        return f"{self.topic}.M.{self.words}.{self.letter}.{self.author}"


def split_id(nist_id: str) -> tuple[str, str]:
    """Part D1007B, or its set's D1007B-A, into D1007 and B. An id of another shape gets the letter A."""
    found = _NIST_ID.fullmatch(nist_id.upper())
    return (found[1], found[2]) if found else (nist_id, "A")
