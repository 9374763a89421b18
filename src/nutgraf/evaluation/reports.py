"""The results of `nutgraf evaluate` as text, JSON and HTML."""

import json
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nutgraf.evaluation.faults import KINDS
from nutgraf.evaluation.layout import table
from nutgraf.evaluation.measures import Score
from nutgraf.evaluation.results import Results, RunResult
from nutgraf.evaluation.significance import RESAMPLES, TRIALS, Difference, Interval

_PARTS = dict(zip(Score._fields, ("recall", "precision", "F"), strict=True))


def as_text(results: Results) -> str:
    """A table of each run's scores, then the paired tests, then the reading faults."""
    count = len(results.topics)
    sections = [f"{count:,} {'topic' if count == 1 else 'topics'}; means, with 95% intervals in brackets\n"]
    sections += [_score_table(run) for run in results.runs]
    if len(results.runs) > 1:
        sections.append(_comparison_table(results))
    counts = [run.fault_counts for run in results.runs]
    rows = [[kind, *(str(each[kind]) for each in counts)] for kind in KINDS]
    sections.append(table([["Summaries with a fault", *(run.name for run in results.runs)], *rows]))
    return "\n".join([*sections, f"Signature: {results.signature}\n"])


def as_json(results: Results) -> str:
    """One object, with each topic's scores and faults."""
    report = {
        "version": 1,
        "signature": results.signature,
        "profile": results.profile,
        "headline": results.headline,
        "resamples": RESAMPLES,
        "trials": TRIALS,
        "runs": [
            {
                "name": run.name,
                "scores": run.means,
                "against_first": run.differences,
                "missing": run.missing,
                "faults": run.fault_counts,
                "topics": [
                    {"id": topic.id, "scores": topic.scores, "faults": topic.faults}
                    | ({"error": topic.error or "no summary"} if topic.text is None else {})
                    for topic in run.topics
                ],
            }
            for run in results.runs
        ],
    }
    return json.dumps(_plain(report), ensure_ascii=False, indent=1) + "\n"


def as_html(results: Results) -> str:
    """One page that needs no script and no network."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("data")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(interval=_interval, difference=_difference, chance=_chance)
    axis_ends = {metric: _axis_end(results, metric) for metric in results.metrics}
    template = environment.get_template("report.html")
    return template.render(results=results, parts=_PARTS, kinds=KINDS, axis_ends=axis_ends)


FORMATS = {"text": as_text, "json": as_json, "html": as_html}


def format_for(output: Path | None) -> str:
    """The format that a file's name suggests."""
    return {".json": "json", ".html": "html", ".htm": "html"}.get(
        output.suffix.lower() if output else "", "text"
    )


def _score_table(run: RunResult) -> str:
    rows = [[metric, *map(_interval, means.values())] for metric, means in run.means.items()]
    missing = f"No summary, so scored as zero: {', '.join(run.missing)}\n" if run.missing else ""
    return f"{run.name}\n{table([['', *_PARTS.values()], *rows])}{missing}"


def _comparison_table(results: Results) -> str:
    rows = [["", "", "difference", "p"]]
    for run in results.runs:
        for metric, parts in (run.differences or {}).items():
            difference = parts[results.headline]
            name = run.name if metric == results.metrics[0] else ""
            rows.append([name, metric, _difference(difference), _chance(difference.p)])
    title = f"Paired tests of {_PARTS[results.headline]} against {results.runs[0].name} (* for p < 0.05)"
    return f"{title}\n{table(rows)}"


def _axis_end(results: Results, metric: str) -> float:
    """A round number at or above every run's interval."""
    highest = max(run.means[metric][results.headline].high for run in results.runs) or 1.0
    step = 10.0 ** math.floor(math.log10(highest)) / 2
    return math.ceil(highest / step) * step


def _interval(interval: Interval) -> str:
    return f"{interval.mean:.5f} [{interval.low:.4f}, {interval.high:.4f}]"


def _difference(difference: Difference) -> str:
    return f"{difference.mean:+.5f} [{difference.low:+.4f}, {difference.high:+.4f}]"


def _chance(p: float) -> str:
    return f"{p:.4f}{' *' if p < 0.05 else ''}"


def _plain(value: Any) -> Any:
    """The same data with named tuples as objects, and no digits that are only noise."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    return round(value, 7) if isinstance(value, float) else value
