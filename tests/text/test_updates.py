"""Where sources give different values for one figure, the brief gives the latest. All text is invented."""

import pytest

import nutgraf
from nutgraf import Document

REPLACED = [
    ("A ferry sank off Norr, killing 12 people.", "The Norr ferry disaster has killed 31 people."),
    ("Twelve people died when a ferry sank.", "The death toll rose to 31."),
    ("At least 12 passengers were killed when a ferry sank.", "The ferry's death toll now stands at 31."),
    ("The ferry wreck left 12 dead.", "Divers have recovered 31 bodies from the ferry."),
    ("The ferry wreck claimed 12 lives.", "Officials put the toll from the ferry wreck at 31."),
    (
        "Police said 12 people were confirmed dead in the blast.",
        "The number of dead from the blast reached 31.",
    ),
    ("The quake killed 12 people in Tarn.", "Thirty-one people are now known to have died in the quake."),
    ("A blast killed 12 miners at the Orle pit.", "The blast at the Orle pit killed 31 people."),
    ("The blast killed 12 people.", "Police revised the death toll down to 5."),
    ("The blast killed 12 people.", "Officials lowered the toll from 12 to nine."),
    ("The blast killed 12 people, police said Monday.", "The blast killed nine people, police said Tuesday."),
    ("The crash injured 12 people.", "Hospitals said 40 people were hurt in the crash."),
    ("Some 12 passengers were wounded in the attack.", "The number of injured in the attack climbed to 40."),
    ("After the flood 12 people are missing.", "Three people remain unaccounted for after the flood."),
    (
        "The fire forced 1,200 residents to evacuate.",
        "More than 5,000 people have been evacuated from the fire.",
    ),
    ("The Elk fire has burned 1,200 acres.", "The Elk fire had grown to 9,500 acres by nightfall."),
    ("The fire has charred 1,200 hectares of forest.", "So far 9,500 hectares have burned in the fire."),
    ("The Elk fire was 12% contained.", "Crews said the Elk fire is 60 percent contained."),
    ("The fire destroyed 12 homes.", "Inspectors said 85 houses were destroyed by the fire."),
    ("The storm left 12,000 homes without power.", "Only 900 homes are still without power after the storm."),
    ("Tarn has 12 confirmed cases of measles.", "The number of measles cases has risen to 44."),
    ("Doctors have reported 12 measles cases.", "The measles outbreak has sickened 44 people."),
    ("Police arrested 12 people at the march.", "Police said 44 people were detained at the march."),
    ("Repairs to the bridge will cost $12 million.", "The bridge repair bill is now put at $19m."),
    ("Storm damage was estimated at €12 million.", "Insurers say the storm caused €1.1 billion in damage."),
    ("Turnout in the referendum was 12 percent.", "The final count put referendum turnout at 14.5%."),
    ("The recall covers 12,000 kettles.", "The recall covers 30,000 kettles, the maker said."),
    ("Bei dem Brand wurden 12 Menschen verletzt.", "Bei dem Brand wurden 31 Menschen verletzt."),
]
KEPT = [
    ("A bus crash killed 12 people.", "A house fire killed 20 people."),
    ("The storm killed 12 people in Norland.", "The storm killed 20 people in Sudmark."),
    ("A bomb killed 12 people on Friday.", "A bomb killed 20 people on Monday."),
    ("The flood killed 12 people.", "The flood killed 31 people in 1987."),
    ("A similar flood killed 12 people in 1987.", "The flood killed 31 people."),
    ("The flood killed 12 people.", "Eight children died in the flood."),
    ("The flood killed 12 people.", "Another 14 people died in the flood."),
    ("The flood killed 12 people.", "Seven of the dead were found in the flood's mud."),
    ("The flood killed 12 people.", "The flood injured 40 people."),
    ("The ambush killed 12 soldiers.", "The ambush killed 20 rebels."),
    ("The flood killed 123 people.", "The flood killed more than 120 people."),
    ("No one was hurt in the fire.", "The fire at the depot injured 40 people."),
    (
        "Doctors reported 12 new cases of measles on Monday.",
        "Doctors reported 20 new cases of measles on Tuesday.",
    ),
    ("Orle's first-quarter revenue was $12 million.", "Orle's second-quarter revenue was $15 million."),
    ("Orle said revenue rose 12 percent.", "Orle said profit rose 7 percent."),
    ("Sales of kettles in Norland rose 12 percent.", "Sales of kettles in Sudmark rose 7 percent."),
    ("Inflation was 12 percent in March.", "Inflation was 9 percent in April."),
    ("The hospital's north wing has 12 beds.", "The hospital's south wing has 30 beds."),
    ("Bridge repairs will cost $12 million.", "Tunnel repairs will cost $19 million."),
    ("Two sluice gates were jammed.", "Two of the three sluice gates were jammed."),
    ("The park covers 1,200 acres.", "The fire has burned 9,500 acres."),
]


