"""How well the automatic Pyramid estimate, and ROUGE recall, agree with people.

python benchmarks/pyramid_agreement.py DATA
"""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from nutgraf import rouge
from nutgraf.corpora.topics import read_topics
from nutgraf.evaluation.pyramid.ducview import read_pyramid
from nutgraf.evaluation.pyramid.estimate import Estimator
from nutgraf.evaluation.pyramid.scores import Pyramid, Unit
from nutgraf.evaluation.significance import paired_test
from nutgraf.files import read_lines

from arguments import data_parser
from markdown_tables import print_head, print_row

METRICS = ["ROUGE-1", "ROUGE-2"]
# A pyramid, its references, and summaries with the scores that people gave them.
Example = tuple[Pyramid, list[str], list[tuple[str, float]]]


def crowd_judged(path: Path) -> Iterator[Example]:
    for row in map(json.loads, read_lines(path)):
        pyramid = Pyramid({str(number): Unit((unit,), 1) for number, unit in enumerate(row["units"])})
        summaries = [(system["text"], np.mean(system["present"])) for system in row["systems"].values()]
        yield pyramid, [row["reference"]], summaries


def duc2006(data: Path) -> Iterator[Example]:
    folder = data / "nist/pyramids/duc2006"
    peers = map(json.loads, read_lines(data / "nist/duc2006-peers.jsonl"))
    texts = {(peer["id"], peer["system"]): peer["text"] for peer in peers}
    published = [line.split() for line in read_lines(folder / "2006_modified_scores.txt") if line.strip()]
    for topic in read_topics(data / "topics/duc2006.jsonl"):
        summaries = [
            (texts[row[0], row[1].lstrip("0")], float(row[2])) for row in published if row[0] == topic.id
        ]
        if summaries:
            yield read_pyramid(folder / f"{topic.id}.pyr"), list(topic.references), summaries


def report(name: str, examples: Iterator[Example]) -> None:
    correlations, means = [], []
    for pyramid, references, summaries in examples:
        estimator = Estimator(pyramid, "en")
        rows = []
        for text, human in summaries:
            scores = rouge(text, references, language="en", metrics=METRICS)
            rows.append([human, estimator.estimate(text).score, *(scores[m].recall for m in METRICS)])
        people, *automatic = np.array(rows).T
        means.append([people.mean(), automatic[0].mean()])
        if np.ptp(people):  # where people tie all the summaries, there is nothing to agree with
            correlations.append(
                [np.corrcoef(people, each)[0, 1] if np.ptp(each) else 0 for each in automatic]
            )
    table = np.array(correlations)
    gain = paired_test(table[:, :1], table[:, 1:2])[0]
    cells = [
        f"{name} ({len(table)})",
        *(f"{mean:.3f}" for mean in table.mean(axis=0)),
        f"{gain.mean:+.3f} ({gain.low:+.3f} to {gain.high:+.3f}), p = {gain.p:.4f}",
        "{:.2f} / {:.2f}".format(*np.mean(means, axis=0)),
    ]
    print_row(cells)


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    print_head(["set (examples)", "estimate", *METRICS, "gain over ROUGE-1", "mean: people / ours"])
    report("REALSumm", crowd_judged(data / "pyramid-judgements/realsumm.jsonl"))
    report("PyrXSum", crowd_judged(data / "pyramid-judgements/pyrxsum.jsonl"))
    report("DUC 2006", duc2006(data))


if __name__ == "__main__":
    main()
