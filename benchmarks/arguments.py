"""The command line that the benchmarks share."""

import argparse
from pathlib import Path


def described(usage: str) -> argparse.ArgumentParser:
    """A parser whose help is a script's docstring, laid out as it was written."""
    return argparse.ArgumentParser(description=usage, formatter_class=argparse.RawDescriptionHelpFormatter)


def data_parser(usage: str) -> argparse.ArgumentParser:
    """A parser whose first argument is the data folder."""
    parser = described(usage)
    parser.add_argument("data", type=Path, metavar="DATA", help="the folder that holds topics/ and the rest")
    return parser
