"""Names, once the order is known: in full the first time, and briefly afterwards."""

from collections.abc import Iterator

from nutgraf.realization.forms import Form, without
from nutgraf.realization.grammar import HIDDEN, hide_quotations
from nutgraf.realization.names import full_mentions
from nutgraf.realization.wording import word
from nutgraf.summary import Span
from nutgraf.text.cluster import Cluster

_REMEMBERED = 12  # sentences; a reader needs a name in full again after this many


def introduce(cluster: Cluster, paragraphs: list[list[Form]]) -> list[list[Form]]:
    """Give each short name its full form unless an earlier sentence has, and shorten repeated full ones."""
    told: list[Form] = []
    introduced = []
    for paragraph in paragraphs:
        for form in paragraph:
            told.append(_with_names(cluster.text, form, told[:1] + told[1:][-_REMEMBERED:]))
        introduced.append(told[len(told) - len(paragraph) :])
    return introduced


def _with_names(text: str, form: Form, before: list[Form]) -> Form:
    if not form.trimmed:
        return form
    spans, earlier = form.spans, " ".join(each.text for each in before)
    for name, office in full_mentions(text, spans[0][0], spans[-1][1]) if before else ():
        surname = name.rpartition(" ")[2]
        quoted = hide_quotations(text[spans[0][0] : spans[-1][1]])[office[0] - spans[0][0]] == HIDDEN
        # The same office and name, and nobody else who has the surname.
        if name in earlier and earlier.count(surname) == earlier.count(name) and not quoted:
            spans = tuple(part for span in spans for part in without(span, [office]))
    for short in form.names:
        if short.name not in earlier:
            spans = tuple(_replaced(spans, short.short, short.full))
    return form if spans == form.spans else form._replace(spans=spans, text=word(text, spans))


def _replaced(spans: tuple[Span, ...], old: Span, new: tuple[Span, ...]) -> Iterator[Span]:
    for start, end in spans:
        if start <= old[0] < end:
            yield from (span for span in ((start, old[0]), *new, (old[1], end)) if span[0] < span[1])
            old = -1, -1
        else:
            yield start, end
