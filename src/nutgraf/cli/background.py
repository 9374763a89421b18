"""`nutgraf background`."""

from pathlib import Path

from nutgraf.cli.console import warn
from nutgraf.cli.options import Output
from nutgraf.cli.progress import progress


def background(*corpus: Path, output: Output, language: str | None = None, column: str | None = None) -> None:
    """Count the words of a corpus, so that the classic methods know which are common in your field.

    Without such counts they use general word frequencies. A corpus of any size is read in bounded
    memory, and a file that cannot be read is named and passed over.

    ```
    nutgraf background archive/ --output archive.npz
    nutgraf summarize reports/ --method signature --background archive.npz
    ```

    Parameters
    ----------
    corpus
        Files or folders, in any format that `nutgraf read` takes.
    output
        The file of counts to write.
    language
        A code such as en, de or zh. Detected from the first documents unless given.
    column
        The column of a table, or the field of JSON records, that holds the text.
    """
    from nutgraf.training.background import build_background

    with progress("Documents counted") as advance:
        counts = build_background(
            corpus, output, language=language, column=column, warn=warn, advance=advance
        )
    warn(
        f"{output}: {counts.documents:,} documents in the language {counts.language}, "
        f"{counts.tokens:,} words, {len(counts.stems):,} terms"
    )
