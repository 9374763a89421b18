"""Keeping briefs and their inputs apart: a brief never replaces an input, nor passes for a source."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from nutgraf.documents import Documents, Skipped
from nutgraf.errors import InputError
from nutgraf.rendering.formats import is_brief

_STANDARD_INPUT = 0


def check_destination(output: Path, inputs: Iterable[str | Path]) -> None:
    """Refuse to replace a named input, or a file in an input folder unless it is an earlier brief."""
    if output.is_dir():
        raise _refusal(output, "is a folder")
    if not output.parent.is_dir():
        raise InputError(f"--output {output}: there is no folder {output.parent}")
    if not output.is_file():
        return
    # The output may be a link: both its own folder and its target's count.
    folder = output.parent.resolve()
    folders = [folder, *folder.parents, *output.resolve().parents]
    for given in inputs:
        if _same(output, _STANDARD_INPUT if given == "-" else given):
            raise _refusal(output, "is also an input")
        if any(_same(each, given) for each in folders) and not is_replaceable(output):
            raise _refusal(output, f"is in the input folder {given} and is not an earlier brief")


def check_unread(output: Path, documents: Documents) -> None:
    """Refuse to replace a file that was reached by a link from an input folder."""
    if not output.is_file():
        return
    ids = {*(document.id for document in documents), *(file.path for file in documents.skipped)}
    for name in sorted(ids | set(map(_file_of, ids))):
        if _same(output, name):
            raise _refusal(output, f"is also an input, as {name}")


def without_earlier_briefs(documents: Documents, named: Iterable[str]) -> Documents:
    """Skip the briefs found in a folder, which would back their own sources, unless they are all it holds."""
    found = {_file_of(document.id) for document in documents} - set(named)
    briefs = {name for name in found if os.path.isfile(name) and is_brief(Path(name))}  # noqa: PTH113
    kept = [document for document in documents if _file_of(document.id) not in briefs]
    skipped = [Skipped(name, "an earlier brief") for name in sorted(briefs)]
    return Documents(kept, [*documents.skipped, *skipped]) if kept else documents


def is_replaceable(output: Path) -> bool:
    """Whether the file is there, and holds nothing or only an earlier brief."""
    return output.is_file() and (not output.stat().st_size or is_brief(output))


def _file_of(document_id: str) -> str:
    return re.sub(r"#\d+$", "", document_id)


def _same(path: Path, other: str | Path | int) -> bool:
    try:
        return os.path.samestat(path.stat(), os.stat(other))  # noqa: PTH116 (it may be a descriptor)
    except (OSError, ValueError):  # a web address, or a missing path that the reader will report
        return False


def _refusal(output: Path, why: str) -> InputError:
    return InputError(f"--output {output} {why}; choose another name")
