"""A job with the contents of its files, for a machine that shares no disk with this one."""

import threading
import uuid
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from nutgraf.batch.job import FILE_OPTIONS, Job, Line, Result
from nutgraf.batch.settings import check

# A Dask worker may have many threads. Summarizing holds the GIL, and its stemmers cannot be shared.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Parcel:
    """Travels to each worker once. Parcels are told apart by `key` alone."""

    job: Job = field(compare=False, repr=False)
    files: dict[str, bytes] = field(compare=False, repr=False)  # by the option that names them
    release: str
    key: str

    @classmethod
    def pack(cls, job: Job) -> "Parcel":
        """Read the job's files."""
        files = {name: Path(job.keywords[name]).read_bytes() for name in FILE_OPTIONS if name in job.keywords}
        return cls(job, files, version("nutgraf"), uuid.uuid4().hex)

    def run(self, lines: list[Line], scratch: str) -> list[Result]:
        """Run the job, with its files put under the folder `scratch`."""
        with _ONE_AT_A_TIME:
            job, _ = _unpack(self, scratch)
            return job.run(lines)


@lru_cache(maxsize=2)
def _unpack(parcel: Parcel, scratch: str) -> tuple[Job, TemporaryDirectory[str]]:
    """The job as this machine can run it, and its folder, which is removed when the cache lets it go."""
    if (release := version("nutgraf")) != parcel.release:
        raise RuntimeError(f"a worker has nutgraf {release}, and the client has {parcel.release}")
    folder = TemporaryDirectory(prefix="nutgraf-", dir=scratch)
    paths = {}
    for name, content in parcel.files.items():
        paths[name] = Path(folder.name, name + Path(parcel.job.keywords[name]).suffix)
        paths[name].write_bytes(content)
    job = replace(parcel.job, keywords={**parcel.job.keywords, **paths})
    # What only this worker lacks, such as an extra, must stop the run and not fail its topics.
    check(job)
    return job, folder
