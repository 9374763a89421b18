"""Where sentences start and end: sentencex's boundaries, mended where it is known to err."""

import re
from collections.abc import Iterator

import sentencex

from nutgraf.words import count_words

_RUN_ON = 55  # words; a longer stretch that holds a quotation is split inside it
_LONGEST_RUN = 6000  # characters handed over at once: sentencex is quadratic in unclosed quotes
_SAFE_CUT = re.compile(r"""(?<=[^\W\d_A-Z]{4})[.!?]["”»]?\s+(?=[^a-z])|[。！？]""")
_QUOTE_MARK = re.compile(r"""``|''|["“”„«»「」『』]""")
_MASKS = str.maketrans(dict.fromkeys("`'\"“”„‘’«»「」『』()", " "))

_NEVER_LAST = re.compile(
    r"(?<![\w.'’])(?:[A-Z]|approx|Mt|Ft|Ste|vs|v|cf|resp|incl|e\.g|i\.e|Messrs|Pvt|Spc|Pfc|Cmdr|Atty|Amb|Lt|Ms|Cie)\.$"
)
_ABBREVIATED = re.compile(r"(?:\b(?:[A-Za-z]\.){2,}|\b(?:Co|Corp|Inc|Ltd|Bros|Jr|Sr|No|etc|al|Fig|Vol)\.)$")
_MONTH = re.compile(r"(?:Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.$")
_STARTERS = (
    r"(?:The|A|An|He|She|It|They|We|I|You|But|And|Yet|So|In|On|At|As|For|If|When|While|After|This|That|These"
    r"|Those|There|His|Her|Its|Their|Our|Mr|Mrs|Ms|Dr|However|Some|Many|Most|Both|All|One|Last|Now|Under"
    r"|Although|Since|With|Police|Officials|Authorities|What|Other|Each|Then|Meanwhile|Among|By|No|Not"
    r"|Much|Up|Even|Indeed|Despite|Because|Before|Here|Several|Earlier|Neither|Another|According|Nobody"
    r"|Two|Three|Four|Five|Later|Nevertheless|Instead|Also|During|From|Such)"
)
_STARTER = re.compile(rf"""[`"“]*{_STARTERS}\b(?!\.\w|-)""")
_MISSED = re.compile(
    r"\.(?:(?<=, [A-Z][a-z]\.)|(?<=, [A-Z][a-z]{2}\.)|(?<=, [A-Z][a-z]{3}\.)|(?<=, [A-Z][a-z]{4}\.)"
    rf"|(?<=Inc\.)|(?<=Ltd\.)|(?<=Co\.)|(?<=Corp\.)|(?<=D\.C\.)|(?<=[DR]-[A-Z][a-z]\.)"
    rf"|(?<=[DR]-[A-Z][a-z]{{2}}\.)|(?<=[DR]-[A-Z][a-z]{{3}}\.)|(?<=[DR]-[A-Z][a-z]{{4}}\.))"
    rf" +(?=[`\"“]*{_STARTERS} )"
)
# Plain words that sentencex takes for abbreviations, whatever their case; and a stop before a figure.
_ENDS_IN_WORD = re.compile(
    r"\.(?:(?<= (?:me|no|ok|OK|id|mm)\.)|(?<= (?:may|May|art|ill|fed|Fed|arc|ore|fig|con|ark|etc)\.)"
    r"|(?<= miss\.)) +(?=[`\"“]*[A-Z][a-z ])|。(?=\d)"
)
_STRAY_OPENER = re.compile(r"(?:\s+[\"“„«‘]|[“«])\Z")
_CITATION_MARKS = re.compile(r"(?<=[.!?])(?: ?\[[^\[\]]*\]?)++$")


