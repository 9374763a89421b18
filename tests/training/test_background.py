import gzip
import json
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import nutgraf
from nutgraf import Document, InputError
from nutgraf.corpora import stream
from nutgraf.reading import limits
from nutgraf.text.analysis import analyse
from nutgraf.text.background import commonness, load_background
from nutgraf.training import background
from nutgraf.training.background import build_background, count_texts

TEXTS = ["The floods closed the road.", "A flood hit the café.", "The sun shone."]


def table(counts):
    columns = counts.uses.tolist(), counts.holders.tolist()
    return {stem.decode(): (uses, held) for stem, uses, held in zip(counts.stems, *columns, strict=True)}


def write_lines(path, texts):
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return path


@pytest.fixture
def counts(tmp_path):
    build_background([write_lines(tmp_path / "c.jsonl", TEXTS)], tmp_path / "counts.npz", language="en")
    return tmp_path / "counts.npz"


def test_counts_do_not_depend_on_the_batches(monkeypatch):
    monkeypatch.setattr(background, "_BATCH", 200)
    generator = random.Random(0)
    texts = [[f"w{generator.randrange(50)}" for _ in range(generator.randrange(20))] for _ in range(200)]
    uses = Counter(word for text in texts for word in text)
    holders = Counter(word for text in texts for word in set(text))

    counts = count_texts(map(" ".join, texts), "en")

    assert table(counts) == {word: (uses[word], holders[word]) for word in uses}
    assert (counts.documents, counts.tokens) == (sum(map(bool, texts)), uses.total())


def test_past_the_limit_the_rarest_terms_are_forgotten(monkeypatch):
    monkeypatch.setattr(background, "_BATCH", 200)

    counts = count_texts((f"mud mud x{n}" for n in range(500)), "en", most_terms=10)

    assert len(counts.stems) == 10
    assert table(counts)["mud"] == (1000, 500)
    assert counts.tokens == 1500


def test_idf_comes_from_the_file_and_an_unseen_term_gets_log_d(counts):
    cluster = analyse([Document("a", "Flooding, the café, zebras.")], "en")

    found = commonness(cluster, load_background(counts))

    assert found.idf == pytest.approx(np.log([3 / 2, 1, 3, 3]))
    assert (found.uses.tolist(), found.tokens) == ([2, 4, 1, 0], 13)


def newswire(texts):
    return "".join(
        f"<DOC>\n<DOCNO> X{n} </DOCNO>\n<TEXT>\n{t}\n</TEXT>\n</DOC>\n" for n, t in enumerate(texts)
    )


@pytest.mark.parametrize("form", ["newswire", "gzip", "utf-16", "table", "stories", "texts"])
def test_every_form_of_a_corpus_gives_the_same_counts(form, counts, tmp_path):
    lines = (tmp_path / "c.jsonl").read_text()
    files = {
        "newswire": {"apw_eng_199901": newswire(TEXTS).encode()},
        "gzip": {"c.jsonl.gz": gzip.compress(lines.encode())},
        "utf-16": {"C.JSONL": lines.replace("\n", "\r\n\r\n").encode("utf-16")},
        "table": {
            "c.csv": "".join(
                f"{n},{text}\n" for n, text in zip(["id", 1, 2, 3], ["text", *TEXTS], strict=True)
            ).encode()
        },
        "stories": {f"{n}.story": f"{text}\n\n@highlight\n\nExtra".encode() for n, text in enumerate(TEXTS)},
        "texts": {f"{n}.txt": text.encode() for n, text in enumerate(TEXTS)},
    }[form]
    (folder := tmp_path / "corpus").mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)

    found = build_background([folder, folder], tmp_path / "other.npz", language="en")

    assert table(found) == table(load_background(counts))


