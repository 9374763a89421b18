"""Names, once the order is known: in full the first time, and briefly afterwards."""

import re
from collections.abc import Iterator

from nutgraf.realization.forms import Form, without
from nutgraf.realization.grammar import (
    DETERMINERS,
    FUNCTION_WORDS,
    SPEECH_VERBS,
    holds_any,
    mask,
    words_of,
)
from nutgraf.realization.names import NAME_RUN, PERSON_AFTER, REACH, Introduction, uses
from nutgraf.realization.parts import is_spare
from nutgraf.realization.people import (
    Mention,
    is_given_name,
    is_one_of_a_couple,
    read_mention,
    role_after,
)
from nutgraf.realization.verbs import starts_with_verb
from nutgraf.realization.wording import word
from nutgraf.summary import Span
from nutgraf.text.cluster import Cluster
from nutgraf.text.cues import word_set

_REMEMBERED = 12  # sentences; a reader needs a name in full again after this many
_OTHER_TIMES = word_set("former late then acting interim deputy vice")
_BEFORE_A_SUBJECT = (".", ",", '"', "'", "”", "But", "but")
_NAMING = word_set("as named called renamed to is was name")  # the name itself may be what is told


def introduce(cluster: Cluster, paragraphs: list[list[Form]]) -> list[list[Form]]:
    """Give each short name its full form unless an earlier sentence has, and shorten repeated full ones."""
    forms = [form for paragraph in paragraphs for form in paragraph]
    opening = next((form for form in forms if form.opens), None)
    told: list[Form] = []
    for form in forms:
        before = told[:1] + told[max(1, len(told) - _REMEMBERED) :]
        told.append(_with_names(cluster.text, form, "\n\n".join(each.text for each in before), opening))
    ordered = iter(told)
    return [[next(ordered) for _ in paragraph] for paragraph in paragraphs]


def _with_names(text: str, form: Form, earlier: str, opening: Form | None) -> Form:
    if not form.trimmed:
        return form
    spans = form.spans
    if earlier and (cuts := [*_repeats(text, form, earlier)]):
        spans = tuple(part for span in spans for part in without(span, cuts))
    for short in form.names:
        # A method charges nothing for the names that its opening introduces, so they must not grow here.
        unpaid = opening is not None and opening is not form and opening.introduces(short.name)
        if not unpaid and not _is_known(text, short, earlier):
            spans = tuple(_replaced(spans, short.short, short.full))
    return form if spans == form.spans else form._replace(spans=spans, text=word(text, spans))


def _is_known(text: str, short: Introduction, earlier: str) -> bool:
    """Whether the brief has named this person, if only as "President Quill" or with a middle name."""
    if short.name in earlier:
        return True
    surname, full = short.name.rpartition(" ")[2], set(word(text, short.full).split())
    mentions = [read_mention(earlier, at) for at, _ in uses(earlier, (0, len(earlier)), surname)]
    named = [
        mention.given[:1] or mention.office[-1:] for mention in mentions if mention.given or mention.office
    ]
    return bool(named) and all(words[0] in full for words in named)


def _repeats(text: str, form: Form, earlier: str) -> Iterator[Span]:
    """The office, given names and role of each person whom the brief has introduced."""
    start = form.spans[0][0]
    sentence = mask(text[start : form.spans[-1][1]])
    for run in NAME_RUN.finditer(sentence):
        opener, _, surname = run[0].rpartition(" ")
        if not opener or f"{opener.rpartition(' ')[2]} {surname}" not in earlier:
            continue
        at, end = run.end() - len(surname), run.end()
        mention = read_mention(sentence, at)
        kept = any(first <= start + mention.starts[0] and start + end <= last for first, last in form.spans)
        if not kept or not _can_shorten(sentence, mention, end):
            continue
        has_office = bool(mention.office or role_after(sentence, end))
        if _was_introduced(mention, surname, earlier, sentence) and _goes_by(
            text, start, surname, has_office
        ):
            yield start + mention.starts[0], start + at
            yield from _repeated_role(sentence, start, end, form)


def _can_shorten(sentence: str, mention: Mention, end: int) -> bool:
    """Whether nothing before or after the name leans on the words that would go."""
    before = mention.before.lower()
    free = (
        not before
        or before[-1] in ",\0"
        or before in FUNCTION_WORDS
        or (before.endswith("ed") and not mention.office)
    )
    if not mention.given or not free or before in DETERMINERS or before in _NAMING:
        return False
    # "The mayor, Ada Quill, said" and "Ada Quill of Norby" need the whole name.
    apposed = before.endswith(",") and sentence[end : end + 1] in ",."
    if apposed or is_one_of_a_couple(sentence, mention):
        return False
    return not sentence.startswith((" of ", " (", ", Jr", ", Sr"), end)


def _was_introduced(mention: Mention, surname: str, earlier: str, sentence: str) -> bool:
    """Whether the brief has told as much of this person, and names nobody else of that surname."""
    both = f"{earlier}\n\n{sentence}"
    others = [(at, read_mention(both, at)) for at, _ in uses(both, (0, len(both)), surname)]
    if any(other.given and other.given[0] != mention.given[0] for _, other in others):
        return False
    # "The Quills" are several people, and "the Quill Center" is not explained by "Quill".
    if sentence.count(surname) > 1 or re.search(rf"{re.escape(surname)}e?s\b", earlier):
        return False
    told = [(at, other) for at, other in others if other.given and at < len(earlier)]
    if not told:
        return False
    at, first = told[0]
    # A former mayor and the mayor of the same name may be two people, or one at two times.
    times = [_OTHER_TIMES & {*words_of(" ".join([*each.office, each.before]))} for each in (first, mention)]
    if mention.office and times[0] != times[1]:
        return False
    described = (
        first.office
        or earlier.startswith(", ", at + len(surname))
        or (first.before.islower() and first.before not in FUNCTION_WORDS)
    )
    return bool(described or not mention.office)


def _goes_by(text: str, start: int, surname: str, has_office: bool) -> bool:
    """Whether the sources call a person by the last word alone, unlike "Hu Jintao" or "El Nino"."""
    for at, before in uses(text, (max(0, start - REACH), start + REACH), surname):
        end = at + len(surname)
        alone = text[max(0, at - 4) : at].rstrip().endswith(_BEFORE_A_SUBJECT) or before in SPEECH_VERBS
        if alone and not (before and is_given_name(before)):
            acts = has_office and text.startswith(" ", end) and starts_with_verb(text[end : end + 30].split())
            if acts or PERSON_AFTER.match(text, end):
                return True
    return False


def _repeated_role(sentence: str, start: int, end: int, form: Form) -> Iterator[Span]:
    role = role_after(sentence, end)
    if (
        role
        and is_spare(sentence[role[0] + 2 : role[1]])
        and not holds_any(sentence[role[0] : role[1]], _OTHER_TIMES)
    ):
        closing = sentence[role[1]] == "," and not sentence.startswith(", who", role[1])
        if any(first <= start + role[0] and start + role[1] < last for first, last in form.spans):
            yield start + role[0], start + role[1] + closing


def _replaced(spans: tuple[Span, ...], old: Span, new: tuple[Span, ...]) -> Iterator[Span]:
    for start, end in spans:
        if start <= old[0] < end:
            yield from (span for span in ((start, old[0]), *new, (old[1], end)) if span[0] < span[1])
            old = -1, -1
        else:
            yield start, end
