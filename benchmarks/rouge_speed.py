"""Time nutgraf's ROUGE beside the Perl script and two ports, on a seeded sample of DUC 2006 summaries.

    .ci/install-rouge && pip install '.[bench]'
    python benchmarks/rouge_speed.py DATA

Every timing is a fresh process, and the best of its repeats.
"""

import importlib.util
import json
import os
import random
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from xml.sax.saxutils import escape

from nutgraf.corpora.topics import read_topics
from nutgraf.files import read_lines

from arguments import data_parser
from markdown_tables import print_head, print_row
from timing.processes import NUTGRAF, run

NIST_FLAGS = "-n 4 -w 1.2 -m -2 4 -u -c 95 -r 1000 -f A -p 0.5 -t 0 -a -d".split()  # noqa: SIM905
Sample = Sequence[tuple[str, Sequence[str]]]

# What the ports share with nutgraf: stemmed ROUGE-1, -2 and summary-level L, against one reference.
PORT = """
from {module} import rouge_scorer
scorer = rouge_scorer.RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True)
score = lambda text, reference: scorer.score(reference, text)["rouge2"].recall
"""
OURS = """
from nutgraf import rouge
score = lambda text, reference: rouge(text, [reference], "cnndm", language="en")["ROUGE-2"].recall
"""
LOOP = """
import json, sys, time
pairs = json.load(sys.stdin)
start = time.perf_counter()
recalls = [score(text, reference) for text, reference in pairs]
print(json.dumps([time.perf_counter() - start, recalls]))
"""


def perl_command() -> list[str]:
    home = Path(os.environ.get("ROUGE_HOME") or Path.home() / ".cache/nutgraf/rouge")
    if not (home / "ROUGE-1.5.5.pl").is_file():
        sys.exit("the Perl script is not installed; run .ci/install-rouge")
    return ["perl", str(home / "ROUGE-1.5.5.pl"), "-e", str(home / "data")]


def write_config(folder: Path, sample: Sample, jackknife: bool) -> str:
    """Write the texts and a config for them, and give its path."""
    evaluations = []
    for number, (text, references) in enumerate(sample):
        for name, content in [("peer", text), *enumerate(references)]:
            (folder / f"{number}.{name}").write_text(content, "utf-8")
        for left_out in range(len(references)) if jackknife else [None]:
            models = [f'<M ID="{n}">{number}.{n}</M>' for n in range(len(references)) if n != left_out]
            evaluations.append(
                f'<EVAL ID="D{number}-{left_out}"><PEER-ROOT>{escape(str(folder))}</PEER-ROOT>'
                f'<MODEL-ROOT>{escape(str(folder))}</MODEL-ROOT><INPUT-FORMAT TYPE="SPL"/>'
                f'<PEERS><P ID="1">{number}.peer</P></PEERS><MODELS>{"".join(models)}</MODELS></EVAL>'
            )
    config = folder / "config.xml"
    config.write_text(f"<ROUGE_EVAL>{''.join(evaluations)}</ROUGE_EVAL>", "utf-8")
    return str(config)


def race_perl(sample: Sample, repeats: int) -> None:
    print_head(["config", "Perl, s", "nutgraf rouge, s", "times as fast", "output"])
    for name, jackknife in [("jackknifed, as NIST ran it", True), ("all references at once", False)]:
        with tempfile.TemporaryDirectory() as folder:
            arguments = [*NIST_FLAGS, write_config(Path(folder), sample, jackknife)]
            theirs, *_, expected = run([*perl_command(), *arguments], repeats)
            ours, *_, printed = run([NUTGRAF, "rouge", *arguments], repeats)
        output = "identical" if printed == expected else "DIFFERS"
        print_row([name, f"{theirs:.1f}", f"{ours:.2f}", f"{theirs / ours:.1f}", output])


def race_ports(sample: Sample, repeats: int) -> None:
    pairs = json.dumps([(text, reference) for text, references in sample for reference in references])
    programs = {"nutgraf": OURS}
    for module in ("rouge_score", "rouge_score_rs"):
        if importlib.util.find_spec(module):
            programs[module.replace("_", "-")] = PORT.format(module=module)
        else:
            print(f"{module} is not installed", file=sys.stderr)
    print_head(["library", "scoring, s", "whole process, s", "ROUGE-2 recalls that are the script's"])
    exact = None
    for name, program in programs.items():
        whole, *_, printed = run([sys.executable, "-c", program + LOOP], repeats, pairs)
        scoring, recalls = json.loads(printed)
        exact = exact or recalls  # nutgraf's, which the first table checks against the script
        same = sum(round(recall, 5) == expected for recall, expected in zip(recalls, exact, strict=True))
        print_row([name, f"{scoring:.3f}", f"{whole:.2f}", f"{same} of {len(recalls)}"])


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--peers", type=int, default=50)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    references = {topic.id: topic.references for topic in read_topics(options.data / "topics/duc2006.jsonl")}
    peers = map(json.loads, read_lines(options.data / "nist/duc2006-peers.jsonl"))
    systems = [(peer["text"], references[peer["id"]]) for peer in peers if peer["system"].isdigit()]
    sample = random.Random(0).sample(systems, options.peers)
    race_perl(sample, options.repeats)
    race_ports(sample, options.repeats)


if __name__ == "__main__":
    main()
