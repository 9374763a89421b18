import csv
import datetime as dt
import io
import json

import pytest

import nutgraf

REVIEWS = [
    'The box promises "all night", yet it is flat in two hours.',
    "It is bright; the hook, too, is sturdy.",
]
ROWS = [
    ["id", "Date", "stars", "Review"],
    ["R-1", "2026-04-02", "2", REVIEWS[0]],
    ["R-2", "2026-04-25", "4", REVIEWS[1]],
]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
DATES = [dt.date(2026, 4, 2), dt.date(2026, 4, 25)]


def table(rows, separator=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows(rows)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(("a.csv", table(ROWS, separator)) for separator in ",;\t|"),
        ("a.csv", "sep=;\n" + table(ROWS, ";")),
        ("a.csv", table([["Reviews for April", "", "", ""], [], *ROWS, ["", "", "", ""]])),
        ("a.tsv", table(ROWS, "\t").encode("utf-16")),
        ("a.tsv", "\n".join(map("\t".join, ROWS))),
        ("a.json", json.dumps(RECORDS)),
        ("a.json", json.dumps({"count": 2, "data": {"items": RECORDS}})),
        ("a.json", json.dumps({record["id"]: record for record in RECORDS})),
        ("a.jsonl", "\n\n".join(json.dumps({"post": record}) for record in RECORDS)),
    ],
    ids=range(12),
)
def test_a_document_for_each_row_however_it_was_saved(save, name, content):
    documents = nutgraf.read(save(name, content))

    assert [document.id for document in documents] == [f"{name}#1", f"{name}#2"]
    assert [document.text for document in documents] == REVIEWS
    assert [document.date for document in documents] == DATES


def test_rows_are_numbered_as_a_spreadsheet_shows_them(save):
    rows = [ROWS[0], ["R-0", "", "1", "It is dim.\nIt is heavy too."], [], ["R-9", "", "3", ""], ROWS[1]]

    assert [document.blocks[0].row for document in nutgraf.read(save("a.csv", table(rows)))] == [2, 5]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", table([[review] for review in REVIEWS])),
        ("a.csv", table(ROWS[1:])),
        ("a.csv", "\n".join(["review", *REVIEWS])),
        ("a.csv", "id,review\n" + "\n".join(f"1,{review}" for review in REVIEWS)),
        ("a.json", json.dumps(REVIEWS)),
    ],
    ids=["one column", "no header", "unquoted column", "unquoted last column", "strings"],
)
def test_no_row_and_no_words_are_lost_without_a_header_or_quotes(save, name, content):
    assert [document.text for document in nutgraf.read(save(name, content))] == REVIEWS


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (["02/04/2026", "25/04/2026"], DATES),
        (["4/2/2026", "4/25/2026"], DATES),
        (["46114", "46137"], DATES),
        (["1775131200", "1777118400000"], DATES),
        (["02/04/2026", "03/04/2026"], [None, None]),
    ],
)
def test_a_column_settles_its_own_dates_or_gives_none(save, dates, expected):
    content = table([["date", "text"], *zip(dates, REVIEWS, strict=True)])

    assert [document.date for document in nutgraf.read(save("a.csv", content))] == expected


def test_two_columns_of_prose_need_a_choice(save):
    name = save("a.csv", table([["Pros", "Cons"], REVIEWS, REVIEWS[::-1]]))

    with pytest.raises(nutgraf.InputError, match=r"a\.csv: .*'Pros', 'Cons'.*--column"):
        nutgraf.read(name)
    with pytest.raises(nutgraf.InputError, match="no column is called 'text'; it has 'Pros', 'Cons'"):
        nutgraf.read(name, column="text")
    assert [document.text for document in nutgraf.read(name, column="cons")] == REVIEWS[::-1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('id,text\n1,"It is very dim indeed.\n2,It is far too heavy.\n', "never closed"),
        ("id,text,stars\n1,It is far too heavy.,2\n2,It is dim, and heavy too.,3\n", "row 3 has 4 cells"),
        ("id,stars\n1,2\n2,5\n", "no column of text"),
        ("id,text\n", "no rows"),
    ],
)
def test_a_broken_table_is_refused_and_not_misread(save, content, cause):
    with pytest.raises(nutgraf.InputError, match=cause):
        nutgraf.read(save("a.csv", content))


def test_other_fields_give_the_headline_and_speaker_and_markup_is_removed(read, quotable):
    record = {
        "title": "Too dim",
        "user": {"name": "Ann"},
        "body": f"<p>{REVIEWS[1]}</p><p>Tom &amp; I agree.</p>",
    }

    document = read("a.json", json.dumps(record))

    assert document.headline == "Too dim"
    assert quotable(document, "speaker") == [(REVIEWS[1], "Ann"), ("Tom & I agree.", "Ann")]


def test_a_topic_gives_its_documents_and_never_its_references(save):
    topic = {
        "id": "T1",
        "documents": [{"text": text} for text in REVIEWS],
        "references": ["A summary. " * 50],
    }

    assert [document.text for document in nutgraf.read(save("a.jsonl", json.dumps(topic)))] == REVIEWS
