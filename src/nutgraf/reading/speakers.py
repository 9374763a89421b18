"""Transcripts in formats that have their own paragraphs: who says each of them."""

from nutgraf.blocks import Block, is_transcript, plain_turns
from nutgraf.reading.passages import Passage


def with_speakers(passages: list[Passage]) -> list[Passage]:
    """Make turns of speech of paragraphs that start with "Name:", if the document is a transcript."""
    prose = [passage.text for passage in passages if passage.kind == "prose"]
    if not is_transcript("\n".join(prose), len(prose)):
        return passages
    found = []
    speaker = None
    for passage in passages:
        if passage.kind != "prose":
            speaker = None if passage.kind == "heading" else speaker
            found.append(passage)
            continue
        end = 0
        for turn in plain_turns(passage.text, [Block(0, len(passage.text))], speaker):
            found.append(
                passage._replace(
                    text=passage.text[turn.start : turn.end],
                    kind=turn.kind,
                    line=passage.line and passage.line + (turn.line or 1) - 1,
                    label=passage.text[end : turn.start].lstrip(),
                    speaker=turn.speaker,
                )
            )
            speaker, end = turn.speaker, turn.end
    return found
