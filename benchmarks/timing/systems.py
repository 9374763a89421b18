"""The summarizers that are timed. Each takes a topic as a topics file has it, and gives a brief's text."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any

import nutgraf

Row = dict[str, Any]
System = Callable[[Row], str]

_SUMY = {"sumy LexRank": "lex_rank.LexRank", "sumy LSA": "lsa.Lsa", "sumy Luhn": "luhn.Luhn"}
PEERS = ["lede", *_SUMY, "summa"]


def system(name: str, **options: Any) -> System:
    """A peer, or one of nutgraf's methods. Only its own code is imported, so that its memory is its own."""
    if name == "lede":
        import lede

        return lambda row: lede.summarize(_joined(row), max_length=650).summary
    if name == "summa":
        from summa.summarizer import summarize

        return lambda row: summarize(_joined(row), words=100)
    if name in _SUMY:
        return _sumy(*_SUMY[name].split("."))
    return lambda row: brief(row, method=name, **options).text


def brief(row: Row, *, strings: bool = False, **options: Any) -> "nutgraf.Summary":
    """Summarize with all that `batch` would pass on or, with `strings`, with only what the peers get."""
    if strings:
        return nutgraf.summarize([document["text"] for document in row["documents"]], **options)
    from nutgraf.corpora.topics import make_topic

    topic = make_topic(row)
    given = {"words": topic.words, "query": topic.query, "language": topic.language, "known": topic.known}
    return nutgraf.summarize(topic.documents, references=topic.references, **given | options)


def _joined(row: Row) -> str:
    return "\n\n".join(document["text"] for document in row["documents"])


def _sumy(module: str, method: str) -> System:
    import sentencex
    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.utils import get_stop_words

    class Splitter:
        """Faster than sumy's own tokenizer, and without the data that NLTK would have to download."""

        language = "english"

        def to_sentences(self, paragraph: str) -> list[str]:
            return list(sentencex.segment("en", paragraph))

        def to_words(self, sentence: str) -> list[str]:
            return re.findall(r"[^\W\d_]+", sentence)

    summarizer = getattr(import_module(f"sumy.summarizers.{module}"), f"{method}Summarizer")(
        Stemmer("english")
    )
    summarizer.stop_words = get_stop_words("english")
    return lambda row: "\n".join(
        map(str, summarizer(PlaintextParser.from_string(_joined(row), Splitter()).document, 5))
    )
