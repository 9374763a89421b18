"""The shape of the network, which its file records."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sizes:
    """By default, the full-size model."""

    word_size: int = 100
    sentence_size: int = 300
    hidden_size: int = 750
    max_words: int = 40  # of a sentence; the rest are not read
    max_sentences: int = 150  # of a window
    features: bool = False  # whether `features.py` adds to each sentence's vector

    def __post_init__(self) -> None:
        if min(self.word_size, self.sentence_size, self.hidden_size, self.max_words, self.max_sentences) < 1:
            raise ValueError("every size must be 1 or more")
