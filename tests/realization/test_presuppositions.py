"""What a sentence needs before it: its predecessor, or a mention of something that it takes as given."""

import numpy as np
import pytest

from nutgraf import Document
from nutgraf.realization.givens import assumed
from nutgraf.realization.presuppositions import is_personal, standing
from nutgraf.text.analysis import analyse


def verdict(text, language="en", personal=False):
    marks = np.bitwise_or.reduce(analyse([Document("a", text)], language).sentences.cues)
    return standing(text, int(marks), language, personal)


@pytest.mark.parametrize(
    "text",
    [
        "The council voted on Monday to close two schools.",
        "Mayor Joan Petrakis said that she would resign.",
        "The company closed its factory.",
        "It is not clear who started the fire.",
        "This year the harvest failed.",
        "Those who stayed were given blankets.",
        "Both Halden and Corvin denied the claim.",
        "Ports such as Senna were closed.",
        "Helen Quist called the case a vendetta.",
        '"We are sorry," said Ingrid Solvang.',
        "Third-quarter profit rose 4 percent.",
        "The three-day strike ended on Monday.",
        "The second-largest bank in Ostrey failed on Monday.",
        "So-called smart kettles were recalled.",
        "Second World War veterans marched on Sunday.",
        "World War I ended in 1918.",
    ],
)
def test_stands_alone(text):
    assert verdict(text) == "alone"


@pytest.mark.parametrize(
    "text",
    [
        "He denies the charges.",
        "It crashed twice during the morning.",
        "Those plans are now on hold.",
        "But the bridge stayed open.",
        "As a result, prices rose.",
        "Two days later the dam failed.",
        "The latter was never found.",
        "Engineers had warned of such failures.",
        "Prices rose in the same period.",
        "The road will reopen in May, he said.",
        '"This city was for sale," he said.',
        "In March they closed the mine.",
        "First, the mine was closed.",
        "Jurors acquitted him of money laundering.",
        "Judge Miriam Osei twice warned him to stop making speeches.",
        "Almeda said he had never seen them.",
        "Owners should stop using it at once.",
    ],
)
def test_leans_on_the_sentence_before(text):
    assert verdict(text) == "leans"


@pytest.mark.parametrize(
    "text",
    [
        "Who will pay for the harbour?",
        "The council listed three causes:",
        "(The vote was later annulled.)",
        "The mayor (who was absent lost the vote.",
        'The mayor said, "The harbour is safe.',
        '"The harbour is perfectly safe for ships of every size."',
        "and then the harbour was closed.",
        "I walked down to the harbour.",
    ],
)
def test_is_unfit_for_a_brief_of_news(text):
    assert verdict(text) == "unfit"


@pytest.mark.parametrize("text", ["I walked down to the harbour.", "the zipper broke at once."])
def test_reviews_and_meetings_may_speak_as_they_do(text):
    assert verdict(text, personal=True) == "alone"


@pytest.mark.parametrize(
    ("language", "alone", "leans"),
    [
        ("de", "Der Hafen bleibt geschlossen.", "Deshalb fährt keine Fähre."),
        ("fr", "Le port reste fermé.", "Cependant, le bac circule."),
        ("es", "El puerto sigue cerrado.", "Pero el ferri navega."),
        ("ru", "Порт закрыт.", "Однако паром ходит."),
        ("zh", "港口已经关闭。", "但渡轮仍在运行。"),
        ("fi", "He saapuivat satamaan.", None),
    ],
)
def test_other_languages_have_their_own_openers(language, alone, leans):
    assert verdict(alone, language) == "alone"
    assert leans is None or verdict(leans, language) == "leans"


def test_a_pile_is_personal_by_its_own_voice_and_not_by_its_quotations():
    plain = "The ferry left at noon. The sea was calm. The crossing took an hour. The deck was full. "
    assert is_personal(analyse([Document("a", plain + "I loved it. We will go again.")], "en"))
    assert not is_personal(analyse([Document("a", plain + '"I loved it," a passenger said.')], "en"))


def need(text, word, before="Rain fell. "):
    """How much `word` needs an earlier mention."""
    cluster = analyse([Document("a", before + text)], "en")
    needs = assumed(cluster, np.arange(len(cluster.term)))
    return needs[cluster.tokens.start.searchsorted(cluster.text.rindex(word))]


def test_a_definite_noun_is_given_and_an_indefinite_one_is_not():
    assert need("Critics attacked the study.", "study") > need("Critics attacked a study.", "study") == 0


def test_a_noun_that_says_which_one_needs_less():
    assert need("Critics attacked the study of kettles.", "study") < need(
        "Critics attacked the study.", "study"
    )


def test_a_bare_surname_is_given_and_a_full_name_is_not():
    assert need("Costs rose, Solvang said.", "Solvang") > need("Costs rose, Ingrid Solvang said.", "Solvang")


def test_a_documents_first_sentence_needs_less():
    assert need("Critics attacked the study.", "study", before="") < need(
        "Critics attacked the study.", "study"
    )
