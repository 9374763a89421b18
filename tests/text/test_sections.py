"""What a heading says about the sentences under it."""

import pytest

import nutgraf
from nutgraf.text.sections import read_headings


@pytest.mark.parametrize(
    ("heading", "label"),
    [
        ("2.1.0", "2.1.0"),
        ("[2.1.0] - 2026-04-01", "2.1.0"),
        ("v2.1.0 (1 April 2026)", "v2.1.0"),
        ("Version 2.1rc1", "Version 2.1rc1"),
        ("Changes in 2.1", "2.1"),
        ("What's new in Orle 2.1", "Orle 2.1"),
        ("orle (2.1-3)", "2.1-3"),
        ("20.0.1 (2026-04-01)", "20.0.1"),
        ("2026-04-01, Version 2.4.0, @ann", "Version 2.4.0"),
        ("Release 7", "Release 7"),
        ("[Unreleased]", "Unreleased"),
        ("2026-04-01", "2026-04-01"),
        ("2.1 Background", ""),
        ("Section 2.1", ""),
        ("Quake of magnitude 6.1 shakes the coast", ""),
        ("Dam did not fail, says owner", ""),
    ],
)
def test_a_release_is_named_and_a_numbered_section_is_not(heading, label):
    assert read_headings((heading, "Details")).label == label


def brief(tmp_path, text, **options):
    (path := tmp_path / "a.md").write_text(text, "utf-8")
    return nutgraf.summarize(nutgraf.read(path), **options).text.splitlines()


def test_a_changelog_entry_carries_its_version(tmp_path):
    text = "# Changelog\n\n## 2.0\n\n- Dropped the --old flag.\n\n"
    text += "## 1.9\n\n### Added\n\n- Added the --old flag.\n"

    assert brief(tmp_path, text) == ["2.0: Dropped the --old flag.", "1.9: Added the --old flag."]


@pytest.mark.parametrize(
    "heading", ["Rejected Ideas", "Alternatives considered", "Non-goals", "Open Issues", "References"]
)
def test_what_a_paper_sets_aside_stays_out(tmp_path, heading):
    text = "# Queues\n\n## Decision\n\nJobs go in a table.\n\n"
    text += f"## {heading}\n\n### Broker\n\nJobs go to a broker.\n"

    assert brief(tmp_path, text) == ["Jobs go in a table."]


def test_a_heading_that_ends_in_a_negation_comes_with_its_items(tmp_path):
    text = "# Terms\n\nWe keep orders.\n\n## We will never\n\n- Sell your address.\n"

    assert brief(tmp_path, text) == ["We keep orders.", "We will never: Sell your address."]


def test_an_entry_under_a_lead_in_keeps_its_version_too(tmp_path):
    (path := tmp_path / "a.md").write_text("# Changelog\n\n## 2.0\n\nIt does not:\n\n- Run on floppies.\n")

    (entry,) = nutgraf.summarize(nutgraf.read(path)).sentences

    assert (entry.heading, entry.text) == ("2.0", "It does not: Run on floppies.")


def test_a_nested_list_under_a_negation_does_not_pass_for_a_claim(tmp_path):
    text = "# Terms\n\n- We will not:\n  - Sell your address.\n  - Show adverts.\n- We keep orders.\n"

    found = brief(tmp_path, text)

    assert "Sell your address." not in found
    assert "We will not: We keep orders." not in found
