"""The table of subcommands. Each is named by import path, so that running one loads only its own code."""

import sys
from typing import Literal

from cyclopts import App, CycloptsError, Group

from nutgraf.errors import InputError

_HELP = """Turn a pile of documents into a short brief that cites every sentence.

  nutgraf summarize reports/
  nutgraf summarize reports/ --words 200 --output brief.html
  nutgraf summarize --help"""

_BRIEFS = Group("Briefs", sort_key=0)
_EXPERIMENTS = Group("Experiments", sort_key=1)
_OTHER = Group("Other", sort_key=2)

_COMMANDS = [
    (_BRIEFS, "summarize", "summarize:summarize", "Write a cited brief of files or folders."),
    (_BRIEFS, "read", "read:read", "Show each document as it was read."),
    (_BRIEFS, "batch", "batch:batch", "Summarize every topic of a topics file."),
    (_EXPERIMENTS, "topics", "topics:topics", "Make a topics file from NIST's files."),
    (_EXPERIMENTS, "evaluate", "evaluate:evaluate", "Score runs against references."),
    (_EXPERIMENTS, "rouge", "rouge:app", "Do what ROUGE-1.5.5.pl does, byte for byte."),
    (_EXPERIMENTS, "pyramid", "pyramid:app", "Score summaries by the Pyramid method."),
    (_EXPERIMENTS, "train", "train:train", "Fit a method's weights."),
    (_EXPERIMENTS, "background", "background:background", "Count the words of a corpus."),
    (_OTHER, "completion", "commands:completion", "Print a script for tab completion in your shell."),
]


def run(arguments: list[str]) -> None:
    """Run the command that the arguments name, and exit with the status that it returns."""
    named = arguments[0] if arguments and not arguments[0].startswith("-") else None
    try:
        _app(named)(arguments, print_error=False, exit_on_error=False)
    except CycloptsError as error:
        command = " ".join(["nutgraf", *(error.command_chain or ())])
        raise InputError(f"{error} See `{command} --help`.") from error


def completion(shell: Literal["bash", "zsh", "fish", "powershell"], /) -> None:
    """Print a script for tab completion in your shell.

    For bash, put this line in ~/.bashrc:

    ```
    eval "$(nutgraf completion bash)"
    ```

    Parameters
    ----------
    shell
        The shell that will run the script.
    """
    sys.stdout.write(_app(None).generate_completion(shell=shell))


def _app(named: str | None) -> App:
    # The first page has no markup, and loading a Markdown parser would take a fifth of its time.
    help_format: Literal["markdown", "plaintext"] = "markdown" if named else "plaintext"
    app = App(name="nutgraf", help=_HELP, help_format=help_format, group_commands=_OTHER)
    for order, (group, name, target, purpose) in enumerate(_COMMANDS):
        # The one-line purpose would replace the named function's own, longer help.
        listed = None if name == named and not target.endswith(":app") else purpose
        app.command(f"nutgraf.cli.{target}", name=name, help=listed, group=group, sort_key=order)
    return app
