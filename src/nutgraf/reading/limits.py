"""The stated limits: well above real use, and low enough that a hostile file costs little."""

from nutgraf.errors import InputError

MB = 1_000_000

FILE_BYTES = 100 * MB  # of a file or a download, also once unpacked
WORDS = 10_000_000  # in all that one call reads
LINES = 2_000_000  # of one file
NESTING = 200  # folders, HTML elements, JSON values, mail parts
FETCH_SECONDS = 30  # for one address, from the first byte sent to the last received

ROWS = 500_000  # of a table, records of JSON, or messages of a mailbox
CELLS = 20_000_000  # counted by their separators
PDF_PAGES = 5_000
PDF_CHARACTERS = 20 * MB
WORD_XML_BYTES = 40 * MB
HTML_TAGS = 500_000

# These parsers are far slower than a disk.
MARKDOWN_CHARACTERS = 5 * MB
MARKDOWN_LINES = 200_000
MARKDOWN_NESTING = 40
MARKDOWN_OPEN_BRACKETS = 10_000
RST_CHARACTERS = 2 * MB
# These two cost time in the square of their length.
RST_PARAGRAPH = 20_000
MAIL_HEADER = 10_000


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
