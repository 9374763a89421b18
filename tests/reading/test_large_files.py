import tracemalloc

import pytest

import nutgraf
from nutgraf.reading.passages import clean

PARAGRAPH = "The harbour authority will dredge the northern channel between April and June. " * 30
# An emoji makes Python keep four bytes a character, and a loose accent makes it normalize.
ODD = "The cafe\u0301 by the quay\xa0is open \U0001f600."


@pytest.mark.parametrize(
    ("name", "head", "entry"),
    [("a.csv", "id,text\n", "1,{}\n"), ("a.sgml", "", "<DOC>\n<TEXT>\n{}\n</TEXT>\n</DOC>\n")],
)
def test_one_odd_line_does_not_multiply_the_memory_that_a_file_takes(save, name, head, entry):
    nutgraf.read(save(name, head + entry.format(ODD) + entry.format(PARAGRAPH)))  # loads the readers
    content = head + entry.format(ODD) + entry.format(PARAGRAPH) * 2000
    save(name, content)

    tracemalloc.start()
    try:
        documents = nutgraf.read(name)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert len(documents) == 2001
    assert peak < 12 * len(content)


@pytest.mark.parametrize("offset", range(990, 1005))
def test_long_text_is_cleaned_alike_wherever_its_oddities_fall(offset):
    start = "x" * offset

    assert clean(f"{start}e\u200b\u0301\x1b[31m \ufb01n\n") == f"{start}\xe9 fin\n"
