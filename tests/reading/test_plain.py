import datetime as dt
import textwrap

import pytest

from nutgraf.blocks import plain_blocks
from nutgraf.dates import find_date

STORY = (
    "The harbour authority will dredge the northern channel between April and June so that larger ships can "
    "reach Port Ellery. Fishing boats must use the southern entrance, Dr. Amara Quist of the Ostrey Marine "
    "Institute said on Monday."
)


def texts(text):
    return [text[block.start : block.end].strip() for block in plain_blocks(text)]


@pytest.mark.parametrize("width", range(20, 135, 3))
def test_wrapped_lines_stay_in_one_block(read, quotable, width):
    wrapped = textwrap.fill(STORY, width)

    assert texts(wrapped) == [wrapped]
    assert quotable(read("a.txt", wrapped)) == [STORY]


@pytest.mark.parametrize(
    "lines",
    [
        [STORY, STORY],
        [
            "great battery",
            "the screen is far too dim to read outdoors in summer",
            "ok for the price",
            "broke",
        ],
        ["Battery lasts two hours", "Screen is much too dim", "Handle broke on day one"],
        ["Good lamp", "The battery died after two hours.", "Too dim", "I sent mine back within the week."],
    ],
)
def test_a_paragraph_or_a_record_a_line_gives_a_block_a_line(read, quotable, lines):
    text = "\n".join(lines)

    assert texts(text) == lines
    assert quotable(read("a.txt", text), "line") == [(line, number) for number, line in enumerate(lines, 1)]


def test_a_line_for_each_clause_is_one_paragraph():
    text = "The ferry will run again,\nif the crews agree\nand the weather on the crossing holds to Friday."

    assert texts(text) == [text]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_header_gives_headline_date_and_time_and_is_not_quoted(read, quotable, gap):
    header = ["Channel to be dredged", "Coast Courier", "10 March 2026, 21:05"]
    text = (
        gap.join([*header, textwrap.fill(STORY, 70)])
        + "\n\nCopyright 2026 Coast Courier. All rights reserved."
    )

    document = read("a.txt", text)

    assert (document.headline, document.date, document.time) == (
        header[0],
        dt.date(2026, 3, 10),
        dt.time(21, 5),
    )
    assert quotable(document, "headings") == [(STORY, ())]


@pytest.mark.parametrize(
    "line", ["Channel closed until 3 May 2026", "Election set for 3 May 2026", "03/05/2026"]
)
def test_another_day_or_an_ambiguous_one_is_not_the_date(read, line):
    assert read("a.txt", f"{line}\n\n{STORY}").date is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2026-03-04T09:30:00+02:00", "2026-03-04 09:30:00"),
        ("Published March 4, 2026 7:05 p.m.", "2026-03-04 19:05:00"),
        ("Wed 4th Mar 2026 at 12:10 AM", "2026-03-04 00:10:00"),
        ("4. März 2026", "2026-03-04 None"),
        ("4 de marzo de 2026", "2026-03-04 None"),
        ("04.03.2026", "2026-03-04 None"),
        ("2026年3月4日", "2026-03-04 None"),
        ("25/03/2026", "2026-03-25 None"),
        ("3/25/2026", "2026-03-25 None"),
        ("03/04/2026", None),
        ("31 February 2026", None),
        ("March 2026", None),
    ],
)
def test_dates_as_people_write_them(text, expected):
    moment = find_date(text)

    assert (moment and f"{moment.date} {moment.time}") == expected


def test_underlined_and_bare_titles_give_the_heading_path(read, quotable):
    text = f"Plan\n====\n\nOptions\n-------\nWe chose one.\n\nRejected alternatives\n\n{STORY}\n\n"
    text += "Cost\n----\n\nIt is low."

    document = read("a.txt", text)

    assert document.headline == "Plan"
    assert quotable(document, "headings", "line") == [
        ("We chose one.", ("Options",), 6),
        (STORY, ("Options", "Rejected alternatives"), 10),
        ("It is low.", ("Cost",), 15),
    ]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "v{} (2026-03-04)",
        "Version {}",
        "Release {}:",
        "tides {} - 4 March 2026",
        "* Noteworthy changes in {}",
    ],
)
def test_a_changelog_entry_stands_under_its_release(read, quotable, form, gap):
    text = f"{form.format('2.1.0')}{gap}- Add --dry-run\n- Drop XML\n\n{form.format('2.0.0')}{gap}- Add XML\n"

    entries = quotable(read("NEWS", text), "headings")

    assert [(entry, "2.1.0" in path, "2.0.0" in path) for entry, (path,) in entries] == [
        ("Add --dry-run", True, False),
        ("Drop XML", True, False),
        ("Add XML", False, True),
    ]


