"""The `nutgraf` command: its subcommands, and how it ends."""

import sys

from cyclopts import App

from nutgraf.errors import InputError

app = App(name="nutgraf", help="Turn a pile of documents into a short brief that cites every sentence.")

# Named by import path, so that a command loads only its own code.
app.command(
    "nutgraf.cli.summarize:summarize", name="summarize", help="Write a cited brief of files or folders."
)
app.command("nutgraf.cli.read:read", name="read", help="Show each document as it was read.")
app.command("nutgraf.cli.batch:batch", name="batch", help="Summarize every topic of a topics file.")
app.command("nutgraf.cli.topics:topics", name="topics", help="Make a topics file from NIST's files.")
app.command("nutgraf.cli.evaluate:evaluate", name="evaluate", help="Score runs against references.")
app.command("nutgraf.cli.rouge:app", name="rouge", help="Do what ROUGE-1.5.5.pl does, byte for byte.")
app.command("nutgraf.cli.pyramid:app", name="pyramid", help="Score summaries by the Pyramid method.")
app.command("nutgraf.cli.train:train", name="train", help="Fit a method's weights.")
app.command("nutgraf.cli.background:background", name="background", help="Count the words of a corpus.")


def main() -> None:
    """Run the command line. A command returns its exit status, or nothing for 0."""
    try:
        app()
    except InputError as error:
        sys.stderr.write(f"nutgraf: {error}\n")
        sys.exit(2)
