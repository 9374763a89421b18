"""Time nutgraf and its peers, and print the tables of docs/speed.md.

    pip install '.[bench,neural]'
    python benchmarks/speed.py DATA [SECTION...]

The sections are targets, quality, methods, commands, readers, outputs and evaluation; all by default.
"""

import os
import platform
import re
import sys
import time
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from arguments import data_parser
from timing import matrix
from timing.bench import Bench
from timing.quality import quality
from timing.targets import targets

SECTIONS = {
    "targets": targets,
    "quality": quality,
    "methods": matrix.methods,
    "commands": matrix.commands,
    "readers": matrix.readers,
    "outputs": matrix.outputs,
    "evaluation": matrix.evaluation,
}
PLOT = Path(__file__).parent.parent / "docs/rouge-against-time.png"


def describe(bench: Bench) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", cpuinfo.read_text() if cpuinfo.exists() else "")
    libraries = ", ".join(f"{name} {version(name)}" for name in ("nutgraf", "numpy", "lede", "sumy", "summa"))
    words = [sum(len(text.split()) for text in bench.bulk[:size]) for size in (1_000, 10_000)]
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}; {libraries}.\n"
        f"Times are {'CPU time on one thread' if bench.cpu else 'by the clock'}. "
        f"Topics are from {bench.topic_set}. "
        f"1,000 documents are {words[0]:,} words, and 10,000 are {words[1]:,}."
    )


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", default=list(SECTIONS))
    parser.add_argument("--topics", default="tac2010-a", help="another English set with 100-word references")
    parser.add_argument("--plot", type=Path, default=PLOT, help="where the section `quality` draws")
    parser.add_argument("--full", action="store_true", help="give the slow methods and readers every size")
    parser.add_argument("--cpu", action="store_true", help="count CPU time on one thread, on a busy machine")
    given = parser.parse_intermixed_args()
    if unknown := set(given.sections) - set(SECTIONS):
        parser.error(f"no section {', '.join(sorted(unknown))}; choose from: {', '.join(SECTIONS)}")

    if given.cpu:
        os.environ["OMP_NUM_THREADS"] = "1"  # NumPy's idle threads spin, which would count as work

    with TemporaryDirectory() as scratch:
        bench = Bench(given.data, given.topics, Path(scratch), given.plot, given.cpu, given.full)
        print(describe(bench))
        for name in given.sections:
            start = time.perf_counter()
            print(f"\n### {name.capitalize()}")
            SECTIONS[name](bench)
            print(f"{name} took {time.perf_counter() - start:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
