"""A suite is a frozen sweep: the episodes that every policy meets, and a hash that shows that they are the same."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from coopera.editions import EDITIONS
from coopera.env.episode import ScheduledDay
from coopera.files.reading import read_bytes
from coopera.files.yaml_file import MAX_YAML_BYTES, YamlFile, shipped
from coopera.human.days import planner_fingerprint
from coopera.human.question_cost import question_cost
from coopera.human.recorded import recorded_day
from coopera.records.migrations import EARLIER_PLANNERS
from coopera.records.results import Result, SuiteStamp
from coopera.records.settings import Settings
from coopera.robot.registry import BUILT_IN
from coopera.runner.sweep.episodes import RULES, EpisodePlan, expand
from coopera.runner.sweep.file import SweepFile
from coopera.seeds import digest

HUMANS_ROLES = ("human", "judge")
"""The suite sets the models of these roles, so that no preset changes the people."""


@dataclass(frozen=True)
class Suite:
    file: SweepFile
    episodes: tuple[EpisodePlan, ...]
    stamp: SuiteStamp
    unrecorded: int
    """How many of its days a model has to write."""

    @property
    def engine(self) -> str:
        """A suite that names no engine takes MuJoCo, so that its scores never depend on what else is installed."""
        named = self.episodes[0].settings.engine
        return "mujoco" if named == "auto" else named

    @property
    def named_twins(self) -> tuple[EpisodePlan, ...]:
        """For each household whose names are hidden, the same days with the names given."""
        hidden = (episode for episode in self.episodes if episode.settings.household == "unnamed")
        return tuple(replace(one, settings=one.settings.model_copy(update={"household": "named"})) for one in hidden)

    @property
    def runs(self) -> tuple[EpisodePlan, ...]:
        return self.episodes + self.named_twins

    def usual_settings(self, policy: str, *, frames: bool = True) -> dict[str, Any]:
        """Return the settings of the first run, to which the user adds the policy's own."""
        first, given = self.episodes[0], self.file.values
        models = {**given.get("models", {}), **{role: first.settings.models[role] for role in HUMANS_ROLES}}
        values = {**given, **first.fixed, "policy": policy, "engine": self.engine, "models": models}
        if policy not in BUILT_IN:
            values.setdefault("isolated", True)
        if first.settings.frames and not frames:
            values.pop("sensors", None)
            values |= {"frames": False, "engine": "none"}
        return values


def load_suite(file: SweepFile) -> Suite:
    episodes = expand(file)
    stamp = SuiteStamp(
        name=file.name,
        version=file.keys.version,
        hash=_hash(episodes),
        edition=file.edition,
        split=file.keys.split,
        frames=episodes[0].settings.frames,
    )
    return Suite(file, episodes, stamp, sum(len(episode.unrecorded) for episode in episodes))


def as_it_was_for(result: Result, suite: Suite) -> Suite:
    """Return the suite with the hash that it had under an earlier planner, if the result has that hash.

    Such results can then be shown beside each other, but not beside those on days from today's planner.
    """
    if not suite.unrecorded or not (planner := EARLIER_PLANNERS.get(suite.stamp.edition)):
        return suite
    stamp = suite.stamp.model_copy(update={"hash": _hash(suite.episodes, planner)})
    return replace(suite, stamp=stamp) if stamp == result.suite else suite


def _hash(episodes: Sequence[EpisodePlan], planner: str = "") -> str:
    """Hash what the files say, and not where they are or how they were saved, so that every copy has one hash."""
    edition = episodes[0].settings.edition

    def content(file: Path) -> str:
        return _what_it_says(file, read_bytes(file, MAX_YAML_BYTES))

    def of_episode(episode: EpisodePlan) -> str:
        settings, folder = episode.settings, EDITIONS[edition].scenes / "homes"
        return digest(
            [getattr(settings, key) for key in RULES],
            settings.judge == "llm" and settings.models["judge"],
            [human.model_dump_json(exclude_defaults=True) for human in episode.cast.humans],
            [(Path(name).stem, content(shipped("home", name, folder))) for name in settings.homes],
            [_of_day(day, settings, planner) for day in episode.schedule],
            *_of_additions(episode),
        )

    return digest([content(file) for file in rule_files(edition)], sorted(map(of_episode, episodes)))


@cache
def _what_it_says(file: Path, saved: bytes) -> str:
    """Parsing is slow, so a file is parsed again only if its bytes have changed."""
    return digest(YamlFile(file).data)


def _of_additions(episode: EpisodePlan) -> Iterator[object]:
    """Yield what a deadline, questions, drift and households add to the hash. Others get nothing added."""
    settings, cast = episode.settings, episode.cast
    if settings.deadline is not None:
        yield vars(EDITIONS[settings.edition].hour)
    if settings.questions:
        yield settings.questions, [question_cost(human.profile) for human in cast.humans]
    if settings.drift:
        yield [drift.model_dump_json() for drift in cast.drifts.values()]
    if settings.household:
        yield settings.household, [day.turns for day in episode.schedule]


def rule_files(edition: int) -> list[Path]:
    """List the catalogues, activities, rules of variation, motions and look. The furniture's models are not frozen."""
    own = [file for file in sorted(EDITIONS[edition].scenes.glob("*.yaml")) if file.name != "looks.yaml"]
    if look := EDITIONS[edition].look:
        own += sorted(look.parent.glob("*.yaml"))
    return [earlier.scenes / "catalogue.yaml" for earlier in EDITIONS[:edition]] + own


def _of_day(scheduled: ScheduledDay, settings: Settings, planner: str) -> str:
    """Return a recorded day as text. For any other day, hash the models and the planner that will write it."""
    which = scheduled.human.id, scheduled.home.id, settings.type, scheduled.human_day
    if scheduled.recorded and (day := recorded_day(*which, settings.edition)):
        return day.model_dump_json(exclude_defaults=True)
    planner = planner or planner_fingerprint(scheduled.human.profile, settings.edition)
    return digest(settings.models["human"], settings.models["embedder"], planner)
