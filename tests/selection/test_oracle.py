import random

import pytest

import nutgraf
from nutgraf import Document, InputError
from nutgraf.options import Budget
from nutgraf.selection.oracle import Matches
from nutgraf.text.analysis import analyse
from nutgraf.training.labels import oracle_labels


def pile(*sentences):
    return analyse([Document("a", "\n\n".join(sentences))], "en")


def test_a_sentences_gain_is_its_rouge_2_recall():
    generator = random.Random(3)

    def text(length, words):
        return " ".join(generator.choices(words.split(), k=length)) + "."

    for _ in range(20):
        sentences = [text(12, "road roads mud rain the snow") for _ in range(4)]
        references = [text(15, "road mud rain the bridge") for _ in range(3)]
        matches = Matches(pile(*sentences), references)
        scores = [nutgraf.rouge(each, references, "cnndm", language="en") for each in sentences]

        expected = [score["ROUGE-2"].recall for score in scores]
        assert matches.gains(matches.wanted) == pytest.approx(expected, abs=1e-3)


def test_labels_skip_what_is_already_told_and_what_matches_only_single_words():
    cluster = pile(
        "Mud closed the road today.", "Mud closed the road.", "Schools stay shut.", "Road and mud."
    )

    labels = oracle_labels(cluster, ["Mud closed the road today and schools stay shut."], Budget(100))

    assert labels.tolist() == [True, False, True, False]


@pytest.mark.parametrize("references", [[], [""], ["Nothing alike."]])
def test_references_that_match_nothing_label_nothing(references):
    assert not oracle_labels(pile("Mud closed the road."), references, Budget(100)).any()


def test_two_short_sentences_beat_the_long_one_that_gains_most():
    cluster = pile("Mud closed the road for six long days.", "Schools stay shut.", "Trains run late.")
    matches = Matches(cluster, ["Mud closed the road. Schools stay shut. Trains run late."])

    assert list(matches.best(Budget(8), per_word=False)) == [0]
    assert list(matches.best(Budget(8))) == [1, 2]


def test_the_oracle_asks_for_references():
    with pytest.raises(InputError, match="needs reference summaries"):
        nutgraf.summarize(["Mud closed the road. Schools stay shut."], words=4, method="oracle")
