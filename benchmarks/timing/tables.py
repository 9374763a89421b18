"""Figures as Markdown."""

from collections.abc import Iterable, Sequence

from markdown_tables import print_table
from timing.bench import Cost


def table(title: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n{title}")
    print_table(heads, rows)


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def cell(cost: Cost) -> str:
    return f"{duration(cost.seconds)}, {cost.megabytes:,.0f} MB"
