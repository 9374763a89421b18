"""The acceptance cases of tests/cases, whose README explains the keys."""

import json
import re
import sys
from pathlib import Path

import pytest

from nutgraf.cli.app import main

CASES = Path(__file__).parent / "cases"
KEYS = {
    "about", "args", "stretch", "exit", "contains", "contains_at_least", "lacks", "at_most_once",
    "first_sentence", "sources", "status", "stderr",
}  # fmt: skip


def cases():
    for path in sorted(CASES.rglob("case.json")):
        case = json.loads(path.read_text("utf-8"))
        stretch = pytest.mark.xfail(
            case.get("stretch", False), reason="no known extractive method passes", raises=AssertionError
        )
        yield pytest.param(path.parent, case, id=path.parent.relative_to(CASES).as_posix(), marks=stretch)


def count(pattern, text):
    return len(re.findall(pattern, text, re.IGNORECASE))


def missing(patterns, text):
    return [pattern for pattern in patterns if not count(pattern, text)]


def check_brief(case, brief):
    text, sentences = brief["text"], brief["sentences"]
    assert sentences
    assert all(sentence["document"] and sentence["spans"] for sentence in sentences)
    assert not missing(case.get("contains", []), text), text
    assert not [pattern for pattern in case.get("lacks", []) if count(pattern, text)], text
    assert not [pattern for pattern in case.get("at_most_once", []) if count(pattern, text) > 1], text
    assert not missing(case.get("sources", []), "\n".join(sentence["source"] for sentence in sentences))
    if some := case.get("contains_at_least"):
        assert len(some["of"]) - len(missing(some["of"], text)) >= some["n"], text
    assert count(case.get("first_sentence", ""), sentences[0]["text"]), text


@pytest.mark.parametrize(("folder", "case"), list(cases()))
def test_case(folder, case, monkeypatch, capsys):
    assert set(case) <= KEYS, "a misspelt key would check nothing"
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "argv", ["nutgraf", "summarize", *case["args"], "--format", "json"])
    with pytest.raises(SystemExit) as end:
        main()
    stdout, stderr = capsys.readouterr()

    assert (end.value.code or 0) == case.get("exit", 0), stderr
    assert "Traceback" not in stderr
    assert not missing(case.get("stderr", []), stderr), stderr
    if not end.value.code:
        brief = json.loads(stdout)
        assert brief["status"] == case.get("status", "ok")
        if "status" in case:
            assert not brief["sentences"]
        else:
            check_brief(case, brief)


def test_the_checkout_keeps_the_cases_bytes():
    assert b"\r\n" in (CASES / "hard-wrapped-crlf/input/notice.txt").read_bytes()
    assert b"\r" not in (CASES / "word-limit/input/library.txt").read_bytes()
