"""From NIST's topic statements, a corpus and model summaries to the rows of a topics file."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nutgraf.corpora.layouts import Corpus, files_under
from nutgraf.corpora.nist_topics import Statement, read_statements
from nutgraf.corpora.summary_names import SummaryName, split_id
from nutgraf.documents import Document
from nutgraf.errors import InputError
from nutgraf.files import read_lines

_UPDATE_WORDS = 100  # TAC, and DUC's update task: the topics with lettered sets
_DUC_WORDS = 250


@dataclass(frozen=True, slots=True)
class _Set:
    """One set of a topic's documents, which becomes one row."""

    id: str
    statement: Statement
    documents: list[str]
    known: list[str]
    words: int


def assemble(
    nist_file: Path,
    roots: Sequence[Path],
    references: Path | None = None,
    advance: Callable[[int], None] = lambda count: None,
) -> tuple[list[dict[str, Any]], list[str]]:
    """Give a row for each set of which a document was found, and a line on each thing that was not."""
    statements = read_statements(nist_file)
    models = _model_summaries(references) if references else {}
    corpus = Corpus(roots)
    sets = [one for statement in statements for one in _sets(statement, corpus)]
    found = corpus.fetch((id for one in sets for id in one.documents), advance)

    rows, faults = [], []
    for one in sets:
        absent = [id for id in one.documents if id not in found]
        faults += [f"{one.id}: document {id}: {corpus.why_missing(id, one.statement.id)}" for id in absent]
        if not one.documents:
            faults.append(f"{one.id}: its folder of documents: {corpus.tried([Path(one.statement.id)])}")
        if len(absent) < len(one.documents):
            rows.append(_row(one, found, models.get(one.id.upper(), {})))
    if not rows:
        raise InputError(f"{nist_file}: none of its documents is in the corpus; the first: {faults[0]}")
    if references and not any(row["references"] for row in rows):
        example = SummaryName(rows[0]["id"], rows[0]["words"], split_id(rows[0]["nist_id"])[1], "A")
        raise InputError(f"{references}: no model summary of these topics, with a name such as {example}")
    return rows, faults


def _sets(statement: Statement, corpus: Corpus) -> Iterator[_Set]:
    stem, _ = split_id(statement.id)
    known: list[str] = []
    for letter, ids in (statement.sets or {"": corpus.listed(statement.id)}).items():
        if letter:
            yield _Set(f"{stem}-{letter}", statement, ids, known, _UPDATE_WORDS)
            known = known + ids
        else:
            yield _Set(stem, statement, ids, [], _DUC_WORDS)


def _model_summaries(folder: Path) -> dict[str, dict[SummaryName, Path]]:
    """People's summaries under a folder, by topic. Systems' summaries often lie among them."""
    models: dict[str, dict[SummaryName, Path]] = defaultdict(dict)
    for file in files_under(folder):
        if (name := SummaryName.parse(file.name.upper())) and name.is_reference:
            models[name.topic].setdefault(name, file)
    return models


def _row(one: _Set, found: dict[str, Document], models: dict[SummaryName, Path]) -> dict[str, Any]:
    budgets = {name.words for name in models}
    words = one.words if one.words in budgets or not budgets else max(budgets)
    texts = (_summary(file) for name, file in sorted(models.items()) if name.words == words)
    row = {
        "id": one.id,
        "nist_id": one.statement.id,
        "title": one.statement.title,
        "narrative": one.statement.narrative or None,
        "category": one.statement.category or None,
        "language": "en",
        "words": words,
        "documents": [_document(found[id]) for id in one.documents if id in found],
        "known": [_document(found[id]) for id in one.known if id in found] or None,
        "references": [text for text in texts if text],
        "missing": [id for id in one.known + one.documents if id not in found] or None,
    }
    return _given(row)


def _summary(file: Path) -> str:
    return "\n".join(filter(None, map(str.strip, read_lines(file))))


def _document(document: Document) -> dict[str, Any]:
    date = document.date and document.date.isoformat()
    return _given({"id": document.id, "date": date, "headline": document.headline, "text": document.text})


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}
