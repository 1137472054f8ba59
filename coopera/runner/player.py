"""A real person in the human's place: they plan each hour, and judge the candidates."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from coopera.clock import FIRST_HOUR
from coopera.env.episode import schedule_days
from coopera.env.person import Outcome, Person
from coopera.home.model import Home, Layout
from coopera.home.tasks import Task
from coopera.human.days import PlannedHour
from coopera.human.planning.menu import Menu
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import Help, HourPlan, HumanDay
from coopera.models.roles import Models
from coopera.records.formats import Bookmark, Cast, HourRecord, QuestionRecord
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings


class Player(Protocol):
    """A real person. Each call waits until they have answered."""

    def intend(self, day: int, hour: int) -> str | None:
        """Ask what they intend to do this hour. None means that they skip it."""

    def choose(self, intention: str, menu: Menu) -> tuple[Task, ...] | None:
        """Ask for the hour's tasks. None means that they want to change their intention."""

    def minds(self, asked: QuestionRecord, place: int) -> bool:
        """Ask whether they minded the robot's question. `place` is its index among the hour's questions."""

    def judge(self, outcome: Outcome) -> list[bool]:
        """Ask whether they welcome each of the robot's candidates."""


class PlayedPerson(Person):
    """The env's `Person` when a real person plays. It passes each decision on to the player."""

    def __init__(
        self,
        player: Player,
        folder: RunFolder,
        settings: Settings,
        cast: Cast,
        models: Models,
        known_days: Sequence[HumanDay],
    ) -> None:
        first_day, planning = schedule_days(settings, cast)[0], PlanningModels(models)
        planner = PlayedPlanner(player, folder, settings, first_day.home, planning)
        super().__init__(settings, first_day, planning, known_days, planner)
        self._player = player

    def minds(self, asked: QuestionRecord, planned: PlannedHour, index: int) -> bool:
        return self._player.minds(asked, index)

    def judge(self, outcome: Outcome) -> list[bool]:
        return self._player.judge(outcome)


class PlayedPlanner:
    """Plans each hour by asking a player. A continued game skips the hours that were played or skipped before."""

    def __init__(
        self, player: Player, folder: RunFolder, settings: Settings, home: Home, planning: PlanningModels
    ) -> None:
        self._player, self._folder, self._settings = player, folder, settings
        self._home, self._planning = home, planning
        passed: list[Bookmark | HourRecord] = [folder.bookmark(), *(folder.hours() if folder.exists() else ())]
        self._past = max((mark.day, mark.hour) for mark in passed)

    def plan(self, day: int, today: Sequence[HourPlan], layout: Layout, helped: Help | None = None) -> HourPlan:
        hour = FIRST_HOUR + len(today)
        if hour >= self._settings.hours[0] and (day, hour) > self._past:
            while intention := self._player.intend(day, hour):
                menu = Menu(intention, self._home, layout, self._settings.type, self._planning.retriever)
                if tasks := self._player.choose(intention, menu):
                    return HourPlan(hour=hour, intention=intention, tasks=tasks)
            self._folder.add_skip(day, hour)
        return HourPlan(hour=hour)
