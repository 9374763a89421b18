import json

import pytest

from nutgraf.evaluation.pyramid.estimate import Estimator
from nutgraf.evaluation.pyramid.scores import Pyramid, Unit
from nutgraf.evaluation.pyramid.units import read_units

UNITS = {
    "The dam broke": 4,
    "Forty homes were flooded": 3,
    "Engineers had warned of cracks": 2,
    "The mayor resigned": 2,
    "Schools closed": 1,
    "Insurers refused claims": 1,
    "Repairs will take years": 1,
}


def contributors(label, count):
    return f'<contributor label="{label}"><part label="{label}" start="0" end="1"/></contributor>' * count


def pyramid(units=UNITS, header="D0001.M.100.A.{}", pattern=""):
    lines = "".join(f"<line>{header.format(author)}</line><line>Text.</line>" for author in "ABCD")
    scus = (
        f'<scu uid="{uid}" label="{label}">{contributors(label, weight)}</scu>'
        for uid, (label, weight) in enumerate(units.items(), 1)
    )
    stated = f"<startDocumentRegEx>{pattern}</startDocumentRegEx>" if pattern else ""
    return f"<pyramid>{stated}<text>{lines}</text>{''.join(scus)}</pyramid>"


def annotation(marked, text="dam", inside=None):
    scus = "".join(f'<peerscu uid="{uid}">{contributors("dam", n)}</peerscu>' for uid, n in marked.items())
    marks = f"<annotation><text><line>{text}</line></text>{scus}</annotation>"
    return f"<peerAnnotation>{inside or pyramid()}{marks}</peerAnnotation>"


@pytest.fixture
def score(nutgraf, write):
    def run(xml):
        return json.loads(nutgraf("pyramid", "score", write("a.pan", xml), "--format", "json").out)[
            "summaries"
        ][0]

    return run


def test_original_and_modified_scores(score, nutgraf):
    found = score(annotation({1: 2, 2: 0, 3: 1, 0: 1}))

    assert (found["original"], found["modified"]) == (6 / 9, 6 / 11)
    assert (found["units"], found["repeats"], found["outside"]) == (2, 1, 1)
    assert "0.5455    0.6667" in nutgraf("pyramid", "score", "a.pan").out


def test_there_is_no_original_score_when_outside_units_were_left_unmarked(score):
    assert score(annotation({3: 1}, text="dam and much else"))["original"] is None
    assert score(annotation({3: 1}, text="dam"))["original"] == 2 / 4


@pytest.mark.parametrize("style", [{}, {"header": "== {} ==", "pattern": "== . =="}])
def test_references_are_counted_by_their_headers_and_half_rounds_up(score, style):
    inside = pyramid({"a": 3, "b": 3, "c": 2, "d": 1, "e": 1}, **style)  # 10 / 4 gives 3 units

    assert score(annotation({1: 1}, inside=inside))["modified"] == 3 / 8


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (pyramid(), "no summary is marked"),
        (annotation({99: 1}), "'99' is marked in the summary, but is not in the pyramid"),
        (annotation({}, inside=pyramid(pattern="(")), "startDocumentRegEx cannot be used"),
        ("<html/>", "holds no pyramid"),
        ("plain text", "not well-formed XML"),
    ],
    ids=range(5),
)
def test_a_bad_file_gets_one_line(nutgraf, write, xml, message):
    status, out, err = nutgraf("pyramid", "score", write("a.pan", xml).name)

    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("nutgraf: a.pan: ")
    assert message in err


def estimator(*units):
    return Estimator(Pyramid({unit: Unit((unit,), 1) for unit in units}))


def test_the_estimate_grows_with_each_unit_told():
    told = [estimator(*UNITS).estimate(". ".join(list(UNITS)[:count])).score for count in range(8)]

    assert told == sorted(set(told))
    assert (told[0], told[-1]) == (0, pytest.approx(1))


def test_a_name_that_every_unit_holds_earns_less_than_one_units_own_words():
    bench = estimator("Ana Verlo resigned", "Ana Verlo was fined", "Ana Verlo emigrated")

    assert bench.estimate("She resigned").matches["Ana Verlo resigned"] > 0.5
    assert bench.estimate("Ana Verlo").matches["Ana Verlo resigned"] < 0.5


def test_words_that_are_far_apart_earn_less():
    bench = estimator("ferry sank")

    assert bench.estimate(f"ferry {'and ' * 30} sank").score < bench.estimate("ferry sank").score


def test_chinese_units():
    bench = estimator("水厂恢复供水", "市长辞职")

    assert bench.estimate("水厂恢复供水。").matches == {"水厂恢复供水": pytest.approx(1), "市长辞职": 0}


def test_the_command_labels_its_estimate_and_favours_heavy_units(nutgraf, write):
    files = [
        write("a.pyr", pyramid()),
        write("heavy.txt", "The dam broke."),
        write("light.txt", "Schools closed."),
    ]

    report = json.loads(nutgraf("pyramid", "estimate", *files, "--format", "json").out)

    heavy, light = report["summaries"]
    assert report["estimate"] is True
    assert heavy["score"] > light["score"] > 0
    assert heavy["units"][0] == {"unit": "The dam broke", "weight": 4, "match": 1}
    assert "automatic estimate" in nutgraf("pyramid", "estimate", *files).out


@pytest.mark.parametrize(
    "content",
    [
        "The dam broke\nA café closed",
        "# facts\r\n\r\n- The dam broke\t1\r\n2) A café closed \r\n".encode("utf-16"),
        '["The dam broke", "A café closed"]',
        '{"id": 1, "units": ["The dam broke", "A café closed"]}',
    ],
    ids=range(4),
)
def test_lists_of_units_as_people_write_them(write, content):
    units = read_units(write("units.txt", content)).units

    assert list(units.values()) == [Unit(("The dam broke",), 1), Unit(("A café closed",), 1)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("units.txt", "\n\n", "holds no content units"),
        ("units.txt", "a\t2\n3\tb", "line 2: only a weight"),
        ("units.csv", "unit,weight", "save it as text"),
        ("units.json", '["a", 2]', "a list of strings"),
    ],
)
def test_an_unclear_list_is_refused(nutgraf, write, name, content, message):
    status, _, err = nutgraf("pyramid", "estimate", write(name, content), write("summary.txt", "a"))

    assert status == 2
    assert message in err
