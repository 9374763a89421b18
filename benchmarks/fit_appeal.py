"""Fit the default method's appeal model to graded sentences, and print how well it does on unseen topics.

python benchmarks/fit_appeal.py DATA src/nutgraf/models/appeal.npz

A row of data/sentence-grades.jsonl holds a topic's sentences as [document, spans, grade as an opening (0-3),
grade as a later fact (0-3), clear (0 or 1), group of sentences that repeat one another (0 for none)].
The grades are model-labelled.
"""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score

from nutgraf.corpora.topics import read_topics
from nutgraf.models.store import save_weights
from nutgraf.realization.forms import Form, propose
from nutgraf.selection.coverage.appeal import assumptions, traits
from nutgraf.selection.coverage.network import load_network
from nutgraf.selection.coverage.pool import build_pool
from nutgraf.selection.coverage.repeats import repeat_chances
from nutgraf.selection.coverage.weights import weigh
from nutgraf.text.analysis import analyse
from nutgraf.text.cluster import Cluster
from nutgraf.text.screening import screen

from arguments import data_parser

FOLDS = 4


def graded_forms(cluster: Cluster, rows: list[list]) -> Iterator[tuple[Form, list[int]]]:
    """The graded forms that the current rules still propose."""
    numbers = {document.id: number for number, document in enumerate(cluster.documents)}
    sentences = cluster.sentences
    for document, spans, *grades in rows:
        holds = (sentences.document == numbers[document]) & (sentences.start + sentences.shift <= spans[0][0])
        for index in holds.nonzero()[0][-1:].tolist():
            wanted = tuple(
                (start - sentences.shift[index], end - sentences.shift[index]) for start, end in spans
            )
            yield from ((form, grades) for form in propose(cluster, index, False) if form.spans == wanted)


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    lines = (
        (Path(__file__).parent / "data" / "sentence-grades.jsonl").read_text(encoding="utf-8").splitlines()
    )
    rows = {(row["set"], row["id"]): row["sentences"] for row in map(json.loads, lines)}
    topics, chances, repeats = [], [], []
    for name in sorted({name for name, _ in rows}):
        for topic in read_topics(arguments.data / "topics" / f"{name}.jsonl"):
            if (name, topic.id) not in rows:
                continue
            cluster = screen(analyse(topic.documents, "en", (topic.query or "").partition("\n")[0]))
            graded = sorted(graded_forms(cluster, rows[name, topic.id]), key=lambda each: each[0].sentence)
            weights = weigh(cluster, load_network(None), 100)
            pool = build_pool(cluster, weights.concepts, [(form, False) for form, _ in graded])
            table = traits(cluster, weights, pool, assumptions(cluster, pool))
            opening, fact, clear, group = np.array([grades for _, grades in graded]).T
            fold = int("".join(filter(str.isdigit, topic.id))) % FOLDS  # a topic's A and B share one
            # Squared, because only the best openings matter.
            topics.append(
                (fold, np.array(list(table.values())).T, np.stack([opening**2 / 3, fact + clear], 1))
            )
            pairs = np.triu_indices(len(group), 1)
            chances += repeat_chances(cluster, pool)[pairs].tolist()
            repeats += ((group == group[:, None]) & (group > 0))[pairs].tolist()

    def fit(without: int) -> np.ndarray:
        parts = [(x - x.mean(0), y - y.mean(0)) for fold, x, y in topics if fold != without]
        return Ridge(5).fit(*map(np.concatenate, zip(*parts, strict=True))).coef_

    models = [fit(fold) for fold in range(FOLDS)]
    unseen = np.concatenate(
        [np.hstack([(x - x.mean(0)) @ models[fold].T, y - y.mean(0)]) for fold, x, y in topics]
    )
    correlation = np.corrcoef(unseen.T)
    print(f"{len(unseen)} sentences of {len(topics)} topics")
    print(f"correlation on unseen topics: opening {correlation[0, 2]:.2f}, fact {correlation[1, 3]:.2f}")
    print(f"repeats: area under the ROC curve {roc_auc_score(repeats, chances):.2f}")
    for name, (opening, fact) in zip(table, fit(-1).T, strict=True):
        print(f"{name:24} {opening:+.2f} {fact:+.2f}")
    save_weights(arguments.output, "appeal", {"weights": fit(-1)})


if __name__ == "__main__":
    main()
