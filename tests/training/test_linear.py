"""`nutgraf train logistic` and `regression`, on invented stories whose summary is their last sentence."""

import json
import random
import subprocess
import sys

import numpy as np
import pytest

import nutgraf
from nutgraf import InputError
from nutgraf.training.request import TrainingRequest
from nutgraf.training.trainers import train

pytest.importorskip("sklearn")


def story(seed):
    generator = random.Random(seed)
    words = ["".join(generator.choices("bdfgklmnprt", k=6)) for _ in range(80)]
    return [" ".join(words[start : start + 10]).capitalize() + "." for start in range(0, 80, 10)]


def write_topics(path, references=lambda sentences: sentences[-1:]):
    rows = [
        {"id": n, "language": "en", "documents": ["\n\n".join(story(n))], "references": references(story(n))}
        for n in range(12)
    ]
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def best(method, model, pile=(99,)):
    texts = ["\n\n".join(story(seed)) for seed in pile]
    return nutgraf.summarize(texts, sentences=1, method=method, model=model, language="en", group="none").text


@pytest.mark.parametrize("method", ["logistic", "regression"])
def test_weights_learn_where_the_summary_stands(method, tmp_path):
    topics, model, lines = write_topics(tmp_path / "topics.jsonl"), tmp_path / "model.npz", []

    train(method, TrainingRequest([topics], model, validation=topics, report=lines.append))

    assert best(method, None) == story(99)[0]
    assert best(method, model) == story(99)[-1]
    assert best(method, model, pile=(98, 99)) in (story(98)[-1], story(99)[-1])
    assert lines == [
        "fitted on 12 topics: 96 sentences, 12 chosen",
        "validation: ROUGE-2 recall 1.0000 on 12 topics",
    ]


def test_the_command_trains_on_a_folder_of_stories(tmp_path):
    for n in range(8):
        (tmp_path / f"{n}.story").write_text("\n\n".join([*story(n), "@highlight", story(n)[-1]]))
    arguments = ["train", "regression", tmp_path, "--output", tmp_path / "m.npz", "--set", "limit=5"]
    command = [sys.executable, "-c", "from nutgraf.cli.app import main; main()", *arguments]

    result = subprocess.run(
        [*command, "--set", "features=position"], capture_output=True, text=True, check=True
    )

    assert (result.stdout, result.stderr) == ("", "nutgraf: fitted on 5 topics: 40 sentences, 5 chosen\n")
    with np.load(tmp_path / "m.npz") as model:
        assert model["position"].min() > 0
        assert not model["lexrank"].any()


@pytest.mark.parametrize(
    ("method", "references", "changes", "message"),
    [
        ("lexrank", ["x"], {}, "cannot train 'lexrank'"),
        ("logistic", [], {}, "topics.jsonl: no topic has both sentences and references"),
        ("logistic", ["Nothing alike."], {}, "nothing to learn"),
        ("logistic", ["x"], {"settings": {"features": "lexrank"}}, "unknown feature 'lexrank'"),
        ("logistic", ["x"], {"settings": {"penalty": 0}}, "penalty must be above 0"),
        ("logistic", ["x"], {"paths": []}, "nothing to train on"),
        ("logistic", ["x"], {"vectors": "glove.txt"}, "takes no word vectors"),
    ],
)
def test_a_request_that_cannot_work_writes_nothing(method, references, changes, message, tmp_path):
    topics, model = write_topics(tmp_path / "topics.jsonl", lambda sentences: references), tmp_path / "m.npz"

    with pytest.raises(InputError, match=message):
        train(method, TrainingRequest(**{"paths": [topics], "output": model} | changes))
    assert not model.exists()


def test_the_output_never_replaces_the_topics(tmp_path):
    topics = write_topics(tmp_path / "topics.jsonl")

    with pytest.raises(InputError, match="would replace the input"):
        train("logistic", TrainingRequest([topics], topics))


def test_one_methods_weights_are_refused_by_the_other(tmp_path):
    train("logistic", TrainingRequest([write_topics(tmp_path / "topics.jsonl")], tmp_path / "m.npz"))

    with pytest.raises(InputError, match="a model for the method logistic, not regression"):
        best("regression", tmp_path / "m.npz")


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    for name in "nutgraf.training.logistic", "nutgraf.training.linear":
        monkeypatch.delitem(sys.modules, name, raising=False)
    monkeypatch.setitem(sys.modules, "sklearn.linear_model", None)

    with pytest.raises(InputError, match=r"pip install '\.\[train\]'"):
        train("logistic", TrainingRequest([write_topics(tmp_path / "topics.jsonl")], tmp_path / "m.npz"))
