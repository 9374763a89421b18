"""`nutgraf train logistic`."""

from nutgraf.selection.logistic import FEATURES
from nutgraf.training.linear import train_linear
from nutgraf.training.request import TrainingRequest


def train(request: TrainingRequest) -> None:
    """Fit the weights of position and mean TF-IDF."""
    train_linear(request, "logistic", FEATURES)
