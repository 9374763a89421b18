"""What `evaluate` reads: topics, and any system's runs as JSON Lines or NIST-named files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from nutgraf.corpora.summary_names import SummaryName
from nutgraf.corpora.topics import Row, Topic, make_topic, read_rows
from nutgraf.errors import InputError
from nutgraf.evaluation.layout import some
from nutgraf.files import read_lines


@dataclass(frozen=True, slots=True)
class Run:
    """One system's summaries by topic id, and why it has none for the topics on which it failed."""

    name: str
    texts: dict[str, str] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)


def read_judged_topics(
    path: Path, words: int | None, language: str | None, warn: Callable[[str], object]
) -> list[Topic]:
    """The topics that have references, without their documents. `words` and `language` override theirs."""
    topics: dict[str, Topic] = {}

    def add(row: Row) -> None:
        if "text" in row and "references" not in row:
            raise InputError("this is a summary, not a topic; name the topics file first, then the runs")
        topic = make_topic({**row, "documents": [], "known": []})
        if topic.id in topics:
            raise InputError(f"a second topic with the id {topic.id}")
        topics[topic.id] = replace(
            topic,
            references=tuple(filter(str.strip, topic.references)),
            words=topic.words if words is None else words,
            language=language or topic.language,
        )

    _for_each_row(path, add)
    unjudged = [topic.id for topic in topics.values() if not topic.references]
    if len(unjudged) == len(topics):
        raise InputError(f'{path}: no topic has "references" to score against; see `nutgraf topics --help`')
    if unjudged:
        warn(f"{path}: no references, so not scored: {some(unjudged)}")
    return [topic for topic in topics.values() if topic.references]


def read_runs(path: Path, warn: Callable[[str], object]) -> list[Run]:
    """The run in a file, or each system's in a folder."""
    runs = _read_folder(path, warn) if path.is_dir() else [_read_lines(path)]
    if not any(run.texts or run.errors for run in runs):
        named = " with a name like D1001-A.M.100.A.1" if path.is_dir() else ""
        raise InputError(f"{path}: holds no summaries{named}")
    return runs


def gaps(run: Run, topics: Sequence[Topic]) -> list[str]:
    """A line for each way in which a run and the topics do not line up."""
    ids = {topic.id: None for topic in topics}
    found = {
        "no summary, so scored as zero": [each for each in ids if each not in run.texts],
        "not among the topics with references, so not scored": [
            each for each in run.texts if each not in ids
        ],
    }
    return [f"{run.name}: {what}: {some(which, 10)}" for what, which in found.items() if which]


def _for_each_row(path: Path, take: Callable[[Row], None]) -> None:
    for _ in read_rows(path, take):
        pass


def _read_lines(path: Path) -> Run:
    run = Run(str(path))
    _for_each_row(path, partial(_add, run))
    return run


def _add(run: Run, row: Row) -> None:
    topic = str(row["id"])
    if topic in run.texts or topic in run.errors:
        raise InputError(f"a second summary of topic {topic}")
    if row.get("error"):
        run.errors[topic] = str(row["error"])
    elif isinstance(row.get("text"), str):
        run.texts[topic] = row["text"]
    else:
        raise InputError('a summary needs a "text", a string')


def _read_folder(folder: Path, warn: Callable[[str], object]) -> list[Run]:
    files = [file for file in sorted(folder.iterdir()) if not file.name.startswith(".")]
    names = {file: name for file in files if (name := SummaryName.parse(file.name))}
    # People's summaries that lie beside systems' are the references, not a run.
    names = {file: name for file, name in names.items() if not name.is_reference} or names
    if names and (others := [file.name for file in files if file not in names]):
        warn(f"{folder}: not named as a system's summary, so not scored: {some(others)}")
    authors = sorted({name.author for name in names.values()}, key=lambda author: (len(author), author))
    runs = {author: Run(f"{folder}#{author}" if len(authors) > 1 else str(folder)) for author in authors}
    for file, name in names.items():
        if name.topic in runs[name.author].texts:
            raise InputError(f"{file}: a second summary of topic {name.topic} by system {name.author}")
        runs[name.author].texts[name.topic] = "".join(read_lines(file))
    return list(runs.values())
