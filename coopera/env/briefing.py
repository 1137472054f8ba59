"""What privileged policies are told: the truth about the current hour, and the train people's hours."""

from __future__ import annotations

from collections import UserList
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from coopera.cache import cached
from coopera.editions import EDITIONS, with_tastes
from coopera.env.searching import likely_places
from coopera.home.loading import load_home
from coopera.home.model import Home
from coopera.home.predicates import resting, within_reach
from coopera.home.tasks import Collaboration
from coopera.human.circumstances import Effect, Remark
from coopera.human.days import PlannedHour
from coopera.human.planning.tidying import own_layout, own_surfaces
from coopera.human.plans import HourPlan, HumanDay
from coopera.human.population.generator import numbered_person
from coopera.human.profile import Human, Profile, human_ids, library_of
from coopera.human.recorded import recorded_days
from coopera.human.repertoire import Repertoire, library
from coopera.human.simulation import model_free_days
from coopera.robot.policy import Offer
from coopera.robot.privileged import KNOWN_HOURS, Briefing, KnownHour, Meaning, Occasion
from coopera.seeds import digest

_SURFACES_MEANT = 3
"""A remark about whereabouts points to this many surfaces."""
_TRAIN_PEOPLE, _TRAIN_DAYS = {1: 40, 2: 150}, 10
"""How many model-free people the references learn from. Type 1 has fewer, since its days take longer to plan."""


def briefing(planned: PlannedHour, profile: Profile, home: Home) -> Briefing:
    plan, first, edition = planned.plan, planned.plan.tasks[0], EDITIONS[home.edition]
    if not plan.activity:
        return Briefing(plan.intention)
    known = library_of(profile, home.edition)
    told = Briefing(plan.intention, _occasion(plan, planned.day, home, known))
    if first.target is None:
        human, states = home.station(first.piece).pose, resting(planned.layout)
        at_hand = (item.kind for item in home.items.values() if within_reach(home, states[item.id], human))
        told = replace(told, at_hand=frozenset(at_hand))
    if edition.hour.searches:
        places = {home.items[item].kind: spot.on for item, spot in planned.layout.items() if spot.on}
        told = replace(told, usual_places=likely_places(planned, home), places=places)
    if not edition.library:
        wanted = profile.tastes.wanted(plan.activity, plan.situation) if profile.tastes else []
        wanted = [item for item in wanted if item in home.item_classes and item != first.item]
        return replace(told, by_taste=_offers(wanted, plan, profile, home))
    later = [item for item, cause in plan.causes.items() if cause.seconds]
    whims = {item: cause.replaces for item, cause in plan.causes.items() if cause.kind == "whim"}
    wanted = [whims.get(task.item, task.item) for task in plan.tasks[1:] if task.item not in later]
    by_taste = _offers(filter(None, wanted), plan, profile, home)
    return replace(told, by_taste=by_taste, later=_offers(later, plan, profile, home))


def _offers(items: Iterable[str], plan: HourPlan, profile: Profile, home: Home) -> tuple[Offer, ...]:
    if plan.tasks[0].target is None:
        return tuple(map(Offer, items))
    surfaces = own_surfaces(home, own_layout(home, profile.tastes))
    return tuple(Offer(item, surfaces[item]) for item in items)


def training_hours(edition: int, collaboration: Collaboration) -> Sequence[KnownHour]:
    """Return the train people's hours. Where those are recorded, type 1 also gets type 2's, since it has few."""
    if EDITIONS[edition].library:
        return _ModelFreeHours(edition, collaboration)
    days = (day for name in human_ids(edition, "train") for day in recorded_days(edition, name))
    return known_hours((day for day in days if day.type >= collaboration), edition)


def generated_hours(edition: int, collaboration: Collaboration) -> Sequence[KnownHour]:
    """Return the hours of model-free train people, of whom there are more than of the recorded ones."""
    return _ModelFreeHours(with_tastes(edition), collaboration)


def model_free_person(edition: int, number: int, split: str = "train") -> Human:
    """Return a generated person who needs no model. Only from edition 2 on can a run name one."""
    human = numbered_person(split, number, edition)
    return human.model_copy(update={"profile": human.profile.model_copy(update={"model_free": True})})


class _ModelFreeHours(UserList[KnownHour]):
    """They take seconds to plan, so they are cached, and are not made for a reference that never reads them."""

    def __init__(self, edition: int, collaboration: Collaboration) -> None:
        self._edition, self._type = edition, collaboration

    @cached_property
    def data(self) -> list[KnownHour]:  # type: ignore[override]
        def planned() -> bytes:
            everyone = [hour for number in range(_TRAIN_PEOPLE[self._type]) for hour in self._hours_of(number)]
            return KNOWN_HOURS.dump_json(everyone, exclude_defaults=True)

        # The first person's hours stand for the planner's code and rules.
        key = digest(library(self._edition, "train"), self._hours_of(0), _TRAIN_PEOPLE)
        return KNOWN_HOURS.validate_json(cached("train-hours", key, planned))

    def _hours_of(self, number: int) -> list[KnownHour]:
        human = model_free_person(self._edition, number)
        home = load_home(human.profile.home or "", self._edition)
        return known_hours(model_free_days(human, home, self._type, _TRAIN_DAYS), self._edition)


def known_hours(days: Iterable[HumanDay], edition: int) -> list[KnownHour]:
    """Return the hours of some days of people who live in shipped homes, and who draw on the train library."""
    known = library(edition)
    return [
        KnownHour(
            day.human_id,
            _occasion(plan, day.day, load_home(day.home_id, edition), known),
            tuple([Offer(task.item, task.target) for task in plan.tasks[1:]]),
            plan.approved,
            day.day,
            plan.hour,
        )
        for day in days
        for plan in day.hours
        if plan.tasks
    ]


def _occasion(plan: HourPlan, day: int, home: Home, known: Repertoire) -> Occasion:
    activity = known.activities.get(plan.activity) if EDITIONS[home.edition].library else None
    return Occasion(
        activity=plan.activity,
        situation=plan.situation,
        home_id=home.id,
        first=Offer(plan.tasks[0].item, plan.tasks[0].target),
        group=activity.group if activity else "",
        remarks=tuple(_meaning(remark, day, home, known) for remark in plan.remarks),
    )


def _meaning(remark: Remark, day: int, home: Home, known: Repertoire) -> Meaning:
    def items(names: Iterable[str]) -> tuple[str, ...]:
        options = map(known.options, names)
        return tuple(dict.fromkeys(item for some in options for item in some if item in home.item_classes))

    effect = remark.effect or Effect()
    return Meaning(
        text=remark.text,
        circumstance=remark.circumstance,
        brings=items(effect.brings),
        avoids=items(effect.avoids),
        instead=items(effect.instead),
        during=effect.during,
        hours=effect.hours,
        until=remark.until and (remark.until[0] - day, remark.until[1]),
        ends=remark.ends,
        is_later=remark.seconds > 0,
        wants_nothing=remark.kind == "leave me be",
        item=remark.item,
        places=_surfaces_near(home, remark.near) if remark.near else (),
    )


def _surfaces_near(home: Home, piece_id: str) -> tuple[str, ...]:
    surfaces = home.pieces[piece_id].nearest_first([piece for piece in home.pieces.values() if piece.surface])
    return tuple(piece.id for piece in surfaces[:_SURFACES_MEANT])
