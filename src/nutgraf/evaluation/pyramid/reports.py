"""Pyramid scores of files, as data and as tables."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from nutgraf.evaluation.layout import table
from nutgraf.evaluation.pyramid.ducview import read_annotation
from nutgraf.evaluation.pyramid.units import read_units
from nutgraf.files import read_lines

Report = dict[str, Any]


def score_files(paths: Sequence[Path]) -> Report:
    """Score `.pan` files."""
    summaries = [
        {
            "file": str(path),
            "modified": annotation.modified,
            "original": annotation.original,
            "weight": annotation.weight,
            "units": len(annotation.mentions),
            "repeats": annotation.repeats,
            "outside": annotation.outside,
            "references": annotation.pyramid.references,
        }
        for path, annotation in zip(paths, map(read_annotation, paths), strict=True)
    ]
    return {"version": 1, "estimate": False, "summaries": summaries}


def score_table(report: Report) -> str:
    """What `score_files` found, for a terminal."""
    summaries = report["summaries"]
    columns = ["file", "modified", "original", "weight", "units", "repeats", "outside"]
    rows = [[_cell(summary[column]) for column in columns] for summary in summaries]
    text = table([columns, *rows])
    if len(summaries) > 1:
        text += f"\nMean modified score: {fmean(summary['modified'] for summary in summaries):.4f}\n"
    if any(summary["original"] is None for summary in summaries):
        text += "\n-: no original score, since the units outside the pyramid were left unmarked.\n"
    return text


def estimate_files(units: Path, paths: Sequence[Path], language: str | None) -> Report:
    """Estimate the scores of plain summaries."""
    from nutgraf.evaluation.pyramid.estimate import Estimator  # word frequencies take a while to import

    estimator = Estimator(read_units(units), language)
    summaries = []
    for path in paths:
        estimate = estimator.estimate("".join(read_lines(path)))
        found = [
            {"unit": unit.wordings[0], "weight": unit.weight, "match": round(estimate.matches[uid], 4)}
            for uid, unit in estimator.pyramid.units.items()
        ]
        summaries.append({"file": str(path), "score": round(estimate.score, 4), "units": found})
    return {"version": 1, "estimate": True, "tokenizer": estimator.tokenizer.name, "summaries": summaries}


def estimate_table(report: Report) -> str:
    """What `estimate_files` found, for a terminal."""
    rows = [[summary["file"], _cell(summary["score"])] for summary in report["summaries"]]
    note = "An automatic estimate from shared words, not a Pyramid score given by people."
    return f"{table([['file', 'estimate'], *rows])}\n{note}\n"


def _cell(value: str | float | None) -> str:
    if isinstance(value, float):
        return f"{value:.4f}"
    return "-" if value is None else str(value)
