"""Calls a policy as a run does: seeded, with its answers checked, and with the hour named when it fails."""

from __future__ import annotations

import contextlib
import json
import random
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import cast

import numpy as np

from coopera.env.briefing import training_hours
from coopera.env.feedback import feedback_from
from coopera.env.spaces import home_view, read_offers
from coopera.errors import CooperaError, InputError
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.models.roles import Models
from coopera.models.served.server import Server
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings
from coopera.robot.controls import Donor
from coopera.robot.loading import load_policy
from coopera.robot.policy import Episode, Feedback, Notes, Observation, Offer, Policy
from coopera.robot.privileged import Briefing, Privileged
from coopera.robot.registry import BUILT_IN, requirements
from coopera.robot.source import find_source
from coopera.seeds import derive_seed

_MAX_NOTES_BYTES, _MAX_NOTES_DEPTH = 1_000_000, 50
_SEED_KEYS = {
    "start": "while starting",
    "act": "on day {day} at {hour}:00",
    "learn": "while learning from day {day} at {hour}:00",
    "night": "on the night of day {day}",
    "save": "while saving",
    "load": "while loading {folder}",
}
"""What each call's seed is derived from. Never change these: a user's policy would draw other numbers."""


class PolicyHarness:
    def __init__(self, settings: Settings, models: Models, donor: Donor | None = None) -> None:
        self._settings = settings
        training = training_hours(settings.edition, settings.type) if requirements(settings.policy).reference else ()
        self.source = find_source(settings.policy)
        self._policy = load_policy(settings.policy, models, settings.tuning, donor, training, settings.args)
        self.saves = type(self._policy).save is not Policy.save

    def start(self) -> None:
        settings = self._settings
        with self._calling("start", "while starting"):
            self._policy.start(Episode(settings.seed, settings.type, TASKS_AN_HOUR[settings.type], settings.days))

    def act(self, observation: Observation, briefing: Callable[[], Briefing]) -> tuple[list[Offer], Notes]:
        """Only a built-in policy that is marked as privileged gets the `briefing`."""
        day, hour = observation.day, observation.hour
        with self._calling("act", f"on day {day} at {hour}:00", day=day, hour=hour):
            if requirements(self._settings.policy).privileged:
                cast(Privileged, self._policy).reveal(briefing())
            return read_offers(self._policy.act(observation)), self._explanation()

    def learn(self, feedback: Feedback) -> Notes:
        day, hour, night = feedback.day, feedback.hours[-1].hour, feedback.end_of_day
        when = f"on the night of day {day}" if night else f"while learning from day {day} at {hour}:00"
        with self._calling("night" if night else "learn", when, day=day, hour=hour):
            self._policy.learn(feedback)
            return self._explanation()

    def save(self, folder: Path) -> None:
        with self._calling("save", "while saving"):
            self._policy.save(folder)

    def load(self, folder: Path) -> None:
        with self._calling("load", f"while loading {folder}", folder=folder):
            self._policy.load(folder)

    def replay(self, folder: RunFolder, day: Sequence[HourRecord], *, whole: bool) -> Notes:
        """Take the policy through a stored day, or through as much as there is of one. Return its last notes."""
        notes, hourly, edition = Notes(), self._settings.feedback == "hourly", self._settings.edition
        for record in day:
            seen = stored_observation(folder, record)
            with self._calling("act", f"on day {record.day} at {record.hour}:00", day=record.day, hour=record.hour):
                self._policy.replay(seen, record.notes)
            if hourly:
                notes = self.learn(feedback_from([record], edition, end_of_day=whole and record is day[-1]))
        return self.learn(feedback_from(day, edition)) if whole and not hourly else notes

    def _explanation(self) -> Notes:
        notes = self._policy.explain()
        if not isinstance(notes, Notes) or not isinstance(notes.summary, str) or not isinstance(notes.details, dict):
            raise InputError("explain() must return coopera.Notes(summary: str, details: dict).")
        try:
            text = json.dumps(asdict(notes), allow_nan=False, ensure_ascii=False).encode()
        except (TypeError, ValueError, RecursionError) as error:
            raise InputError(f"explain() returned details that JSON cannot hold: {error}.") from None
        if len(text) > _MAX_NOTES_BYTES or _depth(stored := json.loads(text)) > _MAX_NOTES_DEPTH:
            limit = f"{_MAX_NOTES_BYTES:,} bytes of JSON, {_MAX_NOTES_DEPTH} levels deep"
            raise InputError(f"explain() may return {limit}.")
        return Notes(**stored)

    @contextlib.contextmanager
    def _calling(self, call: str, when: str, **values: object) -> Iterator[None]:
        """Seed the global generators for one call. `when` is for error messages alone."""
        seed = derive_seed(self._settings.seed, _SEED_KEYS[call].format(**values))
        random.seed(seed)
        np.random.seed(seed)  # noqa: NPY002
        if "torch" in sys.modules:
            sys.modules["torch"].manual_seed(seed)
        try:
            yield
        except InputError as error:
            raise InputError(f"The policy {self._settings.policy} failed {when}. {error}") from error
        except (Exception, SystemExit) as error:
            if isinstance(error, CooperaError) or (isinstance(error, OSError) and self._settings.policy in BUILT_IN):
                raise CooperaError(f"The run stopped {when}. {error}") from error
            trace = "".join(traceback.format_exception(error)).rstrip()
            raise CooperaError(f"The policy {self._settings.policy} failed {when}.\n{trace}") from error


def _depth(value: object) -> int:
    members = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, members), default=0) if isinstance(members, list) else 0


def stored_observation(folder: RunFolder, record: HourRecord) -> Observation:
    home = home_view(folder.cast.home(record.home_id))
    return Observation(record.day, record.hour, folder.frames(record), record.hint, record.human_id, home)


def stored_settings(folder: RunFolder, policy: str | None, servers: Mapping[str, Server] | None = None) -> Settings:
    """A user's own policy and the servers must be named again: a run folder never causes an import or a request."""
    settings = folder.manifest.settings
    if policy is None and settings.policy not in BUILT_IN:
        raise InputError(f"This run's policy is your own code, so name it again: --policy {settings.policy}")
    if policy is not None and policy.rpartition(":")[2] != settings.policy.rpartition(":")[2]:
        raise InputError(f"This run's policy is {settings.policy}, not {policy}.")
    return settings.model_copy(update={"policy": policy or settings.policy, "servers": dict(servers or {})})
