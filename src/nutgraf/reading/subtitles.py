"""WebVTT and SubRip captions: cues are joined into sentences again, each with its speaker."""

import re
from collections.abc import Iterator
from html import unescape

from nutgraf.blocks import ends_sentence
from nutgraf.documents import Document
from nutgraf.reading.assembly import assemble
from nutgraf.reading.passages import Passage

_VOICE = re.compile(
    r"<v(?:\.[\w.]++)? ([^<>]{1,80})>"
    r"|(?:>> ?|- )?([^\W\d_a-z][\w.'’-]*+(?: [^\W_a-z][\w.'’-]*+){0,3}): |>> |- "
)
_MARKS = re.compile(r"<[^<>]*+>|\{\\[^{}]*+\}|\[[^\[\]]*+\]|♪")
_MOST_WORDS = 60  # automatic captions have no full stops to end a block at


def parse(text: str, name: str) -> list[Document]:
    """Read a file of captions."""
    return [assemble(name, _turns(text))]


def _turns(text: str) -> Iterator[Passage]:
    words: list[str] = []
    speaker, start, previous = None, 0, ""
    for number, line in _spoken_lines(text):
        voice = _VOICE.match(line)
        who = voice[1] or voice[2] if voice else speaker
        said = unescape(_MARKS.sub("", line[voice.end() if voice else 0 :])).strip()
        if not said or (said == previous and not voice):  # rolling captions show each line twice
            speaker = speaker if words else who
            continue
        if words and (who != speaker or ends_sentence(words[-1]) or len(words) > _MOST_WORDS):
            yield _turn(words, speaker, start)
            words = []
        speaker, start, previous = who, start if words else number, said
        words += said.split()
    yield _turn(words, speaker, start)


def _turn(words: list[str], speaker: str | None, line: int) -> Passage:
    return Passage(" ".join(words), "turn", line, label=f"{speaker}: " if speaker else "", speaker=speaker)


def _spoken_lines(text: str) -> Iterator[tuple[int, str]]:
    in_cue = False
    for number, line in enumerate(text.split("\n"), 1):
        if "-->" in line or not line:
            in_cue = bool(line)
        elif in_cue and not line.strip().isdigit():
            yield number, line.strip()
