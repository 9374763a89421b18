"""An invented task that position cannot solve: the one sentence that counts may stand anywhere."""

import json
import random

import pytest

from nutgraf.training import trainers
from nutgraf.training.request import TrainingRequest

torch = pytest.importorskip("torch")

PEOPLE = ["The mayor", "A farmer", "The teacher", "A nurse", "The pilot", "A baker", "The judge", "A sailor"]
DEEDS = ["painted", "visited", "cleaned", "measured", "watched", "opened", "repaired", "described"]
THINGS = ["bridge", "garden", "harbour", "library", "market", "station", "tower", "school"]
TIMES = ["in the morning", "after the storm", "before the fair", "during the night", "with a friend"]
TINY = {"word_size": 8, "sentence_size": 8, "hidden_size": 8, "batch": 8, "sentences": 1, "rate": 0.02}


def _story(chance):
    """Six sentences, and the one of them that tells of a flood."""
    people, things = chance.sample(PEOPLE, 6), chance.sample(THINGS, 6)
    deeds = ["flooded", *chance.sample(DEEDS, 5)]
    sentences = [
        f"{who} {did} the {what} {chance.choice(TIMES)}."
        for who, did, what in zip(people, deeds, things, strict=True)
    ]
    return chance.sample(sentences, 6), sentences[0]


@pytest.fixture(scope="session", autouse=True)
def one_thread():
    """Tiny tensors are slower on several threads."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="session")
def stories():
    def make(count, seed):
        chance = random.Random(seed)
        return [_story(chance) for _ in range(count)]

    return make


@pytest.fixture(scope="session")
def topics(tmp_path_factory, stories):
    def write(count, seed, **keys):
        path = tmp_path_factory.mktemp("topics") / "topics.jsonl"
        rows = (
            {"id": str(n), "language": "en", "documents": [" ".join(sentences)], "references": [key], **keys}
            for n, (sentences, key) in enumerate(stories(count, seed))
        )
        path.write_text("\n".join(map(json.dumps, rows)))
        return path

    return write


@pytest.fixture(scope="session")
def fit():
    """Train a tiny model, and return the lines that were reported."""

    def run(path, output, validation=None, vectors=None, listen=lambda line: None, **settings):
        lines = []
        tiny = {name: value for name, value in TINY.items() if "start" not in settings or "size" not in name}

        def report(line):
            lines.append(line)
            listen(line)

        trainers.train(
            "neural", TrainingRequest([path], output, validation, vectors, tiny | settings, report)
        )
        return lines

    return run


@pytest.fixture(scope="session")
def trained(tmp_path_factory, topics, fit):
    output = tmp_path_factory.mktemp("model") / "tiny.safetensors"
    fit(topics(120, seed=1), output, epochs=6, dropout=0.1)
    return output
