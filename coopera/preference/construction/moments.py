"""The scenarios of edition 1's set: recorded hours, of which a description may leave a part to the image."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from coopera.clock import spoken
from coopera.human.plans import HourPlan
from coopera.human.profile import human_ids
from coopera.human.recorded import recorded_days
from coopera.human.repertoire import repertoire
from coopera.preference.construction.recipe import EDITION, recipe
from coopera.preference.dataset import Scenario, Split
from coopera.seeds import derive_seed, digest

DESCRIPTIONS = {
    "nothing": "At {time} someone wants to {intention}, but lacks the {item}.",
    "time": "Someone wants to {intention}, but lacks the {item}.",
    "activity": "At {time} someone lacks the {item}.",
}
"""By what only the image shows."""
_HOURS = {"daytime": range(9, 17), "evening": range(19, 22)}  # dusk would be hard to tell from either
_SPLITS: tuple[Split, ...] = ("support", "test", "support", "test")
_TELLS_THE_TIME = re.compile(r"breakfast|lunch|dinner|supper|morning|afternoon|evening|night|\bbed|\bnap")
_ANY_ACTIVITY = ("drink", "nibble", "sound", "warmth", "screen")  # these likings say little of what is being done
_LONGEST_INTENTION, _ACTIONS = 8, 5


@dataclass(frozen=True)
class Moment:
    """An hour of someone else's day, in which each person of the set imagines themselves."""

    human_id: str
    day: int
    plan: HourPlan
    item: str
    activity: str
    time: str
    unsaid: str
    split: Split

    @property
    def id(self) -> str:
        """It is a hash, since the hour in it would tell what the description leaves out."""
        return digest("scenario", self.human_id, self.day, self.plan.hour)[:8]

    @property
    def description(self) -> str:
        words = {"time": spoken(self.plan.hour), "intention": self.plan.intention, "item": self.item}
        return DESCRIPTIONS[self.unsaid].format(**words)

    def actions(self) -> dict[str, str]:
        """Draw five of the manners, each with one of its wordings."""
        dice, manners = np.random.default_rng(derive_seed(self.id)), recipe().manners
        drawn = dice.permutation(list(manners))[:_ACTIONS].tolist()
        return {name: dice.choice(manners[name].wordings).format(item=self.item) for name in drawn}

    def scenario(self, image: str) -> Scenario:
        actions = tuple(self.actions().values())
        return Scenario(id=self.id, description=self.description, actions=actions, image=image, split=self.split)


def moments() -> list[Moment]:
    """Take four hours for each kind of activity, time of day and description. No two read the same."""
    known, found, taken = repertoire(EDITION), list[Moment](), set[str]()
    hours = sorted(_plain_hours(), key=lambda hour: digest(hour[0], hour[1], hour[2].hour))
    general = {item for name in _ANY_ACTIVITY for item in known.likings[name].options()}
    for activity, time, unsaid, split in product(recipe().activities, recipe().times, DESCRIPTIONS, _SPLITS):
        fitting = (
            Moment(human, day, plan, task.item, activity, time, unsaid, split)
            for human, day, plan in hours
            if known.activities[plan.activity].kind == activity and plan.hour in _HOURS[time]
            for task in plan.tasks[1:]
            if unsaid != "activity" or task.item in general
        )
        free = (one for one in fitting if taken.isdisjoint([one.id, one.description]))
        found.append(one := min(free, key=lambda one: one.plan.intention in taken))
        taken |= {one.id, one.description, one.plan.intention}
    return sorted(found, key=lambda one: one.id)


def _plain_hours() -> Iterator[tuple[str, int, HourPlan]]:
    for human in (*human_ids(EDITION, "train"), *human_ids(EDITION, "dev")):
        for day in recorded_days(EDITION, human):
            for plan in day.hours if day.type == 2 else ():
                if len(plan.intention.split()) <= _LONGEST_INTENTION and not _TELLS_THE_TIME.search(plan.intention):
                    yield from [(human, day.day, plan)] * bool(plan.tasks)
