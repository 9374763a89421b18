"""The files of the DUCView annotation tool: `.pyr` for a pyramid, `.pan` for a marked summary."""

from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element

import regex

from nutgraf.errors import InputError
from nutgraf.evaluation.markup import children, read_xml
from nutgraf.evaluation.pyramid.scores import Annotation, Pyramid, Unit

_OUTSIDE = "0"  # the id under which DUCView files what matches no unit
_NIST_HEADER = r"(?m)^[ -]*D[\w-]+\.M\.\d+\.[A-Z]\.[A-Z]\b"
_FULLY_MARKED = 0.9  # the share of a summary's words in marked units, when nothing was passed over


def read_pyramid(path: Path) -> Pyramid:
    """Read a `.pyr` file, or the pyramid inside a `.pan` file."""
    return _pyramid(path, read_xml(path))


def read_annotation(path: Path) -> Annotation:
    """Read a `.pan` file."""
    root = read_xml(path)
    pyramid = _pyramid(path, root)
    if not children(root, "annotation"):
        raise InputError(f"{path}: no summary is marked in it; give .pan files, or use pyramid estimate")
    mentions: dict[str, int] = {}
    for unit in children(root, "annotation", "peerscu"):
        if count := len(children(unit, "contributor")):
            uid = unit.get("uid", "")
            if uid != _OUTSIDE and uid not in pyramid.units:
                raise InputError(f"{path}: unit {uid!r} is marked in the summary, but is not in the pyramid")
            mentions[uid] = mentions.get(uid, 0) + count
    outside = 0 if _OUTSIDE in pyramid.units else mentions.pop(_OUTSIDE, 0)
    return Annotation(pyramid, mentions, outside if outside or _is_fully_marked(root) else None)


def _pyramid(path: Path, root: Element) -> Pyramid:
    element = next(iter(children(root, "pyramid")), root)
    units: dict[str, Unit] = {}
    for unit in children(element, "scu"):
        uid = unit.get("uid", "")
        if uid in units:
            raise InputError(f"{path}: two units have the uid {uid!r}")
        contributors = children(unit, "contributor")
        units[uid] = Unit(tuple(each.get("label", "") for each in [unit, *contributors]), len(contributors))
    heaviest = max((unit.weight for unit in units.values()), default=0)
    if not heaviest:
        raise InputError(f"{path}: holds no pyramid, with <scu> and <contributor> elements")
    return Pyramid(units, _count_references(path, element) or heaviest)


def _count_references(path: Path, pyramid: Element) -> int:
    """The references lie in one text, and the file may give the pattern of their headers."""
    text = "\n".join(line.text or "" for line in children(pyramid, "text", "line"))
    stated = "".join(element.text or "" for element in children(pyramid, "startdocumentregex"))
    try:
        headers = [found for found in regex.finditer(stated or _NIST_HEADER, text, timeout=2) if found[0]]
    except (regex.error, TimeoutError) as error:
        raise InputError(f"{path}: its startDocumentRegEx cannot be used ({error})") from error
    return len(headers or regex.findall(_NIST_HEADER, text))


def _is_fully_marked(root: Element) -> bool:
    lines = (line.text or "" for line in children(root, "annotation", "text", "line"))
    marked = (each.get("label", "") for each in children(root, "annotation", "peerscu", "contributor"))
    words, marked_words = (Counter(regex.findall(r"\w+", " ".join(texts))) for texts in (lines, marked))
    return (words & marked_words).total() >= _FULLY_MARKED * words.total()
