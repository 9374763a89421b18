"""An automatic Pyramid score, from the words that a summary shares with each content unit.

Unlike ROUGE-1, it counts a word by how well it tells its unit from the others, and by whether the
unit's other words are near it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import fsum

import wordfreq

from nutgraf.evaluation.languages import choose_language
from nutgraf.evaluation.measures import ratio
from nutgraf.evaluation.pyramid.scores import Pyramid
from nutgraf.evaluation.tokens import Tokenizer

_WINDOW = 20  # tokens: about a sentence
_PREFIX = 4  # letters by which "Syria" matches "Syrian"
# Sharing half a unit's words is far from stating it half the time. This power gives the mean
# score that people gave at DUC 2006. It is the one fitted number, and reverses no ranking.
_STRICTNESS = 1.75


@dataclass(frozen=True, slots=True)
class Estimate:
    """A score like the modified Pyramid score, and for each unit the share of it that was found."""

    score: float
    matches: Mapping[str, float]


class Estimator:
    """Scores any number of summaries against one pyramid."""

    def __init__(self, pyramid: Pyramid, language: str | None = None) -> None:
        self.pyramid = pyramid
        language = choose_language(language, [unit.wordings[0] for unit in pyramid.units.values()])
        self.tokenizer = Tokenizer(language, stem=True)
        self._units_holding = Counter(
            stem for unit in pyramid.units.values() for stem in set(self.tokenizer(" ".join(unit.wordings)))
        )
        self._wordings = {
            uid: [self._weigh(wording) for wording in unit.wordings] for uid, unit in pyramid.units.items()
        }

    def estimate(self, summary: str) -> Estimate:
        """Score a summary. Each unit is matched by whichever of its wordings fits best."""
        stems = self.tokenizer(summary)
        prefixes = {stem[:_PREFIX] for stem in stems}
        matches = {
            uid: max(_match(wording, stems, prefixes) for wording in wordings)
            for uid, wordings in self._wordings.items()
        }
        total = self.pyramid.total_weight
        share = sum(match * self.pyramid.units[uid].weight for uid, match in matches.items()) / total
        return Estimate(min(1.0, self.pyramid.modified_score(total * share**_STRICTNESS)), matches)

    def _weigh(self, wording: str) -> dict[str, float]:
        """A stem counts for more if it is rare in the language, and rare among the units."""
        language = self.tokenizer.language
        weights: dict[str, float] = {}
        for word, stem in zip(Tokenizer(language)(wording), self.tokenizer(wording), strict=True):
            weights[stem] = weights.get(stem, 0) + _rarity(word, language) / self._units_holding[stem]
        return weights


def _rarity(word: str, language: str) -> float:
    """From 0.1 for "the" to 3.5 for words rarer than 5 in a million."""
    frequency = _frequencies(language).get(word, 1e-9)
    return min(max(7.2 - wordfreq.freq_to_zipf(frequency), 0.1), 3.5)


@cache
def _frequencies(language: str) -> Mapping[str, float]:
    known = language in wordfreq.available_languages("small")
    return wordfreq.get_frequency_dict(language, "small") if known else {}


def _match(wording: Mapping[str, float], stems: Sequence[str], prefixes: set[str]) -> float:
    """The mean of two shares of a wording's weight: anywhere in the summary, and within one window."""
    anywhere = sum(weight for stem, weight in wording.items() if stem[:_PREFIX] in prefixes)
    windows = (stems[start : start + _WINDOW] for start, stem in enumerate(stems) if stem in wording)
    together = max((fsum(map(wording.__getitem__, wording.keys() & each)) for each in windows), default=0)
    return ratio(anywhere + together, 2 * sum(wording.values()))
