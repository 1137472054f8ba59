"""Weighs a person's earlier hours by how likely the current hour is to repeat each of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from coopera.clock import is_weekend, part_of_day
from coopera.models.base import Floats
from coopera.robot.method.fitted import Chances, NamedMatrix
from coopera.robot.method.memory import Experience
from coopera.robot.perception.impression import Impression

REMEMBERED = 260
"""How many of a person's latest hours are searched. The limit keeps the time for an hour from growing."""
CUES = ("any", "held", "place", "looks", "activity", "same hour", "same part of day", "hours apart")
_USUAL_COSINE = 0.85  # between the features of two unrelated hours
_SAME_VIEW = 0.995  # from this cosine on, two hours show the very same view
_SAME_VIEW_ODDS = 50
"""The factor on the odds of an hour with the very same view. It is not fitted: the train people have no such hours."""
_A_DAY_OLDER = 0.8
"""An hour's weight is multiplied by this for each day that it is older than the latest hour of its activity."""

Recalled = list[tuple[Experience, float]]
"""Earlier hours with their weights. Any weight that they do not take goes to the average of the train people."""


def recall(
    weights: NamedMatrix, past: Sequence[Experience], seen: Impression, cued: Floats, theirs: Floats
) -> Recalled:
    """Weigh each earlier hour by its cues. `theirs` has each hour's chance of showing the person who is seen now."""
    odds = np.exp(cued @ weights.values[0]) * theirs
    odds *= [_SAME_VIEW_ODDS if _cosine(then, seen) >= _SAME_VIEW else 1 for then in past]
    return list(zip(past, (odds / (odds.sum() + 1)).tolist(), strict=True))


def favouring_recent(recalled: Recalled) -> Recalled:
    """Within each activity, move weight towards the latest days.

    Each activity keeps its total weight, so one that is rarely done is not forgotten.
    """
    latest = {then.activity: then.day for then, _ in recalled}
    before, after = defaultdict[str, float](float), defaultdict[str, float](float)
    faded = [(then, share * _A_DAY_OLDER ** (latest[then.activity] - then.day)) for then, share in recalled]
    for (then, share), (_, less) in zip(recalled, faded, strict=True):
        before[then.activity] += share
        after[then.activity] += less
    return [(then, less and less * before[then.activity] / after[then.activity]) for then, less in faded]


def cues(past: Sequence[Experience], seen: Impression, expected: Chances, day: int, hour: int) -> Floats:
    """Return a row of `CUES` for each earlier hour."""
    rows = []
    for then in past:
        sight, clock, cosine = then.thought.sight, then.thought.hour, _cosine(then, seen)
        rows.append(
            [
                1,
                seen.held.get(then.held, 0),
                sight.target == seen.target if seen.target else seen.furniture.get(sight.furniture, 0),
                np.log((1 - _USUAL_COSINE) / (1 - min(cosine, _SAME_VIEW))),
                np.log(expected.get(then.activity, 0) + 0.01),
                clock == hour and is_weekend(then.day) == is_weekend(day),
                part_of_day(clock) == part_of_day(hour),
                abs(clock - hour) / 12,
            ]
        )
    return np.array(rows, float).reshape(len(past), len(CUES))


def seen_before(past: Sequence[Experience], seen: Impression) -> Experience | None:
    """Return the latest hour that had the very same view. Its feedback has told the robot what that view shows."""
    return next((then for then in reversed(past) if _cosine(then, seen) >= _SAME_VIEW), None)


def vote(own: Sequence[tuple[Sequence[str], float]], strangers: Chances) -> Chances:
    """Give each recalled hour's weight to the things in it, and the remaining weight to the train people's chances."""
    rest = 1 - sum(share for _, share in own)
    chances = defaultdict(float, {name: rest * chance for name, chance in strangers.items()})
    for names, share in own:
        for name in names:
            chances[name] += share
    return dict(chances)


def _cosine(then: Experience, seen: Impression) -> float:
    return float(then.vector @ seen.features) if len(seen.features) else _USUAL_COSINE  # `blind` has no features
