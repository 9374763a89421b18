import json
import random
from pathlib import Path

import pytest

from nutgraf import InputError, summarize
from nutgraf.training.request import TrainingRequest
from nutgraf.training.trainers import train

pytest.importorskip("sklearn")

QUICK = {"units": 8, "epochs": 40}


def topic(seed, favourite):
    """Three documents of made-up words, whose reference is the sentence at one place in each."""
    chance = random.Random(seed)

    def sentence():
        words = ("".join(chance.choices("bdgkmnptaiou", k=6)) for _ in range(8))
        return " ".join(words).capitalize() + "."

    documents = [[sentence() for _ in range(6)] for _ in range(3)]
    return {
        "id": str(seed),
        "language": "en",
        "documents": [" ".join(each) for each in documents],
        "references": [" ".join(each[favourite] for each in documents)],
    }


@pytest.fixture
def fit(tmp_path):
    def fit(topics, name="model.npz", validation=None, report=lambda line: None, **settings):
        path = tmp_path / "topics.jsonl"
        path.write_text("".join(json.dumps(each) + "\n" for each in topics))
        request = TrainingRequest(
            [path], tmp_path / name, validation, settings=QUICK | settings, report=report
        )
        train("coverage", request)
        return request.output

    return fit


def test_one_seed_gives_the_same_bytes_and_another_does_not(fit):
    topics = [topic(seed, 0) | {"title": "Harbour", "narrative": "Describe it."} for seed in range(4)]
    first, again, other = (
        fit(topics, f"{n}.npz", seed=seed).read_bytes() for n, seed in enumerate((1, 1, 2))
    )
    assert first == again != other


@pytest.mark.parametrize("favourite", [0, -1])
def test_it_learns_where_the_references_come_from(fit, favourite):
    lines = []
    model = fit([topic(seed, favourite) for seed in range(60)], report=lines.append)
    losses = [float(line.split()[-1]) for line in lines]
    assert len(losses) == QUICK["epochs"]
    assert losses[-1] < losses[0]

    hits = []
    for unseen in (topic(seed, favourite) for seed in range(100, 105)):
        brief = summarize(
            unseen["documents"], 24, model=model, group="none", language="en", settings={"flow": 0}
        )
        hits += [sentence.text in unseen["references"][0] for sentence in brief.sentences]
    assert sum(hits) >= 12  # of 15; chance gives 2 or 3


def test_topics_with_nothing_to_learn_from_are_passed_over(fit):
    useless = [topic(1, 0) | {"references": []}, topic(2, 0) | {"documents": ["..."]}]
    assert fit([*useless, topic(0, 0)], "a.npz").read_bytes() == fit([topic(0, 0)], "b.npz").read_bytes()


@pytest.mark.parametrize(
    ("topics", "options", "cause"),
    [
        ([], {}, "topics.jsonl"),
        ([topic(0, 0) | {"references": []}], {}, "topics.jsonl.*references"),
        ([topic(0, 0), {"id": "x"}], {}, "topics.jsonl, line 2"),
        ([topic(0, 0)], {"units": 0}, "units"),
        ([topic(0, 0)], {"epochs": "many"}, "epochs"),
        ([topic(0, 0)], {"seed": -1}, "seed"),
        ([topic(0, 0)], {"seed": 2**32}, "seed"),
        ([topic(0, 0)], {"decay": "nan"}, "decay"),
        ([topic(0, 0)], {"depth": 2}, "depth"),
        ([topic(0, 0)], {"validation": Path(__file__)}, "no validation"),
    ],
)
def test_bad_input_is_named_and_leaves_an_earlier_model_alone(fit, tmp_path, topics, options, cause):
    (tmp_path / "model.npz").write_bytes(b"earlier")
    with pytest.raises(InputError, match=cause):
        fit(topics, **options)
    assert (tmp_path / "model.npz").read_bytes() == b"earlier"
    assert len(list(tmp_path.iterdir())) == 2
