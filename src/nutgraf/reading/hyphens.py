"""Typeset lines are joined again. A hyphen at a line's end stays only where the word itself has one."""

import re

from nutgraf.reading.passages import Passage

_BREAK = re.compile(r"(?<![^\W\d_])([^\W\d_]++)[-‐\xad]\n([^\W\d_]++)")
_WORD = re.compile(r"[^\W\d_]++(?:-[^\W\d_]++)?")
_NO_SPACE = re.compile(
    r"(?<=[^\s-][-‐–—/])\n|(?<=[\u2e80-\u9fff\uff00-\uffef])\n(?=[\u2e80-\u9fff\uff00-\uffef])"
)
_ENDINGS = frozenset(
    {"able", "age", "al", "ed", "er", "ful", "ing", "less", "ment", "ness", "or", "ship", "ward"}
)
_COMMON_PART, _COMMON_WHOLE = 1e-5, 2.5e-6  # shares of English text


def rejoined(passages: list[Passage]) -> list[Passage]:
    """Put each passage on one line. The document's own spellings settle hyphens, then English usage."""
    has_breaks = any(_BREAK.search(passage.text) for passage in passages)
    spelled = {word for p in passages for word in _WORD.findall(p.text.lower())} if has_breaks else set()

    def mended(broken: re.Match[str]) -> str:
        head, tail = broken.groups()
        if tail in ("and", "or", "und", "oder") and (head + tail).lower() not in spelled and len(head) > 4:
            return f"{head}- {tail}"  # as in "short- and long-term"
        keeps = "\xad" not in broken[0] and _has_hyphen(head, tail, spelled)
        return f"{head}-{tail}" if keeps else head + tail

    return [
        passage
        if passage.kind == "other"
        else passage._replace(text=_NO_SPACE.sub("", _BREAK.sub(mended, passage.text)).replace("\n", " "))
        for passage in passages
    ]


def _has_hyphen(head: str, tail: str, spelled: set[str]) -> bool:
    if tail[0].isupper() != (head.isupper() and tail.isupper()) or len(head) == 1:
        return True
    head, tail = head.lower(), tail.lower()
    if f"{head}-{tail}" in spelled or head + tail in spelled:
        return f"{head}-{tail}" in spelled
    from wordfreq import get_frequency_dict

    share = get_frequency_dict("en", "small")
    if share.get(head + tail, 0) > _COMMON_WHOLE or tail in _ENDINGS:
        return False
    return min(share.get(head, 0), share.get(tail, 0)) > _COMMON_PART and len(head) > 2
