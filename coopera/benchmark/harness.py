"""Calls a policy as a run does: seeded, with its answers checked, and with the hour named when it fails."""

from __future__ import annotations

import contextlib
import json
import random
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from coopera.benchmark.feedback import feedback_from
from coopera.benchmark.records import HourRecord
from coopera.benchmark.run_folder import RunFolder
from coopera.benchmark.settings import Settings
from coopera.benchmark.spaces import read_offers, view_of
from coopera.errors import CooperaError, InputError
from coopera.home.tasks import TASKS_AN_HOUR
from coopera.models.roles import Models
from coopera.models.served.server import Server
from coopera.robot.baselines import Oracle
from coopera.robot.controls import Donor
from coopera.robot.loading import BUILT_IN, load_policy
from coopera.robot.policy import Episode, Feedback, Notes, Observation, Offer, Policy
from coopera.seeds import derive_seed

_MAX_NOTES_BYTES, _MAX_NOTES_DEPTH = 1_000_000, 50


class Harness:
    def __init__(self, settings: Settings, models: Models, donor: Donor | None = None) -> None:
        self._settings = settings
        self._policy = load_policy(settings.policy, models, settings.tuning, donor)
        self.saves = type(self._policy).save is not Policy.save

    def start(self) -> None:
        settings = self._settings
        with self._calling("while starting"):
            self._policy.start(Episode(settings.seed, settings.type, TASKS_AN_HOUR[settings.type], settings.days))

    def confide(self, intention: str) -> None:
        """Tell the true intention to the built-in oracle, which is marked as privileged, and to no other."""
        if self._settings.policy == "oracle" and isinstance(self._policy, Oracle):
            self._policy.told = intention

    def act(self, observation: Observation) -> tuple[list[Offer], Notes]:
        with self._calling(f"on day {observation.day} at {observation.hour}:00"):
            return read_offers(self._policy.act(observation)), self._explanation()

    def learn(self, feedback: Feedback) -> Notes:
        hour = f"while learning from day {feedback.day} at {feedback.hours[-1].hour}:00"
        with self._calling(f"on the night of day {feedback.day}" if feedback.end_of_day else hour):
            self._policy.learn(feedback)
            return self._explanation()

    def save(self, folder: Path) -> None:
        with self._calling("while saving"):
            self._policy.save(folder)

    def load(self, folder: Path) -> None:
        with self._calling(f"while loading {folder}"):
            self._policy.load(folder)

    def replay(self, folder: RunFolder, day: Sequence[HourRecord], *, whole: bool) -> Notes:
        """Take the policy through a stored day, or through as much as there is of one. Return its last notes."""
        notes, hourly = Notes(), self._settings.feedback == "hourly"
        for record in day:
            seen = stored_observation(folder, record)
            with self._calling(f"on day {record.day} at {record.hour}:00"):
                self._policy.replay(seen, record.notes)
            if hourly:
                notes = self.learn(feedback_from([record], end_of_day=whole and record is day[-1]))
        return self.learn(feedback_from(day)) if whole and not hourly else notes

    def _explanation(self) -> Notes:
        notes = self._policy.explain()
        if not isinstance(notes, Notes) or not isinstance(notes.summary, str) or not isinstance(notes.details, dict):
            raise InputError("explain() must return coopera.Notes(summary: str, details: dict).")
        try:
            text = json.dumps(asdict(notes), allow_nan=False, ensure_ascii=False).encode()
        except (TypeError, ValueError, RecursionError) as error:
            raise InputError(f"explain() returned details that JSON cannot hold: {error}.") from None
        if len(text) > _MAX_NOTES_BYTES or _depth(stored := json.loads(text)) > _MAX_NOTES_DEPTH:
            raise InputError(
                f"explain() may return {_MAX_NOTES_BYTES:,} bytes of JSON, {_MAX_NOTES_DEPTH} levels deep."
            )
        return Notes(**stored)

    @contextlib.contextmanager
    def _calling(self, when: str) -> Iterator[None]:
        seed = derive_seed(self._settings.seed, when)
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
    home = view_of(folder.cast.home(record.home_id))
    return Observation(record.day, record.hour, folder.frames(record), record.hint, record.human_id, home)


def stored_settings(folder: RunFolder, policy: str | None, servers: Mapping[str, Server] | None = None) -> Settings:
    """A user's own policy and the servers must be named again: a run folder never causes an import or a request."""
    settings = folder.manifest.settings
    if policy is None and settings.policy not in BUILT_IN:
        raise InputError(f"This run's policy is your own code, so name it again: --policy {settings.policy}")
    if policy is not None and policy.rpartition(":")[2] != settings.policy.rpartition(":")[2]:
        raise InputError(f"This run's policy is {settings.policy}, not {policy}.")
    return settings.model_copy(update={"policy": policy or settings.policy, "servers": dict(servers or {})})
