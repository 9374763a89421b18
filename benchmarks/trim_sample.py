"""A seeded sample of the sentences that default briefs trim or rename, each beside its source sentence.

python benchmarks/trim_sample.py DATA [--size 200] [--seed 0] [--sets tac2009-a duc2003 ...]
"""

import random
import re
from collections.abc import Iterator

import nutgraf
from nutgraf.corpora.topics import Topic, read_topics

from arguments import data_parser

DEVELOPMENT = ["tac2009-a", "tac2009-b", "duc2003", "duc2006", "duc2007"]
INSTRUCTIONS = """\
Each BRIEF sentence was made from its SOURCE sentence by dropping words. A name may also have been
shortened, or given in full from elsewhere in the same document, which is then shown as ALSO.
Leaving a detail out is allowed. Write one line for each pair: its number, and then
  ok        if the brief's sentence is grammatical and asserts nothing that the source does not;
  meaning   if it changes what is asserted, or who asserts it, and how;
  grammar   if it is ungrammatical where the source is not, and how.
"""
CONTEXT = 60  # characters shown on each side of words taken from elsewhere


def changed(topic: Topic) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """The source, the brief's wording and any borrowed passages of each sentence whose words differ."""
    summary = nutgraf.summarize(
        topic.documents, topic.words, query=topic.query, known=topic.known, language=topic.language
    )
    texts = {document.id: document.text for document in topic.documents}
    for sentence in summary.sentences:
        text, (start, end) = texts[sentence.document], sentence.whole
        if re.findall(r"\w+", sentence.text.lower()) != re.findall(r"\w+", text[start:end].lower()):
            borrowed = tuple(
                " ".join(text[max(0, first - CONTEXT) : last + CONTEXT].split())
                for first, last in sentence.spans
                if not start <= first < end
            )
            yield " ".join(text[start:end].split()), sentence.text, borrowed


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sets", nargs="+", default=DEVELOPMENT)
    arguments = parser.parse_args()
    topics = (
        topic for name in arguments.sets for topic in read_topics(arguments.data / f"topics/{name}.jsonl")
    )
    pairs = sorted({pair for topic in topics for pair in changed(topic)})
    sample = random.Random(arguments.seed).sample(pairs, min(arguments.size, len(pairs)))
    print(f"{INSTRUCTIONS}\n{len(sample)} of {len(pairs)} changed sentences")
    for number, (source, brief, borrowed) in enumerate(sample, 1):
        print(f"\n{number}.\nSOURCE {source}", *(f"ALSO   ...{each}..." for each in borrowed), sep="\n")
        print(f"BRIEF  {brief}")


if __name__ == "__main__":
    main()
