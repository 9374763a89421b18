"""`nutgraf rouge` against the real script. PARITY_CASES=2000 makes a longer search."""

import os
import random
import re

import pytest
from wordfreq import top_n_list

import nutgraf as library
from nutgraf.evaluation.porter import stem

WORDS = [
    "the",
    "the",
    "the",
    "a",
    "of",
    "of",
    "and",
    "in",
    "to",
    "was",
    "storm",
    "storms",
    "stormed",
    "flood",
    "flooded",
    "flooding",
    "river",
    "rivers",
    "town",
    "went",
    "go",
    "mice",
    "mouse",
    "best",
    "better",
    "good",
    "agreement",
    "agree",
    "documents",
    "environmental",
    "professional",
    "generalization",
    "skies",
    "dying",
    "hopping",
    "hoping",
    "yyyy",
    "Police",
    "POLICE",
    "children",
    "child",
    "U.S.",
    "don't",
    "well-known",
    "--",
    "-",
    "3.5%",
    "$40",
    "1,200",
    "0",
    "café",
    "naïve",
    "İstanbul",
    "Kelvin",
    "水厂",
    "(AP)",
    "Reuters",
    "Jan.",
    "first",
    "last",
    "``",
    "''",
    "&",
    "_",
    "x_y",
    "end.",
]
SPACES = [" "] * 30 + ["  ", "\t", "\u00a0", "\x0b", "\x0c", "\x85", "\r", "\x1c"]
MARKUP = {
    "SPL": ["{text}"],
    "ISI": ['<S SNTNO="{n}">{text}</S>', '<S SNTNO="{n}a,b">{text}</S> after'],
    "SEE": [
        '<a name="{n}">[{n}]</a> <a href="#{n}" id={n}>{text}</a>',
        '<a size="9" name="{n}">[{n}]</a>  <a href="#{n}" id={n}>{text}',
    ],
}


def random_text(rng, vocabulary, text_format, model):
    # The script divides by zero under -w when a model has no tokens.
    lines = ["river " * model + "".join(rng.choices(vocabulary))] if model else []
    for _ in range(rng.randrange(5)):
        words = rng.choices(vocabulary, k=rng.choice([0, 1, 3, 8, 14, 25]))
        line = rng.choice(["", "", "", " "]) + "".join(word + rng.choice(SPACES) for word in words)
        lines.append(line if rng.random() < 0.3 else line.rstrip())
    lines = [rng.choice(MARKUP[text_format]).format(n=n, text=line) for n, line in enumerate(lines, 1)]
    end = rng.choice(["\n", "\n", "\r\n"])
    return "<html>\n" * (text_format != "SPL") + end.join(lines) + rng.choice(["", end])


def random_flags(rng):
    flags = [[flag] for flag in ("-m", "-s", "-x", "-u", "-U", "-d", "-d") if rng.random() < 0.45]
    choices = {
        "-n": ["1", "2", "4", "0"],
        "-w": ["1.2", "1.20", "2", "1", "0.5"],
        "-2": ["4", "0", "1", "-1"],
        "-f": ["A", "B", "B", "C"],
        "-p": ["0", "0.2", "1"],
        "-t": ["0", "1", "2"],
        "-c": ["90", "99.5", "100", "0"],
        rng.choice(["-l", "-b"]): ["0", "6", "12", "40", "75"],
    }
    flags += [[flag, rng.choice(values)] for flag, values in choices.items() if rng.random() < 0.6]
    flags.append(["-r", rng.choice(["1", "2", "37", "100"])])
    rng.shuffle(flags)
    return [part for flag in flags for part in flag]


def random_config(rng, write):
    """Write summaries and a config for them, and give the arguments that name it."""
    vocabulary = rng.sample(WORDS, rng.choice([4, 12, len(WORDS)]))
    text_format = rng.choice(["SPL", "SPL", "SEE", "ISI"])
    prefix = rng.choice(["", "D", "D10-A."])
    evaluations, listed = [], ["# a comment", ""]
    for topic in range(1, rng.choice([2, 4, 13])):
        peers = ["2", *rng.sample(["10", "base"], rng.randrange(3))]
        models = rng.sample("ABCD", rng.randint(1, 4))
        for name in [*peers, *models]:
            write(f"texts/{topic}.{name}", random_text(rng, vocabulary, text_format, name in models))
        listed.append(" ".join(f"texts/{topic}.{name}" for name in ["2", *models]))
        number = topic if rng.random() < 0.9 else 1  # the script merges evaluations that share an ID
        evaluations.append(
            f'<EVAL ID="{prefix}{number}"><PEER-ROOT>\ntexts </PEER-ROOT><model-root>texts</model-root>'
            f'<INPUT-FORMAT TYPE="{rng.choice([text_format, text_format.lower()])}"></INPUT-FORMAT><PEERS>'
            + "".join(f'<P ID="{name}"> {topic}.{name}</P>' for name in peers)
            + "</PEERS>\n<MODELS>"
            + "".join(f'<M ID="{name if rng.random() < 0.9 else "A"}">{topic}.{name}</M>' for name in models)
            + "</MODELS></EVAL>"
        )
    write("list", "\n".join(listed) + "\n")
    write("config.xml", f'<ROUGE-EVAL version="1.0">{"".join(evaluations)}</ROUGE-EVAL>')
    return rng.choice(
        [
            ["-a", "config.xml"],
            ["-a", "config.xml", "2"],
            ["config.xml", "2"],
            ["-z", text_format, "list"],
            ["-a", "-z", text_format, "list", "mine"],
        ]
    )


@pytest.mark.parametrize("seed", range(int(os.environ.get("PARITY_CASES", "60"))))
def test_random_texts_and_flags_print_the_same_bytes(seed, nutgraf, perl, write):
    rng = random.Random(seed)
    arguments = random_flags(rng) + random_config(rng, write)

    assert nutgraf("rouge", *arguments)[:2] == (0, perl(*arguments))


def test_stems_are_the_scripts(nutgraf, perl, write):
    """Words are scored against our stems of them, so a stem that differs changes a count."""
    words = sorted(word for word in top_n_list("en", 12_000) if word.isascii() and word.isalpha())
    for start in range(0, len(words), 200):
        some = words[start : start + 200]
        write(f"{start}.words", " ".join(some))
        write(f"{start}.stems", " ".join(map(stem, some)))
    write("list", "".join(f"{start}.words {start}.stems\n" for start in range(0, len(words), 200)))
    arguments = ["-n", "2", "-x", "-m", "-t", "2", "-d", "-z", "SPL", "list"]

    assert nutgraf("rouge", *arguments).out == perl(*arguments)


@pytest.mark.parametrize(
    ("profile", "flags", "references"),
    [
        ("nist", "-n 4 -w 1.2 -m -2 4 -u -l 30", 1),
        ("ling573", "-n 4 -x -m -l 100 -s", 3),
        ("cnndm", "-n 2 -m", 2),
    ],
)
def test_the_librarys_profiles_are_the_scripts_flags(profile, flags, references, perl, write):
    rng = random.Random(profile)
    texts = ["\n".join(" ".join(rng.choices(WORDS, k=30)) for _ in range(4)) for _ in range(references + 1)]
    write("list", " ".join(write(f"{n}.txt", text).name for n, text in enumerate(texts)))

    printed = re.findall(
        r"X (\S+) Eval 1.X R:(\S+) P:(\S+) F:(\S+)", perl(*flags.split(), "-d", "-z", "SPL", "list")
    )

    expected = {metric: tuple(map(float, scores)) for metric, *scores in printed}
    assert library.rouge(texts[0], texts[1:], profile, words=30, language="en") == expected
