"""`nutgraf rouge`: a stand-in for ROUGE-1.5.5.pl."""

import os
import sys
from typing import Annotated

from cyclopts import App, Parameter

from nutgraf.cli.console import warn

HELP = """It takes the script's flags and files, and prints the same bytes.

  nutgraf rouge -n 2 -m -2 4 -u -a config.xml   every system in an XML config
  nutgraf rouge -n 2 -m -z SPL list.txt         lines of: SUMMARY REFERENCE...

Measures
  -n N       ROUGE-1 to ROUGE-N
  -x         no ROUGE-L
  -w W       ROUGE-W with this weight, usually 1.2
  -2 GAP     ROUGE-S; -1 for any gap. With -u, ROUGE-SU instead; with -U, both
Text
  -m         stem
  -s         drop stop words
  -l WORDS   cut summaries and references to this many words; or -b BYTES
  -z FORMAT  CONFIG lists files in format SPL (a sentence a line), SEE or ISI
Scores
  -a         all systems; or name one after CONFIG
  -f A|B     pool the references (A, the default), or take the best (B)
  -p ALPHA   the weight of precision in F (0.5)
  -t 0|1|2   average the scores (0), pool the counts (1), or print them (2)
  -c LEVEL   confidence level (95), from -r RESAMPLES (1000)
  -d         print each evaluation's scores too

-e DIR is accepted and not needed. -3, -M and -v are refused.
Like the script, this reads only ASCII. For other languages, for significance
tests, or to score a folder of summaries with no config, use nutgraf evaluate.
"""

app = App(
    name="rouge",
    help_epilogue=HELP,
    help_format="plaintext",
    help_flags=["--help", "-h", "-H"],
    usage="Usage: nutgraf rouge [FLAGS] CONFIG [SYSTEM]",
    version_flags=[],
)


@app.default
def rouge(*arguments: Annotated[str, Parameter(allow_leading_hyphen=True, show=False)]) -> None:
    """Hand the arguments over unparsed, since they follow the script's rules."""
    from nutgraf.evaluation.script.flags import parse_flags
    from nutgraf.evaluation.script.scoring import run

    lines = list(run(parse_flags(arguments), warn))
    sys.stdout.buffer.writelines(os.fsencode(f"{line}\n") for line in lines)
