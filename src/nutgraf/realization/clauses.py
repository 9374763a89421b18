"""Clauses that a sentence can do without, and stay both grammatical and true.

Clauses are peeled off the end, one by one: what stands before a last, dispensable clause is whole by
construction. No cut takes a negation, a condition, a hedge or the source of a claim.
"""

import re
from typing import NamedTuple

from nutgraf.realization.grammar import ANY_VERB, HIDDEN, PAST, SPEECH, SURE_VERB, VERB, cues_of
from nutgraf.summary import Span
from nutgraf.text import cues

_DASH = r" (?:--|[_–—]|-) |—"
_BREAK = re.compile(rf", |; |{_DASH}")
_ATTRIBUTION = re.compile(
    rf"according to |(?:{SPEECH}) (?:[A-Z]|an? |the )|(?!(?:wh\w+|and|but|\w+ing) )(?:[^ ]+ ){{1,9}}(?:{SPEECH})"
    r"(?: (?:on |in |at |here|late|early|today|yesterday|reporters|the |[A-Z])[^,]*)?$"
)
_NOT_PARTICIPLES = (
    "according|assuming|barring|depending|excluding|excepting|pending|providing|supposing|citing|quoting"
    "|during|regarding|concerning|considering|starting|beginning|counting|using|nothing|something|anything"
    "|everything|morning|evening|spring|bring|king|thing|meaning|judging|allowing"
)
_TAIL = re.compile(
    rf"(?:which|who|whose|where|whom|(?:many|most|some|one|two|several|all) of (?:them|whom|which)|such as"
    rf"|among them|especially|particularly|notably|(?:up|down) from|compared (?:with|to)|despite|amid"
    rf"|(?:(?:just |only |about )?(?:an?|two|three|four|five|six) )?(?:hours?|days?|weeks?|months?|years?) after"
    rf"|(?:about|some) \d[\d,.]* (?:miles|kilomet\w+|km)|(?:also )?known as|followed by|accompanied by"
    rf"|(?!(?:{_NOT_PARTICIPLES}) )[a-z]{{2,}}ing) "
)
_CLAUSAL_TAIL = re.compile(
    r"(?:and|while|in (?:an?|what)|as(?! (?:of|long|far|well|much|many|if|though)\b)|after|with) "
)
_ADVERBIAL = re.compile(
    r" (?:after|when|while|because|amid|despite|in an? (?:effort|attempt|bid|move) (?:to|that)|in what"
    rf"|as(?= (?:it|they|he|she) {VERB})|and(?= (?:then |later )?(?:{PAST})\b (?:an?|the|its|his|her|their|at least|more than|\d+) )) "
)
_BINDS_ADVERBIAL = frozenset(
    """named look looked looking sought went go going came come shortly soon just only even long right well
    immediately not partly part largely mainly mostly simply and or but of about until a the is was were are
    be been time times moment moments second seconds minute minutes hour hours day days night morning week
    weeks month months year years decade decades one began started happened occurred ended from for to
    in on at than both especially particularly worse better modeled modelled patterned comes""".split()
)
_EMBEDS = re.compile(rf"\b(?:{SPEECH}|that|believes?d?|thinks?|thought)\b")
_SUBORDINATE = re.compile(
    r"(?:But |And )?(?:After|Although|As|Because|Before|Even|If|Once|Since|Though|Unless|Until|When|Where|Whether|While|With)\b"
)
_RELATIVE = re.compile(r"\b(?:who|whom|whose|which|where|what|how|why|whether|so|too|between|both|either)\b")
_INNER = re.compile(
    r"(?:which|who|whose|where|including|such as|one of|(?:also )?known as|(?:many|most|some) of (?:them|whom|which)"
    r"|speaking|based in|located|(?!(?:accus|expect|suspect|believ|provid))[a-z]+ed (?:by|in|at|as)|(?:about|some) \d[\d,.]* (?:miles|kilomet\w+|km)) "
)
_STARTS_WITH_VERB = re.compile(rf"(?:(?:also|now|later|then|[a-z]+ly) )?{VERB}(?! (?:by|in|at) .* {VERB})")
_SCENE = re.compile(
    r"(?:(?:In|At|During) (?:an?|his|her|its|their) (?:[\w-]+ ){0,2}(?:statement|speech|interview|letter|address"
    r"|conference|briefing|ceremony|move|sign|development|effort|attempt|bid)|Speaking|Addressing|Appearing)\b"
)
_BACKDROP = re.compile(
    r"(?:After|Amid|Following|Facing|During an?|As (?!of|an?|many|much|long|far|for|soon|if|few))\b"
)
_NAME = re.compile(r"(?:[A-Z][\w.'’-]* ){0,3}[A-Z][\w'’-]+")
_SUBJECT = re.compile(r"[A-Z\d]|(?:the|an?|police|officials|authorities|more than|at least|about|many|some) ")
_ANONYMITY = re.compile(r"\b(?:anonym|not to be (?:named|identified))")
_KEPT = cues.NEGATES | cues.HEDGES
_RESTRICTS = re.compile(r"\b(?:only|but|though|although|according|citing|claim\w*|mistake\w*|error|later)\b")
_SHORTEST = 6  # words


