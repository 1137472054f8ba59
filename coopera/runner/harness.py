"""Calls a policy as a run does: seeded, with its answers checked, and with the hour named when it fails."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from coopera.env.briefing import generated_hours, training_hours
from coopera.env.disclosure import disclosed, disclosed_feedback
from coopera.env.spaces import home_view, read_reply
from coopera.errors import CooperaError, InputError
from coopera.home.catalogue import catalogue_of
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.models.roles import Models
from coopera.models.served.server import Server
from coopera.models.specs import is_served
from coopera.models.usage import Usage
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings
from coopera.records.timeline import Moment
from coopera.robot.loaded_files import LoadedFiles
from coopera.robot.loading import load_policy
from coopera.robot.policy import (
    MOST_SKILLS,
    Episode,
    Feedback,
    Notes,
    Observation,
    Offer,
    Policy,
    Question,
    take_reported_usage,
)
from coopera.robot.privileged import Briefing, Privileged
from coopera.robot.registry import BUILT_IN, requirements
from coopera.robot.remote import USUAL_TIMEOUT
from coopera.robot.remote.client import RemotePolicy
from coopera.robot.remote.protocol import PolicyRaised
from coopera.robot.remote.served import ServedPolicy, is_url
from coopera.robot.skills import Skill
from coopera.robot.source import Source, find_source
from coopera.robot.watcher import FileWatcher
from coopera.runner.calls import explanation, seed_generators, trace_of
from coopera.runner.hosting.child import ChildPolicy
from coopera.seeds import derive_seed

if TYPE_CHECKING:
    from coopera.robot.controls import Donor

Action = list[Offer] | Question | Skill
_SEED_KEYS = {
    "start": "while starting",
    "act": "on day {day} at {hour}:00",
    "act again": "on day {day} at {hour}:00, with {left} questions left",
    "act after a skill": "on day {day} at {hour}:00, after {skills} skills, with {left} questions left",
    "learn": "while learning from day {day} at {hour}:00",
    "night": "on the night of day {day}",
    "save": "while saving",
    "load": "while loading {folder}",
}
"""What each call's seed is derived from. Never change these: a user's policy would draw other numbers."""


class PolicyHarness:
    """Stands between a run and its policy. Close it, since the policy may have a process or a server's episode."""

    def __init__(
        self, settings: Settings, models: Models, donor: Donor | None = None, robot: Policy | None = None
    ) -> None:
        """A `robot` that is driven from outside the run stands for the policy that the settings name."""
        self._settings, self._usage, self._directory = settings, models.usage, os.getcwd()
        take_reported_usage()  # What this process spent before the run must not be charged to it.
        self._watcher = _watcher_for(settings)
        with self._in_its_own_directory(), self._watching():
            self._policy = robot or _open_policy(settings, models, donor)

    @property
    def saves(self) -> bool:
        """Whether the policy has `save` and `load`. This is known once it has started."""
        policy = self._policy
        return policy.saves if isinstance(policy, RemotePolicy) else type(policy).save is not Policy.save

    def loaded(self) -> LoadedFiles | None:
        """Return the files that the policy has loaded so far, or None if its server does not say."""
        return self._watcher.loaded() if self._watcher else cast(RemotePolicy, self._policy).loaded

    def start(self) -> None:
        settings = self._settings
        with self._calling("start", "while starting"):
            self._policy.start(Episode(settings.seed, settings.type, TASKS_AN_HOUR[settings.type], settings.days))

    def act(self, observation: Observation, briefing: Callable[[], Briefing]) -> tuple[Action, Notes]:
        """Get the policy's offers, skill or question. Only a privileged built-in policy is shown the `briefing`."""
        with self._acting(observation):
            if requirements(self._settings.policy).privileged:
                cast(Privileged, self._policy).reveal(briefing())
            return read_reply(self._policy.act(observation), observation), explanation(self._policy)

    def learn(self, feedback: Feedback) -> Notes:
        day, hour, night = feedback.day, feedback.hours[-1].hour, feedback.end_of_day
        when = f"on the night of day {day}" if night else f"while learning from day {day} at {hour}:00"
        with self._calling("night" if night else "learn", when, day=day, hour=hour):
            self._policy.learn(feedback)
            return explanation(self._policy)

    def save(self, folder: Path) -> None:
        absolute = folder.absolute()
        if self._watcher:
            self._watcher.ignore(absolute)
        with self._calling("save", "while saving"):
            self._policy.save(absolute)

    def load(self, folder: Path) -> None:
        absolute = folder.absolute()
        if self._watcher:
            self._watcher.ignore(absolute)
        with self._calling("load", f"while loading {folder}", folder=folder):
            self._policy.load(absolute)

    def replay(self, folder: RunFolder, day: Sequence[HourRecord], *, whole: bool) -> Notes:
        """Take the policy through a stored day, with its night if the day is `whole`. Return the last notes."""
        notes, hourly, settings = Notes(), self._settings.feedback == "hourly", self._settings
        for record in day:
            for seen in stored_observations(folder, record):
                with self._acting(seen):
                    self._policy.replay(seen, record.notes)
            if hourly:
                is_last = whole and record is day[-1]
                notes = self.learn(disclosed_feedback([record], settings, folder.cast, end_of_day=is_last))
        return self.learn(disclosed_feedback(day, settings, folder.cast)) if whole and not hourly else notes

    def close(self) -> None:
        if isinstance(self._policy, RemotePolicy):
            self._policy.close()

    def _acting(self, seen: Observation) -> contextlib.AbstractContextManager[None]:
        call = "act again" if seen.answers else "act"
        if skills := MOST_SKILLS - seen.skills_left:
            call = "act after a skill"
        when = f"on day {seen.day} at {seen.hour}:00"
        return self._calling(call, when, day=seen.day, hour=seen.hour, left=seen.questions_left, skills=skills)

    @contextlib.contextmanager
    def _calling(self, call: str, when: str, **values: object) -> Iterator[None]:
        """Seed the global generators for one call, and count what it reports. `when` is for error messages alone."""
        settings, start = self._settings, time.perf_counter()
        # Each person has draws of their own, so that luck averages out. Edition 0 is frozen with the same for all.
        person = [Path(settings.humans[0]).stem] if settings.edition else []
        seed = derive_seed(settings.seed, _SEED_KEYS[call].format(**values), *person)
        if isinstance(self._policy, RemotePolicy):
            self._policy.seed = seed
        else:
            seed_generators(seed)
        try:
            with self._in_its_own_directory(), self._watching():
                yield
        except InputError as error:
            raise InputError(f"The policy {settings.policy} failed {when}. {error}") from error
        except (Exception, SystemExit) as error:
            ours = settings.policy in BUILT_IN or isinstance(self._policy, RemotePolicy)
            if isinstance(error, PolicyRaised):
                raise CooperaError(f"The policy {settings.policy} failed {when}.\n{error}") from error
            if isinstance(error, CooperaError) or (isinstance(error, OSError) and ours):
                raise CooperaError(f"The run stopped {when}. {error}") from error
            raise CooperaError(f"The policy {settings.policy} failed {when}.\n{trace_of(error)}") from error
        finally:
            if reported := take_reported_usage():
                self._usage.setdefault("policy", Usage()).add(**reported, seconds=time.perf_counter() - start)

    def _watching(self) -> contextlib.AbstractContextManager[None]:
        if self._watcher is None or self._settings.policy in BUILT_IN:
            return contextlib.nullcontext()
        return self._watcher.watching()

    @contextlib.contextmanager
    def _in_its_own_directory(self) -> Iterator[None]:
        """Keep the policy's working directory apart from the run's, as if it had a process of its own."""
        with contextlib.chdir(self._directory if os.path.isdir(self._directory) else os.curdir):
            yield
            with contextlib.suppress(FileNotFoundError):
                self._directory = os.getcwd()


