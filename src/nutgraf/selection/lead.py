"""LEAD, NIST's baseline: the opening sentences of the most recent document.

Dang & Owczarzak (2008), "Overview of the TAC 2008 Update Summarization Task".
"""

from dataclasses import dataclass

from nutgraf.realization.forms import Form
from nutgraf.selection.pickers import Draft
from nutgraf.selection.task import Task
from nutgraf.text.cluster import Cluster


@dataclass(frozen=True)
class Settings:
    """LEAD has no parameters."""


def select(cluster: Cluster, task: Task, settings: Settings) -> list[Form]:
    """Take sentences in order until one does not fit. If the first does not, start at the next that does."""
    document, draft = cluster.sentences.document, Draft(cluster, task)
    latest_first = (-document).argsort(kind="stable")
    for index in latest_first[cluster.eligible[latest_first]].tolist():
        if draft.forms and (draft.full or document[index] != document[draft.forms[0].sentence]):
            break
        if not draft.add(index, 1 / (len(draft.forms) + 1)) and draft.forms:
            break
    return draft.forms
