"""The train people from whom the method learns: generated ones who need no model, and edition 1's recorded ones."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from coopera.env.briefing import model_free_person
from coopera.home.loading import load_home
from coopera.human.plans import HumanDay
from coopera.human.profile import Profile, human_ids, load_human
from coopera.human.recorded import recorded_days
from coopera.human.simulation import model_free_days

DAYS = 10


@dataclass(frozen=True)
class Hour:
    """An hour of type 2. In type 1 the person would put away its first three items."""

    day: int
    hour: int
    activity: str
    furniture: str
    items: tuple[str, ...]
    approved: tuple[str, ...]
    intention: str
    heard: tuple[str, ...]
    explained: frozenset[str]
    """The items that a remark called for or ruled out."""


@dataclass(frozen=True)
class Person:
    profile: Profile
    hours: list[Hour]


def generated(edition: int, number: int, split: str = "train") -> Person:
    human = model_free_person(edition, number, split)
    home = load_home(human.profile.home or "", edition)
    return _person(human.profile, model_free_days(human, home, 2, DAYS), edition)


def recorded() -> list[Person]:
    return [_person(load_human(name, 1).profile, recorded_days(1, name), 1) for name in human_ids(1, "train")]


def _person(profile: Profile, days: Iterable[HumanDay], edition: int) -> Person:
    home, hours = load_home(profile.home or "", edition), []
    for day in (day for day in days if day.type == 2):
        for plan in (plan for plan in day.hours if plan.tasks):
            seen, items = home.pieces[plan.tasks[0].piece].kind, tuple(task.item for task in plan.tasks)
            caused = {item: cause.replaces for item, cause in plan.causes.items() if cause.kind != "whim"}
            explained = frozenset([*caused, *filter(None, caused.values()), *plan.avoided])
            said = plan.intention, tuple(remark.text for remark in plan.remarks)
            hours.append(Hour(day.day, plan.hour, plan.activity, seen, items, plan.approved, *said, explained))
    return Person(profile, hours)
