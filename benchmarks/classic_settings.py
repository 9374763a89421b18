"""What each setting and feature of the classic methods is worth, on the development sets, as Markdown tables.

    pip install '.[train]'
    python benchmarks/classic_settings.py DATA

Scores are ROUGE-2 recall x 100 under the nist profile, for whole sentences. There are five folds, and a
topic's sets A and B share one. Fitted methods are scored with weights from the other four folds.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

import numpy as np

from nutgraf import rouge
from nutgraf.corpora.examples import read_examples
from nutgraf.evaluation.significance import paired_test
from nutgraf.options import Budget
from nutgraf.selection.methods import METHODS
from nutgraf.selection.task import Task
from nutgraf.selection.vectors import tfidf
from nutgraf.settings import parse_settings
from nutgraf.text.background import commonness, load_background
from nutgraf.training.linear import fit, make_example
from nutgraf.training.piles import usable

from arguments import data_parser
from markdown_tables import print_table

SETS = ["tac2009-a", "tac2009-b", "duc2003", "duc2006", "duc2007"]
FOLDS = 5
NEAR_REPEAT = 0.7  # the cosine of two sentences of a brief

UNMENDED = "max_words=1000 stand_alone=no"
FIRST_DESCRIBED = {
    "logistic": f"{UNMENDED} min_words=0 misfits=0",
    "lexrank": f"{UNMENDED} min_words=0 misfits=1000 max_similarity=0.95 query_jump=0 lead_bias=0 "
    "self_links=yes",
    "signature": f"{UNMENDED} min_words=8 misfits=0 max_similarity=1 stem=no headlines=0 feedback=0 qr=0 "
    "spread=no per_token=no",
    "regression": f"{UNMENDED} min_words=0 misfits=0 max_similarity=1 features=probability,tfidf,lexrank",
    "mead": f"{UNMENDED} min_words=9 misfits=0 max_similarity=0.7",
}
SHARED_MENDS = ["min_words=0", "max_words=1000", "stand_alone=no", "misfits=0", "misfits=1000"]
OWN_MENDS = {
    "lexrank": ["query_jump=0", "query_jump=0.7", "lead_bias=0", "self_links=yes",
                "continuous=yes", "threshold=0.2"],
    "signature": ["stem=no", "headlines=0", "feedback=0", "qr=0", "qr=0 max_similarity=1", "spread=no",
                  "per_token=no"],
}  # fmt: skip


class Bench:
    """The development topics, analysed once."""

    def __init__(self, data: Path) -> None:
        self.topics = list(usable(read_examples(data / "topics" / f"{name}.jsonl" for name in SETS)))
        self.folds = np.array([int(re.findall(r"\d+", topic.id)[0]) % FOLDS for topic, _ in self.topics])
        self.run, self.models = cache(self.run), cache(self.models)

    def models(self, names: tuple[str, ...]) -> list[object]:
        """For each fold, weights fitted on the others."""
        examples = [make_example(topic, cluster, names) for topic, cluster in self.topics]
        return [
            fit([examples[i] for i in np.flatnonzero(self.folds != fold)], names) for fold in range(FOLDS)
        ]

    def run(self, name: str, assignments: str = "") -> np.ndarray:
        """For each topic: recall x 100, sentences, and whether there is just one, or a near-repeat."""
        method, given = import_module(METHODS[name]), dict(a.split("=") for a in assignments.split())
        features = (
            given.pop("features").split(",") if "features" in given else getattr(method, "FEATURES", ())
        )
        background = load_background(Path(given.pop("background"))) if "background" in given else None
        models = self.models(tuple(features)) if features else [None] * FOLDS
        settings, rows = parse_settings(method.Settings, given), []
        for (topic, cluster), fold in zip(self.topics, self.folds, strict=True):
            forms = method.select(
                cluster, Task(Budget(topic.words), True, models[fold], background), settings
            )
            chosen = sorted(form.sentence for form in forms)
            text = "\n".join(map(cluster.sentence_text, chosen))
            recall = rouge(text, topic.references, "nist", topic.words, "en", metrics=["ROUGE-2"])[
                "ROUGE-2"
            ].recall
            vectors = tfidf(cluster, commonness(cluster, None).idf)
            cosines = np.array([vectors.cosines(index)[chosen] for index in chosen])
            repeats = np.triu(cosines, 1).max(initial=0) > NEAR_REPEAT
            rows.append([100 * recall, len(chosen), len(chosen) == 1, repeats])
        return np.array(rows)

    def change(self, name: str, assignments: str) -> str:
        """The difference from the defaults, starred if a paired test gives p < 0.05."""
        (difference,) = paired_test(self.run(name, assignments)[:, :1], self.run(name)[:, :1])
        return f"{difference.mean:+.2f}" + "\\*" * (difference.p < 0.05)

    def sweep(self, name: str, setting: str, values: Sequence[float]) -> list[str]:
        """Each value's score, and the score when each fold takes the value that is best on the others."""
        scores = np.array([self.run(name, f"{setting}={value}")[:, 0] for value in values])
        best = np.array([scores[:, self.folds != fold].mean(axis=1).argmax() for fold in range(FOLDS)])
        held_out = scores[best[self.folds], np.arange(len(self.folds))]
        return [f"`{name}`", *(f"{score:.2f}" for score in [*scores.mean(axis=1), held_out.mean()])]

    def shape(self, name: str, assignments: str) -> list[str]:
        """The mean recall and sentences, and how many briefs have each fault."""
        table = self.run(name, assignments)
        return [
            *(f"{mean:.2f}" for mean in table[:, :2].mean(axis=0)),
            *(f"{n:.0f}" for n in table[:, 2:].sum(axis=0)),
        ]


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--background", help="counts from `nutgraf background`, to compare with none")
    arguments = parser.parse_args()
    bench, methods = Bench(arguments.data), list(FIRST_DESCRIBED)
    quoted = [f"`{name}`" for name in methods]
    print(f"{len(bench.topics)} topics")

    print_table(
        ["First described → default", "ROUGE-2", "Sentences", "One-sentence briefs", "With a near-repeat"],
        [
            [f"`{name}`", *map(" → ".join, zip(bench.shape(name, first), bench.shape(name, ""), strict=True))]
            for name, first in FIRST_DESCRIBED.items()
        ],
    )
    values = [0.3, 0.4, 0.5, 0.6, 0.7, 0.95]
    print_table(
        ["`max_similarity`", *values, "Chosen by fold"],
        [bench.sweep(m, "max_similarity", values) for m in methods],
    )
    values = [0, 0.25, 0.5, 0.75, 1]
    print_table(["`k`", *values, "Chosen by fold"], [bench.sweep("signature", "k", values)])

    shared = {f"`{mend}`": mend for mend in SHARED_MENDS}
    if arguments.background:
        shared["`--background`"] = f"background={arguments.background}"
    print_table(
        ["Change", *quoted],
        [[label, *(bench.change(m, mend) for m in methods)] for label, mend in shared.items()],
    )

    rows = [
        [f"`{name}`", f"`{mend}`", bench.change(name, mend)] for name in OWN_MENDS for mend in OWN_MENDS[name]
    ]
    features = import_module(METHODS["regression"]).FEATURES
    for feature in features:
        others = ",".join(other for other in features if other != feature)
        rows.append(
            ["`regression`", f"fitted without `{feature}`", bench.change("regression", f"features={others}")]
        )
    print_table(["Method", "Change", "ROUGE-2"], rows)


if __name__ == "__main__":
    main()
