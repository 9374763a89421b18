"""Training examples, from topics files and `.story` folders alike."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from nutgraf.corpora.stories import is_story, read_stories
from nutgraf.corpora.topics import Topic, read_topics


def read_examples(paths: Iterable[Path | str]) -> Iterator[Topic]:
    """Stream the topics of each path in turn. A story is a topic with one document and one reference."""
    for path in map(Path, paths):
        yield from read_stories(path) if path.is_dir() or is_story(path) else read_topics(path)
