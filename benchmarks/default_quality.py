"""The default method's content, reading faults and order, as Markdown tables with 95% intervals.

    python benchmarks/default_quality.py DATA [SECTION...]

test         TAC 2010, beside the best official systems
development  the sets that the weights are fitted on, each topic scored by weights that never saw it
genres       other languages, reviews and meetings, beside `lead` and `lexrank`
multinews    the same on Multi-News, at 250 words
faults       how many briefs have each reading fault that `nutgraf evaluate` counts
order        Kendall's tau between the order given to a reference's sentences and its author's

Name the sections while tuning: `test` and `multinews` score test sets, which are only for reporting.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from scipy.stats import kendalltau

import nutgraf
from nutgraf.corpora.topics import Topic, read_topics
from nutgraf.evaluation.faults import KINDS
from nutgraf.evaluation.inputs import Run
from nutgraf.evaluation.results import RunResult, evaluate
from nutgraf.evaluation.significance import Interval, intervals, paired_test
from nutgraf.models.store import save_weights
from nutgraf.ordering.order import order as put_in_order
from nutgraf.realization.forms import Form, propose
from nutgraf.selection.coverage.network import load_network
from nutgraf.selection.coverage.weights import SENTENCE, weigh
from nutgraf.text.analysis import analyse
from nutgraf.text.cluster import Cluster
from nutgraf.text.screening import screen
from nutgraf.training.coverage import Examples, Settings, fit, topic_examples

from arguments import data_parser
from timing.tables import table

BEST_OFFICIAL = {"tac2010-a": 0.0957, "tac2010-b": 0.0802}  # ROUGE-2 recall
DEVELOPMENT = ["tac2009-a", "tac2009-b", "duc2003", "duc2006", "duc2007"]
LEFT_OUT, READ = "duc2006", "tac2009-a"
LANGUAGES = [f"multiling2011-{code}" for code in ("ar", "cs", "en", "fr")]
GENRES = ["opinosis", "qmsum"]
MULTINEWS = "training/multinews-test.jsonl.gz"
FOLDS = 4
METRICS = ["ROUGE-2", "ROUGE-SU4"]
FLOWS = {"default": {}, "`flow=0`": {"settings": {"flow": 0}}}
METHODS = {"default": {}, "`lead`": {"method": "lead"}, "`lexrank`": {"method": "lexrank"}}


@cache
def load(data: Path, name: str) -> list[Topic]:
    """By id, as `nutgraf evaluate` resamples them."""
    return sorted(read_topics(data / "topics" / f"{name}.jsonl"), key=lambda topic: topic.id)


def brief(topic: Topic, **options: Any) -> str:
    """As `nutgraf batch` makes it."""
    own = {"query": topic.query, "known": topic.known, "language": topic.language}
    return nutgraf.summarize(topic.documents, topic.words, **own, **options).text


def recalls(topic: Topic, **options: Any) -> list[float]:
    scores = nutgraf.rouge(
        brief(topic, **options), topic.references, "nist", topic.words, topic.language, metrics=METRICS
    )
    return [scores[metric].recall for metric in METRICS]


def cell(interval: Interval, form: str = ".4f") -> str:
    return f"{interval.mean:{form}} ({interval.low:{form}} to {interval.high:{form}})"


def cells(scores: Sequence[Sequence[float]]) -> list[str]:
    return [cell(interval) for interval in intervals(np.array(scores))]


def test(data: Path) -> None:
    def rows() -> Iterator[list[str]]:
        for name, best in BEST_OFFICIAL.items():
            for label, options in FLOWS.items():
                yield [name, label, *cells([recalls(topic, **options) for topic in load(data, name)])]
            yield [name, "*best official system*", f"*{best:.4f}*", ""]

    table("Recall under `nist`, with the shipped weights:", ["set", "system", *METRICS], rows())


def fold(topic: Topic) -> int:
    """By the topic's number, which its sets A and B share."""
    return int(re.sub(r"\D", "", topic.id)) % FOLDS


def development(data: Path) -> None:
    settings = Settings()
    examples = [
        (name, fold(topic), each)
        for name in DEVELOPMENT
        for topic in load(data, name)
        for each in topic_examples(topic, settings.seed)
    ]

    def refit(path: Path, lessons: list[Examples]) -> Path:
        save_weights(path, "coverage", fit(lessons, settings, lambda line: None)._asdict())
        return path

    def rows(folder: Path) -> Iterator[list[str]]:
        models = [
            refit(folder / f"{held}.npz", [each for _, number, each in examples if number != held])
            for held in range(FOLDS)
        ]
        for name in DEVELOPMENT:
            for label, options in FLOWS.items():
                scores = [recalls(topic, model=models[fold(topic)], **options) for topic in load(data, name)]
                yield [name, label, *cells(scores)]
        model = refit(folder / "others.npz", [each for name, _, each in examples if name != LEFT_OUT])
        scores = [recalls(topic, model=model, settings={"flow": 0}) for topic in load(data, LEFT_OUT)]
        yield [f"{LEFT_OUT}, all left out of the fit", "`flow=0`", *cells(scores)]

    title = f"Recall under `nist`, with the network refitted in {FOLDS} folds (the prices of flow are not):"
    with TemporaryDirectory() as folder:
        table(title, ["set", "system", *METRICS], rows(Path(folder)))


