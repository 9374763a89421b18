"""Time `lexrank` beside sumy's LexRank, warm, and then measure it on 50,000 sentences.

    pip install '.[bench]'
    python benchmarks/lexrank_speed.py DATA

Both go from strings to a brief, and both split sentences with sentencex. Times are CPU time, the best of
three passes. The large pile is real text with no repeats, summarized in a fresh process.
"""

import argparse
import re
import resource
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import sentencex

import nutgraf
from nutgraf.corpora.topics import Topic, read_topics

PASSES = 3
SENTENCES = 50_000


class Splitter:
    """sumy's tokenizer, without the data that NLTK would have to download."""

    language = "english"

    def to_sentences(self, paragraph: str) -> list[str]:
        """Split as nutgraf does."""
        return list(sentencex.segment("en", paragraph))

    def to_words(self, sentence: str) -> list[str]:
        """Find words far faster than sumy's own tokenizer does."""
        return re.findall(r"[^\W\d_]+", sentence)


def sumy_lexrank() -> Callable[[Topic], object]:
    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    return lambda topic: summarizer(
        PlaintextParser.from_string("\n\n".join(each.text for each in topic.documents), Splitter()).document,
        5,
    )


def ours(topic: Topic, query: str | None) -> object:
    return nutgraf.summarize([each.text for each in topic.documents], method="lexrank", query=query)


def milliseconds(summarize: Callable[[Topic], object], topics: Sequence[Topic]) -> float:
    start = time.process_time()
    for topic in topics:
        summarize(topic)
    return 1000 * (time.process_time() - start) / len(topics)


def large_pile(data: Path, words: int | str) -> str:
    texts, sentences = [], 0
    for topic in read_topics(data / "training" / "cnndm-train.jsonl.gz"):
        texts.append(topic.documents[0].text)
        sentences += sum(bool(each.strip()) for each in sentencex.segment("en", texts[-1]))
        if sentences >= SENTENCES:
            break
    start = time.process_time()
    summary = nutgraf.summarize(texts, method="lexrank", words=words, group="none")
    seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return (
        f"{sentences:,} sentences to {len(summary.text.split()):,} words: "
        f"{seconds:.1f} s, peak memory {peak / 1024:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds topics/ and training/")
    data = parser.parse_args().data
    topics = list(read_topics(data / "topics" / "tac2010-a.jsonl"))
    systems = {
        "sumy LexRank": sumy_lexrank(),
        "lexrank": lambda topic: ours(topic, None),
        "lexrank, with the query": lambda topic: ours(topic, topic.query),
    }
    passes = [{name: milliseconds(run, topics) for name, run in systems.items()} for _ in range(PASSES)]
    best = {name: min(times[name] for times in passes) for name in systems}
    for name, each in best.items():
        print(f"{name}: {each:.1f} ms a topic, {best['sumy LexRank'] / each:.1f} times sumy's speed")
    for words in 100, "10%":
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            print(fresh.submit(large_pile, data, words).result())


if __name__ == "__main__":
    main()
