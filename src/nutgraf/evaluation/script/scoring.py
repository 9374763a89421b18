"""Running a config: each system's summaries against their references."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from nutgraf.errors import InputError
from nutgraf.evaluation import limits
from nutgraf.evaluation.languages import unread_share
from nutgraf.evaluation.layout import some
from nutgraf.evaluation.measures import Measure, Overlap, pool
from nutgraf.evaluation.passages import Passage
from nutgraf.evaluation.script import inputs, printout
from nutgraf.evaluation.script.flags import Flags


def run(flags: Flags, warn: Callable[[str], object]) -> Iterator[str]:
    """The lines that ROUGE-1.5.5.pl prints for these flags."""
    if flags.list_format is not None:
        evaluations = inputs.read_list(flags.config, flags.list_format, flags.system or "")
    else:
        evaluations = inputs.read_config(flags.config, warn)
    systems = sorted({system for evaluation in evaluations for system in evaluation.peers})
    if flags.system is not None and flags.system not in systems:
        raise InputError(f"{flags.config}: no system {flags.system!r}; it has {some(systems, 20)}")

    scorer = _Scorer(flags)
    for system in systems if flags.system is None else [flags.system]:
        if absent := [evaluation.id for evaluation in evaluations if system not in evaluation.peers]:
            warn(f"system {system} is not listed in, and not scored on: {some(absent)}")
        overlaps = {
            f"{evaluation.id}.{system}": scorer.overlaps(evaluation.peers[system], evaluation)
            for evaluation in evaluations
            if system in evaluation.peers
        }
        yield from printout.blocks(system, overlaps, flags)
    if scorer.foreign:
        warn(
            f"ROUGE-1.5.5 reads only ASCII, and so misses much of: {some(sorted(scorer.foreign))}; "
            "nutgraf evaluate reads any script"
        )
    if scorer.wordless:
        warn(f"no words were read from: {some(sorted(scorer.wordless))}")


class _Scorer:
    """Remembers recent files and comparisons, since a jackknifed config repeats most of them."""

    def __init__(self, flags: Flags) -> None:
        self.flags = flags
        self.foreign: set[str] = set()
        self.wordless: set[str] = set()
        self._passage = lru_cache(maxsize=128)(self._read)
        self._compare = lru_cache(maxsize=512)(lambda measure, *texts: measure.overlap(*texts))

    def overlaps(self, peer: str, evaluation: inputs.Evaluation) -> list[Overlap]:
        """One overlap for each measure: with all the references pooled, or with the best."""
        summary = self._passage(peer, evaluation.format)
        references = [self._passage(model, evaluation.format) for model in evaluation.model_paths]
        return [self._combine(measure, summary, references) for measure in self.flags.measures.values()]

    def _combine(self, measure: Measure, summary: Passage, references: list[Passage]) -> Overlap:
        pairs: list[tuple[Overlap, Passage]] = [
            (self._compare(measure, summary, reference), reference) for reference in references
        ]
        if self.flags.best_reference:
            return max(pairs, key=lambda pair: measure.closeness(*pair))[0]
        return pool([overlap for overlap, _ in pairs])

    def _read(self, path: str, text_format: str) -> Passage:
        lines = inputs.read_sentences(path, text_format)
        text = "\n".join(lines)
        if "\0" in text or unread_share(_readable(text)) > 0.01:  # zero bytes mean UTF-16
            self.foreign.add(path)
        elif not text.strip():
            self.wordless.add(path)
        tokenize = self.flags.tokenizer
        if limit := self.flags.byte_limit:
            lines_for_lcs = limits.cut_bytes(lines, limit, running=False)
            lines = limits.cut_bytes(lines, limit)
            return Passage(list(map(tokenize, lines)), list(map(tokenize, lines_for_lcs)))
        if limit := self.flags.word_limit:
            lines = limits.cut_words(lines, limit, limits.FIELD)
        return Passage(list(map(tokenize, lines)))


def _readable(text: str) -> str:
    """Undo UTF-8 where it is that. In older encodings, most bytes above ASCII are letters as they stand."""
    try:
        return text.encode("latin-1").decode("utf-8")
    except UnicodeError:
        return text
