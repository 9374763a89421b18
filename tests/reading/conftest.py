"""Fixtures that write invented files of each format, and show what was read from them."""

import io

import docx
import pytest

import nutgraf

FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "code": "Courier"}


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Write a file under the working folder, and give its name."""
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def read(save):
    """Write a file that holds one document, and read it."""

    def read(name, content, **options):
        (document,) = nutgraf.read(save(name, content), **options)
        return document

    return read


@pytest.fixture(scope="session")
def quotable():
    """The text of each block that a brief may quote, with any of the block's fields asked for."""

    def quotable(document, *fields):
        found = []
        for block in document.blocks:
            if block.kind in ("prose", "item", "turn"):
                text = " ".join(document.text[block.start : block.end].split())
                found.append((text, *(getattr(block, field) for field in fields)) if fields else text)
        return found

    return quotable


@pytest.fixture(scope="session")
def pdf():
    """A PDF from pages of (x, y, text[, size[, font]]), drawn in the order given."""

    def draw(x, y, text, size=10, font="plain"):
        return f"BT /{font} {size} Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET"

    def pdf(*pages, trailer=""):
        fonts = " ".join(
            f"/{name} <</Type/Font/Subtype/Type1/BaseFont/{base}/Encoding/WinAnsiEncoding>>"
            for name, base in FONTS.items()
        )
        kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
        objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
        for page in pages:
            stream = "\n".join(draw(*line) for line in page)
            objects.append(
                f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<<{fonts}>>>>"
                f"/Contents {len(objects) + 2} 0 R>>"
            )
            objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
        body, offsets = "%PDF-1.4\n", []
        for number, content in enumerate(objects, 1):
            offsets.append(len(body))
            body += f"{number} 0 obj\n{content}\nendobj\n"
        table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
        size = len(objects) + 1
        return (
            f"{body}xref\n0 {size}\n0000000000 65535 f \n{table}"
            f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF\n"
        ).encode()

    return pdf


@pytest.fixture(scope="session")
def word():
    """A Word file, from a function that fills it in."""

    def word(fill):
        file, buffer = docx.Document(), io.BytesIO()
        fill(file)
        file.save(buffer)
        return buffer.getvalue()

    return word