def runs(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cut a very long block, at sentence ends if it has any, into stretches that split quickly."""
    while end - start > _LONGEST_RUN:
        middle, limit = start + _LONGEST_RUN // 2, start + _LONGEST_RUN
        safe = _SAFE_CUT.search(text, middle, limit)
        cut = safe.end() if safe else text.rfind(" ", middle, limit) + 1 or limit
        yield start, cut
        start = cut
    yield start, end


def split_sentences(text: str, language: str) -> tuple[list[tuple[int, int]], list[int]]:
    """The span of each sentence, and which of them were cut out of a long quotation.

    `text` has a blank line between blocks and no other line break.
    """
    spans: list[tuple[int, int]] = []
    quoted: list[int] = []
    for start, end in _boundaries(text, language):
        if end - start > 120 and _runs_on(text[start:end]):
            for first, last, inside in _inner_sentences(text[start:end], language):
                quoted += [len(spans)] * inside
                spans.append((start + first, start + last))
        else:
            spans.append((start, end))
    return spans, quoted


def _boundaries(text: str, language: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    before = ""
    end = 0
    for segment in sentencex.segment(language, text):
        if not (sentence := segment.strip()):
            continue
        # Looked up, because the segments of a long text leave out some of its blank lines.
        start = text.index(sentence, end)
        gap, end = text[end:start], start + len(sentence)
        if before and "\n" not in gap:
            if _continues(before, sentence, touching=not gap):
                start = spans.pop()[0]
            elif not gap or before[-1] == "«":
                start = _hand_over_quote_mark(text, spans, start, end)
        if ". " in sentence or "。" in sentence:
            for last, first in _missed(text, max(start, end - len(sentence)), end):
                spans.append((start, last))
                start = first
        marks = _CITATION_MARKS.search(text, start, end) if "[" in sentence else None
        spans.append((start, marks.start() if marks else end))
        before = sentence
    return spans


def _missed(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The end of one sentence and the start of the next, for each boundary that sentencex passed over."""
    found = (*_MISSED.finditer(text, start, end), *_ENDS_IN_WORD.finditer(text, start, end))
    # A quotation stays whole, with its speaker.
    return [
        (stop.start() + 1, stop.end())
        for stop in sorted(found, key=re.Match.start)
        if stop[0] == "。"
        or len(_QUOTE_MARK.findall(text, max(start, stop.start() - 600), stop.start())) % 2 == 0
    ]


def _hand_over_quote_mark(text: str, spans: list[tuple[int, int]], start: int, end: int) -> int:
    """Give a quote mark at a boundary to the sentence that it belongs to. Returns the later one's start."""
    first, last = spans[-1]
    opener = _STRAY_OPENER.search(text, max(first + 1, last - 4), last)
    # German and Czech close a quotation with “, but then the next sentence does not touch it.
    if opener and not text[opener.start() - 1].isspace():
        spans[-1] = first, opener.start()
        return last - 1
    rest = text[start + 1 : end]
    if text[start] in "\"”'’" and rest[:1] == " " and last == start:
        spans[-1] = first, start + 1
        return end - len(rest.lstrip())
    return start


def _continues(before: str, after: str, touching: bool) -> bool:
    """Whether a boundary is false: after an abbreviation, or inside a dotted name."""
    if after[0] in ",;，、" or (before[:-1].isdigit() and len(before) <= 3):  # "4." numbers what follows
        return True
    if touching:
        return before[-1] == "." and after[0].isalpha() and not _STARTER.match(after)
    tail = before[-9:]
    if tail[-1] != ".":
        return after[0].islower() and tail[-1] in "\"'”’)" and before[0] != before[0].lower()
    if tail[-6:-1].isalpha() and tail[-6:-1].islower() and not tail.endswith("approx."):
        return False
    if tail[-2:-1].isdigit() and after[0].islower() and before[0].isupper():  # an ordinal, as in "10. října"
        return True
    if after[0].isdigit() and _MONTH.search(tail):
        return True
    if _NEVER_LAST.search(tail):
        return not (tail[-2].isupper() and _STARTER.match(after))
    return _ABBREVIATED.search(tail) is not None and not _STARTER.match(after)


def _runs_on(stretch: str) -> bool:
    return (len(stretch) > 250 or not stretch.isascii()) and count_words(stretch) > _RUN_ON


def _inner_sentences(stretch: str, language: str) -> Iterator[tuple[int, int, bool]]:
    """Split with the quote marks hidden; each closing mark stays with the sentence before it."""
    starts = [start for start, _ in _boundaries(stretch.translate(_MASKS), language)]
    cuts = [0]
    for start in starts[1:]:
        while stretch[start - 1] in "`'\"“„‘«「『(":
            start -= 1
        cuts.append(start)
    marks = 0
    for start, end in zip(cuts, [*cuts[1:], len(stretch)], strict=True):
        own = len(_QUOTE_MARK.findall(stretch, start, end))
        if sentence := stretch[start:end].rstrip():
            yield start, start + len(sentence), len(cuts) > 1 and (marks % 2 == 1 or own % 2 == 1)
        marks += own
