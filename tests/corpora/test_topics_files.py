import datetime as dt
import gzip
import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nutgraf.corpora.examples import read_examples
from nutgraf.corpora.jsonl import encode, write_lines
from nutgraf.corpora.topics import make_topic, parse_row, read_topics
from nutgraf.errors import InputError

ROW = {
    "id": "D1099-B",
    "nist_id": "D1099A",
    "title": "Marlow flood",
    "narrative": "Describe the damage.",
    "language": "en",
    "words": 100,
    "source": "wire",
    "detokenized": False,
    "documents": [{"id": "b", "date": "1999-01-03", "headline": "Café shut", "text": "It shut.", "url": "x"}],
    "known": [{"id": "a", "text": "The river rose."}],
    "references": ["A flood shut a café."],
}
LINE = json.dumps(ROW, ensure_ascii=False)


def topics_of(tmp_path, data):
    path = tmp_path / "topics.jsonl"
    path.write_bytes(data)
    return list(read_topics(path))


def test_every_field_is_read_and_unknown_keys_are_ignored(tmp_path):
    [topic] = topics_of(tmp_path, LINE.encode())

    assert (topic.id, topic.nist_id, topic.words, topic.language) == ("D1099-B", "D1099A", 100, "en")
    assert topic.query == "Marlow flood\nDescribe the damage."
    assert [(d.id, d.date, d.headline) for d in topic.documents] == [("b", dt.date(1999, 1, 3), "Café shut")]
    assert [d.text for d in topic.known] == ["The river rose."]
    assert topic.references == ("A flood shut a café.",)
    assert topic.tags == {"source": "wire"}


def test_only_an_id_and_documents_are_needed():
    topic = make_topic(
        parse_row('{"id": 7, "title": "", "known": null, "documents": ["A.", {"text": "B."}]}')
    )

    assert (topic.id, topic.query, topic.words, topic.known) == ("7", None, None, ())
    assert [(d.id, d.text) for d in topic.documents] == [("1", "A."), ("2", "B.")]


@pytest.mark.parametrize(
    "data",
    [
        f"{LINE}\r\n\r\n{LINE}\r\n".encode(),
        f"\ufeff{LINE}\n\ufeff{LINE}\n  \n".encode(),
        f"{LINE}\n{LINE}\n".encode("utf-16"),
        f"{LINE}\n".encode() + f"{LINE}\n".encode("cp1252"),
        gzip.compress(f"{LINE}\n{LINE}".encode()),
        "\n".join(json.dumps(ROW | {"words": words}) for words in ("100", 100.0)).encode(),
    ],
    ids=[
        "blank rows and CRLF",
        "joined files with marks",
        "UTF-16",
        "two encodings",
        "gzip",
        "numbers from a table",
    ],
)
def test_files_as_people_save_them_give_the_same_topics(tmp_path, data):
    assert topics_of(tmp_path, data) == [make_topic(ROW)] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "x", ', "broken JSON at column 12"),
        ('{"a":' * 100_000, "nesting too deep"),
        ("[1]", "not JSON Lines"),
        ("{", "not JSON Lines"),
        ('{"documents": []}', 'needs an "id"'),
        ('{"id": "x"}', 'needs "documents"'),
        ('{"id": "x", "documents": "text"}', '"documents" must be a list'),
        ('{"id": "x", "documents": ["a", {"body": "b"}]}', 'item 2 of "documents" needs a "text"'),
        ('{"id": "x", "documents": [{"text": "a", "date": "1/2/99"}]}', "'1/2/99' is not a date"),
        ('{"id": "x", "documents": [], "words": 0}', '"words" must be a whole number above 0, not 0'),
        ('{"id": "x", "documents": [], "words": true}', "not true"),
        ('{"id": "x", "documents": [], "title": 3}', '"title" must be a string'),
        ('{"id": "x", "documents": [], "references": [["a"]]}', "list of strings"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, cause):
    with pytest.raises(InputError, match=r"topics\.jsonl, line 3: ") as caught:
        topics_of(tmp_path, f"{LINE}\n\n{line}\n".encode())
    assert cause in str(caught.value)


def test_an_empty_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no topics"):
        topics_of(tmp_path, b"\n")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["id", "text", "date", "headline"]), inner)
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(list(ROW)), VALUES)
def test_any_value_in_any_field_gives_a_topic_or_one_line(key, value):
    try:
        topic = make_topic(parse_row(json.dumps(ROW | {key: value})))
    except InputError as error:
        assert str(error)
    else:
        assert all(isinstance(document.text, str) for document in topic.documents + topic.known)
        assert topic.words is None or topic.words > 0


def test_any_text_is_written_as_one_line_of_json():
    row = {"text": "a\u2028b\x85c\nd \ud800 é"}
    [line] = encode(row).decode().splitlines()
    assert json.loads(line) == row


def test_gzipped_output_is_the_same_bytes_under_any_name(tmp_path):
    for name in ("a.gz", "b.gz"):
        write_lines(tmp_path / name, [b"{}\n"])
    assert (tmp_path / "a.gz").read_bytes() == (tmp_path / "b.gz").read_bytes()
    assert gzip.decompress((tmp_path / "a.gz").read_bytes()) == b"{}\n"


def test_examples_come_from_story_folders_and_topics_files_alike(tmp_path):
    (tmp_path / "cnn" / "stories").mkdir(parents=True)
    (tmp_path / "cnn/stories/b.story").write_bytes(
        b"A caption\r\nThe mill shut.\r\n\r\n@highlight\r\n\r\nRiver floods\r\n\r\n@highlight\r\n\r\nIt shuts"
    )
    (tmp_path / "cnn/stories/a.story").write_text("\n\n@highlight\n\nNo article here")
    (tmp_path / "cnn/README").write_text("Not a story.")
    (tmp_path / "topics.jsonl").write_text(LINE, encoding="utf-8")

    story, topic = read_examples([tmp_path / "cnn", tmp_path / "topics.jsonl"])

    assert (story.id, story.references) == ("b", ("River floods\nIt shuts",))
    assert story.documents[0].text == "A caption\n\nThe mill shut."
    assert topic.id == "D1099-B"


def test_a_folder_without_stories_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"holds no \.story files"):
        list(read_examples([tmp_path]))


def test_reading_topics_imports_no_stage():
    code = "import sys, nutgraf.corpora.examples; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    stages = {"numpy", "nutgraf.reading", "nutgraf.text", "nutgraf.selection", "nutgraf.pipeline"}
    assert not stages & set(loaded.split())


def dated(date):
    return make_topic({"id": "x", "documents": [{"text": "It shut.", "date": date}]})


@pytest.mark.parametrize(
    ("spelling", "iso"),
    [
        ("21 Apr 2026", "2026-04-21"),
        ("Tuesday, April 21, 2026", "2026-04-21"),
        ("21.04.2026", "2026-04-21"),
        ("4/21/2026", "2026-04-21"),
        ("2026/04/21 00:00", "2026-04-21T00:00"),
        ("21 April 2026, 9:30 pm", "2026-04-21T21:30"),
    ],
)
def test_a_date_with_one_reading_is_the_same_as_in_iso(spelling, iso):
    assert dated(spelling) == dated(iso)


def test_a_date_with_two_readings_is_refused_with_the_cause():
    with pytest.raises(InputError, match="'03/04/2026' could have its day or its month first"):
        dated("03/04/2026")
