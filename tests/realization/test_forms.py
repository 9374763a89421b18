"""What holds for every form, on sentences put together at random from invented pieces."""

import random
import re

import pytest

from nutgraf.realization.forms import propose, without
from nutgraf.realization.mentions import introduce
from nutgraf.realization.speech import hesitations
from nutgraf.realization.wording import typeset, word

PIECES = [
    ["", "", "However, ", "But ", "On Monday, ", "In a speech to the dockers, ", "After the vote, "],
    [
        "Quill",
        "Mayor Ada Quill",
        "The NPT",
        "Ada Quill, 62,",
        "Quill, who led the port for years,",
        "Mr. Quill",
        "Ada Quill, a founder of the port,",
        "The ferry -- the oldest in the fleet --",
        "Quill's deputy",
    ],
    [
        " said Tuesday that it had sold",
        " also bought",
        " did not buy",
        " on Friday seized",
        ", however, sold",
    ],
    [
        " the quay from Acme Inc.",
        ' the "Old Tub"',
        " ``the old quay''",
        " 40 miles (64 km) of road",
        " a boat in Norby",
    ],
    [
        "",
        " on Sunday",
        ", killing three people",
        ", which was built in 1970",
        " after the dockers left the port",
        ', known as "the sharks"',
        ", including a crane, a tug and a shed",
    ],
    [".", ".", ", police said.", ", Quill said Monday.", ", according to the NPT."],
]
BACKGROUND = "Mayor Ada Quill runs the Norby Port Trust (NPT). Quill said so.\n\n"


def invented(seed):
    pick = random.Random(seed).choice
    sentence = "".join(pick(options) for options in PIECES).replace(",,", ",").replace("..", ".")
    sentence = sentence.replace("--,", "--").replace(", The", ", the")
    return sentence.replace('",', ',"').replace('".', '."') if seed % 2 else sentence


@pytest.mark.parametrize("batch", range(4))
def test_every_form_is_quoted_well_punctuated_and_paid_for(batch, cluster):
    pile = cluster([BACKGROUND + invented(seed) for seed in range(150 * batch, 150 * batch + 150)])
    shortened = 0
    for index in range(len(pile)):
        source = pile.sentence_text(index)
        for form in propose(pile, index, False):
            for before in ([], propose(pile, 0, False)):
                final = introduce(pile, [[*before, form]])[0][-1]
                line, spans = typeset(pile.text, final.spans)
                quoted = " ".join(pile.text[start:end] for start, end in spans)
                assert re.findall(r"\w+", line) == re.findall(r"\w+", quoted)
                assert not any(pile.text[edge - 1 : edge + 1].isalnum() for span in spans for edge in span)
                assert len(line.split()) <= form.words
                assert not re.search(r" [,.]|,[,.]|\.\.|^\W*,|--[,.]", line), source
                assert line.count('"') % 2 == 0 and line.count("“") == line.count("”"), source
                assert ("not" in line.split()) == ("not" in source.split())
                assert ("police said" in line) == ("police said" in source)
                shortened += len(line) < len(source)
    assert shortened > 150


def test_verbatim_keeps_the_sentence_whole(cluster):
    sentence = "However, the ferry, which was built in 1970, sank on Monday."
    assert [form.text for form in propose(cluster([sentence]), 0, True)] == [sentence]


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("So , um , we need a {disfmarker} a bigger case .", "we need a bigger case."),
        ("We could , uh , paint it , um .", "We could, paint it."),
        ("So far we have a gap of 5 mm .", "So far we have a gap of 5 mm."),
        ("Send it to {name} with the parts .", "Send it to {name} with the parts."),
    ],
)
def test_speech_loses_only_its_hesitations(spoken, written):
    assert word(spoken, without((0, len(spoken)), hesitations(spoken))) == written


def test_cuts_may_overlap():
    assert without((0, 10), [(4, 8), (2, 5), (9, 12)]) == ((0, 2), (8, 9))