def brief(*texts, dates=("2026-04-01", "2026-04-02")):
    documents = [
        Document(f"d{n}", text, date=date) for n, (text, date) in enumerate(zip(texts, dates, strict=True))
    ]
    return nutgraf.summarize(documents, words=200, verbatim=True, group="none").text.splitlines()


@pytest.mark.parametrize(("earlier", "later"), REPLACED)
def test_a_later_figure_replaces_an_earlier_one(earlier, later):
    assert brief(earlier, later) == [later]


@pytest.mark.parametrize(("earlier", "later"), KEPT)
def test_figures_of_other_things_stay(earlier, later):
    assert sorted(brief(earlier, later)) == sorted([earlier, later])


def test_times_order_the_reports_of_one_day():
    noon, night = "The blast killed 12 people.", "The blast killed nine people."

    assert brief(night, noon, dates=("2026-04-01T21:00", "2026-04-01T12:00")) == [night]


def test_quarterly_results_months_apart_both_stay():
    texts = (
        "Orle reported quarterly revenue of $12 million.",
        "Orle reported quarterly revenue of $15 million.",
    )

    assert len(brief(*texts, dates=("2026-01-20", "2026-04-21"))) == 2


def test_without_dates_only_a_report_that_says_so_is_the_later():
    early, update = "The blast killed 12 people.", "The death toll from the blast rose to 31."

    assert brief(update, early, dates=(None, None)) == [update]
    assert len(brief("The blast killed 31 people.", early, dates=(None, None))) == 2


def test_an_updated_copy_of_a_wire_story_replaces_a_figure_deep_in_it():
    filler = " ".join(f"Crews cleared the {street} road before dusk." for street in "abcdefghij")
    story = filler + " The council handed out {} blankets at the town hall."

    text = " ".join(brief(story.format(300), story.format(450)))

    assert "450 blankets" in text
    assert "300" not in text


@pytest.mark.parametrize(
    "correction",
    [
        "Correction: it is 14, not 40.",
        "Sorry, that should be 14 rather than 40.",
        "Correction: the outage affected 14 servers.",
        "Update: the outage actually affected 14 servers.",
    ],
)
def test_a_figure_corrected_within_one_document(correction):
    text = nutgraf.summarize(
        f"The outage affected 40 servers.\n\nThe cause was a bad cable.\n\n{correction}"
    ).text

    assert "40 servers" not in text
    assert "14" in text


def test_a_part_of_the_toll_stays_beside_the_total_in_one_report():
    text = "The flood's death toll rose to 31. Four people died in a car on the coast road."

    assert len(nutgraf.summarize(text).sentences) == 2


def test_the_rest_of_a_sentence_outlives_its_figure():
    documents = [
        Document(
            "a", "A ferry sank in a storm off the island of Norr, killing 12 people.", date="2026-04-01"
        ),
        Document("b", "The death toll rose to 31.", date="2026-04-02"),
    ]

    text = nutgraf.summarize(documents).text

    assert "ferry sank" in text
    assert "12" not in text
