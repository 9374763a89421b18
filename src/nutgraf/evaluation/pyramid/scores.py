"""Pyramids of content units, and the scores of a summary in which people have marked them."""

from collections.abc import Mapping
from dataclasses import dataclass

from nutgraf.evaluation.measures import ratio


@dataclass(frozen=True, slots=True)
class Unit:
    """One fact of the references: a summary content unit."""

    wordings: tuple[str, ...]  # its label, then each reference's own words
    weight: int  # how many references express it


@dataclass(frozen=True, slots=True)
class Pyramid:
    """The units by id, and how many references they came from. A plain list counts as one reference."""

    units: Mapping[str, Unit]
    references: int = 1

    @property
    def total_weight(self) -> int:
        """The weight of all the units."""
        return sum(unit.weight for unit in self.units.values())

    def best_weight(self, count: int) -> int:
        """The most that `count` units can weigh."""
        return sum(sorted((unit.weight for unit in self.units.values()), reverse=True)[:count])

    def modified_score(self, weight: float) -> float:
        """A weight as a share of the best that a summary with the references' mean count of units has."""
        mean_count = (2 * self.total_weight + self.references) // (2 * self.references)  # rounded half up
        return ratio(weight, self.best_weight(mean_count))


@dataclass(frozen=True, slots=True)
class Annotation:
    """What a person found in one summary."""

    pyramid: Pyramid
    mentions: Mapping[str, int]  # for each unit that it expresses, how often
    outside: int | None  # its units that the pyramid lacks; None if they were left unmarked

    @property
    def weight(self) -> int:
        """The weight of the distinct units expressed."""
        return sum(self.pyramid.units[uid].weight for uid in self.mentions)

    @property
    def repeats(self) -> int:
        """Mentions of a unit after its first."""
        return sum(self.mentions.values()) - len(self.mentions)

    @property
    def modified(self) -> float:
        """The score that is like recall, and that DUC and TAC published."""
        return self.pyramid.modified_score(self.weight)

    @property
    def original(self) -> float | None:
        """The score that is like precision. It needs a count of all the summary's units."""
        if self.outside is None:
            return None
        return ratio(self.weight, self.pyramid.best_weight(len(self.mentions) + self.outside))
