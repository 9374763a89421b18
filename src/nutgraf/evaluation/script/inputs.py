"""The script's config files, file lists and summary formats."""

import io
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from nutgraf.errors import InputError
from nutgraf.evaluation.markup import children, read_xml
from nutgraf.files import cause

Named = tuple[tuple[str, str], ...]  # ids, each with a path

_SENTENCE_LINES = {
    "SPL": re.compile(r"(.+)"),
    "SEE": re.compile(
        r'<a (?:size="[0-9]+" )?name="[0-9]+">\[[0-9]+\]</a>\s+<a href="#[0-9]+" id=[0-9]+>([^<]+)', re.ASCII
    ),
    "ISI": re.compile(r'<S SNTNO="[0-9a-z,]+">([^<]+)</S>'),
}


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Systems' summaries of one topic (peers), with its references (models). Both are paths by id."""

    id: str
    format: str
    peers: dict[str, str]
    models: Named

    @property
    def model_paths(self) -> list[str]:
        """In the script, each mention of a model's id counts, and stands for the last file of that id."""
        last = dict(self.models)
        return [last[name] for name, _ in self.models]


def read_config(path: str, warn: Callable[[str], object]) -> list[Evaluation]:
    """Read an XML config. As in the script, evaluations with one ID are merged, and a later file wins."""
    if Path(path).is_dir():
        raise InputError(f"{path}: a folder, not a config; `nutgraf evaluate` scores a folder of summaries")
    evaluations: dict[str, Evaluation] = {}
    for element in filter(_is_eval, read_xml(Path(path)).iter()):
        evaluation = _evaluation(path, element, warn)
        if earlier := evaluations.get(evaluation.id):
            warn(f"{path}: two <EVAL>s have the ID {evaluation.id!r}, and are merged into one")
            peers, models = earlier.peers | evaluation.peers, earlier.models + evaluation.models
            evaluation = replace(evaluation, peers=peers, models=models)
        evaluations[evaluation.id] = evaluation
    if not evaluations:
        raise InputError(f"{path}: holds no <EVAL>")
    return list(evaluations.values())


def read_list(path: str, text_format: str, system: str) -> list[Evaluation]:
    """Read a `-z` list: on each line a peer's path, then its models'."""
    known_format = _format(f"-z {text_format}", text_format)
    evaluations: list[Evaluation] = []
    for number, line in enumerate(_read(path).split(b"\n"), 1):
        if line.strip() and not line.startswith(b"#"):
            peer, *models = map(os.fsdecode, line.split())
            if not models:
                raise InputError(f"{path}, line {number}: name a summary, then its references")
            named = tuple((model, model) for model in models)
            evaluations.append(Evaluation(str(len(evaluations) + 1), known_format, {system: peer}, named))
    if not evaluations:
        raise InputError(f"{path}: lists no files")
    return evaluations


def read_sentences(path: str, text_format: str) -> list[str]:
    """The sentences of a summary. The script never decodes, so here each character stands for a byte."""
    lines = (line.decode("latin-1") for line in io.BytesIO(_read(path)))
    return [found[1] for line in lines if (found := _SENTENCE_LINES[text_format].match(line))]


def _is_eval(element: Element) -> bool:
    return element.tag.lower() == "eval"


def _evaluation(path: str, element: Element, warn: Callable[[str], object]) -> Evaluation:
    where = f"{path}, <EVAL ID={element.get('ID', '')!r}>"

    def last(name: str) -> Element:
        if not (found := children(element, name)):
            raise InputError(f"{where}: no <{name.upper()}>")
        return found[-1]

    def paths(root: str, group: str, item: str) -> Named:
        folder = (last(root).text or "").strip()
        items = children(element, group, item)
        return tuple((each.get("ID", ""), f"{folder}/{(each.text or '').strip()}") for each in items)

    models = paths("model-root", "models", "m")
    if not models:
        raise InputError(f"{where}: no <M> inside <MODELS>")
    if len(dict(models)) < len(models):
        warn(f"{where}: some <M>s share an ID, so the last of their files stands for them all")
    text_format = _format(where, last("input-format").get("TYPE", ""))
    return Evaluation(element.get("ID", ""), text_format, dict(paths("peer-root", "peers", "p")), models)


def _format(where: str, name: str) -> str:
    if name.upper() not in _SENTENCE_LINES:
        raise InputError(f"{where}: the format must be SPL, SEE or ISI, not {name!r}")
    return name.upper()


def _read(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except (OSError, ValueError) as error:
        raise InputError(f"{path[:300]}: {cause(error)}") from error
