import json
import subprocess
import sys

import numpy as np
import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

import nutgraf
from nutgraf.models.store import SHIPPED
from nutgraf.options import Budget
from nutgraf.selection import neural
from nutgraf.selection.task import Task
from nutgraf.text.analysis import analyse

# Invented. Oldest first: each document's sentences, with a score for each.
PILE = [
    {"Crews cleared the old road.": 0.2, "The river rose two metres overnight in the valley.": 0.6},
    {"The dam at Velda burst.": 0.9, "Forty homes were lost.": 0.7, "Schools stay shut.": 0.5},
    {"The dam at Velda burst open.": 0.8, "Rain is due.": 0.1},
]
STORY = (
    "A dam burst above the town of Velda on Monday, flooding forty homes and closing the valley road. "
    "It was a grey day, much like any other day. "
    '"I just do not know what to say about it," he said. '
    "Engineers had warned the county council in March that the dam was leaking and needed repair. "
    "Well, we shall see."
)


def merged(merge, budget, pile=PILE, min_words=0):
    documents = [nutgraf.Document(str(n), " ".join(d), date=f"2026-01-0{n + 1}") for n, d in enumerate(pile)]
    cluster, scores = analyse(documents[::-1], "en"), np.array([s for d in pile for s in d.values()])
    return [
        f.score
        for f in neural.merge(
            cluster, scores, Task(budget, True), neural.Settings(merge, min_words=min_words)
        )
    ]


@pytest.mark.parametrize(
    ("merge", "budget", "scores"),
    [
        ("best", Budget(words=100), [0.6, 0.9, 0.8]),
        ("best", Budget(sentences=2), [0.6, 0.9]),
        ("best", Budget(words=6), [0.9]),
        ("best", Budget(words=4), [0.7]),
        ("share", Budget(words=27), [0.9, 0.8, 0.6, 0.7, 0.1]),
        ("share", Budget(sentences=5), [0.9, 0.8, 0.6, 0.7, 0.2]),
        ("fill", Budget(words=18), [0.9, 0.7, 0.6]),
        ("fill", Budget(sentences=2), [0.9, 0.7]),
    ],
)
def test_merges(merge, budget, scores):
    assert merged(merge, budget) == scores


@pytest.mark.parametrize("merge", neural.MERGES)
def test_one_document_fills_the_budget_under_any_merge(merge):
    assert merged(merge, Budget(sentences=2), PILE[1:2]) == [0.9, 0.7]


@pytest.mark.parametrize("merge", neural.MERGES)
def test_scraps_do_not_fill_the_last_words(merge):
    assert sorted(merged(merge, Budget(words=19), min_words=6)) == [0.6, 0.8]


def test_the_shipped_model_is_small_and_prefers_news_to_filler():
    brief = nutgraf.summarize([STORY], method="neural", sentences=2, verbatim=True)

    assert [sentence.text.split()[0] for sentence in brief.sentences] == ["A", "Engineers"]
    assert (SHIPPED / "neural.safetensors").stat().st_size <= 8_000_000


def test_a_sentence_past_the_first_window_can_be_chosen(trained, stories):
    dull = dict.fromkeys(each for sentences, key in stories(40, seed=5) for each in sentences if each != key)
    key = "The mayor flooded the tower after the storm."
    text = " ".join([*list(dull)[:152], key])

    assert nutgraf.summarize([text], method="neural", model=trained, sentences=1, verbatim=True).text == key


def test_another_language_is_refused_by_name():
    text = "Der Damm oberhalb der Stadt ist am Montag gebrochen. Die Straße durch das Tal bleibt gesperrt."

    with pytest.raises(nutgraf.InputError, match="reads only en, and the text's language is de"):
        nutgraf.summarize([text], method="neural", sentences=1)


def test_a_text_of_undetermined_language_is_read_if_its_words_are_known():
    known, unknown = (analyse([nutgraf.Document("a", text)], "und") for text in ("Rain fell.", "Xqz vvrk."))
    task = Task(Budget(sentences=1), True, neural.load(None))

    assert len(neural.select(known, task, neural.Settings())) == 1
    with pytest.raises(nutgraf.InputError, match="language is und"):
        neural.select(unknown, task, neural.Settings())


def test_an_unknown_merge_is_refused():
    with pytest.raises(nutgraf.InputError, match="not one of fill, share, best"):
        nutgraf.summarize([STORY], method="neural", settings={"merge": "all"})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "format 2, from a later nutgraf"),
        ({"kind": "training state"}, "not a model"),
        ({"words": ["one"]}, "not a model"),
        ({"sizes": {"hidden_size": 10**6}}, "not a model"),
    ],
)
def test_a_header_that_does_not_fit_is_refused(tmp_path, trained, change, message):
    with safe_open(trained, "pt") as file:
        header = json.loads(file.metadata()["nutgraf"]) | change
    save_file(load_file(trained), tmp_path / "model", {"nutgraf": json.dumps(header)})

    with pytest.raises(nutgraf.InputError, match=message):
        neural.load(tmp_path / "model")


def test_other_files_are_refused(tmp_path, trained):
    (tmp_path / "cut").write_bytes(trained.read_bytes()[:-9])
    torch.save({"weights": torch.ones(2)}, tmp_path / "pickle")
    save_file({"weights": torch.ones(2)}, tmp_path / "foreign")

    for name in ("cut", "pickle", "foreign"):
        with pytest.raises(nutgraf.InputError, match=f"{name}: not a model"):
            neural.load(tmp_path / name)


def test_without_torch_one_line_says_how_to_install_it(tmp_path):
    (tmp_path / "story.txt").write_text(STORY)
    program = "import sys; sys.modules['torch'] = None; from nutgraf.cli.app import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "summarize", tmp_path / "story.txt", "--method", "neural"]

    result = subprocess.run(command, capture_output=True, text=True)

    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert "pip install '.[neural]'" in result.stderr
