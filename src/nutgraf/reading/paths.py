"""read(): files, folders, addresses and standard input become Documents."""

import io
import os
import stat
import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from nutgraf.documents import Document, Documents, Skipped
from nutgraf.errors import InputError
from nutgraf.files import cause, unpacked
from nutgraf.reading import formats, limits
from nutgraf.reading.folders import Choice, files_in
from nutgraf.reading.passages import QUOTABLE

PathName = str | os.PathLike[str]
_STANDARD_INPUT = "-"


def read(
    *paths: PathName | Iterable[PathName],
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    column: str | None = None,
    ignore: PathName | Iterable[PathName] = (),
) -> Documents:
    """Read files, folders (with all below them), http(s) addresses, or `-` for standard input.

    `include` and `exclude` are globs that choose files. `column` names the text column of a table, or
    the text field of JSON records. Files in `ignore` are passed over in silence.

    A file that cannot be read is listed, with the cause, in the result's `skipped`. InputError is raised
    for a path that does not exist, when nothing at all can be read, and past the limit on words.
    """
    names = [name for path in paths for name in _names(path)]
    choice = Choice(_names(include), _names(exclude))
    documents, words = Documents(), 0
    for source in list(_sources(names, choice, _names(ignore))):
        found = source if isinstance(source, Skipped) else _documents(source, column)
        if isinstance(found, Skipped):
            documents.skipped.append(Skipped(_shown(found.path), _shown(found.reason)))
            continue
        words += sum(limits.count_words(document.text) for document in found)
        if words > limits.WORDS:
            raise InputError(f"{_shown(str(source))}: over the limit of {limits.WORDS:,} words in all")
        documents.extend(found)
    if not documents:
        raise InputError(_why_nothing(names, choice, documents.skipped))
    return documents


def _names(given: PathName | Iterable[PathName] | None) -> list[str]:
    try:
        return [
            os.fsdecode(name) for name in ([given] if isinstance(given, str | os.PathLike) else given or ())
        ]
    except TypeError:
        raise InputError(f"expected a path or a list of paths, not {type(given).__name__}") from None


def _sources(names: list[str], choice: Choice, ignore: list[str]) -> Iterator[str | Skipped]:
    """What to read, in the order given, with each file once however it was reached."""
    seen = {_identity(name) for name in ignore}
    for name in names:
        for found in _expanded(name, choice):
            if (identity := found if isinstance(found, Skipped) else _identity(found)) not in seen:
                seen.add(identity)
                yield found


def _expanded(name: str, choice: Choice) -> Iterable[str | Skipped]:
    if name == _STANDARD_INPUT or _is_address(name):
        return [name]
    try:
        is_folder = stat.S_ISDIR(os.stat(name).st_mode)  # noqa: PTH116 (Path("") would be ".")
    except (OSError, ValueError) as error:
        if "\n" in name:
            raise InputError(f"{_shown(name[:40])}...: text, not a path; summarize() takes text") from error
        raise InputError(f"{_shown(name[:200])}: {cause(error)}") from error
    if is_folder:
        return files_in(name, choice)
    return [name] if choice.allows(name) else []


def _identity(name: str) -> object:
    try:
        status = os.stat(name)  # noqa: PTH116
    except (OSError, ValueError):
        return name
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(name)


def _documents(source: str, column: str | None) -> list[Document] | Skipped:
    name = _shown(source)
    try:
        data, suffix = _load(source)
        found = formats.parse(data, name, suffix, column)
    except (InputError, OSError, EOFError, zlib.error) as error:
        return Skipped(name, cause(error).removeprefix(f"{name}: "))
    readable = [document for document in found if any(block.kind in QUOTABLE for block in document.blocks)]
    if readable:
        return readable
    has_text = any(document.text for document in found)
    return Skipped(name, "no sentences, only headings, code, tables or notices" if has_text else "no text")


def _load(source: str) -> tuple[bytes, str]:
    """The bytes of a source, unpacked, and the suffix that tells their format."""
    if source == _STANDARD_INPUT:
        if sys.stdin is None:
            raise InputError("standard input is closed")
        return _contents(io.BytesIO(sys.stdin.buffer.read(limits.FILE_BYTES + 1))), ""
    if _is_address(source):
        from nutgraf.reading.addresses import fetch

        data, suffix = fetch(source)
        return _contents(io.BytesIO(data)), suffix
    with Path(source).open("rb", buffering=0) as file:
        limits.check(os.fstat(file.fileno()).st_size, limits.FILE_BYTES, "bytes in a file")
        return _contents(file), formats.suffix_of(source)


def _contents(file: BinaryIO) -> bytes:
    stream, chunks, size = unpacked(file), [], 0
    while chunk := stream.read1():
        chunks.append(chunk)
        limits.check(size := size + len(chunk), limits.FILE_BYTES, "bytes in a file, once unpacked")
    return b"".join(chunks)


def _is_address(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def _shown(name: str) -> str:
    """A name that is safe to print: control characters and undecodable bytes appear as escapes."""
    return name if name.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in name)


def _why_nothing(names: list[str], choice: Choice, skipped: list[Skipped]) -> str:
    if not names:
        return "nothing to read: give a file, a folder, an address, or - for standard input"
    if not skipped:
        reason = "no file matches --include and --exclude" if any(choice) else "no documents there"
        return f"{_shown(', '.join(names[:3]))}: {reason}"
    causes = "; ".join(f"{entry.path}: {entry.reason}" for entry in skipped[:3])
    return f"{causes}; and {len(skipped) - 3:,} more that could not be read" if skipped[3:] else causes
