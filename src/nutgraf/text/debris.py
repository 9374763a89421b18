"""What stands among the sentences without being one: advisories, bylines, titles, page furniture."""

import re

import numpy as np

from nutgraf.arrays import Flags, Ints, sums
from nutgraf.text.cluster import Cluster
from nutgraf.text.cues import DEBRIS, FILLER

_FURNITURE = re.compile(
    r"all rights reserved|^\W*copyright\W+(?:\d|c\b)|©|^\W*(?:eds?|editors?|undated|editor's note)\s*[:_-]"
    r"|optional (?:trim|material|add)|story can end here|\b(?:reporting|editing) by\b|\bgrafs?\b"
    r"|contributed (?:reporting|to this (?:report|story|article))|^\W*(?:ap |file )?photo(?:graph)?s?(?::| by\b)"
    r"|^\W*(?:please )?(?:click|subscribe|sign (?:up|in)|follow us|share this|read more|enable javascript)\b"
    r"|\b(?:our|free|daily|weekly) newsletters?\b|\bclick here\b|\b(?:we|site|website) uses? cookies"
    r"|^\W*advertisement\b|^\W*(?:related|watch|on the net|e-?mail)\s*:|\bunsubscribe\b|\bnyt-\d"
    r"|\b(?:message|e-?mail) (?:and any \w+ )?(?:is|are|may contain) (?:strictly )?confidential"
    r"|^by [\w .'-]{5,40}(?:writer|correspondent)|news service clients|^\W*distributed by|\bfor use by\b"
    r"|\be-?mail(?: address)?(?: is)?:? \S+(?:@|\(at\))|\bstory filed by\b|\bembargoed (?:for|until)\b",
    re.IGNORECASE,
)
_ENDINGS = frozenset(".!?…\"'”’»«“)。！？」』।؟۔։።")
_LONGEST_TITLE = 22  # tokens


def find_debris(cluster: Cluster, holders: Ints) -> Flags:
    """Mark what no brief should quote. `holders` counts the voices that have each sentence."""
    sentences, lengths, size = cluster.sentences, cluster.lengths, len(cluster)
    text, spans = cluster.text, list(zip(sentences.start.tolist(), sentences.end.tolist(), strict=True))
    debris = (lengths == 0) | (sums(cluster.sentence, cluster.tokens.digit, size) > 0.7 * lengths)

    # Where a document's sentences end in stops, one that does not is a title, a byline or a caption.
    ended = np.array([text[end - 1] in _ENDINGS for _, end in spans], bool)
    documents = len(cluster.documents)
    punctuated = sums(sentences.document, (ended - 0.5) * lengths, documents)[sentences.document] > 0
    capitals = sums(cluster.sentence, cluster.tokens.capital, size)
    for index in (~ended & punctuated & (lengths <= _LONGEST_TITLE)).nonzero()[0].tolist():
        follows_prose = sentences.position[index] and sentences.block[index - 1] == sentences.block[index]
        debris[index] |= cluster.blocks[sentences.block[index]].kind == "prose" and not follows_prose

    shouted = capitals > 0.8 * lengths
    calm = sums(sentences.document, ~shouted, documents)[sentences.document] > 0
    for index in (shouted & calm).nonzero()[0].tolist():
        debris[index] |= cluster.sentence_text(index).isupper()
    for index in (sentences.cues & DEBRIS).nonzero()[0].tolist():
        debris[index] |= _FURNITURE.search(text[spans[index][0] : spans[index][1]]) is not None
    debris |= [
        text[start] == "(" and text[end - 1] == ")" and ")" not in text[start : end - 1]
        for start, end in spans
    ]
    return debris | _small_talk(cluster) | _boilerplate(cluster, holders)


def _small_talk(cluster: Cluster) -> Flags:
    """Sentences of a conversation that have hardly a word of substance."""
    if not any(block.speaker for block in cluster.blocks):
        return np.zeros(len(cluster), bool)
    spoken = np.array([block.speaker is not None for block in cluster.blocks])[cluster.sentences.block]
    filler = cluster.cues & FILLER > 0
    substance = sums(cluster.sentence, ~filler & ~cluster.vocabulary.stop[cluster.term], len(cluster))
    return spoken & (substance < 2 + sums(cluster.sentence, filler, len(cluster)).clip(0, 2))


def _boilerplate(cluster: Cluster, holders: Ints) -> Flags:
    """Sentences that close several documents word for word, in words that nothing else uses."""
    document = cluster.sentences.document
    total = np.bincount(document)[document]
    closing = (holders >= 3) & (total >= 5) & (cluster.sentences.position >= np.maximum(total - 3, 3))
    if not closing.any():
        return closing
    sentence, term, _ = cluster.term_counts
    elsewhere = np.bincount(term[~closing[sentence]], minlength=cluster.term_total) > 0
    return closing & (sums(sentence, elsewhere[term] - 0.5, len(cluster)) < 0)
