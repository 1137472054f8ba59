"""Looks at an hour's frames, and gives the chance of each room, piece of furniture, held item and activity."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coopera.models.base import Floats
from coopera.models.roles import Models
from coopera.robot.perception.impression import Chances, Impression
from coopera.robot.perception.naming import Question, captions
from coopera.robot.perception.views import hands_view, joined, scene_view, separated
from coopera.robot.perception.weights import weights
from coopera.robot.policy import HomeView, Observation, report_usage


class Sight:
    """A policy's eyes. The encoder is loaded only for an image or a name that is not in the disk cache."""

    def __init__(self, models: Models) -> None:
        self._weights = weights()
        self._encoder = models.image_encoder(self._weights.encoder)
        self._latest: tuple[Observation, Impression] | None = None

    def see(self, observation: Observation) -> Impression:
        """Read the five frames, and in type 1 the hint as well. An hour's later observations cost nothing."""
        if self._latest is None or not _show_the_same(self._latest[0], observation):
            self._latest = observation, self._look(observation)
        return self._latest[1].with_hint(observation)

    def impression(self, features: Floats, home: HomeView) -> Impression:
        """Give chances to the rooms, furniture and items that this home has."""
        return Impression(
            room=self._chances("room", features, home.rooms),
            furniture=self._chances("furniture", features, home.furniture),
            held=self._chances("held", features, home.item_classes),
            features=features,
        )

    def activities(self, features: Floats, texts: Sequence[str]) -> Chances:
        """Give chances to activities or intentions, such as "watch a film", from an impression's features alone."""
        return self._chances("activity", features, list(dict.fromkeys(texts)))

    def _look(self, observation: Observation) -> Impression:
        views = [scene_view(*observation.frames[:3]), *map(hands_view, observation.frames[3:])]
        report_usage(calls=len(views))
        scene, *hands = map(self._encoder.encode, views)
        return self.impression(joined(scene, np.array(hands)), observation.home)

    def _chances(self, question: Question, features: Floats, names: Sequence[str]) -> Chances:
        if not names:
            return {}
        texts, shipped = captions(question, names), self._weights.texts
        new = [text for text in texts if text not in shipped]
        vectors = shipped | dict(zip(new, self._encoder.embed(new), strict=True)) if new else shipped
        embedded = np.array([vectors[text] for text in texts])
        chances = self._weights.chances(question, separated(features[None]), names, embedded)
        return dict(zip(names, chances[0].tolist(), strict=True))


def _show_the_same(first: Observation, second: Observation) -> bool:
    same_hour = (first.day, first.hour, first.home) == (second.day, second.hour, second.home)
    return same_hour and (first.frames is second.frames or np.array_equal(first.frames, second.frames))
