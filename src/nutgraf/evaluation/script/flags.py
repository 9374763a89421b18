"""The script's command line."""

import getopt
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from nutgraf.errors import InputError
from nutgraf.evaluation.measures import Measure, NGrams, SkipBigrams, Subsequence, WeightedSubsequence
from nutgraf.evaluation.tokens import Tokenizer

_REFUSED = {
    "-3": "Basic Elements need a parser that is no longer to be had",
    "-M": "it is broken in the script; -m stems both sides",
    "-v": "the script's debugging output is not reproduced; -d gives each evaluation's scores",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Flags:
    """What was asked for."""

    config: str
    list_format: str | None  # -z: the config is a list of files in this format
    system: str | None  # None for all of them
    measures: Mapping[str, Measure]
    tokenizer: Tokenizer
    word_limit: int
    byte_limit: int
    best_reference: bool
    alpha: float
    counting: int  # -t: 0 averages scores, 1 pools counts, 2 prints the counts
    confidence: str  # printed as it was typed
    resamples: int
    details: bool


def parse_flags(arguments: Sequence[str]) -> Flags:
    """Read the arguments that ROUGE-1.5.5.pl would be given."""
    try:
        pairs, names = getopt.getopt(list(arguments), "ab:c:de:f:l:Mmn:p:r:st:uUvw:xz:2:3:")
    except getopt.GetoptError as error:
        raise InputError(f"{error}; see nutgraf rouge --help") from error
    given = dict(pairs)
    _check(given, names)
    system = names[1] if len(names) > 1 else "X"
    _number(given, "-c", 95, 0, 100)
    return Flags(
        config=names[0],
        list_format=given.get("-z"),
        system=None if "-a" in given and "-z" not in given else system,
        measures=_measures(given),
        tokenizer=Tokenizer("en", stem="-m" in given, drop_stop_words="-s" in given),
        word_limit=_whole(given, "-l", 0, 0, 10**9),
        byte_limit=_whole(given, "-b", 0, 0, 10**9),
        best_reference=given.get("-f") == "B",
        alpha=_number(given, "-p", 0.5, 0, 1),
        counting=_whole(given, "-t", 0, 0, 2),
        confidence=given.get("-c", "95"),
        resamples=_whole(given, "-r", 1000, 1, 10**6),
        details="-d" in given,
    )


def _check(given: Mapping[str, str], names: Sequence[str]) -> None:
    for flag, reason in _REFUSED.items():
        if flag in given:
            raise InputError(f"{flag} is not supported: {reason}")
    if "-l" in given and "-b" in given:
        raise InputError("give a limit in words (-l) or in bytes (-b), not both")
    if not names:
        raise InputError("no config file was named; see nutgraf rouge --help")
    if late := [name for name in names[1:] if re.match("-[a-zA-Z23]", name)]:
        raise InputError(f"{late[0]} comes after the config file, where it has no effect; put flags first")
    if len(names) == 1 and "-a" not in given and "-z" not in given:
        raise InputError("name a system after the config file, or give -a for all of them")


def _measures(given: Mapping[str, str]) -> dict[str, Measure]:
    longest = _whole(given, "-n", 0, 0, 100)
    measures: dict[str, Measure] = {f"ROUGE-{n}": NGrams(n) for n in range(1, longest + 1)}
    if "-x" not in given:
        measures["ROUGE-L"] = Subsequence()
    if "-w" in given:
        measures[f"ROUGE-W-{given['-w']}"] = WeightedSubsequence(_number(given, "-w", 0, 0.05, 5))
    if "-2" in given:
        gap = _whole(given, "-2", 0, -(10**9), 10**9)
        suffix = "*" if gap < 0 else given["-2"]
        if "-u" not in given:
            measures[f"ROUGE-S{suffix}"] = SkipBigrams(gap, unigrams=False)
        if "-u" in given or "-U" in given:
            measures[f"ROUGE-SU{suffix}"] = SkipBigrams(gap, unigrams=True)
    return measures


def _number(given: Mapping[str, str], flag: str, default: float, least: float, most: float) -> float:
    typed = given.get(flag, str(default))
    if not re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)", typed) or not least <= float(typed) <= most:
        raise InputError(f"{flag} {typed}: give a number from {least:,} to {most:,}")
    return float(typed)


def _whole(given: Mapping[str, str], flag: str, default: int, least: int, most: int) -> int:
    number = _number(given, flag, default, least, most)
    if not number.is_integer():
        raise InputError(f"{flag} {given[flag]}: give a whole number")
    return int(number)
