"""Controls that need no model."""

from __future__ import annotations

import random
from collections import Counter, defaultdict

import cv2
import numpy as np
from numpy.typing import NDArray

from coopera.robot.policy import Episode, Feedback, HourFeedback, Observation, Offer, Policy

_WEIGHTS = {0: 2, -1: 1, 1: 1}  # by the number of hours between then and now
_THUMBNAIL = (16, 16)


def _needs(hour: HourFeedback) -> list[Offer]:
    return [Offer(task.item, task.target) for task in hour.tasks if task.needed]


class Idle(Policy):
    def act(self, observation: Observation) -> list[Offer]:
        return []


class Random(Policy):
    """Offers random item classes of the home, as many as an hour can need."""

    def start(self, episode: Episode) -> None:
        self._episode = episode

    def act(self, observation: Observation) -> list[Offer]:
        # Each person gets their own draws, because shared luck would make an interval over people too narrow.
        rng = random.Random(f"{self._episode.seed} {observation.human_id} {observation.day} {observation.hour}")
        home = observation.home
        target = rng.choice(home.surfaces) if self._episode.type == 1 else None
        count = min(self._episode.max_offers - 1, len(home.item_classes))
        return [Offer(item, target) for item in rng.sample(home.item_classes, count)]


class Yesterday(Policy):
    """Offers what this human needed at this hour on their most recent day."""

    def start(self, episode: Episode) -> None:
        self._latest: dict[tuple[str, int], list[Offer]] = {}

    def act(self, observation: Observation) -> list[Offer]:
        return self._latest.get((observation.human_id, observation.hour), [])

    def learn(self, feedback: Feedback) -> None:
        self._latest |= {(feedback.human_id, hour.hour): _needs(hour) for hour in feedback.hours}


class Habit(Policy):
    """Offers what this human most often needed around this time. The same hour counts double."""

    def start(self, episode: Episode) -> None:
        self._most = episode.max_offers - 1
        self._counts: defaultdict[tuple[str, int], Counter[Offer]] = defaultdict(Counter)

    def act(self, observation: Observation) -> list[Offer]:
        return [offer for offer, _ in self._counts[observation.human_id, observation.hour].most_common(self._most)]

    def learn(self, feedback: Feedback) -> None:
        for hour in feedback.hours:
            for offset, weight in _WEIGHTS.items():
                self._counts[feedback.human_id, hour.hour + offset].update(dict.fromkeys(_needs(hour), weight))


def _thumbnail(frames: NDArray[np.uint8]) -> NDArray[np.float64]:
    """Shrink the middle of the frames, where Fetch keeps the human, to one tiny image."""
    height, width = frames.shape[1:3]
    middles = frames[:, height // 4 : -height // 4, width // 2 - height // 4 : width // 2 + height // 4]
    return np.mean([cv2.resize(middle, _THUMBNAIL, interpolation=cv2.INTER_AREA) for middle in middles], axis=0).round()


class Lookalike(Policy):
    """Offers what this human needed in the earlier hour whose frames were nearest to these, pixel by pixel."""

    def start(self, episode: Episode) -> None:
        self._today: dict[int, NDArray[np.float64]] = {}
        self._past: defaultdict[str, list[tuple[NDArray[np.float64], list[Offer]]]] = defaultdict(list)

    def act(self, observation: Observation) -> list[Offer]:
        seen = self._today[observation.hour] = _thumbnail(observation.frames)
        past = self._past[observation.human_id][::-1]  # newest first, so that the newest wins a tie
        return min(past, key=lambda then: np.mean((seen - then[0]) ** 2))[1] if past else []

    def learn(self, feedback: Feedback) -> None:
        self._past[feedback.human_id] += [(self._today.pop(hour.hour), _needs(hour)) for hour in feedback.hours]
