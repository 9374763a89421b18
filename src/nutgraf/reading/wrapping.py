"""Line breaks that fall in mid-sentence, where lines are too short or ragged for their width to tell."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from nutgraf.blocks import Block, ends_sentence
from nutgraf.reading.masthead import is_credit

_LONGEST_LINE = 140
_SHORT_TITLE = r"(?:Mrs?|Ms|Dr|Prof|Gov|Sen|Rep|Gen)\."
_TITLE = rf"(?:{_SHORT_TITLE}|Mayor|President|Governor|Senator|Minister|Judge|Professor|Captain|Sir)"
_NAME = r"[^\W\d_a-z][a-z\xdf-\u017f'’-]++"
_WANTS_MORE = re.compile(
    rf" (?:the|an?|of|and|or|to|in|at|by|from|with|said)$|\b{_SHORT_TITLE}$"
    # Half a name, after a title ("Mayor Resigns" is a headline) or where a sentence or clause has just begun.
    rf"|\b{_TITLE} {_NAME}(?<!s)(?<!ed)(?<!ing)$|[a-z]{{3}}[.,][\"”]? (?:said )?{_TITLE}$"
    rf"|[a-z]{{3}}(?:\.[\"”]?|,[\"”]|,[\"”]? said) {_NAME}(?<!s)$"
)
_OPENER = re.compile(r"(?:The|An?|I|It|We|He|She|They|You|This|That|These|There|My|Our|In|On|But)\b")


def breaks_sentence(line: str, after: str) -> bool:
    """Whether the words on both sides of a line break show that one sentence runs across it."""
    if len(line) > _LONGEST_LINE or not after[:1].isupper() or _OPENER.match(after):
        return False
    return bool(_WANTS_MORE.search(line)) and not is_credit(line) and not is_credit(after)


def stops_short(lines: list[str], width: int) -> bool:
    """Whether the first line was ended on purpose, with room to spare. In ragged text, room shows nothing."""

    def has_room(line: str, after: str) -> bool:
        return len(line) + len(after.partition(" ")[0]) <= width * 0.7

    if not has_room(*lines[:2]) or lines[1][:1].islower():
        return False
    run_on = (pair for pair in pairwise(lines[1:]) if pair[1][:1].islower() and not ends_sentence(pair[0]))
    return bool(_OPENER.match(lines[1])) or not any(has_room(*pair) for pair in run_on)


def unbroken(text: str, blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, with the lines of a paragraph of sentences made one again where a sentence spans them."""
    lines: list[Block] = []
    for block in blocks:
        if lines and not (block.kind == lines[-1].kind == "prose" and block.start == lines[-1].end + 1):
            yield from _sentences(text, lines)
            lines = []
        lines.append(block)
    yield from _sentences(text, lines)


def _sentences(text: str, blocks: list[Block]) -> list[Block]:
    if len(blocks) < 2 or not ends_sentence(text[blocks[-1].start : blocks[-1].end]):
        return blocks
    joined = blocks[:1]
    for before, block in pairwise(blocks):
        line = text[before.start : before.end].rpartition("\n")[2].strip()
        after = text[block.start : block.end].partition("\n")[0].strip()
        # A record may start in lower case too, so that counts only in a sentence known to be wrapped.
        goes_on = after.partition(" ")[0].islower() and after[0].isalpha() and not ends_sentence(line)
        if (goes_on and joined[-1] is not before) or breaks_sentence(line, after):
            joined[-1] = joined[-1]._replace(end=block.end)
        else:
            joined.append(block)
    return joined
