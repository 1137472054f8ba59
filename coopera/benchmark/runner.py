"""Runs a policy through the env, and keeps the run folder. A new run and a resumed one take the same path."""

from __future__ import annotations

import contextlib
import gc
import platform
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Any

from coopera.benchmark.donors import DONOR_POLICIES, donor_settings, open_donor
from coopera.benchmark.env import AssistEnv, Backstage, NothingLeft
from coopera.benchmark.estimate import note_pace
from coopera.benchmark.harness import Harness, stored_settings
from coopera.benchmark.hour import FinishedHour
from coopera.benchmark.player import PlayedPlanner, Player
from coopera.benchmark.records import Cast, HourRecord, Manifest, NightRecord
from coopera.benchmark.run_folder import RunFolder
from coopera.benchmark.schedule import load_cast, within_diaries
from coopera.benchmark.scores import by_day
from coopera.benchmark.settings import Settings
from coopera.benchmark.spaces import to_observation
from coopera.errors import InputError
from coopera.human.days import Moment
from coopera.human.planner import Mind
from coopera.human.plans import HumanDay
from coopera.models.roles import is_served
from coopera.models.served.server import Server
from coopera.robot.loading import needs_frames
from coopera.robot.policy import Notes
from coopera.sim.engines import find_habitat

_PACKAGES = ("coopera", "torch", "transformers", "peft", "mujoco", "mink", "gymnasium", "numpy", "scipy")


class Progress:
    """Is told what a run is doing. This one shows nothing."""

    def doing(self, activity: str) -> None: ...

    def began(self, folder: RunFolder, done: list[HourRecord]) -> None: ...

    def hour_done(self, record: HourRecord) -> None: ...

    def night_done(self, night: NightRecord) -> None: ...


def start_run(
    path: Path,
    settings: Settings,
    progress: Progress | None = None,
    *,
    days: Sequence[HumanDay] = (),
    player: Player | None = None,
) -> RunFolder:
    """Run an episode into a new folder. Nothing is written until the engine and the models are known to work.

    The humans live the given `days` in place of any others.
    """
    folder = RunFolder(path)
    folder.check_vacant()
    cast = load_cast(settings)
    settings = within_diaries(settings, cast)
    if not settings.frames and needs_frames(settings.policy):
        raise InputError(
            f"{settings.policy} looks at the frames. Leave out --no-frames and --engine none, or take blind."
        )
    if settings.policy in DONOR_POLICIES:
        donor = Path(settings.donor) if settings.donor else _run_donor(path, donor_settings(settings, cast), progress)
        settings = settings.model_copy(update={"donor": str(donor.absolute())})
    run = _Run(folder, settings, cast, progress or Progress())
    with contextlib.closing(run.open_env(list(days), [], player)) as env:
        look = env.look()
        run.get_ready()
        observation, _ = env.reset(seed=settings.seed)
        manifest = Manifest(
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            settings=settings,
            look=look,
            model_revisions=run.models.revisions,
            packages=_versions(settings.engine),
            servers=run.models.abilities,
        )
        folder.create(manifest, cast)
        with folder.writing():
            run.progress.began(folder, [])
            run.play(env, observation)
    return folder


def resume_run(
    path: Path,
    policy: str | None = None,
    progress: Progress | None = None,
    *,
    servers: Mapping[str, Server] | None = None,
    days: Sequence[HumanDay] = (),
    player: Player | None = None,
) -> RunFolder:
    folder = RunFolder(path)
    settings = folder.manifest.settings
    with folder.writing():
        if folder.is_finished():
            return folder
        run = _Run(folder, stored_settings(folder, policy, servers), folder.cast, progress or Progress())
        done = folder.hours()
        with contextlib.closing(run.open_env([*days, *folder.human_days()], done, player)) as env:
            if (look := env.look()) != folder.manifest.look:
                raise InputError(
                    f"This run has the {folder.manifest.look} look, and here it would go on with the {look} one. "
                    "Install sweethome3d-furniture for the furnished look, or set COOPERA_FURNITURE=none for the plain."
                )
            run.models.pin(folder.manifest.model_revisions, folder.manifest.servers)
            run.get_ready()
            run.progress.began(folder, done)
            try:
                observation = env.reset(seed=settings.seed)[0]
            except NothingLeft:
                observation = None
            run.catch_up(done, observation["day"] if observation else None)
            if observation:
                run.play(env, observation)
            elif not folder.is_finished():  # a player has skipped all that was left
                folder.end_early()
    return folder


