"""How far a run has come, saved after each epoch so that a killed run can go on."""

import copy
from dataclasses import dataclass
from pathlib import Path

from torch import Tensor
from torch.optim import Optimizer

from nutgraf.errors import InputError
from nutgraf.neural.checkpoint import read_tensors, write_tensors
from nutgraf.neural.network import Extractor

_KIND = "training state"


@dataclass
class Progress:
    """All that the next epoch depends on. Each epoch seeds its own random numbers, so none are kept."""

    run: str  # a digest of the examples, the settings and the first weights
    network: Extractor
    optimizer: Optimizer
    best: Extractor
    epoch: int = 0
    best_epoch: int = 0
    best_score: float | None = None

    def record(self, score: float | None) -> None:
        """Keep the network as it is now if its validation score is the best yet, or if it has none."""
        if score is None or self.best_score is None or score > self.best_score:
            self.best, self.best_epoch, self.best_score = copy.deepcopy(self.network), self.epoch, score

    def save(self, path: Path) -> None:
        """Write it all, at full precision."""
        groups = {"network": self.network.state_dict(), "best": self.best.state_dict()}
        groups |= {str(number): state for number, state in self.optimizer.state_dict()["state"].items()}
        tensors = {f"{group}/{name}": each for group in groups for name, each in groups[group].items()}
        header = {"run": self.run, "reached": [self.epoch, self.best_epoch, self.best_score]}
        write_tensors(path, _KIND, header, tensors)

    def restore(self, path: Path) -> None:
        """Go on from what `save` wrote in the same run."""
        with read_tensors(path, _KIND) as (header, tensors):
            if header["run"] != self.run:
                raise InputError(
                    f"{path}: left by a run with other topics or settings; repeat those, or delete it"
                )
            groups: dict[str, dict[str, Tensor]] = {}
            for key, each in tensors.items():
                group, name = key.split("/")
                groups.setdefault(group, {})[name] = each
            self.network.load_state_dict(groups.pop("network"))
            self.best.load_state_dict(groups.pop("best"))
            moments = {int(number): state for number, state in groups.items()}
            self.optimizer.load_state_dict(self.optimizer.state_dict() | {"state": moments})
            self.epoch, self.best_epoch, self.best_score = header["reached"]
