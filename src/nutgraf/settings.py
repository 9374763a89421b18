"""A method's own parameters, as `--set` and `settings=` give them."""

import math
from collections.abc import Mapping
from typing import Any, TypeVar

from nutgraf.errors import InputError

T = TypeVar("T")

_SWITCH = {
    "1": True,
    "true": True,
    "yes": True,
    "on": True,
    "0": False,
    "false": False,
    "no": False,
    "off": False,
}


def parse_settings(kind: type[T], given: Mapping[str, object]) -> T:
    """Build the dataclass `kind` from names and values, each read as the type of its default."""
    defaults = {name: getattr(kind(), name) for name in kind.__dataclass_fields__}  # type: ignore[attr-defined]
    values = {}
    for name, value in given.items():
        if (key := name.replace("-", "_")) not in defaults:
            raise InputError(f"unknown setting {name!r}; this method has: {', '.join(defaults) or 'none'}")
        try:
            values[key] = _read(str(value), defaults[key])
        except (KeyError, ValueError):
            raise InputError(f"setting {name}: {value!r} is not a value like {defaults[key]!r}") from None
    return kind(**values)


def _read(value: str, default: object) -> Any:
    if isinstance(default, bool):
        return _SWITCH[value.lower()]
    if isinstance(default, float) and not math.isfinite(float(value)):
        raise ValueError(value)
    return type(default)(value)  # type: ignore[call-arg]