def test_files_past_the_readers_limits_are_streamed(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 500)
    monkeypatch.setattr(limits, "WORDS", 100)
    monkeypatch.setattr(stream, "_CHUNK", 300)
    (tmp_path / "wire").write_text(newswire(TEXTS * 50))
    paths = [tmp_path / "wire", write_lines(tmp_path / "c.jsonl", TEXTS * 50)]

    assert build_background(paths, tmp_path / "counts.npz").documents == 300


def test_a_broken_line_is_named_by_its_number_in_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(stream, "_CHUNK", 300)
    path, warnings = write_lines(tmp_path / "c.jsonl", TEXTS * 10), []
    path.write_text(path.read_text() + "{broken\n" + path.read_text())

    counts = build_background([path], tmp_path / "counts.npz", warn=warnings.append)

    assert warnings == [f"{path}, line 31: broken JSON"]
    assert counts.documents == 60


def test_the_command_names_what_it_skips(tmp_path):
    write_lines(tmp_path / "c.jsonl", TEXTS)
    (tmp_path / "empty.txt").touch()
    main = [sys.executable, "-c", "from nutgraf.cli.app import main; main()"]
    command = [*main, "background", ".", "--output", "counts.npz"]

    for _ in range(2):  # the second run finds the first one's output in the folder
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
        assert result.stderr.splitlines() == [
            "nutgraf: empty.txt: the file is empty",
            "nutgraf: counts.npz: 3 documents in the language en, 13 words, 9 terms",
        ]


def test_one_document_is_no_corpus(tmp_path):
    with pytest.raises(InputError, match="two documents or more"):
        build_background([write_lines(tmp_path / "c.jsonl", TEXTS[:1])], tmp_path / "counts.npz")
    assert not (tmp_path / "counts.npz").exists()


@pytest.mark.parametrize("method", ["signature", "mead", "logistic"])
def test_what_is_routine_in_the_corpus_loses_its_place(method, tmp_path):
    routine = "Quarterly dividend payouts lifted quarterly dividend payouts for bondholders again."
    event = "The factory fire was out before the factory fire could spread."
    corpus = write_lines(tmp_path / "c.jsonl", [f"{routine} Item {n}." for n in range(200)])
    build_background([corpus], tmp_path / "counts.npz", language="en")
    keywords = {"sentences": 1, "method": method, "language": "en", "group": "none"}

    assert nutgraf.summarize([routine, event], **keywords).text == routine
    assert nutgraf.summarize([routine, event], background=tmp_path / "counts.npz", **keywords).text == event


@pytest.mark.parametrize("method", ["coverage", "lead", "oracle"])
def test_a_method_that_has_no_use_for_counts_says_so(method, counts):
    with pytest.raises(InputError, match=f"the method {method} takes no background"):
        nutgraf.summarize(TEXTS, method=method, background=counts)


def test_counts_of_another_language_are_refused(counts):
    with pytest.raises(InputError, match="for the language en, but the documents are in de"):
        nutgraf.summarize(
            ["Die Straße ist zu. Es regnet."], 4, method="mead", language="de", background=counts
        )


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 2}, "from a later nutgraf"),
        ({"documents": 1}, "not a file of"),
        ({"uses": [1]}, "not a file of"),
    ],
)
def test_a_later_or_impossible_file_is_refused(changes, message, counts, tmp_path):
    with np.load(counts) as stored:
        np.savez(tmp_path / "changed.npz", **dict(stored) | changes)

    with pytest.raises(InputError, match=message):
        load_background(tmp_path / "changed.npz")


def test_a_damaged_file_gets_one_clear_line(counts, tmp_path):
    data, generator = counts.read_bytes(), random.Random(0)
    damaged = [b"", b"text", data[: len(data) // 2]]
    for at in generator.sample(range(len(data)), 300):
        damaged.append(data[:at] + bytes([generator.randrange(256)]) + data[at + 1 :])
    for number, content in enumerate(damaged):
        (path := tmp_path / f"{number}.npz").write_bytes(content)
        try:
            assert table(load_background(path)) == table(load_background(counts))
        except InputError as error:
            assert str(error).startswith(f"{path}: ")