def users_code(settings: Settings) -> str | None:
    """Name what a run takes from its user: the policy, or a class that a built-in policy is given as its memory."""
    if settings.policy not in BUILT_IN:
        return settings.policy
    return memory if ":" in (memory := str(settings.args.get("memory"))) else None


def runs_users_code(settings: Settings) -> bool:
    """Tell whether any of that code is called in the run's own process."""
    is_elsewhere = is_url(settings.policy) or (settings.isolated and requirements(settings.policy).separable)
    return users_code(settings) is not None and not is_elsewhere


def _watcher_for(settings: Settings) -> FileWatcher | None:
    """Return None for a user's policy in another process, which is watched there.

    A built-in policy's hash covers its own files, so only a model that it takes from a folder needs watching.
    """
    if settings.policy in BUILT_IN:
        watcher = FileWatcher(Source(settings.policy, hash=None))
        specs = [settings.models[role] for role in requirements(settings.policy).roles]
        watcher.note_names([spec.partition("/")[2] for spec in specs if not is_served(spec)])
        if memory := users_code(settings):
            watcher.note_names(memory.rpartition(":")[0])
    elif runs_users_code(settings):
        watcher = FileWatcher(find_source(settings.policy))
        watcher.note_names(settings.args)
    else:
        return None
    return watcher


