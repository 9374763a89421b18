"""The neural extractor's ROUGE: on single stories beside their first three sentences, and on topics by merge.

python benchmarks/neural_quality.py DATA cnndm-validation tac2009-a [--model FILE] [--defaults]
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

import nutgraf
from nutgraf.corpora.topics import Topic, read_topics
from nutgraf.evaluation.significance import paired_test
from nutgraf.selection.neural import MERGES

from arguments import data_parser

METRICS = ["ROUGE-1", "ROUGE-2"]


def briefs(topics: Sequence[Topic], **options: Any) -> list[nutgraf.Summary]:
    return [
        nutgraf.summarize(
            t.documents, query=t.query, known=t.known, words=t.words, language=t.language, **options
        )
        for t in topics
    ]


def scores(topics: Sequence[Topic], run: Sequence[nutgraf.Summary], profile: str, part: str) -> np.ndarray:
    """A row for each topic, and a column for each metric."""
    found = (
        nutgraf.rouge(brief.text, t.references, profile, t.words, t.language, metrics=METRICS)
        for t, brief in zip(topics, run, strict=True)
    )
    return np.array([[getattr(each[metric], part) for metric in METRICS] for each in found])


def pair(table: np.ndarray) -> str:
    return " / ".join(f"{mean:.4f}" for mean in table.mean(axis=0))


def stories(topics: Sequence[Topic], model: Path | None, options: dict[str, Any]) -> None:
    lead = briefs(topics, method="lead", sentences=3, **options)
    neural = briefs(topics, method="neural", model=model, sentences=3, **options)
    theirs, ours = (scores(topics, run, "cnndm", "f") for run in (lead, neural))
    # A trimmed sentence is still the same choice, so a choice counts as other only if it lies past the lead.
    ends = [max(s.spans[-1][1] for s in brief.sentences) for brief in lead]
    starts = [max(s.spans[-1][0] for s in brief.sentences) for brief in neural]
    other = np.greater_equal(starts, ends)
    words = [np.array([len(brief.text.split()) for brief in run]) for run in (lead, neural)]
    sources = np.array([topic.tags["source"] for topic in topics])
    for name, part in {
        "all": sources != "",
        **{each: sources == each for each in np.unique(sources)},
    }.items():
        print(
            f"  {name:10}{part.sum():4} stories, F: lead {pair(theirs[part])}, neural {pair(ours[part])},"
            f" p {paired_test(ours[part], theirs[part])[1].p:.4f};"
            f" other sentences in {other[part].mean():.0%};"
            f" words {words[0][part].mean():.0f} and {words[1][part].mean():.0f}"
        )


def merges(topics: Sequence[Topic], model: Path | None, options: dict[str, Any]) -> None:
    runs = {"lead": briefs(topics, method="lead", **options)}
    runs |= {
        m: briefs(topics, method="neural", model=model, settings={"merge": m}, **options) for m in MERGES
    }
    for name, run in runs.items():
        ling573, nist = (pair(scores(topics, run, profile, "recall")) for profile in ("ling573", "nist"))
        print(f"  {name:10}{len(topics):4} topics, recall: ling573 {ling573}, nist {nist}")


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--defaults", action="store_true", help="not --verbatim --group none")
    arguments = parser.parse_args()
    options = {} if arguments.defaults else {"verbatim": True, "group": "none"}
    for name in arguments.sets:
        folder, measure = ("training", stories) if name.startswith("cnndm") else ("topics", merges)
        print(f"{name} (ROUGE-1 / ROUGE-2)")
        measure(list(read_topics(arguments.data / folder / f"{name}.jsonl")), arguments.model, options)


if __name__ == "__main__":
    main()
