"""What perception has learnt from the train people's frames. scripts/recording/fit_perception.py writes the file."""

from __future__ import annotations

import io
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from coopera.models.base import Floats
from coopera.robot.perception.naming import QUESTIONS, Namer, Question

FILE = Path(__file__).parents[1] / "fitted" / "perception.npz"


@dataclass(frozen=True, eq=False)
class Weights:
    encoder: str
    """The image encoder, with its commit."""
    namers: dict[Question, Namer]
    texts: dict[str, Floats]
    """The embedded captions of the shipped names, so that a shipped home never needs the text tower."""
    looks: Floats
    """The directions in the scene's features along which people differ most from each other."""
    same_person: Floats
    """The slope and intercept of a logistic regression on the cosine of two hours along `looks`."""

    def as_bytes(self) -> bytes:
        arrays: dict[str, Any] = {"encoder": self.encoder, "looks": self.looks, "same_person": self.same_person}
        arrays |= {"captions": list(self.texts), "texts": np.array(list(self.texts.values()))}
        for question, namer in self.namers.items():
            arrays |= {f"{question}.{name}": array for name, array in vars(namer).items()}
        halved = {name: _with_floats(np.asarray(array), np.float16) for name, array in arrays.items()}
        np.savez_compressed(archive := io.BytesIO(), **halved)
        return archive.getvalue()


@cache
def weights(file: Path = FILE) -> Weights:
    with np.load(file, allow_pickle=False) as stored:
        arrays = {name: _with_floats(array, np.float64) for name, array in stored.items()}
    namers = {question: Namer(*(arrays[f"{question}.{f.name}"] for f in fields(Namer))) for question in QUESTIONS}
    texts = dict(zip(arrays["captions"].tolist(), arrays["texts"], strict=True))
    return Weights(str(arrays["encoder"]), namers, texts, arrays["looks"], arrays["same_person"])


def _with_floats(array: Any, kind: type) -> Any:
    return array.astype(kind) if array.dtype.kind == "f" else array