def by_method(topics: Sequence[Topic]) -> np.ndarray:
    """ROUGE-2 recall, with a row for each topic and a column for each of `METHODS`."""
    return np.array([[recalls(topic, **options)[0] for options in METHODS.values()] for topic in topics])


def compare(sets: Iterable[tuple[str, np.ndarray]]) -> None:
    rows = (
        [name, str(len(scores)), *cells(scores), cell(paired_test(scores[:, :1], scores[:, 2:])[0], "+.4f")]
        for name, scores in sets
    )
    table("ROUGE-2 recall under `nist`:", ["set", "topics", *METHODS, "default less `lexrank`"], rows)


def genres(data: Path) -> None:
    def sets() -> Iterator[tuple[str, np.ndarray]]:
        languages = [by_method(load(data, name)) for name in LANGUAGES]
        yield from zip(LANGUAGES, languages, strict=True)
        # The languages tell the same stories, so a story is resampled with all its translations.
        yield "mean of the four languages", np.mean(languages, axis=0)
        yield from ((name, by_method(load(data, name))) for name in GENRES)

    compare(sets())


def multinews(data: Path) -> None:
    topics = [replace(topic, words=250) for topic in read_topics(data / MULTINEWS)]
    compare([("Multi-News, 250 words", by_method(sorted(topics, key=lambda topic: topic.id)))])


def faults(data: Path) -> None:
    topics, systems = load(data, READ), FLOWS | METHODS
    runs = [Run(label, {t.id: brief(t, **options) for t in topics}) for label, options in systems.items()]
    results = evaluate(topics, runs, metrics=METRICS[:1]).runs

    def count(kind: str, run: RunResult) -> str:
        has = [[any(fault.kind == kind for fault in topic.faults)] for topic in run.topics]
        return cell(intervals(len(topics) * np.array(has, float))[0], ".0f")

    rows = ([kind, *(count(kind, run) for run in results)] for kind in KINDS)
    table(f"Briefs with each fault, of {len(topics)} on {READ}:", ["fault", *systems], rows)


def closest_sentences(cluster: Cluster, reference: str) -> list[int]:
    """For each sentence of a reference, the source sentence most like it in rare terms; each only once."""
    written = analyse([nutgraf.Document("reference", " ".join(reference.split()))], cluster.language)
    terms = {stem: term for term, stem in enumerate(cluster.vocabulary.stems)}
    uses = np.zeros((len(written), cluster.term_total))
    for own, term in zip(*written.term_counts[:2], strict=True):
        if (stem := written.vocabulary.stems[term]) in terms:
            uses[own, terms[stem]] = 1
    sentence, term, _ = cluster.term_counts
    weight = cluster.rarity[term] ** 2
    norm = np.sqrt(np.bincount(sentence, weight, len(cluster)) + 1)
    likeness = (np.bincount(sentence, row[term] * weight, len(cluster)) / norm for row in uses)
    return list(dict.fromkeys(int(each.argmax()) for each in likeness if each.any()))


def taus(topic: Topic, random: np.random.Generator) -> list[float]:
    """The mean tau of our order and of the chronological one, for each way of finding the opening."""
    cluster = screen(analyse(topic.documents, "en", topic.query, topic.known))
    weights = weigh(cluster, load_network(None), topic.words)
    states = weights.brought(cluster, weights.opening) / (cluster.lengths + SENTENCE)
    whole = cluster.changed(stale={})  # a reference may give a figure that was later replaced
    found = []
    for reference in topic.references:
        if len(written := closest_sentences(cluster, reference)) < 2:
            continue
        shuffled = [propose(whole, index, verbatim=True)[0] for index in random.permutation(written).tolist()]
        row = []
        for opening in (None, max(sorted(written), key=states.item), written[0]):
            forms = [form._replace(opens=form.sentence == opening) for form in shuffled]
            for told in (put_in_order(cluster, forms), chronological(forms)):
                places = [written.index(form.sentence) for form in told]
                row.append(kendalltau(places, range(len(places))).statistic)
        found.append(row)
    return np.mean(found, axis=0).tolist()


def chronological(forms: list[Form]) -> list[Form]:
    """After the opening, if there is one, by the date of the document and then the place in it."""
    return sorted(forms, key=lambda form: (not form.opens, form.sentence))


def order(data: Path) -> None:
    random = np.random.default_rng(0)
    scores = np.array([taus(topic, random) for name in DEVELOPMENT for topic in load(data, name)])
    openings = ["none", "the one that the shipped network rates highest", "the reference's own"]
    rows = (
        [opening, *cells(pair), cell(paired_test(pair[:, :1], pair[:, 1:])[0], "+.4f")]
        for opening, pair in zip(openings, np.hsplit(scores, len(openings)), strict=True)
    )
    title = (
        f"Kendall's tau on the shuffled references of {len(scores)} development topics,"
        " each sentence replaced by its closest source sentence:"
    )
    table(title, ["opening given to both", "nutgraf's order", "chronological", "difference"], rows)


SECTIONS: dict[str, Callable[[Path], None]] = {
    section.__name__: section for section in (test, development, genres, multinews, faults, order)
}


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="all of them, if none is named")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section {min(unknown)}; choose from {', '.join(SECTIONS)}")
    for name in arguments.sections or SECTIONS:
        SECTIONS[name](arguments.data)


if __name__ == "__main__":
    main()
