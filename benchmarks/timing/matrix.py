"""Every method, reader, output format and evaluation command, through each interface and at each size."""

from collections.abc import Callable, Iterator
from statistics import fmean
from typing import get_args

from rouge_speed import NIST_FLAGS, write_config

from nutgraf.rendering.formats import Format

from sample_files import FORMATS
from timing.bench import SIZES, Bench, Cost
from timing.limits import largest
from timing.limits import methods as method_names
from timing.systems import PEERS
from timing.tables import cell, duration, table

_PROFILES = ["nist", "ling573", "cnndm"]
_LEFT_OUT = "not run"


def methods(bench: Bench) -> None:
    rows = ([name, *_by_size(bench, name, bench.summarizing)] for name in [*method_names(), *PEERS])
    table("`nutgraf.summarize` and the peers, warm:", ["", *SIZES.values()], rows)


def commands(bench: Bench) -> None:
    def row(method: str) -> list[str]:
        batch = _batch(bench, bench.topics(10), "--method", method, "--workers", 1)
        if method == "oracle":  # it needs references, which only a topics file has
            return [method, "", "", cell(batch)]
        return [method, *(cell(_summarize(bench, size, "--method", method)) for size in (1, 10)), cell(batch)]

    heads = ["", "`summarize`, one article", "`summarize`, one topic", f"`batch`, {len(bench.rows)} topics"]
    table("Whole commands, cold:", heads, map(row, method_names()))

    def large(size: int) -> list[str]:
        tens = bench.write(f"tens-{size}.jsonl", (bench.pile(start, 10) for start in range(0, size, 10)))
        runs = [_summarize(bench, size), *(_batch(bench, tens, "--workers", count) for count in (1, 2))]
        return [SIZES[size], *map(cell, runs)]

    heads = ["", "`summarize`, to one brief", "`batch`, ten to a topic", "the same with 2 workers"]
    table("The default method in bulk, cold:", heads, map(large, (1_000, 10_000)))


def readers(bench: Bench) -> None:
    def row(suffix: str) -> list[str]:
        cold = bench.cold("summarize", bench.folders(suffix, 10) / "0")
        return [f".{suffix}", *_by_size(bench, suffix, bench.reading), cell(cold)]

    table("`nutgraf.read`, warm:", ["", *SIZES.values(), "cold `summarize`, one topic"], map(row, FORMATS))


def outputs(bench: Bench) -> None:
    formats = get_args(Format)
    sizes = [size for size in SIZES if size <= largest(bench, "outputs")]
    times = [bench.warm("render", bench.topics(size), formats=formats).times for size in sizes]
    rows = (
        [
            format,
            *(duration(fmean(each[number :: len(formats)])) for each in times),
            cell(_summarize(bench, 10, "--format", format)),
        ]
        for number, format in enumerate(formats)
    )
    table(
        "Writing a finished brief, warm:", ["", *map(SIZES.get, sizes), "cold `summarize`, one topic"], rows
    )


def evaluation(bench: Bench) -> None:
    table("Evaluation:", ["", "input", "cost"], _evaluations(bench))


def _evaluations(bench: Bench) -> Iterator[list[str]]:
    # What is scored is each topic's first reference: only the time is of interest.
    topics, texts = bench.topics(10), {row["id"]: row["references"] for row in bench.rows}
    run = bench.write("people.jsonl", ({"id": id, "text": first} for id, (first, *_) in texts.items()))
    whole_run = f"{len(texts)} summaries"
    for profile in _PROFILES:
        yield [
            f"`nutgraf.rouge`, warm, `{profile}`",
            "1 summary",
            cell(bench.warm("rouge", topics, profile=profile)),
        ]
    for option in [*(f"--profile {profile}" for profile in _PROFILES), "--format html"]:
        yield [f"`evaluate {option}`", whole_run, cell(bench.cold("evaluate", topics, run, *option.split()))]

    (folder := bench.scratch / "rouge").mkdir(exist_ok=True)
    config = write_config(folder, [(first, others) for first, *others in texts.values()], jackknife=True)
    yield ["`rouge`, with NIST's flags", whole_run, cell(bench.cold("rouge", *NIST_FLAGS, config))]

    pyramids = bench.data / "nist/pyramids/duc2006"
    pans = sorted((pyramids / "pans").glob("*.pan"))
    yield ["`pyramid score`", f"{len(pans)} summaries", cell(bench.cold("pyramid", "score", *pans))]
    estimate = bench.cold("pyramid", "estimate", pyramids / "D0601.pyr", *sorted(folder.glob("*.peer")))
    yield ["`pyramid estimate`", whole_run, cell(estimate)]


def _by_size(bench: Bench, name: str, measure: Callable[[str, int], Cost]) -> list[str]:
    return [cell(measure(name, size)) if size <= largest(bench, name) else _LEFT_OUT for size in SIZES]


def _summarize(bench: Bench, size: int, *options: object) -> Cost:
    return bench.cold("summarize", bench.folders("txt", size) / "0", *options, repeats=2 if size <= 10 else 1)


def _batch(bench: Bench, topics: object, *options: object) -> Cost:
    return bench.cold(
        "batch", topics, "--output", bench.scratch / "run.jsonl", "--overwrite", *options, repeats=1
    )
