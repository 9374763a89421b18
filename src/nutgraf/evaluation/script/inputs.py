"""The script's config files, file lists and summary formats."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from nutgraf.errors import InputError
from nutgraf.evaluation.markup import children, read_xml
from nutgraf.files import cause

_SENTENCE_LINES = {
    "SPL": re.compile(r"(.+)"),
    "SEE": re.compile(
        r'<a (?:size="[0-9]+" )?name="[0-9]+">\[[0-9]+\]</a>\s+<a href="#[0-9]+" id=[0-9]+>([^<]+)', re.ASCII
    ),
    "ISI": re.compile(r'<S SNTNO="[0-9a-z,]+">([^<]+)</S>'),
}


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Systems' summaries of one topic (peers), with its references (models). Values are paths."""

    id: str
    format: str
    peers: Mapping[str, str]
    models: tuple[str, ...]


def read_config(path: str) -> list[Evaluation]:
    """Read an XML config."""
    evaluations = [_evaluation(path, element) for element in read_xml(Path(path)).iter() if _is_eval(element)]
    if not evaluations:
        raise InputError(f"{path}: holds no <EVAL>")
    ids = set()
    for evaluation in evaluations:
        if evaluation.id in ids:
            raise InputError(f"{path}: two <EVAL>s have the ID {evaluation.id!r}")
        ids.add(evaluation.id)
    return evaluations


def read_list(path: str, text_format: str, system: str) -> list[Evaluation]:
    """Read a `-z` list: on each line a peer's path, then its models'."""
    known_format = _format(f"-z {text_format}", text_format)
    evaluations: list[Evaluation] = []
    for number, line in enumerate(_read(path).split(b"\n"), 1):
        if line.strip() and not line.startswith(b"#"):
            peer, *models = map(os.fsdecode, line.split())
            if not models:
                raise InputError(f"{path}, line {number}: name a summary, then its references")
            evaluations.append(
                Evaluation(str(len(evaluations) + 1), known_format, {system: peer}, tuple(models))
            )
    if not evaluations:
        raise InputError(f"{path}: lists no files")
    return evaluations


def read_sentences(path: str, text_format: str) -> list[str]:
    """The sentences of a summary. The script never decodes, so here each character stands for a byte."""
    lines = (line.decode("latin-1") for line in io.BytesIO(_read(path)))
    return [found[1] for line in lines if (found := _SENTENCE_LINES[text_format].match(line))]


def _is_eval(element: Element) -> bool:
    return element.tag.lower() == "eval"


def _evaluation(path: str, element: Element) -> Evaluation:
    where = f"{path}, <EVAL ID={element.get('ID', '')!r}>"

    def last(name: str) -> Element:
        if not (found := children(element, name)):
            raise InputError(f"{where}: no <{name.upper()}>")
        return found[-1]

    def paths(root: str, group: str, item: str) -> list[tuple[str, str]]:
        folder = (last(root).text or "").strip()
        items = children(element, group, item)
        return [(item.get("ID", ""), f"{folder}/{(item.text or '').strip()}") for item in items]

    models = tuple(model for _, model in paths("model-root", "models", "m"))
    if not models:
        raise InputError(f"{where}: no <M> inside <MODELS>")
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
