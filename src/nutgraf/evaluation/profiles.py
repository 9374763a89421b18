"""The customary settings of ROUGE, and the library's `rouge()`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum
from typing import Literal

from nutgraf.errors import InputError
from nutgraf.evaluation import limits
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
from nutgraf.evaluation.tokens import Tokenizer, choose_language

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

    def word_limit(self, budget: int | None) -> int | None:
        """The length that a topic's summary and references are cut to."""
        return budget if self.cut_to_budget else self.limit

    def tokenizer(self, language: str | None, references: Sequence[str]) -> Tokenizer:
        """How to tokenize a topic."""
        return Tokenizer(choose_language(language, references), True, self.drop_stop_words)


PROFILES: Mapping[str, Profile] = {
    "nist": Profile(tuple(MEASURES), "recall", cut_to_budget=True, jackknife=True),
    "ling573": Profile(tuple(MEASURES)[:4], "recall", drop_stop_words=True, limit=100),
    "cnndm": Profile(("ROUGE-1", "ROUGE-2", "ROUGE-L"), "f"),
}


def rouge(
    text: str,
    references: Iterable[str],
    profile: str = "nist",
    words: int | None = None,
    language: str | None = None,
    *,
    metrics: Iterable[str] | None = None,
) -> dict[str, Score]:
    """Score a summary against its references, as ROUGE-1.5.5 would.

    Texts hold one sentence a line, which matters to ROUGE-L and ROUGE-W. `words` is the budget that
    the `nist` profile cuts them all to. `language` is detected from the references unless given.
    `metrics`, such as `["ROUGE-2"]`, asks for those alone, and n-grams alone are much quicker.

    >>> rouge("Rivers rose.", ["The river rose fast."])["ROUGE-1"]
    Score(recall=0.5, precision=1.0, f=0.66667)
    """
    folds = fold_scores(text, references, profile, words, language, metrics=metrics)
    return {metric: mean_score(scores) for metric, scores in folds.items()}


def fold_scores(
    text: str,
    references: Iterable[str],
    profile: str = "nist",
    words: int | None = None,
    language: str | None = None,
    *,
    metrics: Iterable[str] | None = None,
) -> dict[str, list[Score]]:
    """Each metric's scores with each reference left out in turn, or its one score if not jackknifed."""
    settings = find_profile(profile)
    references = _checked(text, references, words)
    tokenizer = settings.tokenizer(language, references)
    limit = settings.word_limit(words)
    word = limits.FIELD if settings.limit and tokenizer.language == "en" else limits.WORD
    summary = _passage(text, tokenizer, limit, word)
    passages = [_reference(reference, tokenizer, limit, word) for reference in references]
    scores = {}
    for metric in find_metrics(metrics, settings):
        measure = MEASURES[metric]
        overlaps = [measure.overlap(summary, passage) for passage in passages]
        folds = [overlaps]
        if settings.jackknife and len(overlaps) > 1:
            folds = [overlaps[:left_out] + overlaps[left_out + 1 :] for left_out in range(len(overlaps))]
        scores[metric] = [measure.score(pool(fold)) for fold in folds]
    return scores


def mean_score(scores: Sequence[Score]) -> Score:
    """The plain mean, to the script's five places."""
    return Score(*(round(fsum(column) / len(column), 5) for column in zip(*scores, strict=True)))


def find_profile(name: str) -> Profile:
    """Look a profile up by name."""
    if name not in PROFILES:
        raise InputError(f"unknown profile {name!r}; choose from {', '.join(PROFILES)}")
    return PROFILES[name]


def find_metrics(names: Iterable[str] | None, profile: Profile) -> tuple[str, ...]:
    """The metrics asked for, or else the profile's own."""
    metrics = tuple([names] if isinstance(names, str) else names or profile.metrics)
    for metric in metrics:
        if metric not in MEASURES:
            raise InputError(f"unknown metric {metric!r}; choose from {', '.join(MEASURES)}")
    return metrics


def _checked(text: str, references: Iterable[str], words: int | None) -> list[str]:
    """The references as a list, once the arguments are known to be sound."""
    if not isinstance(text, str):
        raise InputError(f"the summary must be a str, not {type(text).__name__}")
    if words is not None and (not isinstance(words, int) or words < 1):
        raise InputError(f"words must be a whole number above 0, not {words!r}")
    listed = list(references) if isinstance(references, Iterable) else []
    if isinstance(references, str):
        listed = [references]
    if not listed or not all(isinstance(reference, str) for reference in listed):
        raise InputError("references must be one or more strings")
    return listed


def _passage(text: str, tokenizer: Tokenizer, limit: int | None, word: re.Pattern[str]) -> Passage:
    lines = limits.cut_words(text.split("\n"), limit, word) if limit else text.split("\n")
    return Passage([tokenizer(line) for line in lines])


# Tuning a summarizer scores against the same references thousands of times.
_reference = lru_cache(maxsize=2048)(_passage)
