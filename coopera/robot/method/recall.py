"""Finds the earlier hours that are most like this one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from coopera.models.base import Embedder, Floats
from coopera.robot.method.memory import Experience, Precedent

_THUMBNAIL = (16, 16)
_RECALLED = 3
# Distances are on the scale of `unlikeness`.
_ANOTHER_PLACE = 0.15
_AN_HOUR, _OTHER_WORDS, _ANOTHER_INTENTION = 0.001, 0.1, 0.3
_NEARLY_AS_GOOD = 0.025
_TRUST, _TRUST_FADES = 0.9, 0.12


@dataclass(frozen=True)
class RecallQuery:
    hour: int
    scene: str
    thumbnail: str
    intention: str = ""
    """The true one, for the privileged policy that is told it."""


def thumbnail(frames: NDArray[np.uint8]) -> str:
    """Shrink the middle of the frames, where Fetch keeps the human, to one tiny image in hexadecimal."""
    height, width = frames.shape[1:3]
    middles = frames[:, height // 4 : -height // 4, width // 2 - height // 4 : width // 2 + height // 4]
    small = [cv2.resize(middle, _THUMBNAIL, interpolation=cv2.INTER_AREA) for middle in middles]
    return np.mean(small, axis=0).round().astype(np.uint8).tobytes().hex() if small else ""


def thumbnail_distances(one: str, others: Sequence[str]) -> Floats:
    """Return how far each thumbnail is from `one`: the root mean square of the difference, from 0 to 1."""
    first, *rest = (np.frombuffer(bytes.fromhex(text), np.uint8) / 255 for text in (one, *others))
    return np.array([np.sqrt(np.mean((first - o) ** 2)) if len(first) and len(o) else 0.0 for o in rest])


def recall(embedder: Embedder, past: Sequence[Experience], cue: RecallQuery) -> tuple[Precedent, ...]:
    """Return the nearest hour and those nearly as near, the best last. Of equals, the later is the better."""
    if not past:
        return ()

    def apart(text: str, others: list[str]) -> Floats:
        vectors = embedder.embed([text, *others])
        return 1 - vectors[1:] @ vectors[0]

    # Beyond the same place, pixels say nothing of what a person is doing, and the words and the clock decide.
    distances = np.minimum(thumbnail_distances(cue.thumbnail, [e.thumbnail for e in past]), _ANOTHER_PLACE)
    distances += _OTHER_WORDS * apart(cue.scene, [e.thought.sight.in_words() for e in past])
    distances += _AN_HOUR * np.array([abs(e.thought.hour - cue.hour) for e in past])
    if cue.intention:
        distances += _ANOTHER_INTENTION * apart(cue.intention, [e.truth.intention for e in past])
    nearest = np.argsort(-distances.round(4), kind="stable")[-_RECALLED:]
    nearest = nearest[distances[nearest] <= distances.min() + _NEARLY_AS_GOOD]
    weights = _TRUST * np.exp(-distances.min() / _TRUST_FADES) * softmax(-distances[nearest] / _NEARLY_AS_GOOD)
    return tuple(past[index].precedent(round(weight, 3)) for index, weight in zip(nearest, weights, strict=True))
