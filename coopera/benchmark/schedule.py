"""Who is where on each day of an episode."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from coopera.benchmark.records import Cast
from coopera.benchmark.settings import Settings
from coopera.errors import InputError
from coopera.home.loading import home_ids, load_home
from coopera.home.model import Home
from coopera.human.profile import PLAYER, Human, human_ids, load_human


@dataclass(frozen=True)
class Visit:
    day: int
    human: Human
    human_day: int
    home: Home
    recorded: bool
    """Whether a recorded day may serve. A user's file may have a shipped one's name, and never does."""


def load_cast(settings: Settings) -> Cast:
    humans = (PLAYER if settings.played and name == PLAYER.id else load_human(name) for name in settings.humans)
    cast = Cast(homes=tuple(map(load_home, settings.homes)), humans=tuple(humans))
    for kind, members in (("homes", cast.homes), ("humans", cast.humans)):
        name, count = Counter(member.id for member in members).most_common(1)[0]
        if count > 1:
            raise InputError(f"Two of the {kind} have the id {name!r}. An id is the name of the file or folder.")
    return cast


def within_diaries(settings: Settings, cast: Cast) -> Settings:
    """End the episode with the shortest diary, unless more days were asked for."""
    for visit in visits(settings, cast):
        if visit.human.diary and visit.human_day > (length := len(visit.human.diary.days)):
            if "days" in settings.model_fields_set or settings.unseen:
                raise InputError(f"The diary of {visit.human.id} has {length} days. Give --days {visit.day - 1}.")
            return settings.model_copy(update={"days": visit.day - 1})
    return settings


def visits(settings: Settings, cast: Cast) -> list[Visit]:
    """The humans take turns, and move on to the next home after each round."""
    humans = len(cast.humans) - (settings.unseen == "human")
    homes = len(cast.homes) - (settings.unseen == "home")
    own_days, schedule, shipped = Counter[int](), [], (human_ids(), home_ids())
    for day in range(1, settings.days + 1):
        unseen = settings.unseen if day == settings.days else None
        human = humans if unseen == "human" else (day - 1) % humans
        home = homes if unseen == "home" else (day - 1) // humans % homes
        own_days[human] += 1
        recorded = settings.recorded and settings.humans[human] in shipped[0] and settings.homes[home] in shipped[1]
        schedule.append(Visit(day, cast.humans[human], own_days[human], cast.homes[home], recorded))
    return schedule
