"""Lines such as "We will not:", which change what the list under them says, and so count as its heading."""

import re
from collections.abc import Iterator, Sequence

from nutgraf.blocks import Block
from nutgraf.documents import Document
from nutgraf.text.sections import read_headings

_LONGEST = 300  # characters of a lead-in that are looked at
_UNSURE = 8  # items after a nested list's first that may be its own, where the text does not show their depth
_SENTENCE_END = r"(?<=[^\W\d_A-Z]{2})[.!?]\s+(?![a-z])|[。！？]"
_COLON_AT_LINE_END = re.compile(r":[ \t\r]*+\n")
_UNMARKED_ITEM = r"[^\W_a-z][^\n]{0,200}[.;][ \t\r]*+\n"


def blocks_under_lead_ins(document: Document) -> Sequence[Block]:
    """The document's blocks, with each such lead-in moved from the prose to the headings of its list."""
    text = document.text
    if not _COLON_AT_LINE_END.search(text) and "：" not in text:
        return document.blocks
    blocks = [part for block in document.blocks for part in _parted(text, block)]
    index = 0
    while index < len(blocks) - 1:
        block = blocks[index]
        first = index = index + 1
        if block.kind == "heading" or not (lead_in := _lead_in(text, block.start, block.end)):
            continue
        while index < len(blocks) and _is_listed(text, block, blocks[index - 1], blocks[index]):
            blocks[index] = blocks[index]._replace(headings=(*blocks[index].headings, lead_in))
            index += 1
        if index > first:
            blocks[first - 1] = block._replace(end=text.rindex(lead_in, block.start, block.end))
        if index == first + 1 and block.kind == "item" and _depth(text, blocks[first]) == _depth(text, block):
            while index < min(len(blocks), first + _UNSURE) and blocks[index].kind == "item":
                blocks[index] = blocks[index]._replace(kind="other")
                index += 1
    return blocks


def _lead_in(text: str, start: int, end: int) -> str:
    """The last sentence of the stretch, if it qualifies what follows."""
    own = text[max(start, end - _LONGEST) : end].rstrip()
    last = re.split(_SENTENCE_END, own)[-1].strip() if own.endswith((":", "：")) else ""
    return last if last and read_headings((last,)).label else ""


def _parted(text: str, block: Block) -> Iterator[Block]:
    """Cut a paragraph after a lead-in whose items are its next lines."""
    colon = _COLON_AT_LINE_END.search(text, block.start, block.end)
    rest = text[colon.end() : min(block.end, colon.end() + _LONGEST)] if colon else ""
    if colon and re.match(_UNMARKED_ITEM, rest) and _lead_in(text, block.start, colon.end()):
        yield block._replace(end=colon.start() + 1)
        line = block.line and block.line + text.count("\n", block.start, colon.end())
        block = block._replace(start=colon.end(), line=line)
    yield block


def _is_listed(text: str, lead_in: Block, before: Block, block: Block) -> bool:
    if block.kind != "item":  # lines with no markers, right under the lead-in
        return (
            block.kind == lead_in.kind == before.kind != "other"
            and block.speaker == lead_in.speaker
            and text.count("\n", before.end - 1, block.start) == 1
        )
    if lead_in.kind != "item" or before is lead_in:
        return True
    return text[block.start : block.end][:1].islower() or _depth(text, block) > _depth(text, lead_in)


def _depth(text: str, block: Block) -> int:
    return block.start - text.rfind("\n", max(0, block.start - 40), block.start)
