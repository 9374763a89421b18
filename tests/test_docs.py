"""The manual against the code: its examples run, its links resolve, and its options exist."""

import gzip
import json
import re
import shlex
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import pytest

import nutgraf
from nutgraf.cli.app import main
from nutgraf.reading import formats
from nutgraf.selection.methods import METHODS

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("src/nutgraf/models/*.md")])
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
OPTION = r"--[a-z][a-z-]+"
# A shell block that names one of these needs data or machines that a clone lacks.
OUTSIDE = re.compile(r"DATA|tcp://|--corpus|--vectors|\.pan\b|config\.xml")
EXTRAS = {"nutgraf train": "sklearn", "--method neural": "torch"}
REFERENCE = "A landslide cut off 4,200 people in the Tarn Valley. The road will stay closed for six weeks."


def blocks(page, language):
    return [code for kind, code in FENCED.findall((ROOT / page).read_text("utf-8")) if kind == language]


def commands(block):
    """The arguments of each `nutgraf` command, up to any pipe."""
    lines = block.replace("\\\n", " ").splitlines()
    return [
        shlex.split(line.split(" | ")[0], comments=True)[1:] for line in lines if line.startswith("nutgraf ")
    ]


SHELL = [
    pytest.param(block, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, block in enumerate(blocks(page, "sh"), 1)
    if commands(block)
]


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command that must succeed, and give its output."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["nutgraf", *arguments])
        with pytest.raises(SystemExit) as end:
            main()
        output, errors = capsys.readouterr()
        assert not end.value.code, f"{shlex.join(arguments)}: {errors}"
        return output

    return run


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """A working folder with every file that the examples read."""
    monkeypatch.chdir(tmp_path)
    for name in ("examples", "reports", "archive"):
        shutil.copytree(ROOT / "examples", name)
    texts = [document.text for document in nutgraf.read("examples", include="wire-*")]
    topic = json.dumps({"id": "D1001-A", "documents": texts, "references": [REFERENCE]}) + "\n"
    summary = json.dumps({"id": "D1001-A", "text": "A landslide closed the road."}) + "\n"
    files = {
        **dict.fromkeys(["topics.jsonl", "held-out.jsonl"], topic),
        **dict.fromkeys(["lead.jsonl", "coverage.jsonl"], summary),
        **dict.fromkeys(["facts.txt", "brief-1.txt", "brief-2.txt", "peers/D1001-A.M.100.A.1"], REFERENCE),
        "story.txt": texts[0],
        "stories/slide.story": f"{texts[0]}\n\n@highlight\n\n{REFERENCE}\n",
    }
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, "utf-8")
    Path("topics.jsonl.gz").write_bytes(gzip.compress(topic.encode()))


def options_of(run, *command):
    return set(re.findall(rf"^│ [* ]{{0,3}}({OPTION})", run(*command, "--help"), re.MULTILINE))


@pytest.mark.parametrize("block", SHELL)
def test_shell_examples_run_or_at_least_name_real_options(workspace, run, block):
    runnable = not OUTSIDE.search(block) and all(find_spec(EXTRAS[key]) for key in EXTRAS if key in block)
    for arguments in commands(block):
        if runnable:
            run(*arguments)
        else:
            command = arguments[: 2 if arguments[0] == "pyramid" else 1]
            assert set(re.findall(OPTION, " ".join(arguments))) <= options_of(run, *command)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.stem
)
def test_python_examples_run(workspace, page):
    exec("\n".join(blocks(page, "python")), {"__name__": "__main__"})


def test_the_example_method_and_reader_plug_in_as_described(workspace, monkeypatch):
    names = "nutgraf.selection.rare", "nutgraf.reading.outline"
    for name, code in zip(names, blocks("docs/architecture.md", "python"), strict=True):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        exec(code, vars(sys.modules[name]))
    monkeypatch.setitem(METHODS, "rare", names[0])
    monkeypatch.setitem(formats._BY_SUFFIX, ".org", "outline")
    Path("plan.org").write_text("* Plan\n** Fares\nThe fares stay as they are.\n")

    brief = nutgraf.summarize(nutgraf.read("examples"), 60, method="rare", settings={"decay": 1})
    (sentence,) = nutgraf.summarize(nutgraf.read("plan.org")).sentences

    assert 30 < len(brief.text.split()) <= 60
    assert sentence.source == "plan.org, line 3, Fares"


def test_the_readme_shows_the_brief_that_the_command_prints(workspace, run):
    brief_and_sources, _account = run("summarize", "examples").rsplit("\n\n", 1)

    assert blocks("README.md", "text")[0].split() == brief_and_sources.split()


def test_the_readme_gives_the_test_command_that_ci_runs():
    (command,) = (block for block in blocks("README.md", "sh") if "pytest" in block)

    assert command in (ROOT / ".ci/run").read_text()


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[[^]]+\]\(docs/(.+?)\)", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)

    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


def test_the_page_of_commands_has_every_command_and_option_and_no_other(run):
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    sections = dict(re.findall(r"^## `(.+?)`\n(.*?)(?=^## )", page, re.MULTILINE | re.DOTALL))
    documented = {
        name: set(re.findall(OPTION, " ".join(re.findall(r"^\| (.+?) \|", text, re.MULTILINE))))
        for name, text in sections.items()
    }
    documented["batch"] |= documented["summarize"] - {"--format"}

    assert {name.split()[0] for name in sections} == set(re.findall(r"^│ ([a-z]+)  ", run("--help"), re.M))
    assert documented == {name: options_of(run, *name.split()) for name in sections}


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")

    assert not broken
