import gzip
import json
from pathlib import Path

import pytest

import nutgraf
from nutgraf.corpora.topics import read_topics


def rows(name="run.jsonl"):
    return [json.loads(line) for line in Path(name).read_bytes().splitlines()]


def files(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


@pytest.fixture
def calls(monkeypatch):
    """The keywords of each call to summarize."""
    seen, summarize = [], nutgraf.summarize
    monkeypatch.setattr(nutgraf, "summarize", lambda texts, **kw: seen.append(kw) or summarize(texts, **kw))
    return seen


def test_each_topic_gets_the_brief_that_the_library_gives(topics, batch):
    topics(0, 1, 2)

    assert batch() == (0, [])

    assert [(row["id"], row["text"]) for row in rows()] == [
        (topic.id, nutgraf.summarize(topic.documents, words=30, language="en").text)
        for topic in read_topics(Path("topics.jsonl"))
    ]
    assert files() == ["run.jsonl", "topics.jsonl"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", {"words": 30, "language": "en", "query": "bridge\nmill", "references": None}),
        ("--words 50% --language de --query docks", {"words": "50%", "language": "de", "query": "docks"}),
        ("--sentences 2", {"words": None, "sentences": 2}),
        ("--method oracle", {"references": ("The mill closed.",)}),
    ],
)
def test_a_topics_own_values_hold_unless_an_option_sets_them(topics, batch, calls, options, expected):
    topics({"title": "bridge", "narrative": "mill", "references": ["The mill closed."]})

    assert batch(options)[0] == 0
    assert {name: calls[0].get(name) for name in expected} == expected


def test_known_files_are_added_to_each_topics_own(topics, batch, calls):
    topics({"known": ["The ferry sank."]})
    Path("seen").mkdir()
    Path("seen/a.txt").write_text("The docks burned down.")
    Path("seen/b.txt").write_text("The school won a prize.")

    status, [line] = batch("--known seen --exclude b.*")

    assert status == 0 and "no effect" in line
    known = [document.text for document in calls[0]["known"]]
    assert known == ["The ferry sank.", "The docks burned down.", "The school won a prize."]


def test_an_empty_brief_is_reported_but_is_no_failure(topics, batch):
    topics({"title": "volcano"})

    status, [line] = batch()

    assert (status, rows()[0]["status"]) == (0, "no-match")
    assert "no-match: 1" in line


def test_bad_topics_are_named_and_the_rest_go_on(topics, batch):
    topics("{broken", 1, "", {"documents": []}, {"words": -1}, 5)

    status, errors = batch()

    assert status == 1
    assert [row["id"] for row in rows()] == [None, "T1", "T3", "T4", "T5"]
    assert [row.get("error", "")[:7] for row in rows()] == ["line 1:", "", "line 4:", "line 5:", ""]
    assert len(errors) == 3
    assert 'topics.jsonl, line 5: "words" must be' in errors[2] and "T4" in errors[2]


def test_damaged_bytes_cost_only_their_own_line(batch):
    good = '{"id": "T", "language": "en", "documents": ["The café in Zürich shut on Monday."]}\n'.encode()
    Path("topics.jsonl").write_bytes(good + b"\xff\0\0\1\n" + good + good[: good.index(b"\xa9")])

    assert batch("--verbatim")[0] == 1
    assert [row.get("text") for row in rows()] == ["The café in Zürich shut on Monday.", None] * 2


def test_a_crash_in_one_topic_costs_only_that_topic(topics, batch, monkeypatch):
    topics({"words": 31}, 1)
    summarize = nutgraf.summarize
    monkeypatch.setattr(
        nutgraf, "summarize", lambda texts, **kw: 1 / 0 if kw["words"] == 31 else summarize(texts, **kw)
    )

    assert batch()[0] == 1
    assert "ZeroDivisionError" in rows()[0]["error"] and rows()[1]["text"]


