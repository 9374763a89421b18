"""CNN/DailyMail `.story` files: an article, and then its highlights."""

from collections.abc import Iterator
from pathlib import Path

from nutgraf.corpora.topics import Topic
from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.files import read_lines

_MARK = "@highlight"


def is_story(path: Path) -> bool:
    """Whether the file is named as a story is."""
    return path.suffix.lower() == ".story"


def read_stories(path: Path) -> Iterator[Topic]:
    """Stream one story, or all under a folder in order of name, passing over any with no article."""
    files = sorted(filter(is_story, path.rglob("[!.]*"))) if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: holds no .story files")
    for file in files:
        lines = [line for line in map(str.strip, read_lines(file)) if line]
        cut = lines.index(_MARK) if _MARK in lines else len(lines)
        highlights = "\n".join(line for line in lines[cut:] if line != _MARK)
        if cut:
            # A paragraph for each line, since captions and subheadings often lack a final stop.
            article = Document(file.stem, "\n\n".join(lines[:cut]))
            yield Topic(file.stem, (article,), references=(highlights,) if highlights else ())
