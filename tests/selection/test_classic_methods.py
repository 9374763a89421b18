"""What every classic method promises, and the baselines' own rules. All the stories are invented."""

import random
from pathlib import Path

import numpy as np
import pytest

import nutgraf
from nutgraf import Document, InputError
from nutgraf.options import Budget, Options
from nutgraf.selection.mead import centroid_scores
from nutgraf.selection.methods import prepare
from nutgraf.text.analysis import analyse
from nutgraf.text.screening import screen

SCORED = ["logistic", "lexrank", "signature", "regression", "mead"]
METHODS = [*SCORED, "lead", "random", "oracle"]
REFERENCES = ["A landslide buried the only road and railway into the Tarn Valley."]
FOREIGN = {
    "de": "Ein Erdrutsch hat die einzige Straße ins Tal verschüttet. Die Straße bleibt bis Freitag gesperrt. "
    "Viele Bewohner im Tal haben seit dem Erdrutsch keinen Strom. Die Schulen bleiben geschlossen.",
    "zh": "山体滑坡掩埋了通往山谷的唯一道路。道路将封闭到星期五。山谷里的许多居民已经停电。学校全部停课。",
    "hi": "भूस्खलन से घाटी की एकमात्र सड़क बंद हो गई। सड़क शुक्रवार तक बंद रहेगी। घाटी के कई घरों में बिजली नहीं है।",
    "sw": "Maporomoko yamefunga barabara pekee ya bonde. Barabara itafungwa hadi Ijumaa. Shule zimefungwa.",
}


@pytest.fixture(scope="module")
def news():
    return nutgraf.read(Path(__file__).parents[2] / "examples")


def choose(method, documents, budget, language="en", query=None, verbatim=True, **settings):
    documents = [Document(str(n), d) if isinstance(d, str) else d for n, d in enumerate(documents)]
    cluster = screen(analyse(documents, language, query))
    select = prepare(Options(method=method, verbatim=verbatim, settings=settings), REFERENCES)
    return cluster, select(cluster, budget)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("verbatim", [True, False])
def test_a_brief_is_cited_within_budget_and_the_same_every_time(method, verbatim, news):
    keywords = {"method": method, "words": 80, "verbatim": verbatim, "references": REFERENCES}
    summary = nutgraf.summarize(news, **keywords)

    assert 0 < len(summary.text.split()) <= 80
    assert {sentence.document for sentence in summary.sentences} <= {document.id for document in news}
    assert nutgraf.summarize(news, **keywords).text == summary.text


@pytest.mark.parametrize("method", [*SCORED, "lead", "random"])
def test_a_budget_of_sentences_is_filled(method, news):
    assert len(choose(method, news, Budget(sentences=3))[1]) == 3


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("method", METHODS)
def test_any_pile_gives_a_lawful_brief_if_any_sentence_fits(method):
    generator = random.Random(7)
    words = ["the", "of", "and", "it", "he", "road", "valley", "slide", "rain", "mud", "12", "Tarn", "buried"]

    def sentence():
        pool = words[: generator.choice([4, len(words), len(words)])]
        return " ".join(generator.choices(pool, k=generator.choice([1, 3, 12, 60]))).capitalize() + "."

    for _ in range(60):
        texts = [
            "\n\n".join(sentence() for _ in range(generator.randint(1, 5)))
            for _ in range(generator.randint(1, 4))
        ]
        budget = generator.choice([Budget(3), Budget(20), Budget(100), Budget(sentences=2), Budget(30, 2)])
        cluster, forms = choose(method, texts, budget, query=generator.choice([None, "rain", "the"]))

        chosen = [form.sentence for form in forms]
        assert len(set(chosen)) == len(chosen) <= budget.sentences
        assert sum(form.words for form in forms) <= budget.words
        assert cluster.eligible[chosen].all()
        assert np.isfinite([form.score for form in forms]).all()
        assert bool(forms) == (cluster.eligible & (cluster.words <= budget.words)).any(), texts


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("language", FOREIGN)
def test_other_languages(method, language):
    _, forms = choose(method, [FOREIGN[language]], Budget(14), language)

    assert 0 < sum(form.words for form in forms) <= 14


@pytest.mark.parametrize("method", SCORED)
def test_the_story_outranks_a_side_issue_that_comes_first(method):
    aside = "A retired teacher won the county chess prize after a long final game."
    reports = [
        f"{aside} A landslide buried the valley railway near Aldmere early on Monday morning.",
        "Engineers inspected the valley railway after the landslide near Aldmere buried its track.",
        "Trains cannot reach Aldmere because a landslide buried the valley railway under mud.",
    ]
    cluster, (form,) = choose(method, reports, Budget(sentences=1))

    assert "landslide" in cluster.sentence_text(form.sentence)


@pytest.mark.parametrize(
    ("method", "settings"), [("lexrank", {}), ("signature", {"k": 0.8}), ("regression", {})]
)
def test_a_query_turns_the_brief(method, settings, news):
    def brief(query):
        cluster, forms = choose(method, news, Budget(sentences=2), query=query, **settings)
        return " ".join(cluster.sentence_text(form.sentence) for form in forms)

    assert "farm" not in brief(None).lower()
    assert "farm" in brief("dairy farm milk").lower()


def test_lead_opens_the_latest_document_and_stops_at_the_first_misfit():
    latest = "The road is open. Crews worked through three nights to clear it of mud. Buses run."
    documents = [
        Document("new", latest, date="2026-03-11"),
        Document("old", "The road is shut.", date="2026-03-09"),
    ]

    for words, expected in (8, ["The road is open."]), (3, ["Buses run."]):
        cluster, forms = choose("lead", documents, Budget(words))
        assert [cluster.sentence_text(form.sentence) for form in forms] == expected
    assert len(choose("lead", documents, Budget(100))[1]) == 3


def test_random_follows_its_seed(news):
    briefs = [tuple(choose("random", news, Budget(60), seed=seed)[1]) for seed in (1, 1, 2, 3)]

    assert briefs[0] == briefs[1]
    assert len(set(briefs)) == 3


def test_mead_centroid_is_the_sum_of_mean_counts_times_idf():
    cluster = analyse([Document("a", "Mud mud rain. Snow."), Document("b", "The mud.")], "en")

    # Mud is worth 3 / 2 * 2, and rain and snow 1 / 2 * 2 each.
    assert centroid_scores(cluster, np.full(cluster.term_total, 2.0)) == pytest.approx([1, 1 / 7, 3 / 7])


@pytest.mark.parametrize(
    ("method", "settings", "message"),
    [
        ("lexrank", {"jump": 0}, "jump must be from 0.01 to 1"),
        ("lexrank", {"query_jump": -1}, "query_jump must be"),
        ("lexrank", {"threshold": 2}, "threshold must be from 0 to 0.99"),
        ("signature", {"k": 1.5}, "k must be from 0 to 1"),
        ("logistic", {"max_similarity": -1}, "max_similarity must be"),
        ("regression", {"max_words": 3}, "max_words must be at least 10"),
        ("mead", {"position": -1}, "position must be at least 0"),
        ("lead", {"seed": 1}, "unknown setting"),
    ],
)
def test_a_bad_setting_is_named(method, settings, message):
    with pytest.raises(InputError, match=message):
        nutgraf.summarize(["The road is shut."], method=method, settings=settings)
