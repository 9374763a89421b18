"""The files under a folder that may be documents, in an order that is the same on every machine."""

import os
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from nutgraf.documents import Skipped
from nutgraf.files import cause
from nutgraf.reading import limits
from nutgraf.reading.formats import suffix_of

_NOT_DOCUMENTS = {
    f".{suffix}": kind
    for kind, suffixes in {
        "an image": "avif bmp eps gif heic ico jpeg jpg png psd svg tif tiff webp",
        "sound or video": "aac avi flac m4a mkv mov mp3 mp4 ogg wav webm",
        "an archive": "7z bz2 deb dmg iso jar rar tar tgz whl xz zip zst",
        "code or settings": "bat bib c cc cfg cmake conf cpp cs css go h hpp ini ipynb java js "
        "jsx kt lock lua map mjs php pl pm ps1 pxd py pyi pyx r rb rs scss sh sql swift "
        "tex toml ts tsx typed yaml yml",
        "binary data": "a bin class db dll dylib exe npy npz o otf parquet pkl pyc so sqlite ttf woff woff2",
    }.items()
    for suffix in suffixes.split()
}
_LITTER = frozenset({"__macosx", "__pycache__", "desktop.ini", "node_modules", "thumbs.db"})
_MOST_NAMED = 10  # files that are no documents; the rest are only counted


class Choice(NamedTuple):
    """The globs of `--include` and `--exclude`. They ignore letter case."""

    include: Sequence[str] = ()
    exclude: Sequence[str] = ()

    def allows(self, path: str, folder: str = "") -> bool:
        """Whether a file is wanted. `folder` is the one that was asked for, if the file is in one."""
        inner = path.removeprefix(folder) if folder != os.curdir else path
        if self.include and not any(_matches(glob, path, inner) for glob in self.include):
            return False
        return not any(_matches(glob, path, inner) for glob in self.exclude)

    def asks_for(self, suffix: str) -> bool:
        """Whether files of this kind were asked for by name, as in *.py."""
        return any(glob.lower().endswith(suffix) for glob in self.include)


def _matches(glob: str, path: str, inner: str) -> bool:
    """A glob with a slash matches a run of the path; one without, any name below the folder asked for."""
    glob, path, inner = (text.replace(os.sep, "/").lower() for text in (glob, path, inner))
    glob = glob.removeprefix("./").strip("/")
    if "/" not in glob:
        return any(fnmatchcase(part, glob) for part in inner.split("/") if part)
    return any(fnmatchcase(f"/{path}/", f"*/{form}/*") for form in (glob, glob.replace("**/", "")))


def files_in(folder: str, choice: Choice) -> Iterator[str | Skipped]:
    """The paths to read under a folder, and what was left out that its owner might expect to be read."""
    others: list[Skipped] = []
    for found in _walk(folder, set(), 0):
        path = found.path if isinstance(found, Skipped) else found
        if not choice.allows(path, folder):
            continue
        suffix = suffix_of(path)
        if suffix in _NOT_DOCUMENTS and isinstance(found, str) and not choice.asks_for(suffix):
            others.append(Skipped(path, f"{_NOT_DOCUMENTS[suffix]}, not a text document"))
        else:
            yield found
    yield from others[:_MOST_NAMED]
    if rest := others[_MOST_NAMED:]:
        suffixes = ", ".join(sorted({suffix_of(other.path) for other in rest}))
        yield Skipped(folder, f"{len(rest):,} more that are not text documents ({suffixes})")


def _walk(folder: str, seen: set[str], depth: int) -> Iterator[str | Skipped]:
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    if depth > limits.NESTING:
        yield Skipped(folder, str(limits.too_deep()))
        return
    try:
        with os.scandir(folder) as scan:
            entries = sorted(scan, key=lambda entry: _natural(entry.name))
    except OSError as error:
        yield Skipped(folder, cause(error))
        return
    names = {entry.name for entry in entries}
    for entry in entries:
        if _is_litter(entry.name, names):
            continue
        path = entry.name if folder == os.curdir else entry.path
        # Unlike the entry's own methods, these do not raise on a link that points at itself.
        if os.path.isdir(path):  # noqa: PTH112
            yield from _walk(path, seen, depth + 1)
        elif os.path.isfile(path):  # noqa: PTH113
            yield path
        elif entry.is_symlink():
            yield Skipped(path, "a link that leads to no file")


def _is_litter(name: str, beside: set[str]) -> bool:
    """Hidden files, lock files, backups, and the folder of parts that a browser saves beside a page."""
    if name.startswith((".", "~$")) or name.endswith(("~", ".tmp", ".partial")) or name.lower() in _LITTER:
        return True
    return name.endswith("_files") and not beside.isdisjoint({f"{name[:-6]}.html", f"{name[:-6]}.htm"})


def _natural(name: str) -> tuple[str, str]:
    """Sorts part2 before part10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name), name
