import json
import re

import pytest

from nutgraf import rouge

TOPICS = [
    {
        "id": "D1-A",
        "words": 20,
        "references": ["The dam broke on Monday.", "A dam broke and flooded a town."],
    },
    {"id": "D2-A", "words": 20, "references": ["The ferry sank in a storm."], "title": "<b>Ferry</b>"},
    {"id": "D3-A", "words": 20, "references": ["水厂恢复供水。"], "language": "zh", "documents": []},
]
GOOD = {"D1-A": "The dam broke.", "D2-A": "The ferry sank at the café.", "D3-A": "水厂供水。"}
POOR = {"D1-A": "He saw <script>document.title = 'run'</script> the dam.", "D3-A": "水。"}


def rows(texts):
    return [{"id": topic, "text": text} for topic, text in texts.items()]


@pytest.fixture
def evaluate(nutgraf, write):
    write("topics.jsonl", TOPICS)
    write("good.jsonl", rows(GOOD))
    write("poor.jsonl", rows(POOR))
    return lambda *arguments: nutgraf("evaluate", "topics.jsonl", *arguments)


@pytest.fixture
def report(evaluate):
    return lambda *arguments: json.loads(evaluate(*arguments, "--format", "json").out)


@pytest.mark.parametrize("profile", ["nist", "ling573", "cnndm"])
def test_each_topic_has_the_librarys_scores(report, profile):
    run = report("good.jsonl", "--profile", profile)["runs"][0]

    expected = [rouge(GOOD[t["id"]], t["references"], profile, 20, t.get("language")) for t in TOPICS]
    for topic, scores in zip(run["topics"], expected, strict=True):
        assert topic["scores"] == {metric: score._asdict() for metric, score in scores.items()}
    mean = sum(scores["ROUGE-1"].f for scores in expected) / 3
    assert run["scores"]["ROUGE-1"]["f"]["mean"] == pytest.approx(mean)


def test_the_signature_states_the_settings(report):
    assert re.fullmatch(
        r"profile:nist\|tok:en-perl,zh-unicode\|stop:no\|words:5\|nrefs:1,2\|jackknife:no,yes\|nutgraf:\S+",
        report("good.jsonl", "--words", "5")["signature"],
    )


def test_absent_and_failed_topics_are_named_and_score_zero(evaluate, report, write):
    perfect = {"id": "D2-A", "text": "The ferry sank in a storm."}
    write("gaps.jsonl", [perfect, {"id": "D3-A", "error": "no text"}, {"id": "D9", "text": "Stray."}])

    status, out, err = evaluate("gaps.jsonl")
    run = report("gaps.jsonl")["runs"][0]

    assert status == 0
    assert "scored as zero: D1-A, D3-A" in out
    assert "scored as zero: D1-A, D3-A" in err
    assert "not scored: D9" in err
    assert run["scores"]["ROUGE-2"]["recall"]["mean"] == pytest.approx(1 / 3)
    assert [topic.get("error") for topic in run["topics"]] == ["no summary", None, "no text"]


def test_a_topic_without_references_is_named_and_left_out(evaluate, write):
    write("topics.jsonl", [*TOPICS, {"id": "D4-A", "references": [" "]}])

    _, out, err = evaluate("good.jsonl")

    assert out.startswith("3 topics")
    assert "no references, so not scored: D4-A" in err


def test_later_runs_are_tested_against_the_first(evaluate, report):
    first, second = report("poor.jsonl", "good.jsonl", "--metric", "ROUGE-1")["runs"]
    gain = second["against_first"]["ROUGE-1"]["recall"]
    means = [run["scores"]["ROUGE-1"]["recall"]["mean"] for run in (first, second)]

    assert first["against_first"] is None
    assert gain["mean"] == pytest.approx(means[1] - means[0], abs=1e-6)
    assert gain["p"] == pytest.approx(2 / 2**3, abs=0.02)  # three topics, all won
    assert f"{gain['mean']:+.5f}" in evaluate("poor.jsonl", "good.jsonl").out


