import gzip
import os
from pathlib import Path

import pytest

from nutgraf import InputError
from nutgraf.files import decode, read_lines, written_whole

WESTERN = (
    "The café on Rue Séverin will be sold to Zoë for €240,000.\nThe buyer’s plans include a crêpe counter.\n"
)
RUSSIAN = "Совет решил закрыть мост на год для ремонта.\nПаром будет ходить каждые двадцать минут.\n"
JAPANESE = "市議会は橋を一年間閉鎖することを決めました。\n渡し船は二十分ごとに運航します。\n"
SAVED = [
    *(
        (WESTERN, name)
        for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    ),
    (RUSSIAN, "cp1251"),
    (RUSSIAN, "koi8-r"),
    (JAPANESE, "shift_jis"),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("text", "encoding"), SAVED, ids=[encoding for _, encoding in SAVED])
def test_any_common_encoding_and_line_end_gives_the_same_text(save, text, encoding, line_end):
    data = text.replace("\n", line_end).encode(encoding)

    assert decode(data) == text
    assert "".join(read_lines(Path(save("plain", data)))) == text
    assert "".join(read_lines(Path(save("packed", gzip.compress(data))))) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_an_ascii_file_is_read_rightly(encoding):
    assert decode(("The ferry is late.\n" * 80_000 + WESTERN).encode(encoding)).endswith(WESTERN)


@pytest.mark.parametrize("start", ["", "a", "aa", "a" * 1_100_000], ids=len)
def test_a_character_cut_by_the_end_of_the_sample_does_not_mislead(save, start):
    text = start + JAPANESE * 12_000

    assert "".join(read_lines(Path(save("long", text)))) == text


def test_a_line_separator_inside_a_line_does_not_end_it(save):
    assert list(read_lines(Path(save("a", '"one\u2028two"\n')))) == ['"one\u2028two"\n']


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(WESTERN.encode() * 50)[:-20], "gzip"),
        (b"\x89PNG\r\n\x1a\n" + bytes(200), "binary"),
        (WESTERN.encode() * 20_000 + WESTERN.encode("cp1252"), "encoding"),
        (WESTERN.encode() * 3 + b"One stray \xe9 byte.\n", "encoding"),
    ],
    ids=["cut", "picture", "mixed", "stray byte"],
)
def test_lines_that_cannot_be_read_name_the_file_and_the_cause(save, content, cause):
    with pytest.raises(InputError, match=f"^topics: .*{cause}"):
        list(read_lines(Path(save("topics", content))))


def test_a_failed_write_leaves_the_old_file_and_nothing_else(save):
    path = Path(save("brief.txt", "old"))

    with pytest.raises(KeyboardInterrupt), written_whole(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt

    assert path.read_text() == "old"
    assert list(Path().iterdir()) == [path]


def test_writing_keeps_a_link_and_private_permissions(save):
    Path(save("private.txt", "old")).chmod(0o600)
    Path("link").symlink_to("private.txt")

    with written_whole(Path("link")) as scratch:
        scratch.write_text("new")

    assert Path("link").is_symlink()
    assert Path("private.txt").read_text() == "new"
    assert Path("private.txt").stat().st_mode & 0o777 == 0o600


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")

    with written_whole(tmp_path / "pipe") as scratch:
        assert scratch == tmp_path / "pipe"

    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize("name", ["missing/brief.txt", "file/brief.txt", "."])
def test_a_place_that_cannot_be_written_is_named(save, name):
    save("file", "")

    with pytest.raises(InputError, match=f"^{name}: "), written_whole(Path(name)) as scratch:
        scratch.write_text("new")
