import re

import pytest

import nutgraf
from nutgraf.neural.checkpoint import read_model
from nutgraf.training.neural.settings import Settings


class KilledError(Exception):
    pass


def kill_after(epoch):
    def listen(line):
        if line.startswith(f"epoch {epoch} of") and "%" not in line:
            raise KilledError

    return listen


def accuracy(stories, **options):
    briefs = (nutgraf.summarize([" ".join(s)], sentences=1, verbatim=True, **options) for s, _ in stories)
    return sum(brief.text == key for brief, (_, key) in zip(briefs, stories, strict=True)) / len(stories)


def figures(lines, name):
    return [float(match[1]) for line in lines if (match := re.search(rf"{name} (\d\.\d+)", line))]


def test_it_learns_what_position_cannot_tell(trained, stories):
    unseen = stories(60, seed=2)
    best_position = max(sum(sentences[n] == key for sentences, key in unseen) for n in range(6)) / 60

    assert best_position < 0.3
    assert accuracy(unseen, method="neural", model=trained) >= 0.95


def test_the_reward_alone_teaches_it_too(tmp_path, topics, fit, stories):
    path, untrained, output = topics(80, seed=1), tmp_path / "untrained", tmp_path / "model"
    fit(path, untrained, epochs=1, rate=1e-9)

    lines = fit(path, output, start=untrained, objective="reward", epochs=8, dropout=0)

    assert figures(lines, "reward")[0] < 0.4
    assert accuracy(stories(40, seed=2), method="neural", model=output) >= 0.9


@pytest.mark.parametrize("objective", ["labels", "reward"])
def test_a_resumed_run_equals_an_unbroken_one(tmp_path, topics, fit, trained, objective):
    path = topics(24, seed=3)
    settings = {"epochs": 4, "features": True} if objective == "labels" else {"epochs": 4, "start": trained}
    unbroken = fit(path, tmp_path / "unbroken", objective=objective, **settings)

    with pytest.raises(KilledError):
        fit(path, tmp_path / "resumed", listen=kill_after(1), objective=objective, **settings)
    assert read_model(tmp_path / "resumed").words
    resumed = fit(path, tmp_path / "resumed", objective=objective, **settings)

    assert "resuming after epoch 1" in resumed
    assert figures(resumed, ": [a-z]+") == figures(unbroken, ": [a-z]+")[1:] != []
    assert (tmp_path / "resumed").read_bytes() == (tmp_path / "unbroken").read_bytes()
    assert sorted(each.name for each in tmp_path.iterdir()) == ["resumed", "unbroken"]


@pytest.mark.parametrize(("seed", "rate"), [(4, 0.02), (3, 0.01)])
def test_another_run_is_not_resumed(tmp_path, topics, fit, seed, rate):
    with pytest.raises(KilledError):
        fit(topics(8, seed=3), tmp_path / "model", listen=kill_after(1))

    with pytest.raises(nutgraf.InputError, match=r"model\.resume: left by a run with other"):
        fit(topics(8, seed=seed), tmp_path / "model", rate=rate)


def test_it_stops_early_and_keeps_the_best_epoch_even_across_a_kill(tmp_path, topics, fit, trained):
    path, output = topics(16, seed=3), tmp_path / "model"
    settings = {"validation": topics(8, seed=2), "start": trained, "epochs": 30, "curriculum": 0}
    with pytest.raises(KilledError):
        fit(path, output, listen=kill_after(1), **settings)

    lines = fit(path, output, **settings)

    assert lines[-2].startswith("epoch 2 of 30")
    assert output.read_bytes() == trained.read_bytes()  # it was perfect, so no epoch could beat it


def test_the_curriculum_hands_over_in_the_first_half():
    assert [Settings(epochs=8).guidance(done) for done in (0, 1, 3, 4, 7)] == [1, 0.75, 0.25, 0, 0]


