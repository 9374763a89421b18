"""ROUGE beside time, as a table and as a plot. The briefs that are scored are those that were timed."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import nutgraf
from nutgraf.evaluation.significance import intervals

from timing.bench import Bench
from timing.limits import methods
from timing.systems import PEERS
from timing.tables import duration, table

_SIDES = [
    ((6, 0), "left", "center"),
    ((-6, 0), "right", "center"),
    ((0, 5), "center", "bottom"),
    ((0, -6), "center", "top"),
]


class Point(NamedTuple):
    """A system's time for a topic, and its ROUGE-2 recall in percent with the 95% interval."""

    name: str
    seconds: float
    recall: float
    low: float
    high: float


def quality(bench: Bench) -> None:
    # The oracle is handed the references, so it is no rival.
    points = [_measure(bench, name) for name in [*methods(), *PEERS] if name != "oracle"]
    lede = next(point.seconds for point in points if point.name == "lede")
    rows = (
        [name, f"{recall:.2f} ({low:.1f}–{high:.1f})", duration(seconds), f"{seconds / lede:.2f}"]
        for name, seconds, recall, low, high in sorted(points, key=lambda point: -point.recall)
    )
    heads = ["", "ROUGE-2 recall (95% interval)", "time for a topic", "times lede's"]
    table(f"Content and time on {bench.topic_set}:", heads, rows)
    _plot(points, bench.topic_set, bench.plot)


def _measure(bench: Bench, name: str) -> Point:
    cost = bench.summarizing(name, 10)
    recalls = [
        [
            100
            * nutgraf.rouge(text, row["references"], "nist", 100, "en", metrics=["ROUGE-2"])["ROUGE-2"].recall
        ]
        for text, row in zip(cost.results, bench.rows, strict=True)
    ]
    return Point(name, cost.seconds, *intervals(np.array(recalls))[0])


def _plot(points: list[Point], topic_set: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 5.5), dpi=110, layout="constrained")
    axes = figure.subplots()
    for label, peer, style in ("nutgraf's methods", False, "oC0"), ("other libraries", True, "sC1"):
        chosen = [point for point in points if (point.name in PEERS) == peer]
        axes.plot(
            [1000 * each.seconds for each in chosen], [each.recall for each in chosen], style, label=label
        )
    axes.set(xscale="log", xlabel="milliseconds for a topic, warm", ylabel="ROUGE-2 recall, %")
    axes.set(title=f"Content against time on {topic_set}, at 100 words", xmargin=0.15)
    axes.set_ylim(0, 1.1 * max(point.recall for point in points))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(loc="lower right", frameon=False)
    _name_points(axes, points)
    figure.savefig(path)


def _name_points(axes: Any, points: list[Point]) -> None:
    """Put each name on the side of its point where it runs into the fewest others."""
    from matplotlib.transforms import Bbox

    axes.figure.draw_without_rendering()  # settles the scales
    places = [(1000 * point.seconds, point.recall) for point in points]
    taken = [Bbox([dot, dot]).padded(5) for dot in axes.transData.transform(places)]
    for point, place in zip(points, places, strict=True):
        name, weight = ("coverage (default)", "bold") if point.name == "coverage" else (point.name, "normal")
        labels = [
            axes.annotate(name, place, offset, textcoords="offset points", ha=ha, va=va, weight=weight)
            for offset, ha, va in _SIDES
        ]
        best = min(labels, key=lambda label: label.get_window_extent().count_overlaps(taken))
        taken.append(best.get_window_extent())
        for label in labels:
            label.set_visible(label is best)
