from pathlib import Path

import pytest

from nutgraf.corpora import layouts
from nutgraf.corpora.assemble import assemble
from nutgraf.corpora.summary_names import SummaryName, split_id
from nutgraf.errors import InputError

pytestmark = pytest.mark.usefixtures("collection")

TAC = Path("tac.xml")
ROOTS = [Path("aquaint"), Path("aquaint2"), Path("gigaword")]


def ids(documents):
    return [document["id"] for document in documents]


def duc(text):
    Path("duc.sgml").write_text(text)
    return Path("duc.sgml")


def test_a_tac_topic_becomes_two_sets_and_b_knows_a(stories):
    (a, b), faults = assemble(TAC, ROOTS, Path("models"))

    assert faults == []
    assert {key: value for key, value in a.items() if key != "documents"} == {
        "id": "D1099-A",
        "nist_id": "D1099G",
        "title": "Marlow flood & barrier",
        "category": "Accidents and Natural Disasters",
        "language": "en",
        "words": 100,
        "references": [
            "The town’s café and 300 homes were flooded, but “nobody was hurt”.",
            "The Wend river flooded the town of Marlow.\nIts paper mill shut.",
        ],
    }
    assert ids(a["documents"]) == ["XIE19990103.0002", "APW19990102.0001", "NYT19990102.0007"]
    assert (b["id"], b["known"], b["documents"][2]["date"]) == ("D1099-B", a["documents"], "2007-01-03")
    assert {document["id"]: document["text"] for document in a["documents"] + b["documents"]} == stories


def test_each_corpus_file_is_read_once(monkeypatch):
    opened = []
    read_lines = layouts.read_lines
    monkeypatch.setattr(layouts, "read_lines", lambda path: opened.append(path) or read_lines(path))
    topic = TAC.read_text().partition("<TACtaskdata year")[2]
    TAC.write_text(topic + topic.replace("D1099", "D1098"))

    rows, _ = assemble(TAC, [*ROOTS, Path("aquaint")])

    assert len(rows) == 4
    assert len(opened) == len(set(opened)) == 5


def test_corpora_are_found_from_a_folder_above_them_in_any_letter_case(collection):
    expected = assemble(TAC, ROOTS)
    Path("aquaint/nyt/1999/19990102_NYT").rename("aquaint/nyt/1999/19990102_nyt")
    Path("aquaint/loop").symlink_to(collection)

    assert assemble(TAC, [Path()]) == expected


def test_aquaint_2_is_preferred_to_gigaword(stories):
    month = Path("aquaint2/data/xin_eng/xin_eng_200501.xml").read_text()
    Path("gigaword/data/xin_eng_200501.gz").write_text(month.replace("Monday", "Sunday"))

    (_, b), _ = assemble(TAC, ROOTS[::-1])

    assert b["documents"][0]["text"] == stories["XIN_ENG_20050103.0002"]


def test_each_missing_document_is_named_with_the_path_that_was_tried():
    Path("aquaint/apw/1999/19990102_APW_ENG").unlink()
    Path("aquaint/nyt/1999/19990102_NYT").write_text("<DOC><DOCNO>NYT19990102.0008</DOCNO></DOC>")
    damaged = Path("gigaword/data/afp_eng/afp_eng_200701.gz")
    damaged.write_bytes(damaged.read_bytes()[:30])

    (a, b), (absent, not_in_file, unreadable) = assemble(TAC, ROOTS)

    assert "APW19990102.0001: not found; tried aquaint/apw/1999/19990102_APW_ENG" in absent
    assert "NYT19990102.0007: not in aquaint/nyt/1999/19990102_NYT" in not_in_file
    assert f"AFP_ENG_20070103.0002: {damaged}: damaged" in unreadable
    assert a["missing"] == ["APW19990102.0001", "NYT19990102.0007"]
    assert b["missing"] == [*a["missing"], "AFP_ENG_20070103.0002"]


def test_duc_2006_takes_its_documents_from_the_topic_folder():
    topics = duc(
        "<topic><num> d0699g </num><title> Flood </title><narr>\nDescribe\nit.\n</narr></topic>"
        "<topic><num> D0698F </num><title> Fire </title></topic>"
    )

    [row], [fault] = assemble(topics, [Path("duc")])

    assert (row["id"], row["narrative"], row["words"]) == ("D0699", "Describe it.", 250)
    assert ids(row["documents"]) == ["APW19990102.0001", "NYT19990102.0007"]
    assert fault.startswith("D0698: ") and "tried duc/D0698F" in fault


def test_duc_2007_lists_its_documents_and_each_update_knows_all_before_it():
    topics = duc(
        "<topic><num>D0799A</num><title>Flood<docs>\nAPW19990102.0001\nXIE19990103.0002\n</docs></topic>"
        "<topic><num>D0798B</num><docs-A>APW19990102.0001</docs-A><docs-B>NYT19990102.0007</docs-B>"
        "<docs-C>XIE19990103.0002</docs-C></topic>"
    )

    (main, _, _, last), _ = assemble(topics, ROOTS)

    assert (main["id"], main["title"], len(main["documents"])) == ("D0799", "Flood", 2)
    assert (last["id"], last["words"]) == ("D0798-C", 100)
    assert ids(last["known"]) == ["APW19990102.0001", "NYT19990102.0007"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Just a note.", "no <topic> in it"),
        ("<topic><title>Flood</title></topic>", "topic 1 has no id"),
        ("<topic><num>D0699G</num><docs>APW19990102.0001", "cut short"),
        ("<topic><num>D0699G</num></topic>" * 2, "D0699G is stated 2 times"),
        ("<topic><num>D0601A</num></topic>", "none of its documents is in the corpus"),
    ],
)
def test_a_useless_topics_file_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        assemble(duc(text), ROOTS)


def test_wrong_folders_are_refused():
    with pytest.raises(InputError, match="nowhere: no such folder"):
        assemble(TAC, [Path("nowhere")])
    with pytest.raises(InputError, match=r"duc: no model summary .* D1099-A\.M\.100\.G\.A"):
        assemble(TAC, ROOTS, Path("duc"))


def test_summary_names_follow_nist():
    assert split_id("D1007B") == split_id("D1007B-A") == ("D1007", "B")
    assert split_id("floods") == ("floods", "A")
    assert str(SummaryName("D1007-A", 100, "B", "1")) == "D1007-A.M.100.B.1"
    assert SummaryName.parse("D0601.M.250.A.C") == ("D0601", 250, "A", "C")
    assert SummaryName.parse("README.txt") is None
