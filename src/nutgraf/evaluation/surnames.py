"""Finding people whom an English summary calls by surname alone, and never introduces."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from nutgraf.evaluation.tokens import stop_words

_WORD = re.compile(r"[^\W\d_](?:[\w-]|['’](?!s\b)(?=\w))*")
_HONORIFICS = frozenset(("Mr", "Mrs", "Ms", "Miss"))
_PARTICLES = frozenset(("al", "bin", "da", "de", "del", "der", "di", "du", "el", "la", "le", "van", "von"))
_SAYS = r"(?:said|says|told|added|adds|wrote|recalled|explained|testified|insisted|acknowledged|noted|argued)"
# What follows a name, and shows that it is a person's.
_AFTER = re.compile(
    rf" (?:(?:also|has|had|later) )?{_SAYS}\b(?! (?:\w+ )?(?:it|its)\b)"
    r"| ?, (?:who|\d\d ?,)"
    r"| (?:died|pleaded|resigned|(?:was|has been|had been|is) (?:born|arrested|convicted|sentenced|indicted"
    r"|acquitted|killed|shot|murdered|executed|elected|appointed|charged))\b"
    r"| ?['’]s (?:lawyers?|attorneys?|wife|husband|mother|father|son|daughter|brother|sister|family|death"
    r"|body|arrest|trial|resignation|career)\b"
)
# At the start of a clause, this shows it too: "Blair expressed his regret".
_AS_SUBJECT = re.compile(
    r" (?:(?:has|had|was|also) )?[a-z]+(?: (?:that|with|to))? (?:he|she|his|her|himself|herself)\b"
)
# Words that have a capital only because they open a sentence, or because they name a nation's people.
_PLAIN_NOUN = re.compile(r"(?:[eo]rs|ists|ants|ents|als|ies|ing|ly|men|ed|ives|ees|sses|ands|eds|ions)$")
_NATIONALS = re.compile(r"(?:ians?|icans?|aelis|aqis|anis|nese)$")
_BEFORE = re.compile(r"(?:[,\"”'] ?(?:said|says|added|wrote)|\b(?:Mr|Mrs|Ms)\.?) $")
# "in Peru", "the Pentagon": a place or a thing.
_NOT_A_PERSON = re.compile(r"\b(?:[Tt]he|[Aa]n?|[Ii]n|[Aa]t|[Oo]f|[Ff]rom|[Nn]ear|[Ii]nto) $")


def never_introduced(sentences: Sequence[str]) -> Iterator[str]:
    """Each surname, once, that is used as a person's before it has come with a first name or a title."""
    met: set[str] = set()
    lower_case = {word for sentence in sentences for word in _WORD.findall(sentence) if word.islower()}
    for sentence in sentences:
        for found in _WORD.finditer(sentence):
            name = found[0]
            if not name[0].isupper() or name.casefold() in met:
                continue
            before = sentence[max(found.start() - 40, 0) : found.start()]
            after = sentence[found.end() : found.end() + 80]
            if _is_in_longer_name(before, after) or name.isupper():
                met.update([name.casefold(), *name.casefold().split("-")])
            elif name.lower() not in lower_case and _is_person(name, before, after):
                met.add(name.casefold())
                yield name


def _is_in_longer_name(before: str, after: str) -> bool:
    previous = re.search(r"([\w-]+)(\.?)[\"”']{0,2} $", before)
    if re.match(r" [A-Z]|, (?:an?|the) ", after):  # a first name, or a name with its description
        return True
    if not previous or previous[1] in _HONORIFICS:
        return False
    word = previous[1]
    # "But Smith" is not a name, but "John F. Smith" and "Will Smith" are.
    is_name = bool(previous[2]) or not _is_common(word) or word in ("Will", "New", "May")
    return word in _PARTICLES or (word[0].isupper() and is_name)


def _is_person(name: str, before: str, after: str) -> bool:
    if _is_common(name) or _NOT_A_PERSON.search(before) or name.lower() in _not_surnames():
        return False
    if _NATIONALS.search(name) or (_PLAIN_NOUN.search(name) and not re.search(r"\w", before)):
        return False
    if _AS_SUBJECT.match(after) and re.search(r"(?:^|, |\b(?:[Bb]ut|[Ww]hen|[Aa]lthough|that) )$", before):
        return True
    return bool(_AFTER.match(after) or (_BEFORE.search(before) and re.match(r" ?[.,]| [a-z]|$", after)))


def _is_common(word: str) -> bool:
    return word.lower() in stop_words()


@cache
def _not_surnames() -> frozenset[str]:
    lines = (Path(__file__).with_name("data") / "not-surnames.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
