"""Weighs a person's earlier hours by how likely this one is to repeat them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from coopera.clock import is_weekend, part_of_day
from coopera.models.base import Floats
from coopera.robot.method.fitted import Chances, Table
from coopera.robot.method.memory import Experience
from coopera.robot.method.perception import Impression

REMEMBERED = 260
"""The latest hours of a person that are searched, so that an hour's cost stops growing."""
CUES = ("any", "held", "place", "looks", "activity", "same hour", "same part of day", "hours apart")
_USUAL_COSINE, _SAME_VIEW = 0.85, 0.995
_SAME_VIEW_ODDS = 50
"""No view comes twice among the train people's hours, so this cannot be fitted to them."""
_A_DAY_OLDER = 0.8

Recalled = list[tuple[Experience, float]]
"""Hours and their shares of the vote. What is left of 1 is the strangers'."""


def recall(weights: Table, past: Sequence[Experience], seen: Impression, cued: Floats, theirs: Floats) -> Recalled:
    """`theirs` is each hour's chance of being this person's."""
    odds = np.exp(cued @ weights.values[0]) * theirs
    odds *= [_SAME_VIEW_ODDS if _cosine(then, seen) >= _SAME_VIEW else 1 for then in past]
    return list(zip(past, (odds / (odds.sum() + 1)).tolist(), strict=True))


def favouring_recent(recalled: Recalled) -> Recalled:
    """Move each activity's share towards its latest days. It keeps its total, so a rare one is not forgotten."""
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
    """Return the latest hour with this very view, whose feedback has said what it shows."""
    return next((then for then in reversed(past) if _cosine(then, seen) >= _SAME_VIEW), None)


def vote(own: Sequence[tuple[Sequence[str], float]], strangers: Chances) -> Chances:
    """Give each recalled hour's share to the things that it had, and the rest to the strangers' chances."""
    rest = 1 - sum(share for _, share in own)
    chances = defaultdict(float, {name: rest * chance for name, chance in strangers.items()})
    for names, share in own:
        for name in names:
            chances[name] += share
    return dict(chances)


def _cosine(then: Experience, seen: Impression) -> float:
    features = then.vector
    return float(features @ seen.features) if len(features) == len(seen.features) > 0 else _USUAL_COSINE
