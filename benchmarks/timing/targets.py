"""The ratios that nutgraf is held to, each beside its limit."""

import sys
from collections.abc import Iterator
from itertools import accumulate

import sentencex

from sample_files import FORMATS
from timing.bench import Bench, Cost
from timing.limits import largest
from timing.tables import cell, duration, table

_MEGABYTES = 2_000
_GROWTH = 12


def targets(bench: Bench) -> None:
    table("Against a peer:", ["", "time", "the peer's", "ratio", "limit", "met"], _against_peers(bench))
    table(
        f"Ten times the input, for at most {_GROWTH} times the time and memory, and within 2 GB:",
        ["", "from", "to", "time ratio", "memory ratio", "met"],
        _growth(bench),
    )
    table("`lexrank`, within 2 GB:", ["sentences", "budget", "cost", "met"], _lexrank(bench))


def _against_peers(bench: Bench) -> Iterator[list[str]]:
    # In turns, so that a busy spell of the machine falls on all alike.
    systems = [("coverage", {}), ("coverage", {"strings": True}), ("lede", {})]
    turns = [
        [bench.summarizing(name, 10, n, **options).seconds for name, options in systems] for n in range(3)
    ]
    whole, strings, lede = map(min, zip(*turns, strict=True))
    yield _ratio(f"warm, a topic of {bench.topic_set} with its query, against lede", whole, lede, 1)
    yield _ratio("the same as bare strings, as lede gets it", strings, lede, 1)

    folder = bench.folders("txt", 10) / "0"
    turns = [
        [
            bench.cold("summarize", folder, repeats=1).seconds,
            bench.cold("--help", repeats=1).seconds,
            bench.cold("-c", "import numpy", repeats=1, program=sys.executable).seconds,
        ]
        for _ in range(10)
    ]
    summarize, usage, numpy = map(min, zip(*turns, strict=True))
    yield _ratio("cold `summarize` on ten text files, against `import numpy`", summarize, numpy, 4)
    yield _ratio("cold `--help`, against `import numpy`", usage, numpy, 2)


def _growth(bench: Bench) -> Iterator[list[str]]:
    sizes = 1_000, 10_000
    yield _grown(
        "the default method, 1,000 to 10,000 documents", *(bench.summarizing("coverage", n) for n in sizes)
    )
    for suffix in FORMATS:
        size = largest(bench, suffix)
        costs = bench.reading(suffix, size // 10), bench.reading(suffix, size)
        yield _grown(f"reading .{suffix}, {size // 10:,} to {size:,} documents", *costs)
    for size, label in (10, "one topic"), (1_000, "1,000 documents"):
        costs = (bench.summarizing("coverage", size, words=words) for words in (200, 2_000))
        yield _grown(f"`--words` 200 to 2000, {label}", *costs)


def _lexrank(bench: Bench) -> Iterator[list[str]]:
    totals = accumulate(
        sum(bool(each.strip()) for each in sentencex.segment("en", text)) for text in bench.bulk
    )
    size, sentences = next((size, total) for size, total in enumerate(totals, 1) if total >= 50_000)
    for words in 100, "10%":
        cost = bench.summarizing("lexrank", size, words=words, group="none")
        yield [f"{sentences:,}", f"`--words {words}`", cell(cost), _verdict(cost.megabytes <= _MEGABYTES)]


def _ratio(label: str, ours: float, theirs: float, limit: int) -> list[str]:
    ratio = ours / theirs
    return [label, duration(ours), duration(theirs), f"{ratio:.2f}", str(limit), _verdict(ratio <= limit)]


def _grown(label: str, small: Cost, large: Cost) -> list[str]:
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    met = max(time, memory) <= _GROWTH and large.megabytes <= _MEGABYTES
    return [label, cell(small), cell(large), f"{time:.1f}", f"{memory:.1f}", _verdict(met)]


def _verdict(met: bool) -> str:
    return "yes" if met else "**no**"
