import pytest

import nutgraf

PARTS = {
    "Harbour": "cranes pilots tugs berths buoys dredgers moorings slipways",
    "Schools": "teachers pupils libraries canteens playgrounds laboratories textbooks classrooms",
    "Roads": "bridges tunnels potholes pavements roundabouts streetlights junctions verges",
}


def sizes(brief):
    return [sum(len(sentence.text.split()) for sentence in paragraph) for paragraph in brief.paragraphs]


def test_a_short_brief_of_one_story_is_one_paragraph(court):
    assert len(nutgraf.summarize(court, 120).paragraphs) == 1


@pytest.mark.parametrize("words", [300, 400, 600])
def test_a_long_brief_comes_in_paragraphs_of_a_readable_size(court, recall, words):
    for pile in (court, recall):
        brief = nutgraf.summarize(pile, words)
        assert len(brief.paragraphs) >= 2
        assert all(20 <= size <= 170 for size in sizes(brief)), sizes(brief)
        assert [each[0].paragraph for each in brief.paragraphs] == list(range(len(brief.paragraphs)))
        assert brief.text.count("\n\n") == len(brief.paragraphs) - 1


def test_the_paragraphs_of_one_document_follow_its_sections(tmp_path):
    sections = (
        f"## {heading}\n\n"
        + " ".join(f"Spending on {noun} rose as new {noun} arrived." for noun in nouns.split())
        for heading, nouns in PARTS.items()
    )
    (tmp_path / "report.md").write_text("\n\n".join(sections))
    brief = nutgraf.summarize(nutgraf.read(tmp_path), 400)
    assert len(brief.paragraphs) == len(PARTS)
    for heading, paragraph in zip(PARTS, brief.paragraphs, strict=True):
        assert all(heading in sentence.source for sentence in paragraph)
