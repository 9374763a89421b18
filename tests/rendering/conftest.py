import datetime as dt

import pytest

from nutgraf.documents import Skipped
from nutgraf.summary import CitedSentence, Source, Summary


def _cite(source, whole, /, *parts, **fields):
    """Quote `parts` of the sentence `whole`, or all of it."""
    start = source.text.index(whole)
    spans = [(at := source.text.index(part, start), at + len(part)) for part in parts or [whole]]
    defaults = {"paragraph": 0, "source": f"{source.id}, line 1", "also_in": (), "score": 0.5}
    return CitedSentence(
        text=" ".join(parts or [whole]),
        document=source.id,
        spans=tuple(spans),
        whole=(start, start + len(whole)),
        **defaults | fields,
    )


def _summary(sentences, documents, status="ok", **fields):
    return Summary("coverage", "en", status, tuple(sentences), tuple(documents), **fields)


def _quoting(text, name="a.txt", headline=None, **fields):
    """A brief that quotes the whole of one document."""
    source = Source(name, headline, None, (), text)
    return _summary([_cite(source, text, **fields)], [source])


@pytest.fixture(scope="session")
def cite():
    return _cite


@pytest.fixture(scope="session")
def summary_of():
    return _summary


@pytest.fixture(scope="session")
def quoting():
    return _quoting


@pytest.fixture
def brief():
    """An invented story, with a trim, a copy, a skipped file and a story that got no room."""
    opening = "PORT 🌊 - The ferry (built in 1987) ran aground on Monday."
    wire = Source(
        "wire.txt",
        "Ferry aground",
        dt.date(2026, 4, 21),
        ("copy.txt",),
        f"{opening} Nobody was hurt.\n\nTugs are on their way.",
    )
    post = Source("post.md", None, dt.date(2026, 4, 20), (), "It was calm. The pilot blamed the fog.")
    fair = Source("fair.txt", "Fair opens", None, (), "The fair opened.")
    blog = Source("blog.txt", None, dt.date(2026, 4, 22), (), "A ferry ran aground.")
    sentences = [
        _cite(wire, opening, "The ferry", "ran aground on Monday.", also_in=("post.md", "blog.txt")),
        _cite(post, "The pilot blamed the fog."),
        _cite(wire, "Tugs are on their way.", paragraph=1, source="wire.txt, line 3"),
    ]
    return _summary(
        sentences,
        [wire, fair, post, blog],
        skipped=(Skipped("scan.pdf", "no text"),),
        not_covered=(("fair.txt",),),
    )


@pytest.fixture
def crowd():
    """A brief of 10,000 documents, with thousands of copies and skipped files."""
    documents = [
        Source(
            f"in/{n}.txt", f"Story {n}", dt.date(2026, 1, 1 + n % 28), (f"in/{n}b.txt",), f"Text {n}. " * 50
        )
        for n in range(10_000)
    ]
    others = tuple(document.id for document in documents[:9_000])
    return _summary(
        [_cite(documents[-1], "Text 9999.", also_in=others)],
        documents,
        skipped=(*(Skipped(f"in/{n}.png", "binary") for n in range(3_000)), Skipped("in/z.pdf", "encrypted")),
        not_covered=tuple((name,) for name in others[:2_000]),
    )
