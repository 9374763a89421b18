"""`nutgraf train regression`."""

from nutgraf.selection.regression import FEATURES
from nutgraf.training.linear import train_linear
from nutgraf.training.request import TrainingRequest


def train(request: TrainingRequest) -> None:
    """Fit the weights of the regression's features."""
    train_linear(request, "regression", FEATURES)
