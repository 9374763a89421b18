"""Results as Markdown tables, each row printed as soon as it is measured."""

from collections.abc import Iterable, Sequence


def print_row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(heads: Sequence[object]) -> None:
    print()
    print_row(heads)
    print(f"{'|---' * len(heads)}|")


def print_table(heads: Sequence[object], rows: Iterable[Iterable[object]]) -> None:
    print_head(heads)
    for row in rows:
        print_row(row)
