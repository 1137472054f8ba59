"""How alike two actions are, and two scenarios: the kernels by which a person's examples carry over."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from coopera.models.base import Embedder, Floats
from coopera.preference.dataset import Scenario
from coopera.sim.engine import Image

_WORD = re.compile(r"\w+")


class Likeness:
    """Each method compares all of some scenarios, or their actions in order, with each other."""

    def __init__(self, embedder: Embedder, pixels: Callable[[Scenario], Image]) -> None:
        self._embed, self._pixels = embedder.embed, pixels
        self._manners, self._colours = cache(self._embed_manners), cache(self._measure_colours)

    def of_actions(self, scenarios: Sequence[Scenario]) -> Floats:
        manners = np.concatenate([self._manners(scenario) for scenario in scenarios])
        return manners @ manners.T

    def of_descriptions(self, scenarios: Sequence[Scenario]) -> Floats:
        return _nearness(self._embed([scenario.description for scenario in scenarios]))

    def of_images(self, scenarios: Sequence[Scenario]) -> Floats:
        """Compare light and colour, which takes no model. A scenario without an image is like no other."""
        likeness, pictured = np.zeros((len(scenarios),) * 2), [n for n, one in enumerate(scenarios) if one.image]
        if pictured:
            likeness[np.ix_(pictured, pictured)] = _nearness(np.array([self._colours(scenarios[n]) for n in pictured]))
        return likeness

    def _embed_manners(self, scenario: Scenario) -> Floats:
        """Drop the description's words, or "ask about the tea" would be nearer "bring the tea" than "ask first"."""
        said = set(_WORD.findall(scenario.description.casefold()))
        own = [[word for word in _WORD.findall(action.casefold()) if word not in said] for action in scenario.actions]
        vectors = self._embed([" ".join(words) or action for words, action in zip(own, scenario.actions, strict=True)])
        return vectors - vectors.mean(axis=0)

    def _measure_colours(self, scenario: Scenario) -> Floats:
        colours = cv2.cvtColor(self._pixels(scenario), cv2.COLOR_RGB2LAB)[::8, ::8].reshape(-1, 3)
        return np.percentile(colours, [10, 50, 90], axis=0).ravel()


def _nearness(vectors: Floats) -> Floats:
    """Return a Gaussian kernel, as wide as the vectors lie apart."""
    distances = cdist(vectors, vectors, "sqeuclidean")
    return np.exp(-distances / (distances.mean() or 1))
