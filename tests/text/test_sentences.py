"""Where sentences start and end. A bar marks each boundary."""

import pytest

from nutgraf import Document
from nutgraf.text.analysis import analyse


def split(text, language="en"):
    cluster = analyse([Document("a", text)], language)
    return [cluster.sentence_text(index) for index in range(len(cluster))]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "It cost $4.5 million, approx. a third more.| Ms. Kay and J. R. Lee paid."),
        ("en", "The crew came from Mobile, Ala.| The ship did not."),
        ("en", "She flew to Washington, D.C.| Police met her."),
        ("en", "It was backed by Ann Lee, D-Calif.| The bill failed."),
        ("en", "He lives in Denver, Colo..| He skis."),
        ("en", "He met Calif. Gov. Ann Lee on Jan. 5 at Orle Corp. headquarters."),
        ("en", 'It rained.| "We are wet, he said.'),
        ("en", 'We are done."| Then he left.'),
        ("en", '"We go. We will not stop," he said.| She left.'),
        ("en", "There are two steps.| 1. Open the valve."),
        ("en", "Call os.path.join first.| It is quick."),
        ("en", "It sounds fine to me.| Support has the list."),
        ("en", "The vote is in May.| Nobody expects it to pass."),
        ("en", '"Ask me. Support has the list," she said.'),
        ("fr", "Il pleut.| « Nous partons, dit-il."),
        ("cs", "Zápas se hraje 10. října v Brně.| Lístky došly."),
        ("de", "Er sagte: „Wir gehen.“| Dann ging er."),
        ("zh", "大坝决堤了。|27人失踪。"),
    ],
)
def test_boundaries(language, marked):
    assert split(marked.replace("|", ""), language) == [part.strip() for part in marked.split("|")]


@pytest.mark.parametrize(
    "dateline",
    [
        "KESWORTH (AP) -- ", "KESWORTH, March 9 (Northern Wire) - ", "KESWORTH, N.C._", "KESWORTH (AP -- ",
        "KESWORTH, March 9 (xinhua) -- ", "PORT d'ORLE, Idaho _ ", "Tarn-flood-toll KESWORTH (AFP) — ",
    ],
)  # fmt: skip
def test_a_dateline_is_no_part_of_the_sentence(dateline):
    assert split(f"{dateline}Nine boats sank.") == ["Nine boats sank."]


@pytest.mark.parametrize("text", ["FALSE - Bats are blind.", "NASA -- the space agency -- paid."])
def test_what_only_looks_like_a_dateline_stays(text):
    assert split(text) == [text]