def _open_policy(settings: Settings, models: Models, donor: Donor | None) -> Policy:
    spec, entry, timeout = settings.policy, requirements(settings.policy), settings.call_timeout or USUAL_TIMEOUT
    if is_url(spec):
        return ServedPolicy(spec, settings.args, timeout, frames=settings.frames)
    if settings.isolated and entry.separable:
        return ChildPolicy(spec, settings.args, timeout, frames=settings.frames)
    training = training_hours(settings.edition, settings.type) if entry.reference else ()
    if entry.trained:
        training = generated_hours(settings.edition, settings.type)
    elif settings.household:  # With names hidden, a reference cannot itself leave out the people it is tested on.
        training = [hour for hour in training if hour.human_id not in settings.humans]
    return load_policy(
        spec, models, settings.tuning, donor, training, settings.args, second_opinion=settings.second_opinion
    )


def stored_observations(folder: RunFolder, record: HourRecord) -> list[Observation]:
    """Return what the policy was shown in each call of `act` during a stored hour."""
    home, frames = home_view(folder.cast.home(record.home_id)), folder.frames(record)
    jpegs = tuple(file.read_bytes() for file in folder.frame_files(record))
    opening = Observation(
        record.day, record.hour, frames, record.hint, record.human_id, home, jpegs, folder.readings(record)
    )
    untimed = [Moment(questions_asked=asked) for asked in range(len(record.questions) + 1)]
    shown, known = [], catalogue_of(folder.cast.home(record.home_id))
    for moment in record.timeline.calls if record.timeline else untimed:
        picture = folder.picture(record, moment.picture) if moment.picture else b""
        shown.append(disclosed(opening, folder.manifest.settings, record.questions, moment, picture, known))
    return shown


def stored_settings(folder: RunFolder, policy: str | None, servers: Mapping[str, Server] | None = None) -> Settings:
    """Return the settings with which a stored run goes on.

    A run folder must never cause an import or a request, so a user's own policy and the servers are named again.
    """
    settings = folder.manifest.settings
    if code := users_code(settings):
        has_own_memory = settings.policy in BUILT_IN
        if policy is None or (has_own_memory and policy != code):
            raise InputError(f"This run's policy is your own code, so name it again: --policy {code}")
        policy = settings.policy if has_own_memory else policy
    return settings.model_copy(update={"policy": policy or settings.policy, "servers": dict(servers or {})})
