"""Lines such as "We will not:", which change what the list under them says, and so count as its heading."""

import re
from collections.abc import Sequence

from nutgraf.blocks import Block
from nutgraf.documents import Document
from nutgraf.text.sections import read_headings

_LONGEST = 300  # characters of a lead-in that are looked at
_SENTENCE_END = r"(?<=[^\W\d_A-Z]{2})[.!?]\s+(?![a-z])|[。！？]"


def blocks_under_lead_ins(document: Document) -> Sequence[Block]:
    """The document's blocks, with each such lead-in moved from the prose to the headings of its list."""
    text = document.text
    if ":\n" not in text and ":\r" not in text and ": \n" not in text and "：" not in text:
        return document.blocks
    blocks = list(document.blocks)
    index = 0
    while index < len(blocks) - 1:
        block = blocks[index]
        index += 1
        own = text[block.start : block.end].rstrip()
        if block.kind == "heading" or not own.endswith((":", "：")):
            continue
        lead_in = re.split(_SENTENCE_END, own[-_LONGEST:])[-1].strip()
        if not read_headings((lead_in,)).label:
            continue
        first = index
        while index < len(blocks) and _is_listed(text, block, blocks[index - 1], blocks[index]):
            blocks[index] = blocks[index]._replace(headings=(*blocks[index].headings, lead_in))
            index += 1
        if index > first:
            blocks[first - 1] = block._replace(end=block.start + len(own) - len(lead_in))
    return blocks


def _is_listed(text: str, lead_in: Block, before: Block, block: Block) -> bool:
    if block.kind != "item":  # lines with no markers, right under the lead-in
        return (
            block.kind == lead_in.kind == before.kind != "heading"
            and block.speaker == lead_in.speaker
            and text.count("\n", before.end - 1, block.start) == 1
        )
    # After an item, only deeper ones, or those that carry on its sentence, are its own.
    return lead_in.kind != "item" or text[block.start].islower() or _depth(text, block) > _depth(text, lead_in)


def _depth(text: str, block: Block) -> int:
    return block.start - text.rfind("\n", max(0, block.start - 40), block.start)
