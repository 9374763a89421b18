"""Models on disk: safetensors, with a JSON header that gives the kind of file and its format's version."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from nutgraf.errors import InputError
from nutgraf.files import cause, written_whole
from nutgraf.neural.model import Model
from nutgraf.neural.network import Extractor
from nutgraf.neural.sizes import Sizes

FORMAT_VERSION = 1


def write_tensors(path: Path, kind: str, header: Mapping[str, Any], tensors: Mapping[str, Tensor]) -> None:
    """Write a file whole or not at all."""
    described = json.dumps({"kind": kind, "version": FORMAT_VERSION, **header}, separators=(",", ":"))
    data = save({name: each.cpu().contiguous() for name, each in tensors.items()}, {"nutgraf": described})
    with written_whole(path) as scratch:
        scratch.write_bytes(data)


@contextmanager
def read_tensors(path: Path, kind: str) -> Iterator[tuple[dict[str, Any], dict[str, Tensor]]]:
    """Give a file's header and tensors. If the block finds that they do not fit, the file is blamed."""
    try:
        path.open("rb").close()  # safetensors does not say why it cannot open a file
        with safe_open(path, "pt") as file:
            header = json.loads(file.metadata()["nutgraf"])
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        if header["version"] > FORMAT_VERSION:
            raise InputError(
                f"{path}: a {kind} of format {header['version']}, from a later nutgraf than this"
            )
        if header["kind"] != kind:
            raise ValueError(header["kind"])
        yield header, tensors
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{path}: {cause(error)}") from error
    except (SafetensorError, ValueError, KeyError, TypeError, RuntimeError) as error:
        raise InputError(f"{path}: not a {kind} from `nutgraf train neural`, or a damaged one") from error


def save_model(path: Path, model: Model) -> None:
    """Write the model, in half precision."""
    header = {"sizes": asdict(model.network.sizes), "languages": model.languages, "words": model.words}
    write_tensors(path, "model", header, {k: v.half() for k, v in model.network.state_dict().items()})


def read_model(path: Path) -> Model:
    """Read what `save_model` wrote."""
    with read_tensors(path, "model") as (header, tensors):
        with torch.device("meta"):  # no memory is taken on the header's word alone
            network = Extractor(Sizes(**header["sizes"]), len(header["words"]))
        if not all(each.isfinite().all() for each in tensors.values()):
            raise ValueError("weights that are not numbers")
        network.load_state_dict({name: each.float() for name, each in tensors.items()}, assign=True)
        return Model(network, list(map(str, header["words"])), list(map(str, header["languages"])))


def load_model(path: Path) -> Model:
    """As `read_model`, but shared between calls for as long as the file is unchanged."""
    status = path.stat() if path.is_file() else None
    return _remembered(path.absolute(), status.st_mtime_ns, status.st_size) if status else read_model(path)


@lru_cache(maxsize=2)
def _remembered(path: Path, _modified: int, _size: int) -> Model:
    return read_model(path)