def _run_donor(out: Path, settings: Settings, progress: Progress | None) -> Path:
    """Make the donor beside the run that needs it, or finish the one that an earlier try left there."""
    path = Path(f"{out.resolve()}-donor")
    if RunFolder(path).exists() and RunFolder(path).manifest.settings.same_run(settings):
        resume_run(path, progress=progress, servers=settings.servers)
    else:
        start_run(path, settings, progress)
    gc.collect()  # its models
    return path


def _versions(engine: str) -> dict[str, str]:
    ours = {"python": platform.python_version(), **{name: metadata.version(name) for name in _PACKAGES}}
    return {**ours, **(find_habitat().versions if engine == "habitat" else {})}


class _Run:
    def __init__(self, folder: RunFolder, settings: Settings, cast: Cast, progress: Progress) -> None:
        self._folder, self._settings, self._cast, self.progress = folder, settings, cast, progress
        self.models = settings.open_models(progress.doing)
        self._robot = Harness(settings, self.models, open_donor(settings, cast))
        self._notes, self._hours = Notes(), Counter[int]()

    def open_env(self, known_days: list[HumanDay], done: list[HourRecord], player: Player | None) -> AssistEnv:
        self.progress.doing("Starting the engine")
        self._hours.update(record.day for record in done)
        backstage = Backstage(self._settings, self._cast, self.models, self._confide, self._store, known_days, done)
        if player:
            played = PlayedPlanner(player, self._folder, self._settings, self._cast.homes[0], Mind(self.models))
            backstage = replace(backstage, played=played)
        return AssistEnv(_backstage=backstage)

    def get_ready(self) -> None:
        if self._settings.judge == "llm":
            self.models.judge, self.models.embedder  # noqa: B018
        if self._settings.played:
            self.models.embedder  # noqa: B018
        elif is_served(self._settings.models["human"]):
            self.models.human  # noqa: B018
        self._robot.start()
        self.progress.doing("The human is making plans")

    def play(self, env: AssistEnv, observation: dict[str, Any]) -> None:
        ended = False
        while not ended:
            self.progress.doing("The robot is deciding")
            offers, self._notes = self._robot.act(to_observation(observation))
            self.progress.doing("Fetch is at work")
            observation, _, ended, _, info = env.step(offers)
            if feedback := info.get("feedback"):
                self.progress.doing("The robot is learning")
                notes = self._robot.learn(feedback)
                if feedback.end_of_day:
                    self._end_night(feedback.day, notes, last=ended)

    def catch_up(self, done: list[HourRecord], next_day: int | None) -> None:
        """Bring the policy to where it was: from its last checkpoint if it saves any, else from the start."""
        nights = [night.day for night in self._folder.nights()]
        restored = max(nights, default=0) if self._robot.saves else 0
        if restored:
            self._robot.load(self._folder.checkpoint(restored))
        for day, records in by_day([record for record in done if record.day > restored]).items():
            self.progress.doing(f"Replaying day {day}")
            notes = self._robot.replay(self._folder, records, whole=day != next_day)
            if day != next_day and day not in nights:
                self._end_night(day, notes, last=next_day is None)

    def _confide(self, moment: Moment) -> None:
        self._robot.confide(moment.plan.intention)

    def _store(self, hour: FinishedHour, human_day: HumanDay) -> None:
        record = hour.record.model_copy(update={"notes": self._notes, "unusable_replies": self.models.take_unusable()})
        self._folder.add_hour(replace(hour, record=record), human_day)
        self._hours[record.day] += 1
        self._folder.add_usage(self.models.take_usage())
        self.progress.hour_done(record)
        self.progress.doing("The human is making plans")

    def _end_night(self, day: int, notes: Notes, *, last: bool) -> None:
        night = NightRecord(
            day=day, last=last, hours=self._hours[day], notes=notes, unusable_replies=self.models.take_unusable()
        )
        self._folder.add_usage(self.models.take_usage())
        self._folder.add_night(night, self._robot.save)
        if last:
            note_pace(self._settings.models, self._folder.usage())
        self.progress.night_done(night)
