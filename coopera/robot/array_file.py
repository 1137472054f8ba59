"""Stores what was fitted to the train people: a dataclass of arrays, texts and further dataclasses, as an .npz file."""

from __future__ import annotations

import io
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import numpy as np

T = TypeVar("T")


def as_bytes(fit: Any, floats: type[np.floating] = np.float32) -> bytes:
    arrays: dict[str, Any] = {key: a.astype(floats) if a.dtype.kind == "f" else a for key, a in _arrays(fit, "")}
    np.savez_compressed(archive := io.BytesIO(), **arrays)
    return archive.getvalue()


def read_arrays(kind: type[T], file: Path) -> T:
    with np.load(file, allow_pickle=False) as stored:
        return _read(kind, stored, "")


def _arrays(value: Any, key: str) -> Iterator[tuple[str, Any]]:
    if is_dataclass(value):
        for name in get_type_hints(type(value)):
            yield from _arrays(getattr(value, name), f"{key}.{name}")
    else:
        yield key, np.asarray(value)


def _read(kind: Any, stored: Any, key: str) -> Any:
    if is_dataclass(kind) and callable(kind):
        return kind(*(_read(part, stored, f"{key}.{name}") for name, part in get_type_hints(kind).items()))
    array = stored[key]
    if array.dtype.kind == "U":
        return tuple(array.tolist()) if array.ndim else str(array)
    return array.astype(float)[()] if array.dtype.kind == "f" else array
