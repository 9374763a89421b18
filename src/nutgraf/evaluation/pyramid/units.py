"""Reading content units from a DUCView file, a JSON list or plain lines."""

import json
import re
from pathlib import Path

from nutgraf.errors import InputError
from nutgraf.evaluation.pyramid.ducview import read_pyramid
from nutgraf.evaluation.pyramid.scores import Pyramid, Unit
from nutgraf.files import read_lines

_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")


def read_units(path: Path) -> Pyramid:
    """Read a pyramid, or a list of units, from a file of any of these kinds."""
    text = "".join(read_lines(path))
    if text.lstrip().startswith("<"):
        return read_pyramid(path)
    if path.suffix.lower() == ".csv":
        raise InputError(f"{path}: save it as text, one unit a line, with any weight after a tab")
    is_json = re.match(r'\s*(\[\s*["\]{]|\{)', text)
    units = _from_json(path, text) if is_json else _from_lines(path, text)
    if not units:
        raise InputError(f"{path}: holds no content units")
    return Pyramid({str(number): unit for number, unit in enumerate(units, 1)})


def _from_json(path: Path, text: str) -> list[Unit]:
    try:
        listed = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: broken JSON ({error})") from error
    listed = listed.get("units") if isinstance(listed, dict) else listed
    if not isinstance(listed, list) or not all(isinstance(unit, str) for unit in listed):
        raise InputError(f'{path}: the JSON must be a list of strings, or an object with one as "units"')
    return [Unit((unit,), 1) for unit in listed if unit.strip()]


def _from_lines(path: Path, text: str) -> list[Unit]:
    units = []
    for number, line in enumerate(text.split("\n"), 1):
        wording, _, weight = _BULLET.sub("", line.strip()).partition("\t")
        if not re.fullmatch(r"\s*([1-9][0-9]{0,5})?", weight):
            raise InputError(f"{path}, line {number}: only a weight, a whole number, may follow a tab")
        if any(map(str.isalnum, wording)) and not wording.startswith("# "):
            units.append(Unit((wording.strip(),), int(weight or 1)))
    return units
