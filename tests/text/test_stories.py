"""Which documents share a paragraph. All text is invented."""

import itertools
import random

import pytest

import nutgraf
from nutgraf import Document

STORIES = {
    "ferry": [
        "A ferry ran aground off the island of Norr in thick fog, and lifeboats took its passengers ashore.",
        "The coastguard said the ferry's hull was holed on the Skerry reef near Norr harbour.",
        "Tugs will try to pull the ferry off the reef at high tide, the shipping line said.",
        "Passengers waited on deck in life jackets until the lifeboats reached the stranded ferry.",
        "Divers found no oil leaking from the hull, and the captain is helping the coastguard.",
        "The Norr crossing stays suspended while the shipping line looks for another ferry.",
    ],
    "strike": [
        "Teachers in Kesworth began a strike over pay, closing most of the city's schools.",
        "The teachers' union wants higher salaries and smaller classes in Kesworth schools.",
        "The education board said it cannot afford the raise that the union demands.",
        "Parents scrambled for child care as striking teachers picketed outside the schools.",
        "Talks between the union and the education board broke down over salaries.",
        "Pupils facing exams will be taught online for as long as the strike lasts.",
    ],
    "fossil": [
        "Scientists have dug up the fossil of a new dinosaur species in a quarry at Tarn.",
        "The dinosaur's skeleton includes a skull with rows of teeth suited to eating plants.",
        "Palaeontologists at the Tarn museum spent a summer freeing the bones from the rock.",
        "A quarry worker noticed the fossil when a bone stuck out of the limestone.",
        "The museum plans to put the dinosaur skeleton on show once the bones are cleaned.",
        "The species lived beside a shallow sea, the palaeontologists wrote in a journal.",
    ],
}
GERMAN = {
    "bank": [
        "Die Zentralbank hat den Leitzins erhöht, weil die Inflation seit dem Sommer nicht gesunken ist.",
        "Für die Sparer ist das eine gute Nachricht, aber die Kredite werden mit dem Leitzins teurer.",
        "Die Zentralbank will die Inflation bis zum Herbst senken und schließt weitere Schritte nicht aus.",
        "An der Börse fielen die Aktien, nachdem die Zentralbank sich für höhere Zinsen entschieden hatte.",
    ],
    "pokal": [
        "Der Verein aus Orle hat das Finale um den Pokal gewonnen, weil der Torwart nicht zu schlagen war.",
        "Für den Trainer ist das der erste Pokal, aber die Mannschaft will sich mit dem Sieg nicht begnügen.",
        "Die Fans feierten den Torwart und den Trainer bis zum Morgen, nachdem das Finale zu Ende war.",
        "Im Stadion hatte die Mannschaft aus Orle das Finale erst mit dem letzten Elfmeter entschieden.",
    ],
}


def reports(name, count, length=4):
    """Independent reports: each has some of the story's sentences, in words shuffled past the first few."""
    chance = random.Random(name)

    def retold(sentence):
        words = sentence.rstrip(".").split()
        return " ".join(words[:2] + chance.sample(words[2:], len(words) - 2)) + "."

    sentences = (STORIES | GERMAN)[name]
    return [
        Document(f"{name}-{n}", " ".join(map(retold, chance.sample(sentences, length)))) for n in range(count)
    ]


def told(summary):
    return [sorted({sentence.document.split("-")[0] for sentence in part}) for part in summary.paragraphs]


@pytest.mark.parametrize("length", [3, 4, 6])
@pytest.mark.parametrize("names", [*itertools.permutations(STORIES, 2), tuple(STORIES)])
def test_short_reports_of_each_story_get_a_paragraph_largest_first(names, length):
    pile = [
        document
        for count, name in zip((4, 3, 2), names, strict=False)
        for document in reports(name, count, length)
    ]

    assert told(nutgraf.summarize(pile[::-1], 45 * len(names))) == [[name] for name in names]


@pytest.mark.parametrize("name", STORIES)
def test_one_story_is_not_split(name):
    summary = nutgraf.summarize(reports(name, 5, 3))

    assert (told(summary), summary.not_covered) == ([[name]], ())


def test_a_stray_file_stays_out_and_is_named():
    summary = nutgraf.summarize(reports("ferry", 5) + reports("fossil", 1))

    assert (told(summary), summary.not_covered) == ([["ferry"]], (("fossil-0",),))


def test_a_story_with_no_room_is_named():
    summary = nutgraf.summarize(reports("ferry", 4) + reports("strike", 2), 30)

    assert (told(summary), summary.not_covered) == ([["ferry"]], (("strike-0", "strike-1"),))


def test_stories_in_a_second_language_are_told_apart():
    pile = reports("ferry", 5, 6) + reports("bank", 3, 3) + reports("pokal", 2, 3)

    assert told(nutgraf.summarize(pile, 150, language="en")) == [["ferry"], ["bank"], ["pokal"]]


def test_group_by_file_and_not_at_all():
    pile = reports("ferry", 2) + reports("strike", 2)

    by_file = nutgraf.summarize(pile, 100, group="file")

    assert [{sentence.document for sentence in part} for part in by_file.paragraphs] == [{d.id} for d in pile]
    assert len(nutgraf.summarize(pile, 100, group="none").paragraphs) == 1


REVIEWS = [
    "The kettle boils quickly and is quiet. I use it every morning for tea and porridge, and it still "
    "looks new after a year on the counter beside the sink.",
    "Delivery took three weeks and the box was crushed. Customer service never answered my messages, so I"
    " gave up asking for a refund and kept the thing in the end.",
    "The lid broke after a month and now the kettle leaks from the spout. For this price I expected much "
    "better plastic and a hinge that does not snap off.",
    "Lovely colour, and it matches our toaster. My mother liked it so much that we bought her one for her"
    " birthday, and she shows it to all her neighbours.",
    "The handle gets hot and the cord is too short to reach our socket. It boils quickly, though, and the"
    " filter keeps the limescale out of my cup of coffee.",
    "Water tasted of plastic for the first week, even after rinsing with vinegar. The taste has gone now,"
    " but the gauge is hard to read in a dim kitchen.",
]


def test_reviews_are_one_subject(tmp_path):
    (path := tmp_path / "reviews.csv").write_text(
        "stars,review\n" + "\n".join(f'3,"{each}"' for each in REVIEWS)
    )

    for reviews in (REVIEWS, nutgraf.read(path)):
        summary = nutgraf.summarize(reviews, 70)
        assert (len(summary.paragraphs), summary.not_covered) == (1, ())


def test_long_reviews_are_one_subject_too():
    reviews = [f"{one} {other}" for one, other in zip(REVIEWS[::2], REVIEWS[1::2], strict=True)]
    summary = nutgraf.summarize([*reviews, "I love it. " + REVIEWS[3].replace("toaster", "tiles") * 2], 70)

    assert (len(summary.paragraphs), summary.not_covered) == (1, ())
