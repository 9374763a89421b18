"""The sentence extractor of Cheng & Lapata (2016), ACL, pages 484-494."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence, pack_sequence

from nutgraf.arrays import Ints
from nutgraf.neural.encoding import FIRST_WORD, PADDING, Encoded
from nutgraf.neural.features import FEATURES
from nutgraf.neural.sizes import Sizes

WIDEST = 7  # filters span 1 to 7 words
_GAIN = 10  # lets the features' few weights learn faster than the many that can memorize a topic's words
_GROUP = 128  # sentences of like length that are convolved together, so that little is padding


class Extractor(nn.Module):
    """Convolutions encode each sentence, an LSTM reads the document, and a second LSTM labels it."""

    def __init__(self, sizes: Sizes, words: int) -> None:
        super().__init__()
        self.sizes = sizes
        sentence, hidden = sizes.sentence_size + FEATURES * sizes.features, sizes.hidden_size
        # Embedding's own first values would cost a second of imports whenever a checkpoint is read.
        table = torch.randn(FIRST_WORD + words, sizes.word_size)
        table[PADDING] = 0
        self.words = nn.Embedding(len(table), sizes.word_size, PADDING, _weight=table)
        self.filters = nn.ModuleList(
            nn.Conv2d(sizes.word_size, sizes.sentence_size, (1, width)) for width in range(1, WIDEST + 1)
        )
        self.reader = nn.LSTM(sentence, hidden)
        self.extractor = nn.LSTMCell(sentence, hidden)
        self.judge = nn.Sequential(nn.Linear(2 * hidden, hidden), nn.Tanh(), nn.Linear(hidden, 1))
        self.dropout = nn.Dropout(0.0)  # the trainer sets its rate
        # A feature that training never meets, such as one about other documents, must stay without effect.
        self.shortcut = nn.Parameter(torch.zeros(FEATURES * sizes.features))  # from features to the logit
        for weights in (self.reader.get_parameter("weight_ih_l0"), self.extractor.weight_ih):
            nn.init.zeros_(weights[:, sizes.sentence_size :])

    def forward(self, batch: Encoded, labels: Tensor | None = None, guidance: float = 0.0) -> Tensor:
        """The logit of each sentence.

        `guidance` is the curriculum: the share that its label has in the previous sentence's probability.
        """
        sentences = self.dropout(self._encode_sentences(batch))
        features = self.tensor(batch.features)
        sentences = torch.cat([sentences, features.to(sentences.dtype)], 1)
        windows = torch.split(self.tensor(np.arange(len(sentences))), batch.windows.tolist())
        # Packed, step t holds the t-th sentence of each window that has one, longest window first.
        order, steps, _, _ = pack_sequence(list(windows), enforce_sorted=False)
        readings, (state, cell) = self.reader(PackedSequence(sentences[order], steps))
        guides = sentences.new_zeros(len(order)) if labels is None else labels
        columns = (each.split(steps.tolist()) for each in (sentences[order], readings.data, guides[order]))

        state, cell, previous = state[0], cell[0], sentences.new_zeros(int(steps[0]), sentences.shape[1])
        logits = []
        for sentence, reading, guide in zip(*columns, strict=True):
            live = len(sentence)
            state, cell = self.extractor(previous[:live], (state[:live], cell[:live]))
            logits.append(self.judge(torch.cat([state, reading], 1))[:, 0].float())
            previous = (guidance * guide + (1 - guidance) * logits[-1].sigmoid())[:, None] * sentence
        return torch.cat(logits)[order.argsort()] + _GAIN * (features * self.shortcut).sum(1)

    def _encode_sentences(self, batch: Encoded) -> Tensor:
        starts = batch.lengths.cumsum() - batch.lengths
        words = np.append(batch.words, PADDING)
        by_length = batch.lengths.argsort(kind="stable")
        vectors = []
        for group in np.split(by_length, range(_GROUP, len(by_length), _GROUP)):
            lengths = batch.lengths[group, None]
            places = np.arange(max(lengths.max(), WIDEST))
            padded = words[np.where(places < lengths, starts[group, None] + places, -1)]
            vectors.append(self._convolve(padded, np.maximum(lengths, WIDEST)))
        return torch.cat(vectors)[self.tensor(by_length.argsort())]

    def _convolve(self, words: Ints, lengths: Ints) -> Tensor:
        """The sum, over the widths, of each filter's greatest response."""
        # As images one pixel high with the channels last, for which PyTorch has its fastest kernels.
        vectors = self.words(self.tensor(words))[:, None].permute(0, 3, 1, 2)
        beyond = self.tensor(np.arange(words.shape[1]) >= lengths)[:, None, None]
        peaks = []
        for width, filters in enumerate(self.filters, 1):
            responses = filters(vectors)
            responses += torch.where(beyond[..., width - 1 :], -torch.inf, 0).to(responses.dtype)
            peak = nn.functional.max_pool2d(responses, responses.shape[2:])
            peaks.append(peak.flatten(1).tanh())  # tanh keeps order, so it may follow the maximum
        return torch.stack(peaks).sum(0)

    def tensor(self, array: np.ndarray) -> Tensor:
        """The array on the network's device."""
        return torch.as_tensor(array, device=self.words.weight.device)
