"""What stands among the sentences without being one: advisories, bylines, titles, page furniture."""

import re
from operator import attrgetter

import numpy as np

from nutgraf.arrays import Flags, Ints, sums
from nutgraf.text.cluster import Cluster
from nutgraf.text.cues import DEBRIS, FILLER

# The patterns are compiled on first use.
_FURNITURE = (
    r"all rights reserved|optional (?:trim|material|add)|story can end here"
    r"|(?:reporting|editing) by |\bgrafs?\b"
    r"|contributed (?:reporting|to this (?:report|story|article))|(?:our|free|daily|weekly) newsletters?\b"
    r"|click here|(?:we|site|website) uses? cookies|unsubscribe\b|nyt-\d|news service clients"
    r"|(?:message|mail) (?:and any \w+ )?(?:is|are|may contain) (?:strictly )?confidential"
    r"|mail(?: address)?(?: is)?:? \S{1,60}(?:@|\(at\))|embargoed (?:for|until) |words,? by |the editor is "
    r"|distributed by new york times|attention editors|newsfeature budget|(?:advisory|editors) category"
)
_FURNITURE_START = (
    r"\W{0,3}(?:copyright\W+(?:\d|c\b)|(?:eds?|editors?|undated|editor['’]s note)\s*[:_-]|advertisement\b"
    r"|(?:ap |file )?photo(?:graph)?s?(?::| by\b)|e-?mail\s*:|by [\w .'-]{5,40}(?:writer|correspondent)"
    r"|follow us on |(?:read|see) (?:more|also):|related(?: \w+)?:|sent from my "
    r"|share this (?:\w+ )?(?:on|with) |(?:please )?(?:subscribe|sign up|enable javascript)\b)"
)
_COURTESY = (
    r"(?i)(?:i |we |please )?(?:hope (?:you|this|that helps|all|everyone)|look(?:ing)? forward to"
    r"|let (?:me|us) know if|do(?: not|n['’]t) hesitate|feel free to"
    r"|find attached|thanks?(?: you)? (?:for|in)"
    r"|(?:sorry|apologies) for the (?:late|delay|slow)|have a (?:good|great|nice)|sounds good)[^,;:\d]*$"
)
_TABLE_ROW, _SHOUTED = 0.7, 0.8  # the shares of its tokens that are numbers, and that have a capital
_LONG_TALK = 100  # sentences
_ENDINGS = frozenset(".!?…\"'”’»«“)。！？」』।؟۔։።")
_LONGEST_TITLE = 22  # tokens


def find_debris(cluster: Cluster, holders: Ints) -> Flags:
    """Mark what no brief should quote. `holders` counts the voices that have each sentence."""
    sentences, lengths, size = cluster.sentences, cluster.lengths, len(cluster)
    text = cluster.text
    last = "".join([text[end] for end in (sentences.end - 1).tolist()])
    debris = (lengths == 0) | (sums(cluster.sentence, cluster.tokens.digit, size) > _TABLE_ROW * lengths)

    # Where a document's sentences end in stops, one that does not is a title, a byline or a caption.
    ended = np.fromiter(map(_ENDINGS.__contains__, last), bool, size)
    documents = len(cluster.documents)
    punctuated = sums(sentences.document, (ended - 0.5) * lengths, documents)[sentences.document] > 0
    capitals = sums(cluster.sentence, cluster.tokens.capital, size)
    for index in (~ended & punctuated & (lengths <= _LONGEST_TITLE)).nonzero()[0].tolist():
        follows_prose = sentences.position[index] and sentences.block[index - 1] == sentences.block[index]
        debris[index] |= cluster.blocks[sentences.block[index]].kind == "prose" and not follows_prose
        debris[index] |= re.fullmatch(r"https?://\S+", cluster.sentence_text(index)) is not None

    shouted = capitals > _SHOUTED * lengths
    calm = sums(sentences.document, ~shouted, documents)[sentences.document] > 0
    for index in (shouted & calm).nonzero()[0].tolist():
        debris[index] |= cluster.sentence_text(index).isupper()
    debris |= _furniture(cluster)
    for bracket in re.finditer(r"\)", last):
        sentence = cluster.sentence_text(bracket.start())
        debris[bracket.start()] |= sentence[0] == "(" and sentence.count(")") == 1
    return np.asarray(debris | _small_talk(cluster, ended) | _boilerplate(cluster, holders))


def _furniture(cluster: Cluster) -> Flags:
    """Advisories, bylines and notices, and the whole of a list of stories on offer to editors."""
    found = np.zeros(len(cluster), bool)
    offers = np.zeros(len(cluster.documents), np.intp)
    for index in (cluster.sentences.cues & DEBRIS).nonzero()[0].tolist():
        lower = cluster.sentence_text(index).lower()
        found[index] = bool(re.match(_FURNITURE_START, lower) or re.search(_FURNITURE, lower))
        offers[cluster.sentences.document[index]] += found[index] and " words, by " in lower
    document = cluster.sentences.document
    return found | (20 * offers > np.bincount(document, minlength=len(offers)))[document]


def _small_talk(cluster: Cluster, ended: Flags) -> Flags:
    """Sentences of a conversation that are courtesies, are broken off, or have hardly a word of substance."""
    if not any(map(attrgetter("speaker"), cluster.blocks)):
        return np.zeros(len(cluster), bool)
    spoken = np.array([block.speaker is not None for block in cluster.blocks])[cluster.sentences.block]
    filler = cluster.cues & FILLER > 0
    substance = sums(cluster.sentence, ~filler & ~cluster.vocabulary.stop[cluster.term], len(cluster))
    idle = substance < 2 + sums(cluster.sentence, filler, len(cluster)).clip(0, 2)
    if len(cluster) > _LONG_TALK and ended[spoken].mean() > 0.7:
        idle |= ~ended & np.array([block.kind == "turn" for block in cluster.blocks])[cluster.sentences.block]
    for index in (spoken & ~idle & (substance <= 6)).nonzero()[0].tolist():
        idle[index] = re.match(_COURTESY, cluster.sentence_text(index)) is not None
    return np.asarray(spoken & idle)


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
