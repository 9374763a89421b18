import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("collection")


def nutgraf(arguments):
    command = [sys.executable, "-c", "from nutgraf.cli.app import main; main()", *arguments.split()]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_from_three_corpus_layouts_to_a_rouge_report(stories):
    made = nutgraf(
        "topics tac.xml --corpus aquaint aquaint2 --corpus gigaword --references models --output t"
    )
    assert (made.returncode, made.stderr) == (0, "")

    ran = nutgraf("batch t --output run.jsonl --nist-dir peers --run-id 7 --verbatim")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert sorted(path.name for path in Path("peers").iterdir()) == ["D1099-A.M.100.G.7", "D1099-B.M.100.G.7"]
    assert set(Path("peers/D1099-A.M.100.G.7").read_text().splitlines()) == set(list(stories.values())[:3])

    Path("config.xml").write_text(
        """<ROUGE_EVAL version="1.5.5"><EVAL ID="D1099-A">
        <PEER-ROOT>peers</PEER-ROOT><MODEL-ROOT>models</MODEL-ROOT><INPUT-FORMAT TYPE="SPL"/>
        <PEERS><P ID="7">D1099-A.M.100.G.7</P></PEERS>
        <MODELS><M ID="C">D1099-A.M.100.G.C</M></MODELS></EVAL></ROUGE_EVAL>"""
    )
    report = nutgraf("rouge -n 2 -x -a config.xml")
    assert report.returncode == 0
    # The brief holds all of the reference's 12 words, and 9 of its 11 pairs.
    assert re.findall(r"7 ROUGE-(\d) Average_R: (\S+)", report.stdout) == [("1", "1.00000"), ("2", "0.81818")]


def test_topics_writes_what_it_found_and_names_the_rest():
    made = nutgraf("topics tac.xml --corpus aquaint aquaint2 --output t")

    assert made.returncode == 1
    [line] = made.stderr.splitlines()
    assert "AFP_ENG_20070103.0002" in line and "aquaint2/data/afp_eng/afp_eng_200701.gz" in line
    assert len(Path("t").read_text().splitlines()) == 2


def test_topics_never_replaces_its_input():
    before = Path("tac.xml").read_bytes()
    assert nutgraf("topics tac.xml --corpus aquaint --output tac.xml").returncode == 2
    assert Path("tac.xml").read_bytes() == before
