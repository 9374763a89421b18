import dataclasses

import pytest

from nutgraf.documents import Skipped
from nutgraf.rendering.formats import render
from nutgraf.summary import Source

PHONE = {"width": 360, "height": 640}


@pytest.fixture
def show(page, tmp_path):
    """Open a summary's report, and fail on any script error, policy violation or request."""
    faults = []
    page.on("pageerror", faults.append)
    page.on("console", faults.append)
    page.on("request", lambda request: request.url.endswith("brief.html") or faults.append(request))

    def show(summary):
        (path := tmp_path / "brief.html").write_text(render(summary, "html"), encoding="utf-8")
        page.goto(path.as_uri())

    yield show
    assert not faults


def marked(page, kind="kept"):
    return [text.strip() for text in page.locator(f".text .{kind}:visible").all_text_contents()]


def in_view(page):
    """Whether a reader would see the first marked words: nothing covers or clips them."""
    return page.locator(".text .kept:visible").first.evaluate(
        "e => { const r = e.getClientRects()[0]; return document.elementFromPoint(r.x + 3, r.y + 5) === e }"
    )


def test_the_first_sentence_is_shown_with_its_trimmed_words(page, show, brief):
    show(brief)

    assert marked(page) == ["The ferry", "ran aground on Monday."]
    assert marked(page, "trimmed") == ["PORT 🌊 -", "(built in 1987)"]


def test_a_click_marks_that_sentence_alone(page, show, brief):
    show(brief)

    page.locator(".sentence").nth(1).click()
    assert marked(page) == ["The pilot blamed the fog."]

    page.locator("#citations .mark").nth(2).click()
    assert (marked(page), marked(page, "trimmed")) == (["Tugs are on their way."], [])
    assert page.locator(".where:visible").inner_text() == "wire.txt, line 3"


def test_it_works_by_keyboard(page, show, brief):
    show(brief)

    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)

    assert marked(page) == ["The pilot blamed the fog."]


def test_sources_are_listed_by_date(page, show, brief):
    show(brief)

    assert page.locator("#sources .file").all_inner_texts() == ["post.md", "wire.txt", "blog.txt", "fair.txt"]


@pytest.mark.parametrize("size", [PHONE, {"width": 1280, "height": 720}])
def test_a_sentence_deep_in_its_source_is_brought_into_view(page, show, cite, summary_of, size):
    words = "It rained for a very long time, " * 12 + "and then it stopped."
    source = Source("x" * 150, "y" * 150, None, (), f"{words} " + "Filler.\n\n" * 300 + "The dam broke.")
    page.set_viewport_size(size)
    show(summary_of([cite(source, words), cite(source, "The dam broke.")], [source]))

    page.locator(".sentence").nth(1).click()

    assert marked(page) == ["The dam broke."]
    assert in_view(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_on_a_phone_there_is_a_way_back(page, show, brief):
    page.set_viewport_size(PHONE)
    show(brief)

    page.locator(".sentence").nth(1).click()
    page.get_by_text("Back to the brief").click()

    assert page.locator(":focus").inner_text().startswith("The pilot")


def test_markup_in_a_document_a_headline_or_a_name_is_only_text(page, show, quoting):
    attack = """"'></div></script><script>window.ran=1</script><img src=x onerror="window.ran=1">{{7*7}}"""
    summary = quoting(attack, attack, attack, speaker=attack, also_in=(attack,))
    show(dataclasses.replace(summary, language=attack, notes=(attack,), skipped=(Skipped(attack, attack),)))

    page.locator(".sentence").click()

    assert page.evaluate("window.ran") is None
    assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)
    assert marked(page) == [attack]
    assert page.locator("article h2").inner_text() == attack


def test_dark_mode_is_dark_and_print_is_not(page, show, brief):
    def ink():
        return page.evaluate("Number(getComputedStyle(document.body).color.match(/\\d+/)[0])")

    show(brief)
    page.emulate_media(color_scheme="dark")
    assert ink() > 200

    page.emulate_media(media="print")
    assert ink() < 50
    assert page.locator("#citations").is_visible()
    assert not page.locator("#evidence").is_visible()


def test_an_empty_brief_is_a_working_page(page, show, brief):
    show(dataclasses.replace(brief, sentences=(), status="no-match"))

    assert "query" in page.locator("#brief").inner_text()


def test_without_scripts_each_sentence_links_to_its_source(browser, brief):
    with browser.new_context(java_script_enabled=False, offline=True) as context:
        page = context.new_page()
        page.set_content(render(brief, "html"))

        target = page.locator(".sentence").nth(1).get_attribute("href")

        assert page.locator(f"{target} + .kept").inner_text() == "The pilot blamed the fog."