def test_a_transcript_keeps_its_speakers(read, quotable):
    text = "Ann Lind: We close in May.\nBo: Why then?\n[00:12] Ann Lind: The lease ends.\n\nIt is final."

    assert quotable(read("a.txt", text), "speaker", "line") == [
        ("We close in May.", "Ann Lind", 1),
        ("Why then?", "Bo", 2),
        ("The lease ends.", "Ann Lind", 3),
        ("It is final.", "Ann Lind", 5),
    ]


def test_a_transcript_with_names_and_times_on_lines_of_their_own(read, quotable):
    text = "Ann Lind  0:03\nWe close in May.\n\nBo Berg  0:09\nWhy then?\n\nAnn Lind  0:12\nThe lease ends.\n"

    assert quotable(read("a.txt", text), "speaker", "line") == [
        ("We close in May.", "Ann Lind", 2),
        ("Why then?", "Bo Berg", 5),
        ("The lease ends.", "Ann Lind", 8),
    ]


@pytest.mark.parametrize(
    "aside",
    [
        "Month   Depth\nApril   4.2\nMay     5.1",
        "Findings ........ 3\nCosts ........... 9",
        "if (depth < 6) {\n    dredge();\n}",
        "Figure 2: The channel at low tide.",
        "(Reporting by Ines Calloway; editing by Tom Reddish)",
        "Never miss a story: subscribe to our free newsletter today.",
        "[1] See the survey of 2025.",
    ],
)
def test_tables_code_captions_and_notices_are_not_quoted(read, quotable, aside):
    assert quotable(read("a.txt", f"{STORY}\n\n{aside}\n\n{STORY}")) == [STORY, STORY]


@pytest.mark.parametrize(
    "sentence",
    [
        "Copyright law will change in 2027.",
        "Figure 2 shows that the channel has silted up.",
        "The regulator fined the site for setting cookies.",
        "Reporting by the Courier showed that the dredger was uninsured.",
        "We use cookies to sign users in, and the server stores nothing.",
    ],
)
def test_a_sentence_that_only_resembles_a_notice_is_kept(read, quotable, sentence):
    assert quotable(read("a.txt", f"{STORY}\n\n{sentence}")) == [STORY, sentence]


def test_captions_become_sentences_with_speakers(read, quotable):
    cues = [
        "<v Zoë Lind>We agreed to close the",
        "<v Zoë Lind>café in <i>May</i>.",
        "[music]",
        "Bo: Fine by me.",
    ]
    text = "WEBVTT\n\nNOTE a draft\n" + "".join(
        f"\n00:0{n}.000 --> 00:09.000\n{cue}\n" for n, cue in enumerate(cues)
    )

    assert quotable(read("a.vtt", text), "speaker", "line") == [
        ("We agreed to close the café in May.", "Zoë Lind", 6),
        ("Fine by me.", "Bo", 15),
    ]


def test_a_speaker_with_a_title_or_a_role_is_not_taken_for_the_one_before(read, quotable):
    labels = ["The Chair", "Ms. Ann van Dijk (Ostrey North, Lib.)", "The Chair", "Mr. Bo d'Arcy", "The Chair"]

    document = read("a.txt", "\n\n".join(f"{label}: I agree." for label in labels))

    assert quotable(document, "speaker") == [("I agree.", label.partition(" (")[0]) for label in labels]


def test_a_list_item_does_not_swallow_the_paragraphs_under_it():
    assert texts(f"{STORY}\n- Hire a dredger.\n{STORY}") == [STORY, "Hire a dredger.", STORY]


def test_a_letter_loses_its_greeting_and_sign_off(read, quotable):
    assert quotable(read("a.txt", f"Dear Ms. Lind,\n\n{STORY}\n\nYours sincerely,\nBo Berg")) == [STORY]


@pytest.mark.parametrize(
    "text",
    [
        "Mayor Ada\nQuill said that the bridge will reopen on Friday.",
        "The bridge is safe, said Mayor Ada\nQuill, who walked across it on Monday with the engineers.",
        "The bridge is safe. Ada\nQuill walked across it on Monday with two of the engineers.",
        "The bridge was shut by the\nMarlow council on Monday after two of its piers were found cracked.",
        "A jury cleared\nQuill of all the charges that the town had brought\nlast May,\nand she went home.",
        "It was tested by Dr.\nQuill on Monday.\nShe found no cracks.",
    ],
)
def test_a_short_line_that_ends_in_mid_sentence_runs_on(read, quotable, text):
    document = read("a.txt", text)

    assert document.headline is None
    assert quotable(document)[0].startswith(" ".join(text.split("\n")[:2]))


@pytest.mark.parametrize("title", ["Mayor Resigns", "Flood in Marlow", "Meet the Mayor", "Marlow, Ohio"])
def test_a_title_right_above_a_sentence_does_not_run_on(read, quotable, title):
    sentence = "Residents gathered outside the town hall on Monday to hear the news."

    assert quotable(read("a.txt", f"{title}\n{sentence}"))[-1] == sentence
