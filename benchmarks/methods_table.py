"""Score every method on TAC 2010 set A, beside the reported figures, as a Markdown table.

    python benchmarks/methods_table.py DATA

Each brief is made as `nutgraf batch` makes it, with `--verbatim` for all but the default method.
"""

import sys
from collections.abc import Sequence

import numpy as np

import nutgraf
from nutgraf.corpora.topics import Topic, read_topics
from nutgraf.evaluation.significance import Interval, intervals
from nutgraf.options import Options
from nutgraf.selection.methods import METHODS, prepare

from arguments import data_parser
from markdown_tables import print_head, print_row

ORDER = ["random", "lead", "mead", "logistic", "lexrank", "signature", "regression", "neural", "coverage"]
METRICS = {"ling573": ["ROUGE-1", "ROUGE-2", "ROUGE-3", "ROUGE-4"], "nist": ["ROUGE-2", "ROUGE-SU4"]}
SEEDS = 5  # of `random`, whose scores are averaged
REPORTED_SET = "tac2010-a"
# ROUGE-1 to -4 from the course slides, and NIST's ROUGE-2. For the default method: the best system.
REPORTED = {
    "random": (0.14647, 0.0256, 0.00554, 0.00142, None),
    "lead": (0.18094, 0.0438, 0.01302, 0.00395, 0.05376),
    "mead": (None, None, None, None, 0.05927),
    "logistic": (0.18765, 0.0434, 0.01280, 0.00416, None),
    "signature": (0.15755, 0.02176, 0.00477, 0.00180, None),
    "regression": (0.19351, 0.0501, 0.0167, 0.0057, None),
    "neural": (0.22868, 0.05655, 0.0154, 0.00394, None),
    "coverage": (0.29261, 0.08206, 0.0278, 0.01069, 0.09574),
}


def recalls(topic: Topic, method: str, settings: dict[str, int]) -> list[float]:
    text = nutgraf.summarize(
        topic.documents,
        known=topic.known,
        references=topic.references,
        query=topic.query,
        words=topic.words,
        language=topic.language,
        method=method,
        verbatim=method != "coverage",
        settings=settings,
    ).text
    return [
        score.recall
        for profile, metrics in METRICS.items()
        for score in nutgraf.rouge(
            text, topic.references, profile, topic.words, topic.language, metrics=metrics
        ).values()
    ]


def measure(topics: Sequence[Topic], method: str) -> list[Interval]:
    runs = [{"seed": seed} for seed in range(SEEDS)] if method == "random" else [{}]
    return intervals(np.mean([[recalls(topic, method, run) for topic in topics] for run in runs], axis=0))


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--topics", default=REPORTED_SET, help="the name of another set")
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=[*ORDER, "oracle"])
    arguments = parser.parse_args()
    topics = sorted(read_topics(arguments.data / "topics" / f"{arguments.topics}.jsonl"), key=lambda t: t.id)

    names = [f"{profile} {name.replace('OUGE', '')}" for profile in METRICS for name in METRICS[profile]]
    print_head(["Method", *names])
    for method in arguments.methods:
        try:
            prepare(Options(method=method))
        except nutgraf.InputError as error:
            print(f"skipped {method}: {error}", file=sys.stderr)
            continue
        cells = [
            f"{100 * m:.2f} ({100 * low:.1f}–{100 * high:.1f})" for m, low, high in measure(topics, method)
        ]
        print_row([f"`{method}`", *cells])
        if arguments.topics == REPORTED_SET and method in REPORTED:
            label = "best system" if method == "coverage" else "reported"
            print_row([f"*{label}*", *(f"*{100 * x:.2f}*" if x else "" for x in REPORTED[method]), ""])


if __name__ == "__main__":
    main()
