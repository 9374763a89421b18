"""Blind reading: make a sheet of shuffled, unnamed briefs for a reader, then total the reader's grades.

python benchmarks/blind_reading.py sheet DATA FOLDER tac2009-a:20:44 duc2003:14:30 [--seed N]
python benchmarks/blind_reading.py grades FOLDER...

The reader gets FOLDER/sheet.txt alone, and writes FOLDER/grades.txt.
"""

import json
import random
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np

import nutgraf
from nutgraf.corpora.topics import Topic, read_topics
from nutgraf.options import Budget
from nutgraf.selection import lead
from nutgraf.selection.coverage.network import load_network
from nutgraf.selection.coverage.weights import weigh
from nutgraf.selection.task import Task
from nutgraf.text.analysis import analyse
from nutgraf.text.screening import screen

from arguments import described
from markdown_tables import print_head, print_row

QUESTIONS = ["grammar", "no repeats", "clear references", "focus", "structure", "content", "overall"]
INSTRUCTIONS = """\
Each topic below has fact sheets (summaries by people, for your information) and then several briefs in
random order. Grade every brief on its own, from 1 (very poor) to 5 (very good), on seven questions.
The first five are judged without the fact sheets.

1. Grammar: is it free of datelines, markup, wrong capitals and broken sentences?
2. No repeats: is it free of repeated sentences and facts, and of full names where a pronoun would do?
3. Clear references: can you tell who or what each pronoun and noun phrase means, and its part in the story?
4. Focus: does every sentence bear on the rest?
5. Structure: do the sentences build an organized account rather than a pile of facts?
6. Content: how much of what matters, by the fact sheets, does it tell?
7. Overall: how well would it serve a busy person who will read nothing else on the subject?

Write one line a brief: the topic, the letter, seven grades, and its worst fault in a few words.
For example: D0000 C 5 4 3 4 3 2 3 opens with a side issue
"""


def summarize(topic: Topic, **options: object) -> str:
    keywords = {"query": topic.query, "known": topic.known, "language": topic.language, **options}
    return nutgraf.summarize(topic.documents, topic.words, **keywords).text


def best_lead(topic: Topic) -> str:
    """The opening of the one document whose opening covers most weight."""
    cluster = screen(analyse(topic.documents, topic.language or "en", topic.query, topic.known))
    weights = weigh(cluster, load_network(None), topic.words or 100)

    def covered(number: int) -> float:
        own = cluster.sentences.document == number
        alone = screen(analyse([cluster.documents[number]], cluster.language))
        forms = lead.select(alone, Task(Budget(topic.words or 100)), lead.Settings())
        tokens = np.isin(cluster.sentence, [own.argmax() + form.sentence for form in forms])
        return float(weights.worth[np.union1d(cluster.term[tokens], weights.concepts.pair[tokens])].sum())

    best = cluster.documents[max(range(len(cluster.documents)), key=covered)]
    return nutgraf.summarize([best], topic.words, method="lead", language=topic.language).text


SYSTEMS: dict[str, Callable[[Topic], str]] = {
    "lead": lambda topic: summarize(topic, method="lead"),
    "best lead": best_lead,
    "flow=0": lambda topic: summarize(topic, settings={"flow": 0}),
    "default": summarize,
}


def write_sheet(
    topics: list[Topic], systems: dict[str, Callable[[Topic], str]], folder: Path, seed: int
) -> None:
    shuffler, key, lines = random.Random(seed), {}, [INSTRUCTIONS]
    for topic in topics:
        human, *facts = shuffler.sample(topic.references, len(topic.references))
        briefs = [("people", human), *((name, system(topic)) for name, system in systems.items())]
        shuffler.shuffle(briefs)
        lines.append(f"=== {topic.id}: {(topic.query or '').replace(chr(10), '. ')}")
        lines += [f"Fact sheet: {' '.join(fact.split())}" for fact in facts]
        for letter, (name, text) in zip("ABCDEFGHIJ", briefs, strict=False):
            key[f"{topic.id} {letter}"] = name
            lines.append(f"\n{topic.id} {letter}: {_untokenized(' '.join(text.split()))}")
        lines.append("")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sheet.txt").write_text("\n".join(lines), encoding="utf-8")
    folder.with_suffix(".key.json").write_text(json.dumps(key), encoding="utf-8")


def _untokenized(text: str) -> str:
    """Some references have a space before each stop, which would give them away and cost them grammar."""
    for mark in (".", ",", ";", "'s", "n't", "%"):
        text = text.replace(f" {mark} ", f"{mark} ")
    return text[:-2] + "." if text.endswith(" .") else text


def total_grades(folders: list[Path]) -> None:
    grades: dict[str, dict[str, list[list[float]]]] = defaultdict(lambda: defaultdict(list))
    for folder in folders:
        key = json.loads(folder.with_suffix(".key.json").read_text(encoding="utf-8"))
        for fields in map(str.split, (folder / "grades.txt").read_text(encoding="utf-8").splitlines()):
            if name := key.get(" ".join(fields[:2])):
                grades[name][fields[0]].append([float(grade) for grade in fields[2:9]])
    tables = {name: np.array([np.mean(rows[t], 0) for t in sorted(rows)]) for name, rows in grades.items()}
    print_head(["", *QUESTIONS, "mean of first five", "overall less best lead's"])
    for name, table in sorted(tables.items(), key=lambda item: item[1][:, -1].mean()):
        gain = table[:, -1] - tables["best lead"][:, -1]
        means = [f"{mean:.2f}" for mean in [*table.mean(0), table[:, :5].mean()]]
        print_row([name, *means, f"{gain.mean():+.2f} ± {gain.std(ddof=1) / len(gain) ** 0.5:.2f}"])


def main() -> None:
    parser = described(__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    sheet = commands.add_parser("sheet")
    sheet.add_argument("data", type=Path)
    sheet.add_argument("folder", type=Path)
    sheet.add_argument("slices", nargs="+", help="SET:FIRST:END")
    sheet.add_argument("--seed", type=int, default=0)
    commands.add_parser("grades").add_argument("folders", type=Path, nargs="+")
    arguments = parser.parse_args()
    if arguments.command == "grades":
        total_grades(arguments.folders)
        return
    topics = []
    for name, first, end in (each.split(":") for each in arguments.slices):
        topics += list(read_topics(arguments.data / "topics" / f"{name}.jsonl"))[int(first) : int(end)]
    write_sheet(topics, SYSTEMS, arguments.folder, arguments.seed)


if __name__ == "__main__":
    main()
