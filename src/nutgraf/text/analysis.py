"""Documents to a Cluster: everything is split, tokenized and numbered in one pass."""

import re
from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Ints, firsts, mask, ranges
from nutgraf.blocks import Block
from nutgraf.documents import Document
from nutgraf.text.cluster import Cluster, Mentions, Sentences
from nutgraf.text.copies import find_voices
from nutgraf.text.cues import ENGLISH, NEGATES
from nutgraf.text.datelines import after_dateline
from nutgraf.text.lead_ins import blocks_under_lead_ins
from nutgraf.text.retractions import find_taken_back
from nutgraf.text.sentences import runs, split_sentences
from nutgraf.text.tokens import Tokens, tokenize
from nutgraf.text.vocabulary import build_vocabulary

_QUOTABLE = ("prose", "item", "turn")
_TOP = 4  # blocks; further down, only a dateline in capitals is looked for
_ROUGH_END = re.compile(r"[.!?](?<=[^A-Z.]{3}.)\S?\s|\n\s*\n|[。！？]")


class _Pieces(NamedTuple):
    """The quotable blocks of all the documents as one text, and where each piece of it came from."""

    text: str
    blocks: list[Block]
    start: Ints
    shift: Ints  # added to an offset into `text`, gives the offset into the piece's own document
    document: Ints


class _Split(NamedTuple):
    """Sentences as the splitter gives them."""

    start: Ints
    end: Ints
    piece: Ints
    quoted: Flags


def analyse(
    documents: Sequence[Document], language: str, query: str | None = None, known: Sequence[Document] = ()
) -> Cluster:
    """Build the Cluster of `documents`. A sentence is eligible if it has a word and is not taken back."""
    documents = sorted(documents, key=lambda document: document.moment)
    pieces = _quotable_pieces(documents)
    split = _split(pieces, language)

    # Headlines, headings, the query and the known documents are tokenized with the text, to share its terms.
    paths: dict[tuple[str, ...], int] = {}
    sections = np.array([paths.setdefault(block.headings, len(paths)) for block in pieces.blocks], np.intp)
    asides = (
        [document.headline or "" for document in documents],
        [" ".join(path) for path in paths],
        (query or "").strip().splitlines(),
        [document.text for document in known],
    )
    everything = "\n".join(chain([pieces.text], *asides))
    tokens, words = tokenize(everything)
    vocabulary = build_vocabulary(words, tokens.word, tokens.word[tokens.digit], language)
    headlines, headings, asked, seen = _mentions(tokens, vocabulary.term, len(pieces.text) + 1, asides)
    known_sentence = _number_sentences(everything, tokens.start[len(tokens.start) - len(seen.term) :])

    tokens, sentence = _within(tokens, split.start, split.end)
    term, cues = vocabulary.term[tokens.word], vocabulary.cues[tokens.word]
    sentences, sentence, eligible = _sentences(pieces, split, sentence, cues)
    return Cluster(
        documents, language, pieces.text, pieces.blocks, sentences, tokens, term, sentence, cues, vocabulary,
        headlines, headings, sections[sentences.block], asked, seen, known_sentence,
        voice=find_voices(term, sentences.document[sentence], len(documents)), eligible=eligible, stale={},
    )  # fmt: skip


def _split(pieces: _Pieces, language: str) -> _Split:
    spans, quoted = split_sentences(pieces.text, language)
    start, end = np.fromiter(chain.from_iterable(spans), np.intp, 2 * len(spans)).reshape(-1, 2).T
    return _Split(start, end, pieces.start.searchsorted(start, "right") - 1, mask(quoted, len(start)))


def _sentences(pieces: _Pieces, split: _Split, sentence: Ints, cues: Ints) -> tuple[Sentences, Ints, Flags]:
    """The final sentences, the sentence of each token, and which are eligible.

    A claim and its retraction are quoted as one, untrimmed or, where a block ends between them, not at all.
    """
    start, end, piece, quoted = split
    taken_back = find_taken_back(
        pieces.text, start, end, sentence[cues & NEGATES > 0], pieces.document[piece]
    )
    joined = taken_back & ~np.roll(firsts(piece), -1)
    if joined.any():
        opens, closes = ~np.roll(joined, 1), ~joined
        start, piece, quoted, joined = start[opens], piece[opens], quoted[opens], joined[opens]
        end, taken_back = end[closes], taken_back[closes]
        sentence = (opens.cumsum() - 1)[sentence]

    lengths = np.bincount(sentence, minlength=len(start))
    end_token = lengths.cumsum()
    first_token = end_token - lengths
    marks = np.bitwise_or.reduceat(np.append(cues, np.int32(0)), first_token) * (lengths > 0)
    marks[joined] &= ~ENGLISH  # only a sentence with this cue is trimmed
    document, index = pieces.document[piece], np.arange(len(start))
    position = index - np.maximum.accumulate(index * firsts(document))
    sentences = Sentences(
        start, end, pieces.shift[piece], document, piece, position, first_token, end_token, marks, quoted
    )
    return sentences, sentence, (lengths > 0) & ~taken_back & ~np.roll(taken_back, 1)


def _quotable_pieces(documents: Sequence[Document]) -> _Pieces:
    """Join the quotable blocks, less their datelines, with a blank line between each two."""
    parts: list[str] = []
    blocks: list[Block] = []
    columns: list[int] = []
    offset = 0
    for number, document in enumerate(documents):
        # One character for one, so that offsets hold; sentencex cannot take a lone surrogate.
        flat = document.text.encode(errors="replace").decode().replace("\n", " ").replace("\r", " ")
        top = len(blocks) + _TOP
        for block in blocks_under_lead_ins(document):
            if block.kind in _QUOTABLE:
                first = block.start
                if len(blocks) < top or not flat[first + 1 : first + 2].islower():
                    first = after_dateline(flat, first, block.end)
                for start, end in runs(flat, first, block.end):
                    parts.append(flat[start:end])
                    blocks.append(block)
                    columns += (offset, start - offset, number)
                    offset += len(parts[-1]) + 2
    return _Pieces("\n\n".join(parts), blocks, *np.array(columns, np.intp).reshape(-1, 3).T)


def _number_sentences(text: str, starts: Ints) -> Ints:
    """Roughly which sentence holds each of the tokens at `starts`, which run to the end of the text."""
    ends = _ROUGH_END.finditer(text, starts[0]) if len(starts) else ()
    return np.searchsorted([found.start() for found in ends], starts)


def _within(tokens: Tokens, start: Ints, end: Ints) -> tuple[Tokens, Ints]:
    """The tokens that lie in a sentence, and the sentence of each."""
    inside, sentence = ranges(tokens.start.searchsorted(start), tokens.start.searchsorted(end))
    return Tokens._make(column[inside] for column in tokens), sentence


def _mentions(tokens: Tokens, terms: Ints, offset: int, groups: Sequence[list[str]]) -> list[Mentions]:
    """The words of each group of passages, which follow one another from `offset`."""
    offsets = list(accumulate((len(passage) + 1 for passage in chain(*groups)), initial=offset))
    bounds = tokens.start.searchsorted(offsets)
    mentions = []
    for first, last in pairwise(accumulate(map(len, groups), initial=0)):
        word = tokens.word[bounds[first] : bounds[last]]
        passage = np.arange(last - first).repeat(bounds[first + 1 : last + 1] - bounds[first:last])
        mentions.append(Mentions(word, terms[word], passage))
    return mentions
