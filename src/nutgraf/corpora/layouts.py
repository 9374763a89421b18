"""Where the AQUAINT, AQUAINT-2, Gigaword and DUC layouts keep a document, and fetching it from there."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.files import read_lines
from nutgraf.reading import nist

_AQUAINT = re.compile(r"(APW|NYT|XIE)((\d{4})\d{4})\.\d+")
_AQUAINT_2 = re.compile(r"([A-Z]{3}_[A-Z]{3})_(\d{6})\d\d\.\d+")
_AQUAINT_NAMES = {"APW": "APW_ENG", "NYT": "NYT", "XIE": "XIN_ENG"}
_SUFFIXES = re.compile(r"(?:\.(?:XML|SGML?|TXT))?(?:\.GZ)?$")


def corpus_paths(id: str) -> list[Path]:
    """The files of many documents that may hold this one, relative to a corpus's root."""
    if found := _AQUAINT.fullmatch(id):
        agency, day, year = found.groups()
        return [Path(agency.lower(), year, f"{day}_{_AQUAINT_NAMES[agency]}")]
    if found := _AQUAINT_2.fullmatch(id):
        agency, month = found[1].lower(), found[2]
        return [Path("data", agency, f"{agency}_{month}{suffix}") for suffix in (".xml", ".gz")]
    return []


class Corpus:
    """The files under some roots. A layout's file names are unique, so they are found at any depth."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self._roots = roots
        self._files: dict[str, list[Path]] = defaultdict(list)
        self._folders: dict[str, list[Path]] = defaultdict(list)
        self._unreadable: dict[Path, str] = {}
        for root in roots:
            for file in files_under(root):
                self._files[_key(file.name)].append(file)
                self._folders[file.parent.name.upper() or root.resolve().name.upper()].append(file)

    def listed(self, topic: str) -> list[str]:
        """The ids in DUC's layout: a folder named for the topic, with a file named for each document."""
        return sorted({_key(file.name) for file in self._folders.get(topic.upper(), ())})

    def fetch(self, ids: Iterable[str], advance: Callable[[int], None]) -> dict[str, Document]:
        """Find documents by id, reading no file twice. `advance` hears of each that is found."""
        wanted: dict[Path, set[str]] = defaultdict(set)
        for id in ids:
            for file in self._homes(id):
                wanted[file].add(id)
        found: dict[str, Document] = {}
        # Gigaword reprints AQUAINT-2 under the same ids, so it is asked last.
        for file in sorted(wanted, key=lambda file: file.suffix.lower() == ".gz"):
            try:
                for document in _scan(file, {id for id in wanted[file] if id not in found}):
                    found[document.id] = document
                    advance(1)
            except InputError as error:
                self._unreadable[file] = str(error)
        return found

    def why_missing(self, id: str, topic: str) -> str:
        """Say where a document was looked for."""
        if homes := self._homes(id):
            return "; ".join(self._unreadable.get(file, f"not in {file}") for file in homes)
        return self.tried(corpus_paths(id) or [Path(topic, id)])

    def tried(self, paths: Sequence[Path]) -> str:
        """Say that none of these paths is under any root."""
        return "not found; tried " + ", ".join(str(root / path) for root in self._roots for path in paths)

    def _homes(self, id: str) -> list[Path]:
        names = [id, *(_key(path.name) for path in corpus_paths(id)[:1])]
        return [file for name in names for file in self._files.get(name, ())]


def files_under(root: Path) -> Iterator[Path]:
    """Every file under a folder that is not hidden, in a fixed order, following each link once."""
    if not root.is_dir():
        raise InputError(f"{root}: {'not a folder' if root.exists() else 'no such folder'}")
    if not os.access(root, os.R_OK | os.X_OK):
        raise InputError(f"{root}: permission denied")
    seen = set()
    for folder, folders, names in os.walk(root, followlinks=True):
        if (real := Path(folder).resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def _key(name: str) -> str:
    """A file's name, whatever its letter case and however it was packed."""
    return _SUFFIXES.sub("", name.upper(), count=1)


def _scan(file: Path, ids: set[str]) -> Iterator[Document]:
    if not ids:
        return
    lines = read_lines(file)
    for markup in nist.elements(iter(lambda: "".join(islice(lines, 4096)), "")):
        if (id := (nist.number_of(markup) or "").upper()) in ids:
            yield nist.document(markup, id)
            ids.remove(id)
            if not ids:
                return
