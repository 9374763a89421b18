"""summarize(): the stages, in order."""

import datetime as dt
import os
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal

from nutgraf.citing import cite, list_sources
from nutgraf.errors import InputError
from nutgraf.intake import Pile, Texts, describe, language_of, take_in
from nutgraf.options import Options
from nutgraf.ordering.order import order
from nutgraf.ordering.paragraphs import paragraphs
from nutgraf.ordering.timeline import by_date
from nutgraf.realization.mentions import introduce
from nutgraf.selection.methods import Selector, prepare
from nutgraf.selection.sharing import tell_stories
from nutgraf.summary import CitedSentence, Status, Summary
from nutgraf.text.analysis import analyse
from nutgraf.text.cluster import Cluster
from nutgraf.text.grouping import group_documents
from nutgraf.text.relevance import is_answered, is_touched
from nutgraf.text.screening import screen


def summarize(
    documents: Texts,
    words: int | str | None = None,
    *,
    sentences: int | None = None,
    query: str | None = None,
    known: Texts = (),
    method: str = "coverage",
    group: Literal["story", "file", "none"] = "story",
    timeline: bool = False,
    since: dt.date | str | None = None,
    until: dt.date | str | None = None,
    verbatim: bool = False,
    language: str | None = None,
    model: str | os.PathLike[str] | None = None,
    background: str | os.PathLike[str] | None = None,
    settings: Mapping[str, object] | None = None,
    references: Sequence[str] = (),
) -> Summary:
    """Write a brief of `documents` that cites a source for every sentence.

    A str is always text; `nutgraf.read` gives the Documents of files. The budget is 100 words unless
    `words` (a number, or a share such as "10%") or `sentences` is given. Each keyword is the command's
    option of that name, `settings` is `--set`, and `references` are for the method "oracle" alone.
    Bad input raises InputError.
    """
    options = Options(
        words=words, sentences=sentences, query=query, method=method, group=group, timeline=timeline,
        since=since, until=until, verbatim=verbatim, language=language, model=model, background=background,
        settings=settings,
    )  # fmt: skip
    return _run(take_in(documents, known, options), prepare(options, references), options)


def _run(pile: Pile, select: Selector, options: Options) -> Summary:
    """Analyse, screen, group, select, order, introduce names, cite."""
    cluster = screen(analyse(pile.documents, pile.language, options.query, pile.known))
    status, why = _status(cluster)
    if status != "ok":
        sources = list_sources(cluster, pile.documents, set())
        return Summary(
            options.method, pile.language, status, (), sources, pile.skipped, notes=pile.notes + why
        )

    groups = group_documents(cluster, options.group)
    stories, untold = tell_stories(cluster, groups, partial(_narrow, cluster, pile, options), select, options)
    cited: list[CitedSentence] = []
    for story, forms in stories:
        parts = [sorted(forms)] if options.timeline else paragraphs(story, order(story, forms))
        first_paragraph = cited[-1].paragraph + 1 if cited else 0
        cited += cite(story, introduce(story, parts), first_paragraph, options.timeline)

    sentences = tuple(by_date(cited) if options.timeline else cited)
    sources = list_sources(cluster, pile.documents, {sentence.document for sentence in cited})
    not_covered = tuple(tuple(cluster.documents[number].id for number in group) for group in untold)
    return Summary(
        options.method, pile.language, status, sentences, sources, pile.skipped, not_covered, pile.notes
    )


def _narrow(cluster: Cluster, pile: Pile, options: Options, group: list[int]) -> Cluster:
    """The Cluster of one group of documents, which may have a language of its own."""
    if len(group) == len(cluster.documents):
        return cluster
    documents = [cluster.documents[number] for number in group]
    return screen(analyse(documents, language_of(documents, options), options.query, pile.known))


def _status(cluster: Cluster) -> tuple[Status, tuple[str, ...]]:
    """Whether there is anything to tell and, if not, why."""
    if not cluster.eligible.any() and not (len(cluster.known.term) and len(cluster.term)):
        raise InputError(f"{describe(cluster.documents)}: no sentences to summarize")
    if not is_touched(cluster):
        return "no-match", ("No document touches the query.",)
    if not cluster.eligible.any() or (len(cluster.known.term) and not is_answered(cluster)):
        return "nothing-new", ("There is nothing new: the known documents already say it all.",)
    return "ok", ()
