"""What holds of `summarize` for any text, method and option."""

import datetime as dt
import os
import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

import nutgraf
from nutgraf.selection.methods import METHODS
from nutgraf.words import count_words, is_unspaced

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate, Phase.shrink],
    max_examples=int(os.environ.get("NUTGRAF_EXAMPLES", "120")),
    suppress_health_check=list(HealthCheck),
)


def one_of(*pieces):
    return st.sampled_from(pieces)


def joined(*parts):
    return st.tuples(*parts).map("".join)


NEWS = joined(
    one_of("", "", "", "KESWORTH (AP) -- ", "However, ", "But ", "On Monday, ", "- ", "Ann Lee: ", "“"),
    one_of(
        "Mayor Odile Varga, 54,", "Varga", "She", "The Harbour Works Board (HWB)", "HWB", "Rescuers",
        "Dr. Ivo Brandt, a geologist at Tarn College,", "Brandt", "The flood, which began at dawn,",
    ),
    one_of(" said Tuesday that ", " denied that ", " warned on Friday ", " confirmed, however, that "),
    one_of(
        "12 people were killed", "31 people were killed and 40 injured",
        "the U.S. bridge (built in 1931) fell",
        "repairs would cost $4.5 million", "the well-known café's roof -- a landmark -- leaked",
        '"nobody is safe. We must go"', "approx. 3,000 homes had no power", "the dam held",
    ),
    one_of("", "", " on Sunday", ", according to a report", " [3]", ", leaving roads shut", "; schools shut"),
    one_of(". ", ". ", ".\n\n", ".\n", "! ", ".” ", ".", "\r\n\r\n"),
)  # fmt: skip
ODD = one_of(
    *" \t\n\r\x0b\x0c\x1c\x85\xa0\u2028\u3000\u200b\ufeff\x00\ud800\udfff\u0301\u0345",
    *"ßİŉǅﬁ½²😀.?!\"'`([)]-_:,…",
    ". ", "\n\n", "大坝决堤了。", "「水位は高い」と述べた。", "น้ำท่วมหนัก ",
    "बाढ़ आई। ", "انهار السد. ", "Der Damm brach. ",
    "A", "The", "word ", "12", "Mr. ",
)  # fmt: skip
TEXTS = st.one_of(
    st.lists(NEWS, min_size=1, max_size=12).map("".join),
    st.lists(NEWS | ODD, min_size=1, max_size=20).map("".join),
    st.lists(ODD, max_size=40).map("".join),
    st.text(st.characters(exclude_categories=()), max_size=120),
)
DATES = st.none() | st.dates(dt.date(2026, 4, 1), dt.date(2026, 4, 4))
PILES = st.lists(st.tuples(TEXTS, st.none() | NEWS, DATES), min_size=1, max_size=5).map(
    lambda rows: [nutgraf.Document(f"d{number}", *row) for number, row in enumerate(rows)]
)
BUDGETS = st.one_of(
    st.fixed_dictionaries({"words": st.integers(1, 120) | one_of(250, "5%", "30%", "100%")}),
    st.fixed_dictionaries({"sentences": st.integers(1, 6)}),
)
OPTIONS = st.fixed_dictionaries(
    {"method": one_of("coverage") | one_of(*(name for name in METHODS if name != "neural"))},
    optional={
        "query": one_of("bridge", "Who was killed?", "大坝", "the", "") | TEXTS,
        "known": st.lists(TEXTS, max_size=2),
        "group": one_of("story", "file", "none"),
        "timeline": st.booleans(),
        "verbatim": st.booleans(),
        "language": one_of("en", "en", "de", "zh"),
    },
)
REFERENCES = ["The flood killed 31 people and the bridge fell."]


def outcome(documents, references=REFERENCES, **options):
    """The summary, or the message of the one error that may escape."""
    try:
        return nutgraf.summarize(documents, references=references, **options)
    except nutgraf.InputError as error:
        return str(error)


def in_word(character):
    return unicodedata.category(character)[0] in "LMN"


def letters(text):
    return "".join(filter(in_word, text))


def cuts_word(text, at):
    around = text[max(at - 1, 0) : at + 1]
    return len(around) == 2 and at > 0 and all(in_word(c) and not is_unspaced(c) for c in around)


