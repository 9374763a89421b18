from functools import cache
from pathlib import Path

import pytest

import nutgraf


@pytest.fixture(scope="session")
def story():
    """Read a folder of tests/stories, such as "court" or "court/first"."""
    return cache(lambda name: tuple(nutgraf.read(Path(__file__).parents[1] / "stories" / name)))
