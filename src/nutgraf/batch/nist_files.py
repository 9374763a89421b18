"""A run as a folder of NIST-named files, one a topic."""

import json
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from nutgraf.batch.job import Result
from nutgraf.corpora.summary_names import SummaryName
from nutgraf.errors import InputError

_PLAIN_NAME = re.compile(r"[^./\\\x00-\x1f\ud800-\udfff][^/\\\x00-\x1f\ud800-\udfff]*")


@dataclass(frozen=True)
class NistFolder:
    """Where the files go, and the number that ends their names. Other runs may share the folder."""

    path: Path
    run_id: int = 1

    def __post_init__(self) -> None:
        if self.run_id < 0:
            raise InputError(f"--run-id {self.run_id}: it must be 0 or more")
        if os.path.lexists(self.path) and not self.path.is_dir():
            raise InputError(f"{self.path}: --nist-dir must name a folder")

    def write(self, results: Callable[[], Iterator[Result]], overwrite: bool) -> list[str]:
        """Write all the files, or none if one is in the way. Gives a line on each topic left out."""
        self.path.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".nutgraf-", dir=self.path) as scratch:
            stage = Path(scratch)
            faults = [fault for result in results() if (fault := self._stage(result, stage))]
            if not overwrite:
                for name in self._names(results()):
                    self._check_free(name, stage)
            for name in self._names(result for result in results() if result.error):
                # An earlier run's file must not pass for this one's.
                (self.path / name).unlink(missing_ok=True)
            for name in self._names(results()):
                if (stage / name).exists():
                    (stage / name).replace(self.path / name)
        return faults

    def _name(self, id: str | None, result: Result) -> str | None:
        name = str(SummaryName(id or "", result.words, result.letter, str(self.run_id)))
        return name if _PLAIN_NAME.fullmatch(name) and len(name.encode()) <= 255 else None

    def _names(self, results: Iterator[Result]) -> Iterator[str]:
        return filter(None, (self._name(json.loads(result.line)["id"], result) for result in results))

    def _stage(self, result: Result, stage: Path) -> str | None:
        if result.error:
            return None
        row = json.loads(result.line)
        if not (name := self._name(row["id"], result)):
            return f"topic {row['id']}: no NIST file, since its id cannot be a file's name"
        text = "".join(f"{sentence}\n" for sentence in row["text"].split("\n") if sentence)
        try:
            with (stage / name).open("xb") as file:
                file.write(text.encode(errors="replace"))
        except FileExistsError:
            return f"topic {row['id']}: no NIST file, since an earlier topic has the same id"
        return None

    def _check_free(self, name: str, stage: Path) -> None:
        old, new = self.path / name, stage / name
        if old.exists() and not (new.exists() and old.read_bytes() == new.read_bytes()):
            raise InputError(
                f"{old}: it is from another run; to finish, run again with --overwrite or another --run-id"
            )