@pytest.mark.parametrize(
    ("items", "options", "cause"),
    [
        ((), "", "holds no topics"),
        (("{broken", "prose"), "", "line 1: broken JSON"),
        ((0, 1), "--words 0", "words"),
        ((0, 1), "--method magic", "magic"),
        ((0, 1), "--set colour=red", "colour"),
        ((0, 1), "--model nowhere.npz", "nowhere.npz"),
        ((0, 1), "--background nowhere.npz", "nowhere.npz"),
        ((0, 1), "--known nowhere.txt", "nowhere.txt"),
        ((0, 1), "--workers 0", "--workers 0"),
        ((0, 1), "--nist-dir topics.jsonl", "must name a folder"),
    ],
)
def test_when_nothing_can_be_done_one_line_says_why(topics, batch, items, options, cause):
    topics(*items)

    status, [line] = batch(options)

    assert status == 2 and cause in line
    assert files() == ["topics.jsonl"]


@pytest.mark.parametrize("output", ["topics.jsonl", ".", "nowhere/run.jsonl"])
def test_an_impossible_output_is_refused(topics, batch, output):
    topics(0)
    before = Path("topics.jsonl").read_bytes()

    status, [_] = batch("--overwrite", output)

    assert (status, files(), Path("topics.jsonl").read_bytes()) == (2, ["topics.jsonl"], before)


def test_a_run_is_replaced_only_with_overwrite_and_only_by_a_finished_run(topics, batch):
    topics(0)
    Path("run.jsonl").write_text("earlier")

    status, [line] = batch()
    assert status == 2 and "--overwrite" in line
    assert batch("--overwrite", topics="nowhere.jsonl")[0] == 2
    assert Path("run.jsonl").read_text() == "earlier"

    assert batch("--overwrite") == (0, [])
    assert rows()[0]["id"] == "T0"


def test_gzip_goes_in_and_comes_out(topics, batch):
    topics(0, 1)
    Path("topics.gz").write_bytes(gzip.compress(Path("topics.jsonl").read_bytes()))

    assert batch() == batch(topics="topics.gz", output="run.gz") == (0, [])
    assert gzip.decompress(Path("run.gz").read_bytes()) == Path("run.jsonl").read_bytes()


def test_nist_files_carry_the_budget_the_letter_and_the_run_id(topics, batch):
    topics({"id": "D1007-A", "nist_id": "D1007B", "words": 100}, {"id": "D0601", "words": 250})

    assert batch("--nist-dir out/peers --run-id 12") == (0, [])

    assert files("out/peers") == ["D0601.M.250.A.12", "D1007-A.M.100.B.12"]
    sentences = [sentence["text"] for sentence in rows()[0]["sentences"]]
    assert Path("out/peers/D1007-A.M.100.B.12").read_text().splitlines() == sentences


def test_ids_that_cannot_name_a_file_of_their_own_are_reported(topics, batch):
    topics({"id": "../outside"}, {"id": "twice"}, {"id": "twice"}, {"id": "long" * 100})

    status, errors = batch("--nist-dir peers")

    assert (status, len(errors), len(rows())) == (1, 3, 4)
    assert (files(), files("peers")) == (["peers", "run.jsonl", "topics.jsonl"], ["twice.M.30.A.1"])


def test_another_runs_nist_files_are_neither_replaced_nor_mixed_with(topics, batch):
    topics(0, 1, {"documents": []})
    Path("peers").mkdir()
    for name in ("T1.M.30.A.1", "T2.M.30.A.1"):
        Path("peers", name).write_text("Earlier.\n")

    status, errors = batch("--nist-dir peers")
    assert status == 2 and "T1.M.30.A.1: it is from another run" in errors[-1]
    assert [path.read_text() for path in Path("peers").iterdir()] == ["Earlier.\n"] * 2

    assert batch("--nist-dir peers --overwrite")[0] == 1
    assert files("peers") == ["T0.M.30.A.1", "T1.M.30.A.1"]
    assert Path("peers/T1.M.30.A.1").read_text() != "Earlier.\n"
