"""What perception has learnt from the train people's frames."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from coopera.models.base import Floats

FILE = Path(__file__).parents[1] / "fitted" / "perception.npz"


@dataclass(frozen=True, eq=False)
class Weights:
    encoder: str
    """The image encoder, with its commit."""
    heads: dict[str, tuple[list[str], Floats]]
    looks: Floats
    """The directions in the features along which people differ most from each other."""
    same_person: Floats
    """The slope and intercept of a logistic regression on the cosine of two hours along `looks`."""


@cache
def weights() -> Weights:
    with np.load(FILE, allow_pickle=False) as stored:
        heads = {key: (stored[f"{key}.rows"].tolist(), stored[key]) for key in ("room", "furniture", "held")}
        return Weights(str(stored["encoder"]), heads, stored["looks"], stored["same_person"])