class Clauses(NamedTuple):
    """The cuts that a sentence allows."""

    inner: list[Span]  # asides, dropped together
    ends: list[Span]  # one at most is made; each keeps any closing attribution
    fronts: list[Span]  # a first clause that can go, leaving the second
    role: Span | None = None  # says who the subject is, and can go only if the reader already knows


def find_clauses(sentence: str) -> Clauses:
    """Find the cuts in an English sentence whose quotations are hidden."""
    if not sentence.endswith(".") or ": " in sentence or "(" in sentence and _bracket_holds_break(sentence):
        return Clauses([], [], [])
    breaks = [match.span() for match in _BREAK.finditer(sentence)]
    starts, ends = [0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(sentence) - 1]
    parts = [sentence[start:end] for start, end in zip(starts, ends, strict=True)]
    marks = ["", *(sentence[start:end].strip() for start, end in breaks)]

    last = len(parts) - 1
    # The closing attribution stays, and so does whatever describes its source.
    source = next((n for n in range(1, len(parts)) if marks[n] == "," and _ATTRIBUTION.match(parts[n])), None)
    tails = []
    if source is not None and _is_clause(parts[:source]):
        last = source - 1
        if source < len(parts) - 1 and _TAIL.match(parts[-1]) and _is_spare(parts[-1]):
            tails.append((ends[-2], ends[-1]))
    stop = ends[last]
    if listed := _examples(parts[: last + 1], marks):
        last = listed - 1
        tails.append((ends[last], stop))
    while last > 0 and _is_tail(parts[: last + 1], marks[: last + 1]):
        last -= 1
        tails.append((ends[last], stop))
    tails += [(starts[last] + offset, stop) for offset in _adverbials(parts[: last + 1], sentence[:stop])]

    inner = [
        (ends[n - 1], starts[n + 1] - (sentence[starts[n + 1] - 1] == " "))
        for n in range(1, last)
        if _is_inner(parts[n - 1 : n + 2], marks[n - 1 : n + 2], len(marks) - marks.count(",") - 1)
    ]
    if last > 0 and _is_scene(parts, marks):
        inner.append((0, starts[1]))
    fronts = (
        [(0, starts[1] + 4 * (marks[1] == ","))] if len(parts) > 1 and _second_stands(parts, marks) else []
    )
    role = (
        (ends[0], starts[2] - 1)
        if last > 1 and marks[1] == marks[2] == "," and _gives_role(*parts[:3])
        else None
    )
    return Clauses(
        inner, [tail for tail in tails if sentence.count(" ", 0, tail[0]) >= _SHORTEST], fronts, role
    )


def _bracket_holds_break(sentence: str) -> bool:
    return any(_BREAK.search(part.partition(")")[0]) for part in sentence.split("(")[1:])


def _is_spare(part: str) -> bool:
    """Whether a part neither denies, doubts nor limits what the rest says."""
    if _ANONYMITY.search(part):
        return True
    marks = cues_of(part)
    names_source = marks & cues.SAYS and not part.startswith(("saying ", "adding ", "who ", "telling "))
    return not (marks & _KEPT or names_source or _RESTRICTS.search(part))


def _is_clause(parts: list[str]) -> bool:
    """Whether the parts hold a main verb, not only an opening phrase or a subject with its asides."""
    main = parts[1:] if _SUBORDINATE.match(parts[0]) else parts
    return any(
        HIDDEN * 25 in part or (ANY_VERB.search(f" {part}") is not None and not _TAIL.match(part))
        for part in main
    )


def _is_whole(part: str) -> bool:
    """Whether the part surely has its verb, also in any clause that it reports."""
    return SURE_VERB.search(" " + _EMBEDS.split(part)[-1]) is not None and not _RELATIVE.search(part)


def _examples(parts: list[str], marks: list[str]) -> int:
    """The part where a closing "including A, B and C" starts, or 0."""
    if len(parts) < 3 or not re.search(r"\b(?:and|or) ", parts[-1]):
        return 0
    for number in range(len(parts) - 1, 0, -1):
        part = parts[number]
        if marks[number] != "," or ANY_VERB.search(" " + part) or not _is_spare(part) or part.count(" ") > 7:
            break
        if part.startswith(("including ", "such as ", "among them ")):
            return (
                number
                if number < len(parts) - 1 and _is_whole(parts[number - 1]) and " and " not in part
                else 0
            )
    return 0


