"""The formats of a run folder's files. docs/run-folder.md describes them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Discriminator, Field, Tag, model_validator, with_config

from coopera.files.reading import Schema
from coopera.home.model import Home
from coopera.home.scene_home import SceneHome
from coopera.home.tasks import Task
from coopera.human.circumstances import Cause, Remark
from coopera.human.drift import Drift
from coopera.human.profile import Human
from coopera.models.served.server import Abilities
from coopera.models.usage import Usage
from coopera.records.identity import PolicyIdentity
from coopera.records.migrations import migrate_cast, migrate_manifest
from coopera.records.settings import Settings
from coopera.records.timeline import Timeline
from coopera.robot.policy import Notes, Offer, Question
from coopera.sim.engine import Snapshot
from coopera.sim.sensors import Readings

JUDGED_CANDIDATES = 30


class Manifest(Schema):
    format: Literal[1] = 1
    created: str
    settings: Settings
    look: str | None
    """How the homes are drawn. It is None if the run has no frames."""
    model_revisions: dict[str, str | None]
    packages: dict[str, str]
    servers: dict[str, Abilities] = Field(default_factory=dict)
    """What each served role's server was found to do."""
    policy: PolicyIdentity
    policy_location: str | None = None
    """The file or the server of a user's policy."""

    _migrated = model_validator(mode="before")(migrate_manifest)


def _kind_of(home: Any) -> str:
    return "scene" if isinstance(home, SceneHome) or (isinstance(home, dict) and "meshes" in home) else "home"


_AnyHome = Annotated[Annotated[Home, Tag("home")] | Annotated[SceneHome, Tag("scene")], Discriminator(_kind_of)]


class Cast(Schema):
    """The homes and humans as they were when the run began, in the order of the settings."""

    format: Literal[1] = 1
    homes: tuple[_AnyHome, ...]
    humans: tuple[Human, ...]
    drifts: dict[str, Drift] = Field(default_factory=dict, exclude_if=not_)
    """In a run with drift, how each human changes, by their id."""

    _migrated = model_validator(mode="before")(migrate_cast)

    def home(self, home_id: str) -> Home:
        return next(home for home in self.homes if home.id == home_id)

    def human(self, human_id: str) -> Human:
        return next(human for human in self.humans if human.id == human_id)

    @property
    def household_id(self) -> str:
        """The id under which a whole household's day is scored."""
        return "+".join(sorted(human.id for human in self.humans))


class TaskRecord(Task):
    needed: bool
    cause: Cause | None = Field(default=None, exclude_if=not_)
    """The remark or the whim that brought the task about. It is None if the task follows the person's tastes."""

    @property
    def is_later(self) -> bool:
        """Whether the person thinks of it only after the hour has begun."""
        return self.cause is not None and self.cause.seconds > 0


@with_config(Schema.model_config | ConfigDict(str_strip_whitespace=False))
@dataclass(slots=True)
class Candidate:
    """An offer and what came of it. The hour fills it in as it goes, so it is validated only when it is read."""

    offer: Offer
    item: str
    """The class that the offer names. It is empty if the offer was not understood."""
    target: str | None = None
    executed: bool = False
    """Whether Fetch set out on it. It does not for an offer that is over budget or cannot be done."""
    predicate: bool = False
    """Whether the offer's predicate held in the simulator when Fetch had finished with it."""
    failure: str | None = None
    walk: float = 0.0
    """The metres that the human would walk to move the same item."""
    approved: bool | None = None
    """The human's verdict. Only the first 30 candidates get one."""
    withdrawn: Annotated[bool, Field(exclude_if=not_)] = False
    """Whether, in an hour with a deadline, it was accepted but never got to the human, or got there too late."""

    @property
    def was_offered(self) -> bool:
        """Whether it counts as an offer, and so as either right or wrong."""
        return self.offer.accept and not self.withdrawn

    def withdraw(self, reason: str) -> None:
        """Mark an accepted candidate as one that was never offered, so that it is neither right nor wrong."""
        self.withdrawn, self.executed, self.predicate, self.failure = True, False, False, reason


class QuestionRecord(Schema):
    model_config = ConfigDict(str_strip_whitespace=False)

    question: Question
    items: tuple[str, ...]
    """The classes that the question names."""
    needed: tuple[bool, ...]
    """Whether each of those is needed."""
    cost: float = Field(ge=0)
    """What the question cost the human, where bringing a wrong thing costs 1."""
    minded: bool
    place: str | None = Field(default=None, exclude_if=lambda place: place is None)
    """For a `WhereIs`, the place that the human named. It is empty if they could not name one. `needed` is empty."""


class Scene(Schema):
    """A stretch of the hour's trajectory, from row `start` up to row `end`."""

    kind: Literal["watch", "errand", "dock", "use", "skill", "person"]
    start: int
    end: int
    candidate: int | None = None
    """The index of an errand's candidate. A `Bring` that fails makes no offer, so its errand has none."""
    frames: tuple[int, ...] = ()
    """In a scene of the kind `watch`, the rows that the hour's frames show."""


class HourRecord(Schema):
    format: Literal[1] = 1
    day: int
    hour: int
    human_id: str
    human_day: int
    """The human's own day number, which sets the weekday."""
    home_id: str
    intention: str
    tasks: tuple[TaskRecord, ...]
    hint: str
    candidates: tuple[Candidate, ...]
    notes: Notes = Field(default_factory=Notes)
    scenes: tuple[Scene, ...] = ()
    unusable_replies: dict[str, int] = Field(default_factory=dict)
    questions: tuple[QuestionRecord, ...] = Field(default=(), exclude_if=not_)
    timeline: Timeline | None = Field(default=None, exclude_if=not_)
    """An hour has one if its needs fall due, or if its policy used a skill."""
    remarks: tuple[Remark, ...] = Field(default=(), exclude_if=not_)
    """What the person said of their own accord, with when they really said it and what it means."""
    avoided: tuple[str, ...] = Field(default=(), exclude_if=not_)
    """The item classes that the person had ruled out for this hour."""

    def was_said_earlier(self, task: TaskRecord) -> bool:
        """Tell whether a task was caused by a remark of an earlier hour."""
        return task.cause is not None and task.cause.said not in (None, (self.human_day, self.hour))


@dataclass(frozen=True)
class FinishedHour:
    """All that a run stores of one hour."""

    record: HourRecord
    jpegs: list[bytes]
    trajectory: Sequence[Snapshot]
    readings: Readings = field(default_factory=dict)
    pictures: Sequence[bytes] = ()
    """The JPEG files of the pictures that `Look` took."""


class NightRecord(Schema):
    format: Literal[1] = 1
    day: int
    last: bool
    """True if the episode ends with this night."""
    hours: int | None = None
    """How many hours the day had, so that a truncated hours.jsonl is detected."""
    notes: Notes = Notes()
    unusable_replies: dict[str, int] = Field(default_factory=dict)


class Bookmark(Schema):
    """The latest hour that a player has skipped."""

    format: Literal[1] = 1
    day: int = 0
    hour: int = 0


class UsageRecord(Schema):
    """The models' calls since the last such record. These have their own file, as equal runs take unequal times."""

    format: Literal[1] = 1
    roles: dict[str, Usage]


def by_day(records: Sequence[HourRecord]) -> dict[int, list[HourRecord]]:
    return {day: list(hours) for day, hours in groupby(records, lambda record: record.day)}
