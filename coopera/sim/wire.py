"""Sends pickled messages between the benchmark's process and the engine process that it started."""

from __future__ import annotations

import pickle
from typing import IO, Any

import numpy as np


class _Pickler(pickle.Pickler):
    """Pickles arrays as raw bytes. The two sides may have different major versions of numpy, whose pickles differ."""

    def reducer_override(self, obj: Any) -> Any:
        if isinstance(obj, np.ndarray):
            return _array, (obj.tobytes(), obj.dtype.str, obj.shape)
        if isinstance(obj, np.generic):
            return type(obj.item()), (obj.item(),)
        return NotImplemented


def _array(content: bytes, dtype: str, shape: tuple[int, ...]) -> Any:
    return np.frombuffer(content, dtype).reshape(shape).copy()


def send(pipe: IO[bytes], message: object) -> None:
    _Pickler(pipe, protocol=4).dump(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    return pickle.load(pipe)
