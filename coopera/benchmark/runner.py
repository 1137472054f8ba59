"""Runs a policy through the env, and keeps the run folder. A new run and a resumed one take the same path."""

from __future__ import annotations

import contextlib
import json
import platform
import random
import traceback
from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import UTC, datetime
from importlib import metadata
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from coopera.benchmark.env import AssistEnv, Backstage, NothingLeft, load_cast
from coopera.benchmark.hour import FinishedHour
from coopera.benchmark.records import Cast, HourRecord, Manifest, NightRecord, feedback_from
from coopera.benchmark.run_folder import RunFolder
from coopera.benchmark.settings import Settings
from coopera.benchmark.spaces import to_action, to_observation, view_of
from coopera.errors import CooperaError, InputError
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.human.days import HumanDay
from coopera.models.roles import Models
from coopera.robot.loading import BUILT_IN, load_policy
from coopera.robot.policy import Episode, Feedback, Notes, Observation, Policy
from coopera.seeds import derive_seed
from coopera.sim.engines import find_habitat

_PACKAGES = ("coopera", "torch", "transformers", "peft", "mujoco", "mink", "gymnasium", "numpy", "scipy")


class Progress:
    """Is told what a run is doing. This one shows nothing."""

    def doing(self, activity: str) -> None: ...

    def began(self, folder: RunFolder, done: list[HourRecord]) -> None: ...

    def hour_done(self, record: HourRecord) -> None: ...

    def night_done(self, night: NightRecord) -> None: ...


def start_run(path: Path, settings: Settings, progress: Progress | None = None) -> RunFolder:
    """Run an episode into a new folder. Nothing is written until the engine and the models are known to work."""
    folder = RunFolder(path)
    folder.check_vacant()
    run = _Run(folder, settings, load_cast(settings), progress or Progress())
    with contextlib.closing(run.open_env([], [])) as env:
        look = env.look()
        run.get_ready()
        observation, _ = env.reset(seed=settings.seed)
        manifest = Manifest(
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            settings=settings,
            look=look,
            model_revisions=run.models.revisions,
            packages=_versions(settings.engine),
        )
        folder.create(manifest, run.cast)
        with folder.writing():
            run.progress.began(folder, [])
            run.play(env, observation)
    return folder


def resume_run(path: Path, policy: str | None = None, progress: Progress | None = None) -> RunFolder:
    """Continue a stopped run. A policy of the user's own must be named again: a run folder never causes an import."""
    folder = RunFolder(path)
    settings = folder.manifest.settings
    with folder.writing():
        if folder.is_finished():
            return folder
        if policy is None and settings.policy not in BUILT_IN:
            raise InputError(f"This run's policy is your own code, so name it again: --policy {settings.policy}")
        if policy is not None and policy.rpartition(":")[2] != settings.policy.rpartition(":")[2]:
            raise InputError(f"This run's policy is {settings.policy}, not {policy}.")
        settings = settings.model_copy(update={"policy": policy or settings.policy})
        run = _Run(folder, settings, folder.cast, progress or Progress())
        done = folder.hours()
        with contextlib.closing(run.open_env(folder.human_days(), done)) as env:
            if (look := env.look()) != folder.manifest.look:
                raise InputError(
                    f"This run has the {folder.manifest.look} look, and here it would go on with the {look} one. "
                    "Install sweethome3d-furniture for the furnished look, or set COOPERA_FURNITURE=none for the plain."
                )
            run.models.pin(folder.manifest.model_revisions)
            run.get_ready()
            run.progress.began(folder, done)
            try:
                observation = env.reset(seed=settings.seed)[0]
            except NothingLeft:
                observation = None
            run.catch_up(done, observation["day"] if observation else None)
            if observation:
                run.play(env, observation)
    return folder


def _versions(engine: str) -> dict[str, str]:
    ours = {"python": platform.python_version(), **{name: metadata.version(name) for name in _PACKAGES}}
    return {**ours, **(find_habitat().versions if engine == "habitat" else {})}


