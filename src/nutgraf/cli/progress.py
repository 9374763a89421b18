"""A progress bar on standard error, when that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], None]


@contextmanager
def progress(description: str, total: int | Callable[[], int | None] | None = None) -> Iterator[Advance]:
    """Show a bar while the block runs, and give the function that moves it on by some steps.

    A total that is costly to find may be given as a function, which is called only if the bar is shown.
    Lines written to `sys.stderr` meanwhile appear above the bar.
    """
    if not sys.stderr.isatty():
        yield lambda steps: None
        return

    from rich import progress as bars
    from rich.console import Console

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
        bars.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task(description, total=total() if callable(total) else total)
        yield lambda steps: bar.advance(task, steps)
