"""A summary or a reference, tokenized once for all the measures."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import chain


class Passage:
    """The tokens of a text, line by line, with the bags of n-grams that have been asked of it.

    `lines_for_lcs` differs from `lines` only under the script's byte limit.
    """

    def __init__(self, lines: Sequence[list[str]], lines_for_lcs: Sequence[list[str]] | None = None) -> None:
        self.tokens = list(chain.from_iterable(lines))
        self.lines = [line for line in (lines if lines_for_lcs is None else lines_for_lcs) if line]
        self._bags: dict[Hashable, Counter[Hashable]] = {}

    def ngrams(self, n: int) -> Counter[Hashable]:
        """Runs of `n` tokens. They cross line ends, and a unigram is the bare token."""
        if n not in self._bags:
            runs = zip(*(self.tokens[start:] for start in range(n)), strict=False)
            self._bags[n] = Counter(self.tokens if n == 1 else runs)
        return self._bags[n]

    def skip_bigrams(self, gap: int, unigrams: bool) -> Counter[Hashable]:
        """Ordered pairs with at most `gap` tokens between them, or any number if it is negative."""
        if (gap, unigrams) not in self._bags:
            # The script leaves out the last token's unigram.
            bag: Counter[Hashable] = Counter(self.tokens[:-1] if unigrams else ())
            for distance in range(1, len(self.tokens))[: None if gap < 0 else gap + 1]:
                bag.update(zip(self.tokens, self.tokens[distance:], strict=False))
            self._bags[gap, unigrams] = bag
        return self._bags[gap, unigrams]