class _Run:
    def __init__(self, folder: RunFolder, settings: Settings, cast: Cast, progress: Progress) -> None:
        self._folder, self._settings, self.cast, self.progress = folder, settings, cast, progress
        self.models = Models(settings.models, progress.doing)
        self._policy = load_policy(settings.policy, self.models, settings.tuning)
        self._notes = Notes()

    def open_env(self, known_days: list[HumanDay], done: list[HourRecord]) -> AssistEnv:
        self.progress.doing(f"Starting the {self._settings.engine} engine")
        return AssistEnv(_backstage=Backstage(self._settings, self.cast, self.models, self._store, known_days, done))

    def get_ready(self) -> None:
        if self._settings.judge == "llm":
            self.models.judge  # noqa: B018
        with self._policy_call("starting"):
            self._policy.start(Episode(self._settings.seed, self._settings.type, TASKS_AN_HOUR[self._settings.type]))
        self.progress.doing("The human is making plans")

    def play(self, env: AssistEnv, observation: dict[str, Any]) -> None:
        ended = False
        while not ended:
            self.progress.doing("The robot is deciding")
            with self._policy_call(f"on day {observation['day']} at {observation['hour']}:00"):
                action = to_action(self._policy.act(to_observation(observation)))
                self._notes = self._explanation()
            self.progress.doing("Fetch is at work")
            observation, _, ended, _, info = env.step(action)
            if "feedback" in info:
                self._night(info["feedback"], last=ended)

    def catch_up(self, done: list[HourRecord], next_day: int | None) -> None:
        """Bring the policy to where it was: from its last checkpoint if it saves any, else from the start."""
        nights = [night.day for night in self._folder.nights()]
        restored = max(nights, default=0) if type(self._policy).save is not Policy.save else 0
        if restored:
            with self._policy_call(f"loading the checkpoint of day {restored}"):
                self._policy.load(self._folder.checkpoint(restored))
        home = view_of(self.cast.homes[0])
        for day, group in groupby((record for record in done if record.day > restored), lambda record: record.day):
            self.progress.doing(f"Replaying day {day}")
            records = list(group)
            for record in records:
                seen = Observation(day, record.hour, self._folder.frames(record), record.hint, record.human_id, home)
                with self._policy_call(f"on day {day} at {record.hour}:00"):
                    self._policy.replay(seen, record.notes)
            if day in nights:
                self._learn(feedback_from(records))
            elif day != next_day:
                self._night(feedback_from(records), last=next_day is None)

    def _store(self, hour: FinishedHour, human_day: HumanDay) -> None:
        planning = next(plan.unusable_replies for plan in human_day.hours if plan.hour == hour.record.hour)
        unusable = {**({"human": planning} if planning else {}), **self.models.take_unusable()}
        record = hour.record.model_copy(update={"notes": self._notes, "unusable_replies": unusable})
        self._folder.add_hour(replace(hour, record=record), human_day)
        self.progress.hour_done(record)
        self.progress.doing("The human is making plans")

    def _learn(self, feedback: Feedback) -> Notes:
        with self._policy_call(f"on the night of day {feedback.day}"):
            self._policy.learn(feedback)
            return self._explanation()

    def _night(self, feedback: Feedback, *, last: bool) -> None:
        self.progress.doing(f"Night {feedback.day}: the robot is learning")
        notes = self._learn(feedback)
        night = NightRecord(day=feedback.day, last=last, notes=notes, unusable_replies=self.models.take_unusable())
        self._folder.add_night(night, self._save)
        self.progress.night_done(night)

    def _save(self, folder: Path) -> None:
        with self._policy_call("saving"):
            self._policy.save(folder)

    def _explanation(self) -> Notes:
        notes = self._policy.explain()
        if not isinstance(notes, Notes) or not isinstance(notes.summary, str) or not isinstance(notes.details, dict):
            raise InputError("explain() must return coopera.Notes(summary: str, details: dict).")
        try:
            return Notes(**json.loads(json.dumps(asdict(notes), allow_nan=False, ensure_ascii=False).encode()))
        except (TypeError, ValueError) as error:
            raise InputError(f"explain() returned details that JSON cannot hold: {error}.") from None

    @contextlib.contextmanager
    def _policy_call(self, when: str) -> Iterator[None]:
        """Seed the global generators for this call alone, and say when it was that the policy failed."""
        seed = derive_seed(self._settings.seed, when)
        random.seed(seed)
        np.random.seed(seed)  # noqa: NPY002
        try:
            yield
        except InputError as error:
            raise InputError(f"The policy {self._settings.policy} failed {when}. {error}") from error
        except Exception as error:
            trace = "".join(traceback.format_exception(error)).rstrip()
            raise CooperaError(f"The policy {self._settings.policy} failed {when}.\n{trace}") from error
