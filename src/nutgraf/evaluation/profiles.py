"""The customary settings of ROUGE, and the library's `rouge()`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum
from numbers import Integral
from typing import Any, Literal

from nutgraf.errors import InputError
from nutgraf.evaluation import limits
from nutgraf.evaluation.languages import choose_language
from nutgraf.evaluation.measures import (
    Measure,
    NGrams,
    Score,
    SkipBigrams,
    Subsequence,
    WeightedSubsequence,
    pool,
)
from nutgraf.evaluation.passages import Passage
from nutgraf.evaluation.tokens import Tokenizer

MEASURES: Mapping[str, Measure] = {
    **{f"ROUGE-{n}": NGrams(n) for n in (1, 2, 3, 4)},
    "ROUGE-L": Subsequence(),
    "ROUGE-W-1.2": WeightedSubsequence(1.2),
    "ROUGE-SU4": SkipBigrams(4, unigrams=True),
}


@dataclass(frozen=True, slots=True)
class Profile:
    """One community's way to run ROUGE. All of them stem."""

    metrics: tuple[str, ...]
    headline: Literal["recall", "f"]  # what that community reports
    drop_stop_words: bool = False
    cut_to_budget: bool = False  # NIST cut people's summaries as it did systems'
    limit: int | None = None  # the script's -l, whatever the budget
    jackknife: bool = False


PROFILES: Mapping[str, Profile] = {
    "nist": Profile(tuple(MEASURES), "recall", cut_to_budget=True, jackknife=True),
    "ling573": Profile(tuple(MEASURES)[:4], "recall", drop_stop_words=True, limit=100),
    "cnndm": Profile(("ROUGE-1", "ROUGE-2", "ROUGE-L"), "f"),
}


@dataclass(frozen=True, slots=True)
class Setup:
    """A profile applied to one topic."""

    name: str
    tokenizer: Tokenizer
    limit: int | None  # the words that the summary and the references are cut to
    references: tuple[str, ...]

    @classmethod
    def of(cls, profile: str, references: Iterable[str], words: int | None, language: str | None) -> "Setup":
        """Check the arguments, and settle the language and the limit."""
        settings = find_profile(profile)
        if words is not None and (not isinstance(words, Integral) or words < 1):
            raise InputError(f"words must be a whole number above 0, not {words!r}")
        several = isinstance(references, Iterable) and not isinstance(references, str)
        texts: tuple[Any, ...] = tuple(references) if several else (references,)
        if not texts or not all(isinstance(text, str) for text in texts):
            raise InputError("references must be one or more strings")
        tokenizer = Tokenizer(choose_language(language, texts), True, settings.drop_stop_words)
        return cls(profile, tokenizer, words if settings.cut_to_budget else settings.limit, texts)

    def folds(self, text: str, metrics: Iterable[str] | None = None) -> dict[str, list[Score]]:
        """Each metric's scores with each reference left out in turn, or its one score if not jackknifed."""
        profile = PROFILES[self.name]
        word = limits.FIELD if profile.limit and self.tokenizer.language == "en" else limits.WORD
        summary = _passage(text, self.tokenizer, self.limit, word)
        references = [_reference(each, self.tokenizer, self.limit, word) for each in self.references]
        scores = {}
        for metric in find_metrics(metrics, profile):
            measure = MEASURES[metric]
            overlaps = [measure.overlap(summary, reference) for reference in references]
            folds = [overlaps]
            if profile.jackknife and len(overlaps) > 1:
                folds = [overlaps[:left_out] + overlaps[left_out + 1 :] for left_out in range(len(overlaps))]
            scores[metric] = [measure.score(pool(fold)) for fold in folds]
        return scores

    def score(self, text: str, metrics: Iterable[str] | None = None) -> dict[str, Score]:
        """The mean of each metric's folds, to the script's five places."""
        return {
            metric: Score(*(round(fsum(column) / len(folds), 5) for column in zip(*folds, strict=True)))
            for metric, folds in self.folds(text, metrics).items()
        }


class Scores(dict[str, Score]):
    """A score for each metric, such as "ROUGE-2", with the `signature` of the settings that gave them."""

    def __init__(self, scores: Mapping[str, Score], setup: Setup) -> None:
        super().__init__(scores)
        self.setup = setup

    @property
    def signature(self) -> str:
        """One line to quote beside the scores."""
        return signature([self.setup])


def rouge(
    text: str,
    references: Iterable[str],
    profile: str = "nist",
    words: int | None = None,
    language: str | None = None,
    *,
    metrics: Iterable[str] | None = None,
) -> Scores:
    """Score a summary against its references, as ROUGE-1.5.5 would.

    Texts hold one sentence a line, which matters to ROUGE-L and ROUGE-W. `words` is the budget that
    the `nist` profile cuts them all to. `language` is detected from the references unless given.
    `metrics`, such as `["ROUGE-2"]`, asks for those alone, and n-grams alone are much quicker.

    >>> rouge("Rivers rose.", ["The river rose fast."])["ROUGE-1"]
    Score(recall=0.5, precision=1.0, f=0.66667)
    """
    if not isinstance(text, str):
        raise InputError(f"the summary must be a str, not {type(text).__name__}")
    setup = Setup.of(profile, references, words, language)
    return Scores(setup.score(text, metrics), setup)


def signature(setups: Sequence[Setup]) -> str:
    """The settings of one profile on some topics. Scores are comparable only if this is the same."""
    from importlib.metadata import version

    profile = PROFILES[setups[0].name]
    fields: dict[str, list[object]] = {
        "profile": [setups[0].name],
        "tok": [setup.tokenizer.name for setup in setups],
        "stop": ["yes" if profile.drop_stop_words and s.tokenizer.language == "en" else "no" for s in setups],
        "words": [setup.limit or "all" for setup in setups],
        "nrefs": [len(setup.references) for setup in setups],
        "jackknife": ["yes" if profile.jackknife and len(s.references) > 1 else "no" for s in setups],
        "nutgraf": [version("nutgraf")],
    }
    return "|".join(f"{name}:{_distinct(values)}" for name, values in fields.items())


def find_profile(name: str) -> Profile:
    """Look a profile up by name."""
    if name not in PROFILES:
        raise InputError(f"unknown profile {name!r}; choose from {', '.join(PROFILES)}")
    return PROFILES[name]


def find_metrics(names: Iterable[str] | None, profile: Profile) -> tuple[str, ...]:
    """The metrics asked for, or else the profile's own."""
    metrics = tuple(dict.fromkeys([names] if isinstance(names, str) else names or profile.metrics))
    for metric in metrics:
        if metric not in MEASURES:
            raise InputError(f"unknown metric {metric!r}; choose from {', '.join(MEASURES)}")
    return metrics


def _distinct(values: Iterable[object]) -> str:
    names = sorted(set(map(str, values)))
    return ",".join(names) if len(names) <= 8 else "various"


def _passage(text: str, tokenizer: Tokenizer, limit: int | None, word: re.Pattern[str]) -> Passage:
    lines = limits.cut_words(text.split("\n"), limit, word) if limit else text.split("\n")
    return Passage([tokenizer(line) for line in lines])


# Tuning a summarizer scores against the same references thousands of times.
_reference = lru_cache(maxsize=1024)(_passage)
