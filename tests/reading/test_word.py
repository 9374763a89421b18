import datetime as dt
import io
import zipfile

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

import nutgraf


def test_styles_give_the_structure(read, word, quotable):
    def fill(file):
        file.sections[0].header.paragraphs[0].text = "This is a running header."
        file.add_heading("Dredging review", 0)
        file.add_paragraph("Harbour office, 10 March 2026")
        file.add_heading("Options", 1)
        file.add_paragraph("The channel will be dredged.")
        file.add_paragraph("Hire a dredger", "List Bullet")
        file.add_paragraph("The channel at low tide.", "Caption")
        file.add_table(2, 2).cell(0, 0).text = "This is a cell."
        file.add_paragraph().add_run("Rejected").bold = True
        file.add_table(1, 1).cell(0, 0).text = "The port will close."

    document = read("a.docx", word(fill))

    assert (document.headline, document.date) == ("Dredging review", dt.date(2026, 3, 10))
    assert quotable(document, "kind", "headings") == [
        ("The channel will be dredged.", "prose", ("Options",)),
        ("Hire a dredger", "item", ("Options",)),
        ("The port will close.", "prose", ("Options", "Rejected")),
    ]


def test_tracked_changes_are_accepted_and_hidden_text_stays_hidden(read, word):
    def fill(file):
        paragraph = file.add_paragraph("The toll is ")
        paragraph._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>4</w:delText></w:r></w:del>"))
        paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>31</w:t></w:r></w:ins>"))
        paragraph.add_run(" (check this)").font.hidden = True
        paragraph.add_run(" in 10")
        paragraph.add_run("4").font.superscript = True
        paragraph.add_run(".")

    document = read("a.docx", word(fill))

    assert document.text == "The toll is 31 in 10⁴."
    assert document.date is None  # though the file's properties have one


def test_entities_are_neither_expanded_nor_fetched(save, word, tmp_path):
    save("secret.txt", "classified")
    entities = f'<!DOCTYPE d [<!ENTITY a "haha"><!ENTITY b SYSTEM "{tmp_path.as_uri()}/secret.txt">]>'
    source, buffer = (
        zipfile.ZipFile(io.BytesIO(word(lambda file: file.add_paragraph("It shut. X")))),
        io.BytesIO(),
    )
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in source.namelist():
            part = source.read(name)
            if name == "word/document.xml":
                part = part.replace(b"?>", b"?>" + entities.encode(), 1).replace(b". X", b". &a;&b;")
            archive.writestr(name, part)

    assert nutgraf.read(save("a.docx", buffer.getvalue()))[0].text == "It shut."