def test_results_do_not_depend_on_the_order_of_topics(evaluate, write):
    before = evaluate("poor.jsonl", "good.jsonl")
    write("topics.jsonl", TOPICS[::-1])

    assert evaluate("poor.jsonl", "good.jsonl") == before


def test_faults_name_the_topic_and_the_words(report):
    run = report("poor.jsonl")["runs"][0]

    assert run["faults"]["opening-pronoun"] == sum(run["faults"].values()) == 1
    assert run["topics"][0]["faults"] == [{"kind": "opening-pronoun", "words": POOR["D1-A"]}]


def test_a_folder_holds_a_run_for_each_system(report, write):
    for system, texts in [("2", GOOD), ("10", POOR), ("A", GOOD)]:
        for topic, text in texts.items():
            write(f"peers/{topic}.M.100.A.{system}", f"{text}\r\n".encode("utf-16"))

    runs = report("peers")["runs"]

    assert [run["name"] for run in runs] == ["peers#2", "peers#10"]
    assert [run["scores"] for run in runs] == [
        run["scores"] for run in report("good.jsonl", "poor.jsonl")["runs"]
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "bad.jsonl: holds no summaries"),
        ('{"id": "D1-A", "text": "a"}\n{"id": "D1', "bad.jsonl, line 2: broken JSON"),
        ([{"id": "D1-A", "summary": "a"}], 'line 1: a summary needs a "text"'),
        ([{"id": "D1-A", "text": "a"}] * 2, "line 2: a second summary of topic D1-A"),
    ],
)
def test_a_bad_run_gets_one_line(evaluate, write, content, message):
    status, out, err = evaluate(write("bad.jsonl", content).name)

    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_swapped_arguments_are_explained(nutgraf, evaluate):
    assert "name the topics file first" in nutgraf("evaluate", "good.jsonl", "topics.jsonl").err


@pytest.mark.parametrize("name", ["topics.jsonl", "good.jsonl", "poor.jsonl"])
def test_the_output_never_replaces_topics_or_a_run(evaluate, tmp_path, name):
    before = (tmp_path / name).read_bytes()

    assert evaluate("good.jsonl", "--output", name).status == 2
    assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize("output_format", ["text", "json", "html"])
def test_control_characters_are_never_printed(evaluate, write, output_format):
    write("topics.jsonl", [*TOPICS, {"id": "\x1b[2J\x9b\ud800", "references": ["A dam."]}])

    status, out, err = evaluate("good.jsonl", "--format", output_format)

    assert status == 0
    assert not set(out + err) & set("\x1b\x9b\ud800")


def test_the_page_in_a_browser(evaluate, report, page, tmp_path):
    assert evaluate("poor.jsonl", "good.jsonl", "--output", "scores.html").out == ""
    scores = [run["scores"]["ROUGE-1"]["recall"] for run in report("poor.jsonl", "good.jsonl")["runs"]]
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))

    page.goto(address := (tmp_path / "scores.html").as_uri())

    assert (requests, complaints) == ([address], [])
    chart = page.locator('figure[data-metric="ROUGE-1"]')
    end = float(chart.locator(".axis span").last.inner_text())
    for row, score in zip(chart.locator("svg").all(), scores, strict=True):
        unit = row.bounding_box()["width"] / end
        bar, whisker = (
            row.locator(part).evaluate("e => [e.getBBox().x, e.getBBox().width]")
            for part in (".bar", ".interval")
        )
        assert bar == pytest.approx([0, score["mean"] * unit], abs=0.5)
        assert whisker == pytest.approx([score["low"] * unit, (score["high"] - score["low"]) * unit], abs=0.5)
    assert "D2-A" in page.locator(".missing").inner_text()
    assert page.locator("#tests tbody").count() == 7

    assert page.locator("script").count() == 0
    assert page.locator("details .summaries .text").first.inner_text() == POOR["D1-A"]
    topic = page.locator("details").nth(1)
    summary, reference = topic.get_by_text(GOOD["D2-A"]), topic.get_by_text(TOPICS[1]["references"][0])
    assert not summary.is_visible()
    topic.get_by_text("<b>Ferry</b>").first.click()
    assert summary.bounding_box()["x"] + summary.bounding_box()["width"] < reference.bounding_box()["x"]

    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
