"""Blocks: the stretches of a document that no sentence crosses, and how plain text shows them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

BlockKind = Literal["prose", "item", "turn", "heading", "other"]


class Block(NamedTuple):
    """`text[start:end]` of a document. Only prose, list items and turns of speech are ever quoted.

    Kind `other` is code, tables, contents, bylines and the like. A list marker or a speaker's label
    lies outside its block.
    """

    start: int
    end: int
    kind: BlockKind = "prose"
    headings: tuple[str, ...] = ()  # those that it stands under, outermost first
    line: int | None = None  # of the file, where the block starts; line breaks inside it count on from there
    page: int | None = None
    row: int | None = None
    speaker: str | None = None


_BLANK_LINES = re.compile(r"(\n(?:[^\S\n]*+\n)++)")
_LINE_BREAK = re.compile(r"\n(?<!\n\n)[^\n]")  # one that is not part of a blank line
_FENCE = re.compile(r"^[ \t]*+`{3,}+[ \t]*+[\w+#-]*+[ \t\r]*+$", re.MULTILINE)
_FULL_STOPS = tuple(".!?…。！？؟۔।։።")
_CLOSERS = "\"'”’»«“)]）」』*_ \t\r\n"
_FOOTNOTE_MARKS = re.compile(r"(?:\[[\w ,–-]{1,20}\]?)+$")
_WIDEST_WRAP = 140
_MARKER = r"(?:[-+•‣◦▪●]|\*{1,3}|\(?(?:\d{1,2}|[a-z])[.)])[ \t]++(?=\S)"
_ITEM = re.compile(rf"^[ \t]*+{_MARKER}", re.MULTILINE)
_FIRST_ITEM = re.compile(rf"[ \t]*+{_MARKER}")
_LATER_ITEM = re.compile(rf"\n[ \t]*+{_MARKER}")  # a literal first character makes the search fast
_CLOCK = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?[\])]?"
_NAME_PART = r"(?:(?:al|bin|d[aeiu]|del|der|la|of|the|v[ao]n)[ -]|d['’])?[^\W_a-z][\w.'’-]{0,24}+(?!:\d)"
_TURN = re.compile(
    rf"^(?:{_CLOCK} ++)?([^\W\d_a-z][\w.'’-]{{0,24}}+(?: {_NAME_PART}){{0,4}}+)"
    rf"(?:(?: {_CLOCK}| \([^:\n]{{1,150}}+(?<=\)))?:[ \t]++|[ \t]++{_CLOCK}:? *+\n)",
    re.MULTILINE,
)
_FIELD_NAMES = frozenset({
    "added", "apologies", "args", "attendees", "author", "cc", "changed", "closes", "date", "default",
    "description", "error", "example", "fix", "fixed", "fixes", "from", "note", "present", "raises",
    "removed", "returns", "sent", "source", "status", "subject", "tip", "title", "to", "todo", "type",
    "update", "warning",
})  # fmt: skip


def plain_blocks(text: str) -> tuple[Block, ...]:
    """Find the paragraphs, list items, turns of speech and fenced code in text that has no other markup."""
    fences = list(_FENCE.finditer(text)) if "```" in text else []
    if len(fences) < 2:
        return _unfenced_blocks(text)
    code: list[Block] = []
    pieces: list[str] = []
    end, line = 0, 1
    for opening, closing in zip(fences[::2], fences[1::2], strict=False):
        line += text.count("\n", code[-1].start if code else 0, opening.start())
        code.append(Block(opening.start(), closing.end(), "other", (), line))
        # Blanked, so that the rest keeps its offsets and its lines.
        pieces += text[end : opening.start()], re.sub(r"[^\n]", " ", text[opening.start() : closing.end()])
        end = closing.end()
    return tuple(sorted([*code, *_unfenced_blocks("".join(pieces) + text[end:])]))


def _unfenced_blocks(text: str) -> tuple[Block, ...]:
    blocks = tuple(_paragraphs(text))
    if is_transcript(text, len(blocks)):
        return tuple(plain_turns(text, blocks))
    if _FIRST_ITEM.match(text) or _LATER_ITEM.search(text):
        blocks = tuple(part for block in blocks for part in _items(text, block))
    if _LINE_BREAK.search(text):
        return tuple(part for block in blocks for part in _records(text, block))
    return blocks


def ends_sentence(text: str) -> bool:
    """Whether text ends in a full stop or its like, before any closing quotes or footnote marks."""
    if text.endswith(_FULL_STOPS):
        return True
    return _FOOTNOTE_MARKS.sub("", text[-60:].rstrip(_CLOSERS)).rstrip(_CLOSERS).endswith(_FULL_STOPS)


def _paragraphs(text: str) -> Iterator[Block]:
    start, line = 0, 1
    for piece in _BLANK_LINES.split(text):
        if piece and not piece.isspace():
            yield Block(start, start + len(piece), "prose", (), line)
        start += len(piece)
        line += piece.count("\n")


def is_transcript(text: str, paragraphs: int) -> bool:
    """Whether enough of the text's paragraphs start with a speaker's name, as in "Ann: ..."."""
    if text.count(":") < max(3, paragraphs / 3):
        return False
    turns = Counter(name for name in _TURN.findall(text) if name.lower() not in _FIELD_NAMES)
    # Labels that never come back are the fields of a form, not people talking.
    return len(turns) >= 2 and turns.total() >= max(len(turns) * 1.3, paragraphs / 3)


def plain_turns(text: str, paragraphs: Iterable[Block], speaker: str | None = None) -> Iterator[Block]:
    """Cut a transcript at its speakers' labels. `speaker` has the floor until the first of them."""
    for paragraph in paragraphs:
        for label, block in _cut(text, paragraph, _TURN):
            if label:
                speaker = None if label[1].lower() in _FIELD_NAMES else label[1]
            yield Block(block.start, block.end, "turn", (), block.line, speaker=speaker) if speaker else block


