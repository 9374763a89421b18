"""`nutgraf train`."""

import sys
from pathlib import Path

from nutgraf.cli.console import warn
from nutgraf.cli.options import Assignments, Output, parse_assignments


def train(
    method: str,
    /,
    *topics: Path,
    output: Output,
    validation: Path | None = None,
    vectors: Path | None = None,
    assignments: Assignments = None,
) -> None:
    """Fit a method's weights to documents and the summaries that people wrote of them.

    ```
    nutgraf train regression topics.jsonl --validation held-out.jsonl --output mine.npz
    ```

    Then use them with `nutgraf summarize reports/ --method regression --model mine.npz`.

    Parameters
    ----------
    method
        coverage, logistic, regression or neural.
    topics
        Topics files with references, or folders of CNN/DailyMail .story files.
    output
        The file of weights to write.
    validation
        Topics that are not trained on, to measure the weights with. Not for coverage.
    vectors
        Word vectors in GloVe's text format, for neural.
    assignments
        A trainer's own parameter as NAME=VALUE, such as limit=3000.
    """
    from nutgraf.training import trainers
    from nutgraf.training.request import TrainingRequest

    settings = parse_assignments(assignments)
    progress = warn if sys.stderr.isatty() else lambda message: None
    trainers.train(method, TrainingRequest(topics, output, validation, vectors, settings, warn, progress))
