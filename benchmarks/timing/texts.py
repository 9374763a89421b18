"""Real articles in bulk, for the large sizes."""

import json
import random
from pathlib import Path

from nutgraf.corpora.topics import read_topics
from nutgraf.files import read_lines

_TRAINING = ["cnndm-train.jsonl.gz", "cnndm-validation.jsonl", "multinews-train.jsonl"]


def articles(data: Path, count: int = 10_000) -> list[str]:
    """Distinct articles in a seeded order, so that the first tenth is like the whole."""
    texts = [
        document.text
        for name in _TRAINING
        for topic in read_topics(data / "training" / name)
        for document in topic.documents
    ]
    for name in ("wikinews", "reuters"):  # the last, whose stories are short, only fills up
        texts += [json.loads(line)["text"] for line in read_lines(data / "background" / f"{name}.jsonl.gz")]
    return random.Random(0).sample(list(dict.fromkeys(texts))[:count], count)
