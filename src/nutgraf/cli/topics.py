"""`nutgraf topics`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from nutgraf.cli.console import warn
from nutgraf.cli.options import Output
from nutgraf.cli.progress import progress


def topics(
    nist_file: Path,
    /,
    *,
    corpus: Annotated[list[Path], Parameter(consume_multiple=True, negative=())],
    output: Output,
    references: Path | None = None,
) -> int:
    """Make a topics file from NIST's files, so that the corpus is searched only once.

    Each set of documents becomes one line of JSON, and set B gets set A as known. A document that cannot
    be found is named with the paths that were tried, the rest are written, and the exit status is 1.

    ```
    nutgraf topics tac2010.xml --corpus aquaint aquaint2 --references models --output tac2010.jsonl
    ```

    Parameters
    ----------
    nist_file
        A TAC or DUC topics file.
    corpus
        One or more folders in the AQUAINT, AQUAINT-2, Gigaword or DUC layout.
    output
        The JSON Lines file to write. A name that ends in .gz is gzipped.
    references
        A folder of model summaries with NIST's names, such as D1001-A.M.100.A.B.
    """
    from nutgraf.corpora.assemble import assemble
    from nutgraf.corpora.jsonl import check_output, encode, write_lines

    check_output(output, nist_file)
    with progress("Documents found") as advance:
        rows, faults = assemble(nist_file, corpus, references, advance)
    write_lines(output, map(encode, rows))
    for fault in faults:
        warn(fault)
    return 1 if faults else 0
