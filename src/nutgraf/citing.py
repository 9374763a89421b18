"""Chosen forms to a Summary: each sentence with its spans, its place and the sources that back it."""

import re
from collections.abc import Iterable, Iterator

from nutgraf.blocks import Block
from nutgraf.documents import Document
from nutgraf.intake import describe
from nutgraf.realization.forms import Form
from nutgraf.realization.wording import capitalized, typeset
from nutgraf.summary import CitedSentence, Source, Span
from nutgraf.text.cluster import Cluster
from nutgraf.text.sections import read_headings
from nutgraf.text.support import Support

_RELATIVE_TIME = re.compile(
    r"\b(?:today|yesterday|tomorrow|tonight|(?:day|week|month|year)s? ago|(?:last|this|next) (?:night|morning"
    r"|afternoon|evening|week|weekend|month|quarter|year|spring|summer|autumn|fall|winter|[a-z]+day)"
    r"|aujourd.hui|hier soir|demain|heute|gestern|hoy|ayer|oggi|ieri|hoje|ontem|dnes|včera|сегодня|вчера)\b"
    r"|今天|昨天|明天|今日|昨日|明日",
    re.IGNORECASE,
)
_WORDED = re.compile(r"[^\W_]")


def cite(
    cluster: Cluster, paragraphs: list[list[Form]], first: int, timeline: bool
) -> Iterator[CitedSentence]:
    """Cite each form of a story, whose paragraphs are numbered from `first`."""
    sentences, support = cluster.sentences, Support(cluster) if len(cluster.documents) > 1 else None
    # The list of sources names a cited copy in place of the latest one.
    cited = sorted(sentences.document.item(form.sentence) for part in paragraphs for form in part)
    stands_for = {cluster.voice.item(number): number for number in cited}
    for number, paragraph in enumerate(paragraphs, first):
        for form in paragraph:
            index = form.sentence
            document = cluster.documents[sentences.document[index]]
            block = cluster.blocks[sentences.block[index]]
            whole = sentences.start.item(index), sentences.end.item(index)
            text, spans = typeset(cluster.text, form.spans) if form.trimmed else (form.text, form.spans)
            if spans[0][0] != whole[0]:
                text = capitalized(text)
            if sentences.quoted[index]:
                text = _quoted(text)
            own = tuple(_in_document(cluster, spans))
            text, own, heading = _under_heading(document, block, text, own)
            shift = sentences.shift.item(index)
            voices = support.of(index, form.spans) if support else []
            also_in = tuple(cluster.documents[stands_for.get(voice, voice)].id for voice in voices)
            yield CitedSentence(
                text, number, document.id, own, _source(document, block, whole[0] + shift),
                also_in, form.score, (whole[0] + shift, whole[1] + shift),
                speaker=block.speaker, heading=heading,
                date=document.date if timeline or _RELATIVE_TIME.search(text) else None,
            )  # fmt: skip


def list_sources(cluster: Cluster, given: list[Document], cited: set[str]) -> tuple[Source, ...]:
    """The independent documents in the order given. One that is cited stands for its copies."""
    voices: dict[int, list[Document]] = {}
    for document, voice in zip(cluster.documents, cluster.voice.tolist(), strict=True):
        voices.setdefault(voice, []).append(document)
    sources = {}
    for copies in voices.values():
        shown = [document for document in copies if document.id in cited] or copies[-1:]
        others = tuple(
            document.id for document in copies if document.id not in cited and document is not shown[0]
        )
        for document in shown:
            sources[document.id] = Source(
                document.id, document.headline, document.date, others, document.text
            )
            others = ()
    return tuple(sources[document.id] for document in given if document.id in sources)


def _in_document(cluster: Cluster, spans: Iterable[Span]) -> Iterator[Span]:
    """Offsets into the document, less the white space at each end and any span of punctuation alone."""
    spans = list(spans)
    for start, end in spans:
        piece = cluster.text[start:end]
        if _WORDED.search(piece) or len(spans) == 1:
            start += len(piece) - len(piece.lstrip())
            shift = cluster.sentences.shift.item(cluster.sentences.start.searchsorted(start, "right") - 1)
            yield start + shift, start + shift + len(piece.strip())


def _quoted(text: str) -> str:
    """Put quote marks around a sentence that was cut out of a quotation."""
    return "“" + text.removesuffix("''").strip('"“”„`«»「」') + "”"


def _under_heading(
    document: Document, block: Block, text: str, spans: tuple[Span, ...]
) -> tuple[str, tuple[Span, ...], str | None]:
    """A sentence that is true only under its heading starts with it; failing that, it is shown beside it."""
    section = read_headings(block.headings)
    if not section.label:
        return text, spans, None
    label = " ".join(section.label.split())
    # The nearest heading with these words stands above the block, or else is not in the text at all.
    found = document.text.rfind(section.heading, 0, block.start)
    start = found + section.heading.index(section.label)
    end = start + len(section.label)
    if found < 0 or _WORDED.search(document.text[max(start - 1, 0) : start] + document.text[end : end + 1]):
        return text, spans, ", ".join(filter(None, (section.beside, label)))
    return f"{label}: {text}", ((start, end), *spans), section.beside or None


def _source(document: Document, block: Block, offset: int) -> str:
    line = block.line and block.line + document.text.count("\n", block.start, offset)
    places = (("page", block.page), ("row", block.row), ("line", None if block.page or block.row else line))
    headings = (" ".join(heading.split()).rstrip(":") for heading in block.headings[-2:])
    parts = [_name(document), *(f"{name} {value}" for name, value in places if value)]
    return ", ".join(map(str, filter(None, [*parts, " > ".join(headings), block.speaker, document.date])))


def _name(document: Document) -> str:
    return "standard input" if document.id == "-" else describe([document])
