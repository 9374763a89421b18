"""The default method on invented piles that have no news lead."""

import re

import pytest

import nutgraf

PAPER = """# Salt and the life of harbour piles

Harbour engineers have argued about timber piles for a very long time. Old ledgers from Port Senna record
repairs to the piles in almost every decade.

## Abstract

This paper shows that charring timber piles doubles their life in salt water. We followed 240 piles in
three harbours for eleven years.

## Method

Half of the timber piles were charred with a gas torch before they were driven. Divers measured the timber
piles every spring with a steel probe. Salt water samples were taken beside the timber piles each month.
The three harbours differ widely in tide and in temperature.

## Results

Untreated timber piles lost four millimetres a year to shipworm in salt water. Charred timber piles lost
two millimetres a year in the same harbours. The gap was widest in the warmest of the three harbours.
No charred pile had to be replaced during the study.
"""
REVIEWS = [
    "I love this tent because it goes up in five minutes. My kids can pitch it without me.",
    "We camped in heavy rain and the tent stayed completely dry. I was really impressed.",
    "It goes up in minutes and I never needed the instructions.",
    "the zipper on my tent broke on the second night. i had to tape the door shut.",
    "I found the tent too heavy for hiking, but it is fine for car camping.",
    "Our tent stayed dry through two nights of rain. We would buy it again.",
    "My only complaint is the zipper, which snags on the fabric all the time.",
    "I think the tent is roomy enough for two adults and a dog. We had space for our bags too.",
    "I bent three of the pegs on hard ground, so you should buy better pegs.",
    "We found the tent easy to pitch, even in the dark. I wish the bag were bigger.",
]
MEETING = """Ana: Good morning everyone, thanks for coming.
Ben: Morning.
Ana: I think we should move the launch of the booking app to September.
Ben: I agree, because we still have forty open bugs in the payment screen.
Cleo: Yeah, okay.
Cleo: We cannot test the payment screen until the bank gives us a sandbox account.
Ana: I will call the bank tomorrow and ask them for the sandbox account.
Ben: Um, right.
Ben: We also need a second designer if we want the booking app ready by September.
Cleo: I can move twelve thousand crowns from my advertising budget to pay a designer.
Ana: We should tell the ferry company about the September launch before they print their timetable.
Ben: I will write to the ferry company and explain the delay of the launch.
Cleo: My worry is that our summer customers will go on booking by telephone.
Ana: We have agreed to launch the booking app in September and to hire a designer.
Ben: Okay, thanks, bye.
"""


@pytest.mark.parametrize("heading", ["Abstract", "Summary"])
@pytest.mark.parametrize("words", [20, 50, 80])
def test_an_abstract_is_the_opening(tmp_path, heading, words):
    (tmp_path / "paper.md").write_text(PAPER.replace("Abstract", heading))
    opening = nutgraf.summarize(nutgraf.read(tmp_path), words).sentences[0]
    assert opening.text.startswith("This paper shows that charring")
    assert heading in opening.source


@pytest.mark.parametrize("words", [50, 80])
def test_reviews_give_a_full_brief_of_several_points(words):
    text = nutgraf.summarize(REVIEWS, words).text
    assert len(text.split()) >= 0.65 * words, text
    assert sum(bool(re.search(point, text)) for point in ("minutes|pitch", "dry", "zipper", "heavy for")) >= 2


@pytest.mark.parametrize("words", [50, 90])
def test_a_meeting_gives_a_full_brief_with_speakers_and_no_small_talk(words):
    brief = nutgraf.summarize(MEETING, words)
    assert len(brief.text.split()) >= 0.65 * words, brief.text
    assert "September" in brief.text
    assert not re.search("(?i)morning|okay|bye", brief.text)
    for sentence in brief.sentences:
        assert MEETING[: sentence.whole[0]].endswith(f"{sentence.speaker}: ")
