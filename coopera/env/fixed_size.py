"""Replaces text by arrays of fixed size, for reinforcement learning libraries. docs/training.md lists the keys."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import Any, SupportsFloat

import cv2
import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.env.spaces import MAX_CANDIDATES, EnvObservation, to_observation
from coopera.errors import InputError
from coopera.home.catalogue import catalogue
from coopera.robot.policy import Feedback, Observation, Offer
from coopera.sim.engine import FRAMES

Arrays = dict[str, NDArray[Any]]
_HOURS = LAST_HOUR - FIRST_HOUR + 1


def _zeros(*shape: int) -> NDArray[np.float32]:
    return np.zeros(shape, np.float32)


class Encoding:
    """Turns observations into arrays, and bits into offers. `FixedSize` uses it in training, and a policy afterwards.

    It keeps a tally of the feedback and adds it to each observation. An agent is not shown `info`, so it would
    have no other way to learn about the person.
    """

    def __init__(self, type: int = 2, *, frame_size: tuple[int, int] | None = None, edition: int = 1) -> None:
        """`frame_size` is the height and width to which the frames are shrunk. Without it they are left out."""
        self._catalogue, self._frame_size, self._moves = catalogue(edition), frame_size, type == 1
        self.items = tuple(sorted(self._catalogue.items))
        surfaces = sorted(name for name, piece in self._catalogue.furniture.items() if piece.surface)
        targets: list[str | None] = [*surfaces] if self._moves else [None]
        self.choices = tuple(Offer(item, target) for item in self.items for target in targets)
        """The offer that each bit of an action stands for."""
        self._item_index = {item: index for index, item in enumerate(self.items)}
        self._choice_index = {(offer.item, offer.target): index for index, offer in enumerate(self.choices)}
        sizes = {"day": 1, "hour": _HOURS, "in_home": len(self.items)}
        sizes |= dict.fromkeys(("needed", "needed_at_this_hour"), len(self.choices))
        sizes |= {"hint": len(self.items)} if self._moves else {}
        boxes: dict[str, spaces.Space[Any]] = {
            key: spaces.Box(0, 1, (size,), np.float32) for key, size in sizes.items()
        }
        boxes |= {"frames": spaces.Box(0, 255, (3 * FRAMES, *frame_size), np.uint8)} if frame_size else {}
        self.observation_space: spaces.Space[Any] = spaces.Dict(boxes)
        self.action_space = spaces.MultiBinary(len(self.choices))
        self.forget()

    def forget(self) -> None:
        """Clear the tally, for a new episode."""
        # For each person and hour of the day: how often it had feedback, and how often each choice was needed in it.
        self._told: dict[str, NDArray[np.float32]] = defaultdict(partial(_zeros, _HOURS))
        self._needed: dict[str, NDArray[np.float32]] = defaultdict(partial(_zeros, _HOURS, len(self.choices)))

    def learn(self, feedback: Feedback) -> None:
        """Add the needs that the feedback reveals to the tally."""
        for hour in feedback.hours:
            needs = {self._choice_index.get((task.item, task.target)) for task in hour.tasks if task.needed}
            self._needed[feedback.human_id][hour.hour - FIRST_HOUR, [n for n in needs if n is not None]] += 1
            self._told[feedback.human_id][hour.hour - FIRST_HOUR] += 1

    def arrays(self, observation: Observation) -> Arrays:
        """Encode an observation, together with the tally for its person."""
        told, needed = self._told[observation.human_id], self._needed[observation.human_id]
        hour = observation.hour - FIRST_HOUR
        arrays: Arrays = {
            "day": np.array([1 - 1 / observation.day], np.float32),
            "hour": (np.arange(_HOURS) == hour).astype(np.float32),
            "in_home": self._bits(observation.home.item_classes),
            "needed": needed.sum(axis=0) / max(told.sum(), 1),
            "needed_at_this_hour": needed[hour] / max(told[hour], 1),
        }
        if self._moves:
            arrays["hint"] = self._bits(self._catalogue.named_in(observation.hint)[0])
        if self._frame_size:
            if not len(observation.frames):
                raise InputError("This encoding has a frame_size, and the observation has no frames.")
            small = [
                cv2.resize(frame, self._frame_size[::-1], interpolation=cv2.INTER_AREA) for frame in observation.frames
            ]
            arrays["frames"] = np.concatenate([frame.transpose(2, 0, 1) for frame in small])
        return arrays

    def offers(self, action: ArrayLike) -> list[Offer]:
        """Return the offer for each bit that is set, in the order of `choices`."""
        bits = np.asarray(action)
        if bits.shape != (len(self.choices),) or not ((bits == 0) | (bits == 1)).all():
            raise InputError(f"An action is {len(self.choices)} values, each 0 or 1, not {repr(action)[:80]}.")
        return [self.choices[index] for index in np.flatnonzero(bits)[:MAX_CANDIDATES].tolist()]

    def _bits(self, items: Iterable[str]) -> NDArray[np.float32]:
        bits = np.zeros(len(self.items), np.float32)
        bits[[self._item_index[item] for item in items if item in self._item_index]] = 1
        return bits


class FixedSize(gymnasium.Wrapper[Arrays, Any, EnvObservation, Any], gymnasium.utils.RecordConstructorArgs):
    """Gives the env a Dict of Boxes as its observation, and a MultiBinary action with a bit for each possible offer."""

    def __init__(self, env: gymnasium.Env[EnvObservation, Any], frame_size: tuple[int, int] = (96, 128)) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self, frame_size=frame_size)
        super().__init__(env)
        settings, (height, width) = env.get_wrapper_attr("settings"), frame_size
        size = (height, width) if settings.frames else None
        self.encoding = Encoding(settings.type, frame_size=size, edition=settings.edition)
        self.observation_space, self.action_space = self.encoding.observation_space, self.encoding.action_space

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        observation, info = self.env.reset(seed=seed, options=options)
        self.encoding.forget()
        return self.encoding.arrays(to_observation(observation)), {**info, "human_id": observation["human_id"]}

    def step(self, action: ArrayLike) -> tuple[Arrays, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(self.encoding.offers(action))
        if "feedback" in info:
            self.encoding.learn(info["feedback"])
        return self.encoding.arrays(to_observation(observation)), reward, terminated, truncated, info
