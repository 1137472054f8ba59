"""Gives a person who rises, turns, walks and sits down the footsteps for it, on the same path and in the same time."""

from __future__ import annotations

import math

import numpy as np

from coopera.home.geometry import Array
from coopera.sim import posture as p

_STEP, _SWING = 5, 4
"""The ticks from one footfall to the next, and those for which a foot is in the air."""
_SHORTEST_STEP = 0.07
_TICKS_TO_TURN, _TICKS_TO_LEAN = 2.2, 1.3


def with_footsteps(gliding: Array) -> Array:
    """Take the moments of someone who glides from one rest to another, and return them with steps and swinging arms."""
    moments = gliding.copy()
    moments[:, p.YAW] = _spread(np.unwrap(gliding[:, p.YAW]), _TICKS_TO_TURN)
    end = len(moments) - 1
    for side, last in zip(p.SIDES, (end, max(end - _STEP, end // 2))):
        under = gliding[:, p.FEET[side]]
        stepping = _stepping(p.from_root(moments, under), last)
        on_the_floor = np.clip(1.2 - (under[:, 2:] - p.ANKLE) / 0.1, 0, 1)  # Feet glide on to a bed.
        moments[:, p.FEET[side]] += on_the_floor * (p.to_root(moments, stepping) - under)
    above_feet = gliding[:, p.HIP_HEIGHT] - gliding[:, p.FEET["left"].start + 2] + p.ANKLE
    risen = np.clip((above_feet - 0.6) / (p.STANDING_HIP - 0.6), 0, 1)
    stride = risen * (moments[:, p.FEET["left"].start] - moments[:, p.FEET["right"].start])
    moments[:, p.HIP_HEIGHT] -= 0.11 * stride**2
    # To get up or sit down, people bring their weight over their feet.
    lean = 0.75 * _spread(np.sin(math.pi * risen**0.5), _TICKS_TO_LEAN)
    moments[:, p.LEAN] += lean
    for side, sign in p.SIDES.items():
        swing = -0.34 * sign * stride
        moments[:, p.HANDS[side]] += np.outer(swing + 0.3 * lean, (1, 0, 0)) + np.outer(swing**2, (0, 0, 1.3))
    return moments


def _spread(values: Array, ticks: float) -> Array:
    """Spread each change over the ticks before and after it. The first and the last value stay as they are."""
    from scipy.ndimage import gaussian_filter1d

    padded = np.pad(values, len(values) - 1, mode="reflect", reflect_type="odd")
    return np.asarray(gaussian_filter1d(padded, ticks)[len(values) - 1 : 2 * len(values) - 1])


def _stepping(under: Array, last: int) -> Array:
    """Return where a foot is at each tick, given the point under the body at which it would stand.

    It lands where the body will pass over it. Its last footfall, at the tick `last`, is where it stays.
    """
    feet = np.tile(under[0], (len(under), 1))
    for landing in sorted(range(last, 0, -2 * _STEP)):
        lifting, is_last = max(landing - min(_SWING, len(under) // 2), 0), landing + 2 * _STEP > last
        way = under[-1 if is_last else landing + _STEP - _SWING // 2] - feet[lifting]
        if (length := math.hypot(*way[:2].tolist())) > _SHORTEST_STEP or is_last:
            shares = np.clip((np.arange(len(under)) - lifting) / (landing - lifting), 0, 1)
            feet += np.outer(p.ease(shares), way)
            feet[:, 2] += min(0.07, 0.3 * length) * np.sin(math.pi * shares**0.7)
    return feet
