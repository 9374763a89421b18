"""Compare nutgraf with the scores that NIST published: DUC 2006 ROUGE, and DUC 2006 and 2007 Pyramid.

    python benchmarks/nist_parity.py DATA

A summary whose ROUGE differs is also given to the Perl script (see .ci/install-rouge), to tell a fault
in nutgraf from a difference between the text at hand and the one that NIST scored.
"""

import json
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from rouge_speed import NIST_FLAGS, perl_command, write_config

from nutgraf.corpora.topics import read_topics
from nutgraf.evaluation.faults import KINDS, find_faults
from nutgraf.evaluation.profiles import MEASURES, Setup
from nutgraf.evaluation.pyramid.ducview import read_annotation
from nutgraf.files import read_lines

from arguments import data_parser

Folds = dict[str, list[tuple[float, ...]]]


def score(peer: dict, references: tuple[str, ...]) -> Folds:
    """A system has a fold for each reference left out. A person is scored against the other three."""
    profile = "nist" if peer["system"].isdigit() else "cnndm"  # cnndm is nist without the jackknife
    return Setup.of(profile, references, None, "en").folds(peer["text"], MEASURES)


def perl_score(peer: dict, references: tuple[str, ...]) -> Folds:
    with tempfile.TemporaryDirectory() as folder:
        config = write_config(Path(folder), [(peer["text"], references)], peer["system"].isdigit())
        printed = subprocess.check_output([*perl_command(), *NIST_FLAGS, config], text=True)
    folds: Folds = {}
    for metric, *scores in re.findall(r"(\S+) Eval \S+ R:(\S+) P:(\S+) F:(\S+)", printed):
        folds.setdefault(metric, []).append(tuple(map(float, scores)))
    return folds


def check_rouge(data: Path) -> int:
    references = {topic.id: topic.references for topic in read_topics(data / "topics/duc2006.jsonl")}
    peers = list(map(json.loads, read_lines(data / "nist/duc2006-peers.jsonl")))
    letters = {peer["id"]: sorted(peer["rouge_folds"]) for peer in peers if peer["system"].isdigit()}
    counts: Counter[str] = Counter()
    for peer in peers:
        pairs = zip(letters[peer["id"]], references[peer["id"]], strict=True)
        others = tuple(text for letter, text in pairs if letter != peer["system"])
        ours = score(peer, others)
        folds = [fold for _, fold in sorted(peer["rouge_folds"].items())]
        published = {metric: [tuple(fold[metric][key] for key in "rpf") for fold in folds] for metric in ours}
        same = [a == b for metric in ours for a, b in zip(ours[metric], published[metric], strict=True)]
        counts.update(lines=len(same), same_lines=sum(same), same_peers=all(same))
        if not all(same):
            agrees = perl_score(peer, others) == ours
            counts.update(faults=not agrees)
            print(
                f"{peer['id']} by {peer['system']}, {len(peer['text'].split())} words: "
                f"{same.count(False)} of {len(same)} lines differ; "
                f"Perl {'agrees' if agrees else 'DISAGREES'} with us"
            )
    print(
        f"ROUGE: {counts['same_peers']:,} of {len(peers):,} summaries, and {counts['same_lines']:,} of "
        f"{counts['lines']:,} lines of R, P and F, match to five places"
    )
    return counts["faults"]


def check_pyramid(data: Path) -> int:
    checked = wrong = 0
    for table in sorted(data.glob("nist/pyramids/*/*_modified_scores.txt")):
        published = {(row[0], row[1]): row[2:5] for row in map(str.split, read_lines(table)) if row}
        for path in sorted(table.parent.glob("pans/*.pan")):
            expected = tuple(map(float, published[re.search(r"(D\d+).*\.(\w+)$", path.stem).groups()]))
            annotation = read_annotation(path)
            found = (round(annotation.modified, 4), len(annotation.mentions), annotation.repeats)
            checked += 1
            if found != expected:
                wrong += 1
                print(f"{path.name}: score, units and repeats are {found}; published {expected}")
    print(f"Pyramid: {checked - wrong} of {checked} modified scores, with their units and repeats, match")
    return wrong


def count_faults(data: Path) -> None:
    """NIST marked no single faults, but people should set off far fewer detectors than systems."""
    peers = list(map(json.loads, read_lines(data / "nist/duc2006-peers.jsonl")))
    for name, by_system in [("people", False), ("systems", True)]:
        texts = [peer["text"] for peer in peers if peer["system"].isdigit() == by_system]
        counts = Counter(kind for text in texts for kind in {fault.kind for fault in find_faults(text, 250)})
        print(
            f"Faults in {len(texts):,} summaries by {name}:", *(f"{kind} {counts[kind]}," for kind in KINDS)
        )


def main() -> int:
    data = data_parser(__doc__).parse_args().data
    count_faults(data)
    return 1 if check_pyramid(data) + check_rouge(data) else 0


if __name__ == "__main__":
    raise SystemExit(main())
