"""Topics analysed as they would be for a brief."""

from collections.abc import Iterable, Iterator

from nutgraf.corpora.topics import Topic
from nutgraf.text.analysis import analyse
from nutgraf.text.cluster import Cluster
from nutgraf.text.language import detect_language, language_code
from nutgraf.text.screening import screen


def pile(topic: Topic, query: str | None) -> Cluster:
    """The topic's documents, as a method would be handed them with this query."""
    language = topic.language or detect_language([document.text for document in topic.documents])
    return screen(analyse(topic.documents, language_code(language), query, topic.known))


def usable(topics: Iterable[Topic]) -> Iterator[tuple[Topic, Cluster]]:
    """The topics that have something to choose from and something to judge it by, each with its pile."""
    for topic in topics:
        if topic.documents and any(map(str.strip, topic.references)):
            cluster = pile(topic, topic.query)
            if cluster.eligible.any():
                yield topic, cluster
