"""The stated limits: well above real use, and low enough that a hostile file costs little."""

from nutgraf.errors import InputError

MB = 1_000_000

FILE_BYTES = 100 * MB  # of a file or a download, also once unpacked
# These parsers are far slower than a disk.
MARKUP_CHARACTERS = 10 * MB  # of Markdown, or of HTML less its scripts and styles
PDF_CHARACTERS = 20 * MB
RST_CHARACTERS = 2 * MB
RST_PARAGRAPH = 20_000  # docutils takes time in the square of this
WORDS = 10_000_000  # in all that one call reads
LINES = 2_000_000  # of one file
ROWS = 500_000  # of a table, or records of JSON
MAIL_HEADER = 10_000  # of one that describes a part, for the same reason
PAGES = 5_000  # of a PDF
NESTING = 200  # folders in folders, and the levels of lists, elements and mail parts
MARKDOWN_NESTING = 40  # its parser spends time on each bracket in proportion to this
FETCH_SECONDS = 30  # for one address, from the first byte sent to the last received


def check(amount: int, limit: int, what: str) -> None:
    """Refuse an amount that is past its limit."""
    if amount > limit:
        raise InputError(f"over the limit of {limit:,} {what}")


def too_deep(limit: int = NESTING) -> InputError:
    """The error for anything that is nested past the limit."""
    return InputError(f"nested too deeply (the limit is {limit} levels)")


def count_words(text: str) -> int:
    """About how many words there are, without copying the text. Unspaced text counts by its length."""
    return max(text.count(" ") + text.count("\n") - text.count("  ") * 2, len(text) // 10)
