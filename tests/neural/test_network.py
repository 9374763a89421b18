import numpy as np
import pytest
import torch

from nutgraf import Document
from nutgraf.neural.encoding import Encoded, encode, join, split
from nutgraf.neural.features import FEATURES, sentence_features
from nutgraf.neural.network import Extractor
from nutgraf.neural.sizes import Sizes
from nutgraf.text.analysis import analyse
from nutgraf.text.screening import screen


def network(features=False):
    torch.manual_seed(0)
    net = Extractor(Sizes(5, 6, 7, features=features), words=30).eval().requires_grad_(False)
    net.reader.weight_ih_l0.normal_(std=0.3)  # those of the features begin at zero
    return net


def document(lengths, seed=0, features=0):
    chance = np.random.default_rng(seed)
    numbers = chance.normal(size=(len(lengths), features)).astype(np.float32)
    return Encoded(chance.integers(1, 32, sum(lengths)), np.array(lengths), numbers, np.array([len(lengths)]))


def by_the_equations(net, encoded, labels, guidance):
    """The paper's model, a phrase and a sentence at a time."""
    sentences = []
    for words in np.split(encoded.words, encoded.lengths.cumsum()[:-1]):
        vectors = torch.cat([net.words.weight[words], torch.zeros(max(0, 7 - len(words)), 5)])
        total = 0
        for width, filters in enumerate(net.filters, 1):
            phrases = (vectors[start : start + width].T for start in range(len(vectors) - width + 1))
            responses = [((filters.weight[:, :, 0] * p).sum((1, 2)) + filters.bias).tanh() for p in phrases]
            total = total + torch.stack(responses).amax(0)
        sentences.append(total)
    readings, (state, cell) = net.reader(torch.stack(sentences))
    state, cell, previous, logits = state[0], cell[0], torch.zeros(6), []
    for sentence, reading, label in zip(sentences, readings, labels, strict=True):
        state, cell = net.extractor(previous, (state, cell))
        logits.append(net.judge(torch.cat([state, reading])))
        previous = (guidance * label + (1 - guidance) * logits[-1].sigmoid()) * sentence
    return torch.cat(logits)


@pytest.mark.parametrize("guidance", [0.0, 0.4, 1.0])
def test_a_batch_gives_what_the_equations_give(guidance):
    net, documents = network(), [document([9, 3], 1), document([1, 40, 0, 7, 12], 2), document([8, 6, 2], 3)]
    labels = [torch.tensor(each, dtype=torch.float32) for each in ([1, 0], [0, 1, 0, 1, 1], [1, 1, 0])]

    expected = [by_the_equations(net, *pair, guidance) for pair in zip(documents, labels, strict=True)]

    torch.testing.assert_close(net(join(documents), torch.cat(labels), guidance), torch.cat(expected))


@pytest.mark.parametrize("seed", range(4))
def test_padding_changes_no_score(seed):
    net, chance = network(features=True), np.random.default_rng(seed)
    short = document([2, 7, 9], seed, FEATURES)
    before, after = (document(chance.integers(1, 41, size), size, FEATURES) for size in (150, 20))

    among_longer = net(join([before, short, after]))[150:153]

    torch.testing.assert_close(among_longer, net(short))


def test_splitting_undoes_joining():
    documents = [document([3, 4], 1), document([5], 2), document([0, 2, 6], 3)]

    np.testing.assert_equal(split(join(documents), 1), documents)
    np.testing.assert_equal(split(join(documents), 2), [join(documents[:2]), documents[2]])


def test_a_long_document_is_read_whole_in_windows_and_a_long_sentence_is_cut():
    long = " ".join(f"The count reached {n} by noon." for n in range(320))
    cluster = analyse([Document("a", long), Document("b", "Rain " + "and wind " * 30 + "came.")], "en")

    encoded = encode(cluster, np.arange(len(cluster.vocabulary.words)), Sizes())

    assert encoded.windows.tolist() == [150, 150, 20, 1]
    assert encoded.lengths.tolist() == [6] * 320 + [40]


def test_features_tell_a_sentence_that_other_documents_echo():
    texts = ["Tulips bloomed early. Floods closed roads.", "Floods closed roads again."]
    features = sentence_features(analyse([Document(str(n), text) for n, text in enumerate(texts)], "en"))

    in_other_documents = features[:, 4]

    assert features.shape == (3, FEATURES)
    assert in_other_documents.tolist() == [-2, 1, 1]


@pytest.mark.filterwarnings("error")
def test_features_are_finite_beside_empty_documents_and_wordless_sentences():
    texts = ["", "... !!!", "The dam burst. ???. Homes were lost."]
    cluster = screen(analyse([Document(str(n), text) for n, text in enumerate(texts)], "en"))

    assert np.isfinite(sentence_features(cluster)).all()
