"""A run's settings: checked once before any topic, and recorded so that a run is resumed only as itself."""

import hashlib
from importlib.metadata import version
from pathlib import Path
from typing import Any

from nutgraf.batch.job import FILE_OPTIONS, Job


def check(job: Job) -> None:
    """Raise InputError for options that would fail every topic."""
    from nutgraf.options import Options
    from nutgraf.selection.methods import prepare

    prepare(Options(**job.keywords))


def describe(job: Job) -> dict[str, Any]:
    """All that a topic's result depends on, but the topic. Files count by their contents, not their names."""
    settings = {"nutgraf": version("nutgraf"), **job.keywords}
    settings["settings"] = dict(sorted(settings.get("settings", {}).items()))
    for name in FILE_OPTIONS:
        if name in settings:
            with Path(settings[name]).open("rb") as file:
                settings[name] = _short(hashlib.file_digest(file, "sha256").hexdigest())
    if job.known:
        known = [(document.text, document.headline, document.date, document.blocks) for document in job.known]
        settings["known"] = _short(hashlib.sha256(ascii(known).encode()).hexdigest())
    return dict(sorted(settings.items()))


def _short(digest: str) -> str:
    return f"sha256:{digest[:16]}"
