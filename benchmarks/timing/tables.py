"""Figures as Markdown."""

from collections.abc import Iterable, Sequence

from timing.bench import Cost


def table(title: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print each row as soon as it is measured."""
    print(f"\n{title}\n\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def cell(cost: Cost) -> str:
    return f"{duration(cost.seconds)}, {cost.megabytes:,.0f} MB"
