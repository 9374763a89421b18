"""An invented collection, in each of the layouts."""

import gzip

import pytest

STORIES = {
    "APW19990102.0001": "The Wend river flooded the town of Marlow on Friday and shut its paper mill.",
    "NYT19990102.0007": "Floodwater from the Wend river drove 300 people from their homes in Marlow.",
    "XIE19990103.0002": "Rescue crews in Marlow worked through the night to raise the river wall.",
    "XIN_ENG_20050103.0002": "The town of Marlow opened a new flood barrier on Monday after years of work.",
    "XIN_ENG_20050104.0009": "Engineers said the new barrier cost 12 million dollars to build.",
    "AFP_ENG_20070103.0002": "The barrier held back a record tide on Wednesday and kept every street dry.",
}
TAC = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE TACtaskdata [
<!-- Invented. <topic id="D0000A"> is only a comment. -->
<!ELEMENT topic (title, docsetA, docsetB) >
]>
<TACtaskdata year="2010">
<topic id = "D1099G" category = "1"> <title> Marlow flood &amp; barrier </title>
<docsetA id = "D1099G-A">
  <doc id = "XIE19990103.0002" /> <doc id = "APW19990102.0001" /> <doc id = "NYT19990102.0007" />
</docsetA>
<docsetB id = "D1099G-B">
  <doc id = "XIN_ENG_20050103.0002" /> <doc id = "XIN_ENG_20050104.0009" />
  <doc id = "AFP_ENG_20070103.0002" />
</docsetB>
</topic>
</TACtaskdata>
"""


def markup(id):
    start = f'<DOC id="{id}" type="story">' if "_" in id else f"<DOC>\n<DOCNO> {id} </DOCNO>"
    story = STORIES.get(id, "Nobody asked for this story.").replace(" the ", "\nthe ")
    return f"{start}\n<HEADLINE> Marlow news </HEADLINE>\n<TEXT>\n<P>\n{story}\n</P>\n</TEXT>\n</DOC>\n"


@pytest.fixture
def stories():
    return STORIES


@pytest.fixture
def collection(tmp_path, monkeypatch):
    """Makes the current folder one that holds tac.xml, four corpora and model summaries."""
    month = "".join(map(markup, ["XIN_ENG_20050103.0002", "XIN_ENG_20050103.0003", "XIN_ENG_20050104.0009"]))
    files = {
        "tac.xml": TAC,
        "aquaint/apw/1999/19990102_APW_ENG": markup("APW19990102.0000") + markup("APW19990102.0001"),
        "aquaint/nyt/1999/19990102_NYT": markup("NYT19990102.0007") + markup("NYT19990102.0008"),
        "aquaint/xie/1999/19990103_XIN_ENG": markup("XIE19990103.0002"),
        "aquaint2/data/xin_eng/xin_eng_200501.xml": f"<DOCSTREAM>\n{month}</DOCSTREAM>\n",
        "gigaword/data/afp_eng/afp_eng_200701.gz": markup("AFP_ENG_20070103.0002"),
        "duc/docs/D0699G/NYT19990102.0007": markup("NYT19990102.0007"),
        "duc/docs/D0699G/APW19990102.0001": markup("APW19990102.0001"),
        "models/D1099-A.M.100.G.C": "The Wend river flooded the town of Marlow.\r\nIts paper mill shut. \r\n",
        "models/D1099-A.M.100.G.A": "The town’s café and 300 homes were flooded, but “nobody was hurt”.\n",
        "models/D1099-A.M.100.G.12": "A system wrote this.\n",
        "models/D1099-B.M.100.G.A": "Marlow opened a new flood barrier, which held back a record tide.\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        data = text.encode("cp1252")
        (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    monkeypatch.chdir(tmp_path)
    return tmp_path
