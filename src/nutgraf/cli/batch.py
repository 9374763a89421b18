"""`nutgraf batch`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

import nutgraf
from nutgraf.cli.console import warn, warn_skipped
from nutgraf.cli.options import BriefOptions, Output, Repeated
from nutgraf.cli.progress import progress


def batch(
    topics: Path,
    /,
    *,
    output: Output,
    overwrite: Annotated[bool, Parameter(negative=())] = False,
    nist_dir: Path | None = None,
    run_id: int = 1,
    workers: int | None = None,
    scheduler: str | None = None,
    options: BriefOptions | None = None,
    known: Repeated = None,
    include: Repeated = None,
    exclude: Repeated = None,
    column: str | None = None,
) -> int:
    """Summarize every topic of a topics file, and write one line of JSON for each, in order.

    A topic's own query, words and language hold unless an option sets them. A topic that fails is named
    and the rest go on, with exit status 1. If a run is stopped, the same command resumes it.

    ```
    nutgraf batch topics.jsonl --output run.jsonl --method lexrank --workers 4
    ```

    Parameters
    ----------
    topics
        JSON Lines, gzipped or not, with an "id" and a list of "documents" on each line.
    output
        The run to write. Until it is finished, its name ends in .partial.
    overwrite
        Replace a run that exists, or an unfinished one that has other settings.
    nist_dir
        Also write each brief to this folder, with a name such as D1001-A.M.100.A.1.
    run_id
        The number that ends those names.
    workers
        How many processes. Unless given, one for each core once a run has lasted a second.
    scheduler
        The address of a Dask scheduler, whose workers then do the work, such as tcp://host:8786.
    known
        A file or folder that the reader has already seen, for every topic. May be repeated.
    include
        Has no effect here: a topic lists its own documents, and --known is always read whole.
    exclude
        The same.
    column
        The column or key that holds the text in --known tables.
    """
    from nutgraf.batch.job import Job
    from nutgraf.batch.nist_files import NistFolder
    from nutgraf.batch.run import Batch, count_topics, run
    from nutgraf.documents import Documents

    if include or exclude:
        warn("--include and --exclude have no effect on a topics file, or on --known")
    seen = nutgraf.read(known, column=column) if known else Documents()
    warn_skipped(seen.skipped)
    plan = Batch(
        topics=topics,
        output=output,
        job=Job((options or BriefOptions()).keywords(), tuple(seen)),
        overwrite=overwrite,
        nist=NistFolder(nist_dir, run_id) if nist_dir else None,
        workers=workers,
        scheduler=scheduler,
    )
    with progress("Topics", lambda: count_topics(topics)) as advance:
        tally = run(plan, advance, warn)
    for status in ("nothing-new", "no-match"):
        if tally[status]:
            warn(f"empty briefs with the status {status}: {tally[status]}")
    return 1 if tally["failed"] else 0