def test_a_story_folder_trains_the_same_model_as_topics(tmp_path, topics, fit, stories):
    (folder := tmp_path / "stories").mkdir()
    for number, (sentences, key) in enumerate(stories(9, seed=3)):
        (folder / f"{number}.story").write_text("\n\n".join([*sentences, "@highlight", key]))

    fit(folder, tmp_path / "from-stories", epochs=1)
    fit(topics(9, seed=3), tmp_path / "from-topics", epochs=1)

    assert (tmp_path / "from-stories").read_bytes() == (tmp_path / "from-topics").read_bytes()


@pytest.mark.parametrize(("header", "encoding"), [("", "utf-8"), ("3 2\r\n", "utf-16")])
def test_given_vectors_fill_the_word_table(tmp_path, topics, fit, header, encoding):
    vectors = tmp_path / "vectors.txt"
    vectors.write_bytes(f"{header}Flooded 0.5 -2\r\n. . . 1 1\r\nflooded 9 9\r\n".encode(encoding))

    fit(topics(8, seed=3), tmp_path / "model", vectors=vectors, word_size=2, tune_words=False, epochs=1)

    model = read_model(tmp_path / "model")
    assert model.network.words.weight[model.rows["flooded"]].tolist() == [0.5, -2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("the 1 2 3\n", "line 1: a word and 3 values, but word_size is 2"),
        ("zebra 1 2\nthe 1 nan\n", "line 2: a value is not a number"),
        ("zebra 1 2\n", "none of the words"),
        ("\n", "holds no word vectors"),
    ],
)
def test_bad_vectors_are_named(tmp_path, topics, fit, text, message):
    (vectors := tmp_path / "vectors.txt").write_text(text)

    with pytest.raises(nutgraf.InputError, match=message):
        fit(topics(2, seed=3), tmp_path / "model", vectors=vectors, word_size=2)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"hidden_size": 0}, "hidden_size: 0 is too small"),
        ({"dropout": 1.5}, "dropout: 1.5 is too large"),
        ({"objective": "rouge"}, "not one of labels, reward"),
        ({"objective": "reward"}, "needs start=MODEL"),
        ({"start": "missing.safetensors"}, "missing.safetensors: No such file"),
    ],
)
def test_bad_settings_are_named_and_nothing_is_written(tmp_path, topics, fit, settings, message):
    with pytest.raises(nutgraf.InputError, match=message):
        fit(topics(2, seed=3), tmp_path / "model", **settings)
    assert not list(tmp_path.iterdir())


def test_a_model_to_start_from_is_neither_resized_nor_replaced(tmp_path, topics, fit, trained):
    with pytest.raises(nutgraf.InputError, match="has its own sizes"):
        fit(topics(2, seed=3), tmp_path / "model", start=trained, hidden_size=9)
    with pytest.raises(nutgraf.InputError, match="would replace the model"):
        fit(topics(2, seed=3), trained, start=trained)


def test_topics_without_references_are_refused(tmp_path, topics, fit):
    with pytest.raises(nutgraf.InputError, match="no topic has both"):
        fit(topics(2, seed=3, references=[" "]), tmp_path / "model")


def test_it_learns_in_mixed_precision(tmp_path, topics, fit, stories):
    fit(topics(120, seed=1), tmp_path / "model", epochs=6, dropout=0.1, bfloat16=True)

    assert accuracy(stories(40, seed=2), method="neural", model=tmp_path / "model") >= 0.9


def test_a_stray_topic_neither_adds_its_language_nor_stops_validation(tmp_path, topics, fit):
    path, stray = topics(101, seed=1), topics(1, seed=2, language="de")
    path.write_text(f"{path.read_text()}\n{stray.read_text()}")

    lines = fit(path, tmp_path / "model", validation=stray, epochs=1)

    assert len(figures(lines, "ROUGE-2 F")) == 1
    assert read_model(tmp_path / "model").languages == ["en"]
