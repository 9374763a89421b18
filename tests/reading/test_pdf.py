import datetime as dt
import textwrap

import pytest

import nutgraf

LEFT = (
    "The harbour authority will dredge the northern channel between April and June so that larger ships "
    "can reach the quay and unload there."
)
RIGHT = (
    "Fishing boats must use the southern entrance while the dredger is at work, and their owners will "
    "be paid for each of the days lost."
)


def column(text, x=72, y=700, width=40):
    return [(x, y - 12 * index, line) for index, line in enumerate(textwrap.wrap(text, width))]


def test_type_sizes_give_the_headline_and_the_headings(read, pdf, quotable):
    top = [
        (72, 780, "Dredging review", 20),
        (72, 760, "Harbour office, 10 March 2026"),
        (72, 725, "Options", 14),
    ]
    page = [*top, *column(LEFT), (72, 630, "Rejected", 10, "bold"), *column(RIGHT, y=610)]

    document = read("a.pdf", pdf(page))

    assert (document.headline, document.date) == ("Dredging review", dt.date(2026, 3, 10))
    assert quotable(document, "headings") == [(LEFT, ("Options",)), (RIGHT, ("Options", "Rejected"))]


@pytest.mark.parametrize("across", [False, True])
def test_columns_are_read_downwards_however_they_were_drawn(read, pdf, quotable, across):
    lines = column(LEFT) + column(RIGHT, x=320)
    lines.sort(key=lambda line: -line[1] if across else 0)

    assert quotable(read("a.pdf", pdf(lines))) == [LEFT, RIGHT]


def test_a_sentence_runs_on_past_footnotes_and_running_heads(read, pdf, quotable):
    def furniture(number):
        return [(72, 810, "Harbour office, not for onward distribution."), (280, 40, f"Page {number} of 2")]

    note = [(72, 83, "1", 6), (77, 80, "See the survey of 2025 for the soundings.")]
    first = [*furniture(1), *column(f"{LEFT} The sand will be spread on"), *note]
    second = [*furniture(2), *column(f"Gannet Beach in the autumn. {RIGHT}")]

    assert quotable(read("a.pdf", pdf(first, second)), "page") == [
        (f"{LEFT} The sand will be spread on Gannet Beach in the autumn.", 1),
        (RIGHT, 2),
    ]


@pytest.mark.parametrize(
    ("head", "tail", "word"),
    [
        ("refriger", "ation", "refrigeration"),
        ("work", "shop", "workshop"),
        ("twenty", "seven", "twenty-seven"),
        ("long", "term", "long-term"),
        ("anti", "Semitic", "anti-Semitic"),
        ("COVID", "19", "COVID-19"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line_stays_only_if_it_is_real(read, pdf, quotable, head, tail, word):
    page = [(72, 700, f"The report has a part on {head}-"), (72, 688, f"{tail} matters, which is short.")]

    assert quotable(read("a.pdf", pdf(page))) == [f"The report has a part on {word} matters, which is short."]


def test_tables_code_and_captions_are_not_quoted_and_items_are_apart(read, pdf, quotable):
    table = [(x, y, cell) for y in (620, 608) for x, cell in ((72, "April"), (200, "4.2"), (300, "1,000"))]
    rest = [(72, 580, "Table 1: Depths by month."), (72, 550, "dredge --depth 6", 10, "code")]
    items = [(72, 520, "• Close the channel"), (72, 508, "• Hire a dredger")]

    document = read("a.pdf", pdf([*column(LEFT), *table, *rest, *items]))

    assert quotable(document, "kind") == [
        (LEFT, "prose"),
        ("Close the channel", "item"),
        ("Hire a dredger", "item"),
    ]


def test_the_time_of_making_the_file_is_not_its_date(read, pdf):
    assert read("a.pdf", pdf(column(LEFT), trailer="/Info<</CreationDate(D:20260310120000Z)>>")).date is None


def test_a_scan_and_a_locked_file_say_so(save, pdf):
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"

    with pytest.raises(nutgraf.InputError, match=r"scan\.pdf: no text.*OCR"):
        nutgraf.read(save("scan.pdf", pdf([])))
    with pytest.raises(nutgraf.InputError, match=r"locked\.pdf: .*password"):
        nutgraf.read(save("locked.pdf", pdf(column(LEFT), trailer=lock)))


def test_reading_stops_at_the_limit_on_characters(save, pdf, monkeypatch):
    monkeypatch.setattr("nutgraf.reading.limits.PDF_CHARACTERS", 200)

    with pytest.raises(nutgraf.InputError, match="limit of 200 characters"):
        nutgraf.read(save("a.pdf", pdf(column(LEFT), column(RIGHT))))