@seeded
@given(PILES, BUDGETS, OPTIONS)
def test_a_brief_is_quoted_within_budget_and_without_repeats(documents, budget, options):
    summary = outcome(documents, **budget, **options)
    if isinstance(summary, str):
        return
    note([document.text for document in documents])
    note(summary.text)
    texts = {document.id: document.text for document in documents}
    listed = {source.id for source in summary.documents}
    assert bool(summary.sentences) == (summary.status == "ok")
    for sentence in summary.sentences:
        source = texts[sentence.document]
        assert all(0 <= start < end <= len(source) for start, end in sentence.spans)
        assert not any(cuts_word(source, at) for span in sentence.spans for at in span)
        quoted = letters("".join(source[start:end] for start, end in sentence.spans))
        assert letters(sentence.text) in (quoted, quoted[:1].upper() + quoted[1:])
        assert {sentence.document, *sentence.also_in} <= listed
        assert sentence.document not in sentence.also_in

    lines = [sentence.text for sentence in summary.sentences]
    assert len(set(lines)) == len(lines)
    assert len(lines) <= budget.get("sentences", len(lines))
    if isinstance(words := budget.get("words"), str):
        spaced = re.sub(r"([^\w\s]+)", r"\1 ", " ".join(texts.values()))  # a missing space hides a word
        words = max(1, count_words(spaced) * int(words[:-1]) // 100)
    assert words is None or count_words(summary.text) <= words


@seeded
@given(PILES, st.integers(1, 8), OPTIONS)
def test_the_smallest_budget_that_would_do_does(documents, words, options):
    message = outcome(documents, words=words, **options)
    if isinstance(message, str) and (found := re.search(r"would do is (\d+)", message)):
        needed = int(found[1])
        assert needed > words
        assert outcome(documents, words=needed, **options).sentences
        if options.get("verbatim"):
            assert isinstance(outcome(documents, words=needed - 1, **options), str)


@settings(seeded, max_examples=seeded.max_examples // 2)
@given(PILES, BUDGETS, OPTIONS)
def test_runs_agree_and_only_the_oracle_sees_references(documents, budget, options):
    again = REFERENCES if options["method"] == "oracle" else ()

    assert outcome(documents, **budget, **options) == outcome(documents, again, **budget, **options)


PLAIN = st.lists(
    joined(
        one_of("Mayor Odile Varga, 54,", "However, the board", "On Monday, a nurse", "The crew (all local)"),
        one_of(" opened", " inspected", " did not paint", " sold"),
        one_of(" the bridge.", " a ferry, officials said.", " the U.S. depot on Friday.", " the café."),
    ),
    min_size=1,
    max_size=8,
    unique=True,
)  # fmt: skip


@seeded
@given(PLAIN, one_of(" ", "\n\n"), st.integers(1, 3), st.integers(0, 200), OPTIONS)
def test_input_that_fits_is_kept_whole(lines, gap, documents, spare, options):
    texts = [gap.join(lines[first::documents]) for first in range(min(documents, len(lines)))]
    options |= {"query": None, "known": (), "language": "en"}

    summary = outcome(texts, words=count_words(" ".join(lines)) + spare, **options)

    assert sorted(sentence.text for sentence in summary.sentences) == sorted(lines)


def test_hash_seeds_do_not_change_a_brief():
    program = (
        "import sys, nutgraf\n"
        "documents = nutgraf.read(sys.argv[1])\n"
        "for method in sys.argv[2:]:\n"
        "    for more in {}, {'words': 300, 'query': 'cost of repairs', 'known': documents[:1]}:\n"
        "        brief = nutgraf.summarize(documents, method=method, references=['A flood.'], **more)\n"
        "        print(ascii(brief))"
    )
    command = [sys.executable, "-c", program, str(Path(__file__).parents[1] / "examples")]
    command += [name for name in METHODS if name != "neural"]

    first, second = (
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True)
        for seed in "12"
    )

    assert b"CitedSentence" in first.stdout
    assert first.stdout == second.stdout


@pytest.mark.parametrize(
    "unit",
    [
        "a",
        "A",
        "1",
        "a ",
        "A ",
        "1 ",
        '"',
        '"a ',
        "(",
        "(a ",
        "[1]",
        "-",
        " -- ",
        ".",
        "A.",
        ", ",
        "水",
        "\n",
    ],
)
def test_degenerate_text_gives_a_brief_or_a_clear_error(unit):
    summary = outcome([unit * (100_000 // len(unit))], language="en")

    assert isinstance(summary, str) or count_words(summary.text) <= 100
