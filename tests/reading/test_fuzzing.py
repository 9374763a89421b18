"""Seeded fuzzing. FUZZ_ROUNDS sets how many damaged files of each format are tried."""

import gzip
import io
import os
import random
import re
import zipfile

import pytest

import nutgraf

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
STORY = "The café on the quay will close in May. Its owner, Zoë Lind, is retiring after twenty-seven years."
MAIL = (
    "From a@a.example Tue Mar 10 19:40:00 2026\nFrom: =?utf-8?q?Zo=C3=AB?= <a@a.example>\nSubject: Fwd: A\n"
    'Date: Tue, 10 Mar 2026 19:40:00 +0000\nContent-Type: multipart/alternative; boundary="b"\n\n--b\n'
    f"Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n"
    f"Hi,\n\n{STORY}\n\n"
    f"On 9 March, Bo wrote:\n> Why?\n\nBest,\nZoë\n--b\nContent-Type: text/html\n\n<p>{STORY}</p>\n--b--\n"
)
TEXTS = {
    "txt": f"Café shuts\nCourier\n10 March 2026, 21:00\n\n{STORY}\n\n"
    "Plans\n-----\n\n2.0.1\n- Sell it\n- Move\n",
    "log": f"Ann: {STORY}\n[00:12] Bo: Why?\n\nAnn  0:15\nThe lease ends.\n\n1. Costs\n\nA   1\nB   2\n",
    "md": f"---\ntitle: Café\ndate: 2026-03-10\n---\n# Café\n\n*{STORY}*[^1]\n\n"
    "- [a](b)\n\n|a|b|\n|-|-|\n|1|2|\n",
    "rst": f"Café\n====\n\n:Date: 2026-03-10\n\n{STORY} :ref:`a` [1]_ |b|::\n\n  c\n\n"
    ".. note:: It is.\n\n* d\n",
    "html": "<html><head><title>Café | A</title><meta name=date content=2026-03-10></head><body><nav>a</nav>"
    f"<article><h1>Café</h1><time datetime=2026></time><p>{STORY}<sup>1</sup><br>"
    f"<a href=a>b</a><ul><li>{STORY}"
    "</ul><table><tr><th>a<td>b</table><pre>c</pre><h2>Most read</h2></article></body></html>",
    "mbox": MAIL * 2,
    "csv": f'id,date,title,text\n1,2026-03-10,Café,"{STORY}"\n2,25/03/2026,Quay,"<p>{STORY}</p>"\n',
    "json": f'{{"data": [{{"text": "{STORY}", "date": 1775131200, '
    '"user": {"name": "Ann"}}, ["a b"], null]}',
    "vtt": f"WEBVTT\n\n1\n00:01.000 --> 00:03.000\n<v Ann>{STORY}\n\n00:03.000 --> 00:05.000\nBo: Why?\n",
    "sgml": f"<DOC><DOCNO>APW19990102.0001</DOCNO><HEADLINE>Café</HEADLINE><TEXT><P>{STORY}</P></TEXT></DOC>",
}
SCRAPS = [
    *"\n \t\r\0\x1b\x0c\"'<>[]{}()*_`#|\\:;,.=-&水ß²\u0301\u2028\u202e\ufeff",
    *(
        "\n\n",
        "\n- ",
        "\n# ",
        "\n---\n",
        "\n> ",
        "&#27;",
        "&#xD800;",
        "\\ud800",
        "\\u001b",
        "9" * 30,
        "0",
        "</p>",
    ),
    *(
        "31/02/2026",
        "<h1>",
        "<table>",
        "<li>",
        "=?x?b?",
        "; charset=hex",
        "charset=utf-7",
        "\nAnn: ",
        "\n.. ",
        "1e9",
    ),
]
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e\ud800-\udfff]")


def damaged(data, rng):
    for _ in range(rng.choice([1, 2, 4, 12])):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 8, 60])
        elsewhere = rng.randrange(len(data) + 1)
        scrap = rng.choice(SCRAPS).encode()
        patch = rng.choice([b"", scrap, scrap, scrap * 9, data[elsewhere : elsewhere + 40], rng.randbytes(1)])
        data = data[:start] + patch + data[end:]
    return data


def with_damaged_body(data, rng):
    """Damage inside the archive, which its checksums would otherwise catch first."""
    source, buffer = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in source.namelist():
            part = source.read(name)
            if name == "word/document.xml":
                tags = re.findall(rb"<w:\w+[^<>]*/>", part)
                part = part.replace(rng.choice(tags), rng.choice(tags) + rng.choice(tags))
                part = damaged(part, rng) if rng.random() < 0.3 else part
            archive.writestr(name, part)
    return buffer.getvalue()


@pytest.fixture(scope="module")
def samples(pdf, word):
    def fill(file):
        file.add_heading("Café", 1)
        file.add_paragraph(STORY, "List Bullet").add_run("1").font.superscript = True
        file.add_table(2, 2).cell(0, 0).text = STORY

    page = [
        (72, 800, "Courier 1"),
        (72, 750, "Café", 18),
        (72, 700, "• It is re-"),
        (72, 688, "tiring."),
        (320, 688, STORY),
    ]
    encoded = {suffix: text.encode() for suffix, text in TEXTS.items()}
    return encoded | {
        "pdf": pdf(page, page),
        "docx": word(fill),
        "gz": gzip.compress(encoded["txt"], mtime=0),
    }


@pytest.mark.parametrize("suffix", [*TEXTS, "pdf", "docx", "gz"])
def test_a_damaged_file_gives_sound_documents_or_one_line(save, samples, capfd, suffix):
    readable = 0
    for seed in range(ROUNDS):
        rng = random.Random(f"{suffix} {seed}")
        damage = with_damaged_body if suffix == "docx" and seed % 2 else damaged
        data = damage(samples[suffix], rng) if seed else samples[suffix]
        try:
            documents = nutgraf.read(save(f"a.{suffix}" if seed % 5 else "a", data))
        except nutgraf.InputError as error:
            assert str(error).isprintable(), seed
            continue
        readable += 1
        for document in documents:
            check(document, seed)
    assert readable
    assert capfd.readouterr() == ("", "")


def check(document, seed):
    names = [
        document.headline,
        *(name for block in document.blocks for name in (block.speaker, *block.headings)),
    ]
    assert not CONTROL.search(" ".join(filter(None, [document.text, *names]))), seed
    end = 0
    for block in document.blocks:
        assert end <= block.start < block.end <= len(document.text), seed
        end = block.end