def _items(text: str, paragraph: Block) -> Iterator[Block]:
    parts = list(_cut(text, paragraph, _ITEM))
    # One dash or number at the start of a line, in mid-sentence, is only where the line was wrapped.
    if len(parts) == 2 and not parts[0][0]:
        before = text[paragraph.start : parts[0][1].end].strip()
        if len(before) > 40 and not before.endswith((":", ".")):
            yield paragraph
            return
    yield from (block._replace(kind="item") if marker else block for marker, block in parts)


def _records(text: str, paragraph: Block) -> Iterator[Block]:
    """Give a block for each line, where lines are paragraphs or records and not the result of wrapping."""
    lines = text[paragraph.start : paragraph.end].split("\n")
    may_split = paragraph.kind == "prose" or len(max(lines, key=len)) > _WIDEST_WRAP
    if not may_split or not _stand_alone([line.rstrip() for line in lines if line.strip()]):
        yield paragraph
        return
    is_prose = ends_sentence(text[paragraph.start : paragraph.end])
    block, end = paragraph, paragraph.start
    for number, (line, after) in enumerate(pairwise([*lines, ""]), (paragraph.line or 1) + 1):
        end += len(line) + 1
        runs_on = is_prose and 40 < len(line) <= _WIDEST_WRAP and after.lstrip()[:1].islower()
        if not runs_on or ends_sentence(line):
            if text[block.start : end - 1].strip():
                yield block._replace(end=end - 1)
            block = Block(end, end, "prose", (), number)


def _stand_alone(lines: list[str]) -> bool:
    if len(lines) < 2:
        return False
    width = max(map(len, lines))
    open_ends = [(line, after.lstrip()) for line, after in pairwise(lines) if not ends_sentence(line)]
    if not open_ends:
        return len(lines) > 2 or width > _WIDEST_WRAP
    run_on = sum(after[0].islower() or line[-1] in ",，、" for line, after in open_ends)
    if ends_sentence(lines[-1]) and run_on * 3 >= len(lines) - 1:
        return False
    # A line was wrapped if the next word would not have fitted on it.
    full = sum(len(line) + len(after[:30].partition(" ")[0]) >= width * 0.8 for line, after in open_ends)
    if width > _WIDEST_WRAP or full < len(open_ends) * 0.7:
        return True
    all_capitals = all(line.lstrip()[0].isupper() for line in lines)
    return all_capitals and len(lines) > 2 and not ends_sentence(lines[-1])


def _cut(text: str, block: Block, label: re.Pattern[str]) -> Iterator[tuple[re.Match[str] | None, Block]]:
    """Cut a block before each line that starts with `label`, and give each part with its label."""
    labels = list(label.finditer(text, block.start, block.end))
    ends = [*(match.start() for match in labels), block.end]
    line = block.line or 1
    for match, end in zip([None, *labels], ends, strict=True):
        start = match.end() if match else block.start
        line += text[start - 1] == "\n" if match else 0  # the label had a line to itself
        if text[start:end].strip():
            yield match, Block(start, end, line=line)
        line += text.count("\n", start, end)
