"""ROUGE on topics that are not trained on."""

from itertools import islice
from pathlib import Path
from statistics import fmean

from nutgraf.neural.model import Model
from nutgraf.selection import neural
from nutgraf.selection.task import Task
from nutgraf.training.neural.lessons import read_lessons
from nutgraf.training.neural.settings import Settings


def validate(model: Model, path: Path, settings: Settings) -> float:
    """The mean ROUGE-2 F of the whole sentences that `--method neural` would choose."""
    lessons, worths = read_lessons(path, settings), []
    while batch := list(islice(lessons, settings.batch)):
        probabilities = model.probabilities([cluster for cluster, _ in batch])
        for (cluster, goal), scores in zip(batch, probabilities, strict=True):
            forms = neural.merge(cluster, scores, Task(goal.budget, verbatim=True), neural.Settings())
            worths.append(goal.worth(cluster.sentence_text(form.sentence) for form in sorted(forms)))
    return fmean(worths)
