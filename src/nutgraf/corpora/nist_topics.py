"""NIST's topic statements: TAC's XML and DUC's SGML, which has no root element."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from nutgraf.errors import InputError
from nutgraf.files import read_lines
from nutgraf.reading.nist import plain

_FLAGS = re.IGNORECASE | re.DOTALL
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", _FLAGS)
_TOPIC = re.compile(r"<topic(\s[^<>]*)?>(.*?)(</topic\s*>|(?=<topic[\s>])|\Z)", _FLAGS)
_SET = re.compile(r"<(docset|docs)-?([A-Z]?)(?:\s[^<>]*)?>(.*?)(?=</?docs|\Z)", _FLAGS)
_DOC = re.compile(r"<doc(\s[^<>]*)>", _FLAGS)

_CATEGORIES = {
    "1": "Accidents and Natural Disasters",
    "2": "Attacks",
    "3": "Health and Safety",
    "4": "Endangered Resources",
    "5": "Investigations and Trials",
}


@dataclass(frozen=True, slots=True)
class Statement:
    """A topic as NIST states it, with the ids of its documents but not their text."""

    id: str  # such as D1001A
    title: str
    narrative: str
    category: str
    # By letter, earliest first. A lone set has the letter "", and DUC 2006 lists none.
    sets: dict[str, list[str]]


def read_statements(path: Path) -> list[Statement]:
    """Read a TAC or DUC topics file."""
    statements: list[Statement] = []
    for attributes, body, end in _TOPIC.findall(_COMMENT.sub(" ", "".join(read_lines(path)))):
        id = _attribute(attributes, "id") or _element(body, "num")
        if not id or not end:
            fault = "has no </topic>; is the file cut short?" if id else "has no id and no <num>"
            raise InputError(f"{path}: topic {id or len(statements) + 1} {fault}")
        category = _attribute(attributes, "category")
        title, narrative = _element(body, "title"), _element(body, "narrative|narr")
        statements.append(Statement(id, title, narrative, _CATEGORIES.get(category, category), _sets(body)))
    if not statements:
        raise InputError(f"{path}: no <topic> in it; expected a TAC or DUC topics file")
    [(id, count)] = Counter(statement.id.upper() for statement in statements).most_common(1)
    if count > 1:
        raise InputError(f"{path}: topic {id} is stated {count} times")
    return statements


def _sets(body: str) -> dict[str, list[str]]:
    sets = {}
    for _, letter, listing in _SET.findall(body):
        ids = [_attribute(attributes, "id") for attributes in _DOC.findall(listing)] or plain(listing).split()
        sets[letter.upper()] = list(dict.fromkeys(id.upper() for id in ids if id))
    return dict(sorted(sets.items()))


def _attribute(attributes: str, name: str) -> str:
    found = re.search(rf"""\b{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/]+))""", attributes, _FLAGS)
    return plain(found[1] or found[2] or found[3] or "") if found else ""


def _element(body: str, tags: str) -> str:
    # SGML lets an end tag be left out, so the content runs to the next tag of any kind.
    found = re.search(rf"<(?:{tags})(?:\s[^<>]*)?>(.*?)(?=</?[A-Z]|\Z)", body, _FLAGS)
    return plain(re.sub(r"<!\[CDATA\[|\]\]>", "", found[1])) if found else ""
