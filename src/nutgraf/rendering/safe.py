"""Text from documents and file names, made safe to show."""

import re

_BIDI = "\u202a-\u202e\u2066-\u2069"  # these make text read in another order than it was written
_UNSAFE = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029{_BIDI}\ud800-\udfff]")
_DIRECTION = re.compile(f"[{_BIDI}]")


def visible(text: str) -> str:
    """Spell out control characters and undecodable bytes, and drop overrides of direction."""
    return _UNSAFE.sub(_spell, _DIRECTION.sub("", text))


def one_line(text: str) -> str:
    """The text as `visible` gives it, on a single line."""
    return " ".join(visible(text).split())


def json_escaped(json: str) -> str:
    """The same JSON, with every character that could act on a terminal written as an escape."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", json)


def _spell(match: re.Match[str]) -> str:
    return " " if match[0].isspace() else match[0].encode("unicode_escape").decode()
