"""How common terms are outside the pile: by a corpus's counts, or else by general word frequencies."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nutgraf.archives import Archive, Arrays
from nutgraf.arrays import Floats, Ints
from nutgraf.errors import InputError
from nutgraf.text.cluster import Cluster

FORMAT_VERSION = 1
_STEM_BYTES = 32  # stems are told apart by this much of their UTF-8

_GENERAL_TOKENS = 60e6  # general frequencies stand in for a corpus of this size,
_GENERAL_DOCUMENT = 250  # whose documents each give a term this many chances to occur


@dataclass(frozen=True)
class Background:
    """The counts of a corpus. The stems are sorted bytes, so loading builds no table of words."""

    language: str
    documents: int
    tokens: int
    stems: NDArray[np.bytes_]
    uses: Ints  # of each stem
    holders: Ints  # the documents that have it


class Commonness(NamedTuple):
    """What the background says of each term of a pile."""

    uses: Floats
    tokens: float  # in the whole background
    idf: Floats  # ln(documents / those that hold the term)


def commonness(cluster: Cluster, background: Background | None) -> Commonness:
    """Look up the pile's terms. One that the corpus lacks counts as held by a single document."""
    if background is None:
        rate = 10 ** (cluster.vocabulary.zipf - 9)
        return Commonness(
            rate * _GENERAL_TOKENS, _GENERAL_TOKENS, -np.log(-np.expm1(-_GENERAL_DOCUMENT * rate))
        )
    if background.language != cluster.language:
        raise InputError(
            f"the background counts are for the language {background.language}, but the documents are in "
            f"{cluster.language}; leave the background out, or name the language if this is wrong"
        )
    wanted = as_keys(cluster.vocabulary.stems)
    place = background.stems.searchsorted(wanted).clip(max=len(background.stems) - 1)
    found = background.stems[place] == wanted
    holders = np.where(found, background.holders[place], 1)
    return Commonness(
        np.where(found, background.uses[place], 0.0),
        background.tokens,
        np.log(background.documents / holders),
    )


def as_keys(stems: list[str]) -> NDArray[np.bytes_]:
    """Stems in the form in which they are stored."""
    return np.array([stem.encode() for stem in stems], f"S{_STEM_BYTES}")


def save_background(path: Path, background: Background) -> None:
    """Write the counts, whole or not at all."""
    _ARCHIVE.save(path, vars(background))


def load_background(path: Path) -> Background:
    """Read a file from `nutgraf background`. It is read again only when it changes."""
    return _ARCHIVE.load(path)


def _checked(stored: Arrays) -> Background:
    language, documents, tokens = str(stored["language"]), int(stored["documents"]), int(stored["tokens"])
    stems, uses, holders = stored["stems"], stored["uses"], stored["holders"]
    if stems.dtype.kind != "S" or not stems.shape == uses.shape == holders.shape == (stems.size,):
        raise ValueError("the columns do not match")
    if not (holders.min() >= 1 and holders.max() <= documents and uses.min() >= 1 and uses.max() <= tokens):
        raise ValueError("impossible counts")
    return Background(language, documents, tokens, stems, uses, holders)


_ARCHIVE = Archive("a file of counts", "nutgraf background", FORMAT_VERSION, _checked)
