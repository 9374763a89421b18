"""summarize(): the stages, in order."""

from collections.abc import Iterable, Sequence
from typing import Any

from nutgraf.documents import Document
from nutgraf.options import Options
from nutgraf.selection.methods import prepare
from nutgraf.summary import CitedSentence, Source, Summary
from nutgraf.text.analysis import analyse
from nutgraf.text.language import detect_language, language_code
from nutgraf.text.screening import screen


def summarize(
    documents: Iterable[Document | str],
    *,
    known: Iterable[Document | str] = (),
    references: Sequence[str] = (),
    **keywords: Any,
) -> Summary:
    """Write a brief of `documents`."""
    options = Options(**keywords)
    select = prepare(options, references)
    pile = [d if isinstance(d, Document) else Document(str(n), d) for n, d in enumerate(documents, 1)]
    seen = [d if isinstance(d, Document) else Document(str(n), d) for n, d in enumerate(known, 1)]
    language = (
        language_code(options.language) if options.language else detect_language([d.text for d in pile])
    )
    cluster = screen(analyse(pile, language, options.query, seen))
    cited = []
    for form in sorted(select(cluster, options.budget(int(cluster.words.sum())))):
        shift, document = (
            int(cluster.sentences.shift[form.sentence]),
            cluster.documents[cluster.sentences.document[form.sentence]],
        )
        spans = tuple((start + shift, end + shift) for start, end in form.spans)
        text = " ".join(" ".join(document.text[start:end] for start, end in spans).split())
        cited.append(CitedSentence(text, 0, document.id, spans, document.id, (), form.score, spans[0]))
    sources = tuple(Source(d.id, d.headline, d.date, (), d.text) for d in pile)
    return Summary(
        options.method, language, "ok", tuple(cited), sources, tuple(getattr(documents, "skipped", ()))
    )
