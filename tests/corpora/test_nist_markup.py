import datetime as dt

import pytest

from nutgraf.reading import nist

AQUAINT = """<DOC>
<DOCNO> APW19990102.0001 </DOCNO>
<HEADER>
w0001 &Cx1f; wstm- r i &Cx13; &Cx11; BC-Flood
</HEADER>
<BODY> <SLUG> BC-Flood </SLUG>
<HEADLINE> &HT; River floods
Marlow </HEADLINE> By A. WRITER &QL;
<TEXT>
<P>
   MARLOW (AP) _ Ash &AMP; Sons called four
police officers. &QL;
</P>
<ANNOTATION> (EDITORS: TRIM HERE) </ANNOTATION>
<P>
   The mill shut.
</P>
</TEXT> </BODY> <TRAILER> AP-NY-01-02-99 </TRAILER>
</DOC>
"""
GIGAWORD = """<DOC id="XIN_ENG_20050103.0002" type="story" >
<HEADLINE>Mill shuts</HEADLINE> <DATELINE> MARLOW, Jan. 3 </DATELINE>
<TEXT>
Ash &amp; Sons shut its caf&#233;.

It may reopen.
</TEXT> </DOC>
"""


def text_of(story):
    [document] = nist.parse(f"<DOC><DOCNO>X</DOCNO><TEXT>{story}</TEXT></DOC>", "f")
    return document.text


@pytest.mark.parametrize(
    "markup",
    [
        AQUAINT,
        AQUAINT.replace("\n", "\r\n"),
        AQUAINT.replace("</P>", "").replace("</DOC>", "").replace("</ANNOTATION>", ""),
        AQUAINT.replace("TEXT>", "text>").replace("P>", "p>").replace("DOC>", "doc>").replace("QL", "ql"),
    ],
    ids=["clean", "CRLF", "end tags left out", "lower case"],
)
def test_the_story_is_the_text_less_its_annotations_and_codes(markup):
    [document] = nist.parse(markup, "wire")

    assert document.text == "MARLOW (AP) _ Ash & Sons called four police officers.\n\nThe mill shut."
    assert (document.id, document.headline) == ("wire", "River floods Marlow")
    assert document.date == dt.date(1999, 1, 2)


def test_several_stories_are_numbered_by_their_place_in_the_file():
    empty = "<DOC><DOCNO>E</DOCNO><TEXT></TEXT></DOC>"
    first, third = nist.parse(f"<DOCSTREAM>{AQUAINT}{empty}{GIGAWORD}</DOCSTREAM>", "wire")

    assert (first.id, third.id) == ("wire#1", "wire#3")
    assert (third.text, third.date) == ("Ash & Sons shut its café.\n\nIt may reopen.", dt.date(2005, 1, 3))


def test_citations_name_no_line_since_the_lines_were_joined():
    assert [block.line for block in nist.parse(AQUAINT, "wire")[0].blocks] == [None, None]


def test_without_p_tags_an_indent_starts_a_paragraph():
    assert text_of("\n\t   The river\nrose.\n\t   It fell.\n") == "The river rose.\n\nIt fell."
    assert text_of("\n   The river\n   rose.\n\n   It fell.\n") == "The river rose.\n\nIt fell."


@pytest.mark.parametrize("story", ["AT&T and R&D; costs", "if x <y and y> z, 3 < 4", "Q&notes; follow"])
def test_what_only_resembles_markup_is_kept(story):
    assert text_of(story) == story


def test_an_escaped_tag_stays_text():
    assert text_of("Type &lt;P&gt; or &amp;QL;.") == "Type <P> or &QL;."


def test_trec_documents_have_other_tags():
    [document] = nist.parse(
        "<DOC><DOCNO> AP880102-0001 </DOCNO><1ST_LINE>a b</1ST_LINE><HEAD>Flood</HEAD><HEAD>By X</HEAD>"
        "<LP>It rained.</LP><TEXT>It <F P=105>rose</F> fast.</TEXT><TEXT>It fell.</TEXT></DOC>",
        "f",
    )
    assert (document.headline, document.date) == ("Flood", dt.date(1988, 1, 2))
    assert document.text == "It rained.\n\nIt rose fast.\n\nIt fell."


def test_a_stream_of_lines_gives_the_same_elements_as_the_whole_text():
    text = f"junk\n{AQUAINT}{GIGAWORD}".replace("</DOC>\n", "</DOC>")
    elements = list(nist.elements(text.splitlines(keepends=True)))

    assert elements == list(nist.elements([text]))
    assert list(map(nist.number_of, elements)) == ["APW19990102.0001", "XIN_ENG_20050103.0002"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (AQUAINT, True),
        (f'<?xml version="1.0"?>\n<DOCSTREAM>\n{GIGAWORD}', True),
        (f"A note on the format:\n{AQUAINT}", False),
        (f"<!DOCTYPE html><html><pre>{AQUAINT}", False),
        ("<doc><assembly>Widgets</assembly></doc>", False),
    ],
    ids=["AQUAINT", "AQUAINT-2", "prose", "web page", "other XML"],
)
def test_markup_is_known_by_how_it_opens(text, expected):
    assert nist.looks_like(text) is expected
