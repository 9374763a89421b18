"""`nutgraf.rouge`. The fixed values are ROUGE-1.5.5's."""

import random
from collections import Counter

import pytest

from nutgraf import InputError, rouge
from nutgraf.evaluation import limits, subsequences
from nutgraf.evaluation.porter import stem
from nutgraf.evaluation.profiles import MEASURES
from nutgraf.evaluation.tokens import Tokenizer
from nutgraf.words import count_words

SUMMARY = "The police arrested two children.\nStorms flooded the well-known town."
REFERENCES = ["Police arrest a child after the storm.\nThe town was flooded.", "A storm floods a town."]


def test_pooled_references_give_the_scripts_scores():
    scores = rouge(SUMMARY, REFERENCES, "cnndm", metrics=MEASURES)

    assert scores["ROUGE-1"] == (0.6875, 0.5, 0.57895)
    assert scores["ROUGE-2"][:2] == (0.14286, 0.1)
    assert scores["ROUGE-L"][:2] == (0.5625, 0.40909)
    assert scores["ROUGE-W-1.2"][:2] == (0.33166, 0.34448)
    assert scores["ROUGE-SU4"][:2] == (0.35938, 0.23)


def test_nist_averages_over_references_left_out():
    alone = [rouge(SUMMARY, [reference])["ROUGE-1"].recall for reference in REFERENCES]

    assert alone == [0.72727, 0.6]
    assert rouge(SUMMARY, REFERENCES)["ROUGE-1"].recall == pytest.approx(sum(alone) / 2, abs=1e-5)


def test_nist_cuts_both_sides_to_the_budget_and_only_if_there_is_one():
    assert rouge(" x y a b", ["a y z"], words=2)["ROUGE-1"] == (0.5, 0.5, 0.5)
    assert rouge(" x y a b", ["a y z"])["ROUGE-1"].recall == 0.66667


@pytest.mark.parametrize(
    ("words", "stems"),
    [
        ("agreement document environmental professional", "agreem docum environ profess"),
        ("went mice mouse best testes offer ran", "go mouse mous well testes offer ran"),
        ("U.S. don't 3.5% café", "u s don t 3 5 caf"),
    ],
)
def test_english_tokens(words, stems):
    assert Tokenizer(stem=True)(words) == stems.split()


def test_porters_own_examples():
    words = "caresses ponies feed agreed plastered hopping falling filing happy sky relational controlling"

    assert " ".join(map(stem, words.split())) == (
        "caress poni feed agre plaster hop fall file happi sky relat control"
    )


@pytest.mark.parametrize(
    ("language", "summary", "reference", "recall", "tokenizer"),
    [
        ("zh", "水厂停水。", "水厂恢复供水。", 3 / 6, "zh-unicode"),
        ("ja", "ダムが壊れた。", "ダムが決壊した。", 5 / 7, "ja-unicode"),
        ("ru", "Плотины рухнули.", "Старая плотина рухнула ночью.", 2 / 4, "ru-snowball"),
        ("de-AT", "Die Brücken ÜBER Nacht", "Die Brücke brach über Nacht", 4 / 5, "de-snowball"),
        ("tr", "ISPARTA İZMİR", "Isparta izmir", 1, "tr-snowball"),
        ("fr", "e\u0301te\u0301", "été", 1, "fr-snowball"),
        (
            None,
            "Плотины рухнули.",
            "Это была старая плотина, которая рухнула этой ночью.",
            2 / 8,
            "ru-snowball",
        ),
        (None, "बांध टूट गया", "बांध सोमवार टूट गया", 3 / 4, "und-unicode"),
        (None, "The café flooded", "The café was flooded on Monday", 3 / 6, "en-perl"),
        ("en", "Mu\u0308ller", "Müller sank", 2 / 3, "en-perl"),
        (None, "A ferry", "Müller’s ferry sank during a heavy storm.", 2 / 9, "en-perl"),
        ("en", "水厂停水。", "水厂恢复供水。", 3 / 6, "zh-unicode"),
    ],
)
def test_each_language_has_its_own_tokens_and_says_so(language, summary, reference, recall, tokenizer):
    scores = rouge(summary, [reference], language=language)

    assert scores["ROUGE-1"].recall == pytest.approx(recall, abs=1e-5)
    assert f"|tok:{tokenizer}|" in scores.signature


def test_two_han_characters_are_one_word_of_the_budget():
    assert rouge("甲乙丙丁戊己", ["戊己甲乙"], words=2, language="zh")["ROUGE-1"] == (0.5, 0.5, 0.5)


def test_words_are_counted_and_cut_as_the_summarizer_counts_them():
    rng = random.Random(0)
    for _ in range(500):
        text = "".join(rng.choices("ab é水厂ダの。，「」(),.\n\u00a0กขค5", k=30))
        cut = "\n".join(limits.cut_words(text.split("\n"), 4))

        assert len(limits.WORD.findall(text)) == count_words(text)
        assert text.startswith(cut)
        assert count_words(cut) == min(4, count_words(text))


def test_the_bit_parallel_subsequence_is_the_tables():
    rng = random.Random(0)
    for _ in range(500):
        reference, summary = (rng.choices("abcdefg", k=rng.randrange(1, 80)) for _ in range(2))

        assert subsequences.longest(reference, [summary]) == subsequences.heaviest(reference, [summary], 1)


def test_unigram_hits_are_clipped_counts():
    rng = random.Random(0)
    for _ in range(100):
        reference, summary = (rng.choices("abcdefg", k=rng.randrange(1, 20)) for _ in range(2))
        hits = (Counter(reference) & Counter(summary)).total()

        score = rouge(" ".join(summary), [" ".join(reference)], metrics=["ROUGE-1"])["ROUGE-1"]

        assert score[:2] == pytest.approx((hits / len(reference), hits / len(summary)), abs=1e-5)


@pytest.mark.parametrize(("summary", "reference"), [("", "A dam."), ("A dam.", ""), ("\ud800", "é\ud800")])
def test_a_text_without_words_scores_zero(summary, reference):
    assert set(rouge(summary, [reference]).values()) == {(0, 0, 0)}


def test_one_string_is_one_reference_and_one_metric():
    assert rouge("a dam", "a dam", metrics="ROUGE-2") == {"ROUGE-2": (1, 1, 1)}


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"profile": "duc"}, "unknown profile 'duc'; choose from nist"),
        ({"metrics": ["rouge2"]}, "unknown metric 'rouge2'"),
        ({"words": 0}, "above 0"),
        ({"references": []}, "one or more strings"),
        ({"references": None}, "one or more strings"),
        ({"text": None}, "must be a str"),
        ({"language": "German"}, "not a code"),
    ],
)
def test_bad_arguments_are_named(keywords, message):
    with pytest.raises(InputError, match=message):
        rouge(**{"text": "a", "references": ["a"]} | keywords)
