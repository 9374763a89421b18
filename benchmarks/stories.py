"""Does each story of a mixed folder get a paragraph of its own, and does one story stay whole?

    python benchmarks/stories.py DATA

Each seed draws 30 folders of 2 to 5 development topics from one set, no two topics of the same size (2 to 10
documents), and summarizes them at 50 words a story. A folder passes if every topic has a paragraph, and no
paragraph quotes two topics. Then each development topic is summarized alone, and counts as split if its
documents fall into more than one story.
"""

import random

import nutgraf
from nutgraf.corpora.topics import Topic, read_topics
from nutgraf.text.analysis import analyse
from nutgraf.text.grouping import group_documents
from nutgraf.text.screening import screen

from arguments import data_parser

SETS = ("tac2009-a", "tac2009-b", "duc2003", "duc2006", "duc2007")
FOLDERS = 30
WORDS_A_STORY = 50


def fault(topics: list[Topic], chance: random.Random) -> str | None:
    """What goes wrong with one folder of these topics, if anything."""
    sizes = chance.sample(range(2, 11), len(topics))
    drawn = [
        (document, topic.id)
        for topic, size in zip(topics, sizes, strict=True)
        for document in chance.sample(topic.documents, min(size, len(topic.documents)))
    ]
    topic_of = {document.id: name for document, name in drawn}
    documents = list({document.id: document for document, _ in drawn}.values())
    chance.shuffle(documents)
    summary = nutgraf.summarize(documents, WORDS_A_STORY * len(topics))
    quoted = [{topic_of[sentence.document] for sentence in part} for part in summary.paragraphs]
    if spliced := next((names for names in quoted if len(names) > 1), None):
        return f"spliced {' and '.join(sorted(spliced))}"
    lost = {topic.id for topic in topics}.difference(*quoted)
    return f"lost {' and '.join(sorted(lost))}" if lost else None


def shape(topic: Topic) -> tuple[int, int]:
    """How many stories the topic is told as, and how many of its documents are left out as strays."""
    told, strays = group_documents(screen(analyse(topic.documents, "en")), "story")
    return len(told), sum(map(len, strays))


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(1, 11))
    arguments = parser.parse_args()
    sets = [list(read_topics(arguments.data / "topics" / f"{name}.jsonl")) for name in SETS]

    passed = []
    for seed in arguments.seeds:
        chance = random.Random(seed)
        folders = (chance.sample(chance.choice(sets), chance.randint(2, 5)) for _ in range(FOLDERS))
        faults = [found for topics in folders if (found := fault(topics, chance))]
        passed.append(FOLDERS - len(faults))
        print(f"seed {seed}: {passed[-1]} of {FOLDERS}", *faults, sep="; ")
    print(f"mixed folders: {sum(passed) / len(passed):.1f} of {FOLDERS} on average, {min(passed)} at worst")

    shapes = {topic.id: shape(topic) for topics in sets for topic in topics}
    split = [name for name, (stories, _) in shapes.items() if stories > 1]
    print(f"single topics split: {len(split)} of {len(shapes)}", *split)
    print(f"single topics with a document left out as a stray: {sum(n > 0 for _, n in shapes.values())}")


if __name__ == "__main__":
    main()
