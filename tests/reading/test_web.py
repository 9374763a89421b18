import datetime as dt

import pytest

FIRST = (
    "Sleeper trains will run between Pennet and the coast again from December, the operator said on Monday."
)
SECOND = (
    "The operator has bought twelve second-hand carriages for the service, and will refit them this summer."
)
MENU = "<ul><li><a href=/a>Home</a><li><a href=/b>Travel</a><li><a href=/c>Puzzles</a></ul>"


def page(body, head=""):
    return f"<!DOCTYPE html><head><title>Night trains | Observer</title>{head}</head><body>{body}</body>"


def test_only_the_article_is_quoted(read, quotable):
    body = f"""<nav>{MENU}</nav><div class="cookie-consent"><p>Cookies keep this site running.</p></div>
        <article><h1>Night trains</h1><p class="byline">By Ada Renwick</p><p>{FIRST}</p>
        <figure><figcaption>A carriage waits in the sidings.</figcaption></figure>
        <p hidden>Nobody sees this sentence.</p><script>alert("Nor this one.")</script>
        <h2>Fares</h2><p>{SECOND}</p><table><tr><th>Bed<th>Seat<tr><td>It costs 45.<td>20</table>
        <ul><li>
        A bed costs <del>60</del> 45&nbsp;crowns &amp; fills 2 m<sup>2</sup>.<sup>[1]</sup></ul>
        </article>
        <aside><p>A man has grown a marrow shaped like the mayor.</p></aside><footer>We thank you.</footer>"""

    document = read("a.html", page(body))

    assert document.headline == "Night trains"
    assert quotable(document, "kind", "headings") == [
        (FIRST, "prose", ()),
        (SECOND, "prose", ("Fares",)),
        ("A bed costs 45 crowns & fills 2 m².", "item", ("Fares",)),
    ]


def test_a_page_whose_markup_names_nothing(read, quotable):
    body = f"""<div><div>Observer</div>{MENU}</div><div><h1>Night trains</h1>
        <div>By Ada Renwick | Published March 10, 2026 7:05 p.m.</div><div>{FIRST}<br><br>{SECOND}</div></div>
        <div><h3>Most read</h3>{MENU}</div><div><p>Our partners thank you.</p></div>"""

    document = read("a.html", page(body))

    assert quotable(document, "headings") == [(FIRST, ()), (SECOND, ())]
    assert (document.date, document.time) == (dt.date(2026, 3, 10), dt.time(19, 5))


def test_a_table_used_for_layout_is_prose(read, quotable):
    document = read("a.html", page(f"<table><tr><td>{MENU}<td><p>{FIRST}<p>{SECOND}</table>"))

    assert quotable(document) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("head", "inside", "expected"),
    [
        ('<meta property="article:published_time" content="2026-03-10T09:00Z">', "", dt.date(2026, 3, 10)),
        (
            '<script type="application/ld+json">{"datePublished": "2026-03-10"}</script>',
            "",
            dt.date(2026, 3, 10),
        ),
        ("", '<p><time datetime="2026-03-10">Yesterday</time></p>', dt.date(2026, 3, 10)),
        ("", '<p>It shut on <time datetime="2008-01-05">5 January</time>.</p>', None),
        ("", "<footer>Copyright 2026</footer>", None),
    ],
)
def test_the_date_is_the_one_that_the_page_states(read, head, inside, expected):
    assert read("a.html", page(f"<article>{inside}<p>{FIRST}</p></article>", head)).date == expected


def test_entities_are_neither_expanded_nor_fetched(save, read, tmp_path):
    save("secret.txt", "classified")
    entities = f'<!ENTITY a "ha"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "{tmp_path.as_uri()}/secret.txt">'

    text = read(
        "a.xhtml", f'<?xml version="1.0"?><!DOCTYPE html [{entities}]><html><p>{FIRST} &b; &c;</p>'
    ).text

    assert FIRST in text
    assert "haha" not in text
    assert "classified" not in text


def test_a_wrapper_named_like_furniture_and_a_missing_body_tag_lose_nothing(read, quotable):
    markup = (
        f"<title>A</title><section class=has-share><h1>Trains</h1><p>{FIRST}</section><nav>{MENU * 20}</nav>"
    )

    assert quotable(read("a.html", markup)) == [FIRST]
