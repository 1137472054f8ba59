"""Looks at an hour's frames, and gives the chance of each of the home's rooms, pieces of furniture and items."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from coopera.models.base import Floats
from coopera.models.roles import Models
from coopera.robot.perception.impression import Chances, Impression
from coopera.robot.perception.weights import weights
from coopera.robot.pictures import picture
from coopera.robot.policy import HomeView, Observation, report_usage

_UNKNOWN_CLASS = 1e-4  # the chance given to a class that the train people's frames never showed


class Sight:
    def __init__(self, models: Models) -> None:
        self._encoder = models.image_encoder(weights().encoder)

    def see(self, observation: Observation) -> Impression:
        report_usage()
        return perceive(self._encoder.encode(picture(observation.frames)), observation.home).with_hint(observation)


def perceive(features: Floats, home: HomeView) -> Impression:
    """Classify the features, allowing only the rooms, furniture and items that this home has."""
    return Impression(
        room=_classify("room", features, home.rooms),
        furniture=_classify("furniture", features, home.furniture),
        held=_classify("held", features, home.item_classes),
        features=features,
    )


def _classify(head: str, features: Floats, names: Sequence[str]) -> Chances:
    classes, values = weights().heads[head]
    known = dict(zip(classes, softmax(values @ np.append(features, 1)), strict=True))
    chances = np.array([known.get(name, _UNKNOWN_CLASS) for name in names])
    return dict(zip(names, (chances / chances.sum()).tolist(), strict=True))
