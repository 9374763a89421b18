"""`nutgraf rouge` where the Perl script is not needed."""

import pytest


@pytest.fixture
def listed(write):
    texts = [
        [
            "The police arrested two children.\nStorms flooded the well-known town.",
            "Police arrest a child after the storm.\nThe town was flooded.",
            "A storm floods a town.",
        ],
        ["Rivers rose.", "The river rose fast."],
        ["Dams held.", "Two dams failed on Monday."],
    ]
    rows = [[write(f"{n}.{k}", text).name for k, text in enumerate(row)] for n, row in enumerate(texts)]
    return write("list", "\n".join(map(" ".join, rows))).name


def test_the_scripts_printout(nutgraf, listed):
    assert nutgraf("rouge", "-e", "unused", "-n", "1", "-xmd", "-z", "SPL", listed) == (
        0,
        "---------------------------------------------\n"
        "X ROUGE-1 Average_R: 0.46262 (95%-conf.int. 0.20000 - 0.68750)\n"
        "X ROUGE-1 Average_P: 0.66633 (95%-conf.int. 0.50000 - 1.00000)\n"
        "X ROUGE-1 Average_F: 0.51038 (95%-conf.int. 0.28571 - 0.66667)\n"
        ".............................................\n"
        "X ROUGE-1 Eval 1.X R:0.68750 P:0.50000 F:0.57895\n"
        "X ROUGE-1 Eval 2.X R:0.50000 P:1.00000 F:0.66667\n"
        "X ROUGE-1 Eval 3.X R:0.20000 P:0.50000 F:0.28571\n",
        "",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "utf-16"])
def test_other_scripts_get_a_warning(nutgraf, write, encoding):
    write("a.txt", "Плотина рухнула.".encode(encoding))

    status, out, err = nutgraf("rouge", "-z", "SPL", write("list", "a.txt a.txt"))

    assert status == 0
    assert "Average_R" in out
    assert "reads only ASCII, and so misses much of: a.txt" in err


def test_files_in_another_format_than_was_said_get_a_warning(nutgraf, listed):
    assert "no words were read from: 0.0, 0.1" in nutgraf("rouge", "-z", "SEE", listed).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-3 HM -z SPL list", "-3 is not supported"),
        ("-M -z SPL list", "-M is not supported"),
        ("-v -z SPL list", "-v is not supported"),
        ("-q -z SPL list", "-q not recognized"),
        ("-l 5 -b 5 -z SPL list", "not both"),
        ("-p 2 -z SPL list", "-p 2: give a number from 0 to 1"),
        ("-n 1.5 -z SPL list", "whole number"),
        ("-w 0 -z SPL list", "-w 0: give a number"),
        ("-z SIMPLE list", "must be SPL, SEE or ISI"),
        ("-z SPL list -m", "put flags first"),
        ("-z SPL absent", "absent: No such file"),
        ("-z SPL 1.0", "Rivers: No such file"),
        ("-a list", "list: not well-formed XML"),
        ("list", "name a system"),
        ("", "no config file"),
    ],
)
def test_refusals_are_one_line(nutgraf, listed, arguments, message):
    status, out, err = nutgraf("rouge", *arguments.split())

    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_an_unknown_system_is_refused_rather_than_scored_zero(nutgraf, listed, write):
    write(
        "config.xml",
        '<R><EVAL ID="1"><PEER-ROOT>.</PEER-ROOT><MODEL-ROOT>.</MODEL-ROOT><INPUT-FORMAT TYPE="SPL"/>'
        '<PEERS><P ID="7">1.0</P></PEERS><MODELS><M ID="A">1.1</M></MODELS></EVAL></R>',
    )

    assert nutgraf("rouge", "config.xml", "8") == (2, "", "nutgraf: config.xml: no system '8'; it has 7\n")


@pytest.mark.parametrize("flag", ["-h", "-H", "--help"])
def test_help_lists_the_flags(nutgraf, flag):
    assert "-2 GAP" in nutgraf("rouge", flag).out
