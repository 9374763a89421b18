"""The Cluster: a set of documents as the arrays that every method works on."""

from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from nutgraf.arrays import Flags, Floats, Ints, mask, pair_counts, ranges
from nutgraf.blocks import Block
from nutgraf.documents import Document
from nutgraf.text.cues import ASKS, I_OR_YOU, SAYS
from nutgraf.text.sections import Role, read_headings
from nutgraf.text.tokens import Tokens
from nutgraf.text.vocabulary import Vocabulary
from nutgraf.words import count_words


class Sentences(NamedTuple):
    """Every sentence, in order of document and then of position."""

    start: Ints  # offsets into Cluster.text
    end: Ints
    shift: Ints  # added to such an offset, gives the offset into the sentence's own document
    document: Ints
    block: Ints  # index into Cluster.blocks
    position: Ints  # 0 for the first sentence of its document, titles and bylines aside once it is screened
    first_token: Ints
    end_token: Ints
    cues: Ints  # those of all its words
    quoted: Flags  # cut out of a longer quotation

    def tokens_of(self, index: int) -> slice:
        """The tokens of one sentence."""
        return slice(self.first_token[index], self.end_token[index])

    def tokens_in(self, indices: Ints | list[int]) -> tuple[Ints, Ints]:
        """The tokens of several sentences, and for each its sentence's place among `indices`."""
        return ranges(self.first_token[indices], self.end_token[indices])


class Mentions(NamedTuple):
    """Words outside the sentences, in order, each with the number of the passage that holds it."""

    word: Ints
    term: Ints
    passage: Ints


class TermCounts(NamedTuple):
    """The sentence-by-term matrix of content words, as its entries in row order."""

    sentence: Ints
    term: Ints
    times: Ints


@dataclass(frozen=True)
class Cluster:
    """Documents, oldest first, split and numbered. It never holds reference summaries."""

    documents: list[Document]
    language: str
    text: str  # the quotable blocks of all the documents
    blocks: list[Block]
    sentences: Sentences
    tokens: Tokens  # of the sentences
    term: Ints  # of each token
    sentence: Ints  # of each token
    cues: Ints  # of each token
    vocabulary: Vocabulary
    headlines: Mentions  # a passage for each document
    headings: Mentions  # a passage for each distinct heading path
    section: Ints  # each sentence's passage in `headings`
    query: Mentions  # a passage for each line; the first names the subject
    known: Mentions  # a passage for each document that the reader has seen
    known_sentence: Ints  # of each word in `known`, roughly
    voice: Ints  # for each document, the latest of those that are copies of one another
    eligible: Flags  # sentences that a brief may use: no debris, repeats or old news
    stale: dict[int, list[int]]  # by sentence, the offsets of figures that a later report has replaced

    def __len__(self) -> int:
        return len(self.sentences.start)

    def changed(self, **fields: Any) -> "Cluster":
        """A copy with other marks or positions, which keeps the measures already taken of the same text."""
        other = copy(self)
        vars(other).update(fields)
        return other

    def ends_in_ed(self, tokens: Ints) -> Flags:
        """Which of the tokens look like English past forms."""
        end = self.tokens.end[tokens]
        return np.asarray((self._codes[end - 1] == ord("d")) & (self._codes[end - 2] == ord("e")))

    @cached_property
    def _codes(self) -> Ints:
        """The text, a byte for each character. Those past Latin-1 become "?"."""
        return np.frombuffer(self.text.replace("“", '"').encode("latin-1", "replace"), np.uint8)

    def sentence_text(self, index: int) -> str:
        """The sentence as it stands in its document."""
        return self.text[self.sentences.start[index] : self.sentences.end[index]]

    def stands_under(self, *roles: Role) -> Flags:
        """Which sentences stand under headings that play one of these parts."""
        blocks = np.array([read_headings(block.headings).role in roles for block in self.blocks], bool)
        return blocks[self.sentences.block]

    @cached_property
    def words(self) -> Ints:
        """Each sentence's length as a budget counts it."""
        spans = zip(self.sentences.start.tolist(), self.sentences.end.tolist(), strict=True)
        return np.array([count_words(self.text[start:end]) for start, end in spans], np.intp)

    @cached_property
    def lengths(self) -> Ints:
        """Each sentence's length in tokens."""
        return self.sentences.end_token - self.sentences.first_token

    @cached_property
    def has_quotation(self) -> Flags:
        """Which sentences open a quotation."""
        codes = self._codes
        marks = ((codes == ord('"')) | (codes == ord("`")) | (codes == ord("«"))).nonzero()[0]
        return np.asarray(marks.searchsorted(self.sentences.end) > marks.searchsorted(self.sentences.start))

    @property
    def first_person(self) -> Flags:
        """Which sentences say "I", "we" or "you" in the writer's own voice, and not in a speaker's."""
        return np.asarray((self.sentences.cues & (I_OR_YOU | SAYS) == I_OR_YOU) & ~self.has_quotation)

    @cached_property
    def term_counts(self) -> TermCounts:
        """How often each sentence uses each content term."""
        content = ~self.vocabulary.stop[self.term]
        return TermCounts(*pair_counts(self.sentence[content], self.term[content], self.term_total))

    @cached_property
    def rarity(self) -> Floats:
        """How rare each term is in the language at large, from 0 for a stop word to 1."""
        return self.vocabulary.rarity

    @cached_property
    def weight(self) -> Floats:
        """How much each document counts: copies share one voice."""
        return 1 / np.bincount(self.voice)[self.voice]

    @cached_property
    def in_query(self) -> Flags:
        """Which terms say what the query is about."""
        from_query = self.query.term[self.vocabulary.cues[self.query.word] & ASKS == 0]
        return mask(from_query, self.term_total) & ~self.vocabulary.stop

    @property
    def term_total(self) -> int:
        """The number of distinct terms."""
        return len(self.vocabulary.stems)
