"""A timeline: the sentences of every story in one order, by date."""

import datetime as dt
from dataclasses import replace
from itertools import groupby

from nutgraf.summary import CitedSentence


def by_date(sentences: list[CitedSentence]) -> list[CitedSentence]:
    """Sort dated sentences, the undated first. A new paragraph starts wherever the story changes."""
    ordered = sorted(sentences, key=lambda sentence: sentence.date or dt.date.min)
    runs = groupby(ordered, lambda sentence: sentence.paragraph)
    return [replace(sentence, paragraph=number) for number, (_, run) in enumerate(runs) for sentence in run]
