"""What `nutgraf train neural --set` can change."""

from dataclasses import dataclass, fields

from nutgraf.errors import InputError
from nutgraf.neural.sizes import Sizes

OBJECTIVES = ("labels", "reward")
_SHARES = ("dropout", "curriculum")
_MAY_BE_ZERO = (*_SHARES, "limit", "seed")


@dataclass(frozen=True)
class Settings(Sizes):
    """The network's sizes, and how it is trained."""

    vocabulary: int = 20_000
    batch: int = 100  # documents in a step
    epochs: int = 10
    patience: int = 2  # epochs with no gain on the validation topics, once the curriculum is over
    rate: float = 0.001  # Adam's
    dropout: float = 0.5
    curriculum: float = 0.5  # the share of training over which predictions take the place of labels
    tune_words: bool = True  # if not, the word vectors stay as they began
    objective: str = "labels"
    samples: int = 16  # summaries drawn of each topic, for the objective `reward`
    sentences: int = 3  # the budget of a topic that gives no `words`
    start: str = ""  # a model to go on from, with its sizes and its vocabulary
    limit: int = 0  # topics read from each path; 0 for all
    bfloat16: bool = False  # mixed precision, for hardware that has it
    seed: int = 0

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, bool | str):
                continue
            if value < 0 or (value == 0 and name not in _MAY_BE_ZERO):
                raise InputError(f"setting {name}: {value} is too small")
            if value > (1 if name in _SHARES else 2**31):
                raise InputError(f"setting {name}: {value} is too large")
        if self.objective not in OBJECTIVES:
            raise InputError(f"setting objective: {self.objective!r} is not one of {', '.join(OBJECTIVES)}")
        if self.objective == "reward" and not (self.start and self.samples > 1):
            raise InputError(
                "objective=reward is a second phase: it needs start=MODEL, and 2 or more samples"
            )

    @property
    def sizes(self) -> Sizes:
        """Those of the settings that shape the network."""
        return Sizes(**{field.name: getattr(self, field.name) for field in fields(Sizes)})

    @property
    def guided_epochs(self) -> float:
        """How long the curriculum lasts."""
        return self.curriculum * self.epochs if self.objective == "labels" else 0.0

    def guidance(self, epochs_done: float) -> float:
        """The labels' share in what the extractor is fed: it falls evenly from 1 to 0."""
        return 1 - epochs_done / self.guided_epochs if epochs_done < self.guided_epochs else 0.0
