from pathlib import Path

import psutil
import pytest

from nutgraf.batch import dispatch
from nutgraf.batch.job import Job
from nutgraf.batch.settings import describe
from nutgraf.documents import Document

PARTIAL = Path("run.jsonl.partial")


def same_as_unbroken(batch, options=""):
    batch(f"--workers 1 --overwrite {options}", "unbroken.jsonl")
    return Path("run.jsonl").read_bytes() == Path("unbroken.jsonl").read_bytes()


@pytest.fixture
def stopped(topics, batch, monkeypatch):
    """A run of five lines, the second bad, that was stopped after three. Gives the lines done since."""
    topics(0, "{broken", 2, 3, 4)
    done, run = [], Job.run

    def stop_once(job, lines):
        done.extend(line.number for line in lines)
        if done == [1, 2, 3, 4] and not Path("stopped").exists():
            Path("stopped").touch()
            raise KeyboardInterrupt
        return run(job, lines)

    monkeypatch.setattr(dispatch, "_CHUNK_LINES", 1)
    monkeypatch.setattr(Job, "run", stop_once)
    assert batch("--workers 1")[0] == 130
    assert not Path("run.jsonl").exists()
    done.clear()
    return done


@pytest.mark.parametrize("options", ["", "--overwrite"])
def test_a_resumed_run_does_only_what_is_left_and_still_reports_earlier_failures(stopped, batch, options):
    status, [error] = batch(f"--workers 1 {options}")

    assert (status, stopped) == (1, [4, 5])
    assert "line 2" in error
    assert not PARTIAL.exists()
    assert same_as_unbroken(batch)


def test_a_partial_file_cut_anywhere_resumes_to_the_same_bytes(stopped, batch):
    whole = PARTIAL.read_bytes()
    batch("--workers 1", "unbroken.jsonl")
    ends = [at for at, byte in enumerate(whole) if byte == ord("\n")]
    cuts = [0, 9, *(end + step for end in ends for step in (-1, 0, 1, 30))]

    for remains in [*(whole[:cut] for cut in cuts), whole[:-90] + bytes(40) + whole[-50:]]:
        PARTIAL.write_bytes(remains)
        assert batch("--workers 1")[0] == 1
        assert Path("run.jsonl").read_bytes() == Path("unbroken.jsonl").read_bytes()
        Path("run.jsonl").unlink()


@pytest.mark.parametrize(
    ("items", "options", "cause"),
    [
        ((0, "{broken", 2, 3, 4), "--words 20", 'words was null and is now "20"'),
        ((0, "{broken", 9, 3, 4), "", "topics.jsonl differs at line 3"),
        ((0, "{broken"), "", "topics.jsonl is shorter"),
    ],
)
def test_other_settings_or_topics_are_never_mixed_in(stopped, topics, batch, items, options, cause):
    topics(*items)
    before = PARTIAL.read_bytes()

    status, [line] = batch(options)
    assert status == 2 and cause in line
    assert PARTIAL.read_bytes() == before

    assert batch(f"{options} --overwrite")[0] == 1
    assert same_as_unbroken(batch, options)


def test_a_file_that_only_has_the_partial_name_is_left_alone(topics, batch):
    topics(0)
    PARTIAL.write_text("my notes")

    status, [line] = batch()

    assert (status, PARTIAL.read_text()) == (2, "my notes")
    assert "not an unfinished run" in line


def test_files_count_as_settings_by_their_contents():
    for name, content in {"a": "one", "b": "one", "c": "two"}.items():
        Path(name).write_text(content)

    for option in ("model", "background"):
        a, b, c = (describe(Job({option: Path(name)})) for name in "abc")
        assert a == b != c
    assert describe(Job({}, (Document("a", "One."),))) != describe(Job({}, (Document("a", "Two."),)))


def test_a_run_survives_a_rival_its_own_death_and_a_killed_worker(topics, bulky, batch, under_way):
    topics(*[bulky] * 160)
    process = under_way("--workers 2", lines=70)

    status, [line] = batch()
    assert status == 2 and "another batch is writing" in line

    process.kill()
    process.communicate(timeout=60)  # which ends only when the workers, who share its pipe, have gone too
    assert not Path("run.jsonl").exists()

    process = under_way("--workers 2", lines=110)
    workers = [
        child for child in psutil.Process(process.pid).children() if "spawn_main" in str(child.cmdline())
    ]
    assert len(workers) == 2
    workers[0].kill()

    assert process.finish() == (0, [])
    assert same_as_unbroken(batch)
