from pathlib import Path

import pytest

import nutgraf


@pytest.fixture(scope="session")
def court():
    """Nine invented reports of a trial, from January to June 2026."""
    return tuple(nutgraf.read(Path(__file__).parents[1] / "stories/court"))


@pytest.fixture(scope="session")
def recall():
    """Nine invented reports of a product recall in May 2026."""
    return tuple(nutgraf.read(Path(__file__).parents[1] / "stories/recall"))