def _is_tail(parts: list[str], marks: list[str]) -> bool:
    part, mark, head = parts[-1], marks[-1], parts[:-1]
    if mark != "," and any(other not in ("", ",") for other in marks[:-1]):
        return False
    if mark == "," and any(other not in ("", ",", ";") for other in marks[:-1]):
        return False
    if mark == ";":
        dispensable = _is_whole(head[-1]) and _is_whole(part)
    elif _TAIL.match(part):
        # An -ing word may also start a subject, or go on with a list.
        first = part.partition(" ")[0]
        listed = (
            first.endswith("ing")
            and first != "including"
            and re.search(r"(?:of|for|with|by|from) \w+ing\b", head[-1])
        )
        dispensable = not listed and not (
            first.endswith("ing") and SURE_VERB.search(part) and not _is_whole(head[-1])
        )
    elif _CLAUSAL_TAIL.match(part):
        dispensable = _is_whole(head[-1]) and not cues_of(" ".join(head)) & _KEPT
        dispensable &= part.startswith(("after", "with", "in ")) or ANY_VERB.search(part) is not None
        dispensable &= not part.startswith("and") or len(head) == 1 or not _STARTS_WITH_VERB.match(part, 4)
    else:
        described = part.startswith(("a ", "an ", "one of ")) and " and " not in part and " or " not in part
        dispensable = described and _is_whole(head[-1]) and not head[-1].rpartition(" ")[2][:1].isupper()
        dispensable &= not _SUBORDINATE.match(head[0]) and not ANY_VERB.search(_EMBEDS.split(part)[0])
    return dispensable and _is_clause(head) and _is_spare(part)


def _adverbials(parts: list[str], claim: str) -> list[int]:
    """Where "after ..." and the like start in the last part, if they only add to a plain past event."""
    part = parts[-1]
    found = list(_ADVERBIAL.finditer(part))
    if not found or cues_of(claim) & (_KEPT | cues.LIMITS) or _TAIL.match(part) or _SUBORDINATE.match(part):
        return []
    offsets = []
    for adverbial in found:
        head = part[: adverbial.start()]
        free = head.rpartition(" ")[2] not in _BINDS_ADVERBIAL and _is_spare(claim[-len(part) + len(head) :])
        if free and _is_whole(head) and not re.search(r" (?:is|are|do|does|that|\w+s to) ", head):
            offsets.append(adverbial.start())
    return offsets


def _is_inner(parts: list[str], marks: list[str], other_marks: int) -> bool:
    """Whether the middle of three parts is an aside: between two dashes, or between a subject and its verb."""
    before, part, after = parts
    if marks[1] == marks[2] != ",":
        aside = other_marks == 2 and marks[1] != ";" and not _SUBJECT.match(after)
    else:
        aside = (
            marks[1] == marks[2]
            and (_INNER.match(part) is not None or _describes(before, part))
            and _STARTS_WITH_VERB.match(after) is not None
        )
        # The verb must be the subject's, and a subject that already has an aside would keep half its commas.
        aside &= not ANY_VERB.search(" " + _EMBEDS.split(before)[-1]) and not marks[0]
    return aside and _is_spare(part)


def _describes(subject: str, part: str) -> bool:
    """Whether the part only describes a subject that is clear without it, which a bare name is not."""
    words = subject.split()
    clear = len(words) >= 3 and words[0] in ("The", "A", "An") and subject[-1].isalpha()
    return clear and part.startswith(("a ", "an ", "the ")) and " and " not in part and " or " not in part


def _gives_role(subject: str, part: str, rest: str) -> bool:
    named = _NAME.fullmatch(subject) is not None and subject.split()[0].lower() not in cues.GRAMMAR_WORDS
    return (
        named
        and part.startswith(("a ", "an ", "the "))
        and bool(_STARTS_WITH_VERB.match(rest))
        and _is_spare(part)
    )


def _is_scene(parts: list[str], marks: list[str]) -> bool:
    """Whether the first part only sets the scene for a past event that the second tells."""
    if marks[1] != "," or not (_SCENE.match(parts[0]) or _BACKDROP.match(parts[0]) and _is_plain_past(parts)):
        return False
    subject = _SUBJECT.match(parts[1]) is not None and parts[1].count(" ") >= 3
    return (
        subject and ANY_VERB.search(parts[1]) is not None and _is_spare(parts[0]) and HIDDEN not in parts[0]
    )


def _is_plain_past(parts: list[str]) -> bool:
    main = parts[1]
    settled = not cues_of(main) & (_KEPT | cues.LIMITS | cues.HE_OR_SHE | cues.IT_OR_THEY)
    return (
        settled
        and _is_whole(main)
        and not re.search(r" (?:is|are|do|does|has|have|and) ", main)
        and "%" not in main
    )


def _second_stands(parts: list[str], marks: list[str]) -> bool:
    """Whether "X, and Y" asserts Y by itself: X neither reports, frames nor qualifies it."""
    first, second = parts[:2]
    if marks[1] == "," and second.startswith(("and ", "but ")):
        second = second[4:]
    elif marks[1] != ";":
        return False
    plain = _SUBJECT.match(first.lower()[:12]) or first.split(" ")[0].lower() not in cues.GRAMMAR_WORDS
    return bool(
        plain
        and _SUBJECT.match(second)
        and _is_whole(first)
        and _is_whole(second)
        and not _EMBEDS.search(first)
        and not cues_of(first) & (_KEPT | cues.SAYS | cues.MONTH | cues.RELATIVE_TIME)
        and not re.search(r"\d", first + second[:12])
        and second.count(" ") >= _SHORTEST
    )
