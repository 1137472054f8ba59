"""Expands a sweep's or a suite's file into the episodes that each of its policies meets."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from pydantic import ValidationError

from coopera.env.episode import ScheduledDay, is_recorded, load_cast, schedule_days, within_diaries
from coopera.errors import InputError
from coopera.files.reading import explain
from coopera.human.profile import Human, human_ids, load_human
from coopera.records.formats import Cast
from coopera.records.settings import Settings
from coopera.runner.sweep.file import MAX_RUNS, SweepFile

RULES = (
    *("edition", "type", "setting", "unseen", "days", "hours", "human_seed", "recorded"),
    *("frames", "engine", "judge", "reactive", "feedback"),
)
"""These go into a suite's hash in this order, so the list must not change."""
_FIXED = (*RULES, "questions", "drift", "household", "humans", "homes")


@dataclass(frozen=True)
class EpisodePlan:
    """The people, homes, days and rules of one run, without its policy."""

    settings: Settings
    cast: Cast

    @property
    def fixed(self) -> dict[str, Any]:
        """The settings that are the episode's. The others are the policy's, for which a file gives only defaults."""
        return {key: getattr(self.settings, key) for key in _FIXED}

    @property
    def name(self) -> str:
        part = self.settings.household or f"setting{self.settings.setting}"
        return f"type{self.settings.type}-{part}/{plain_name(self.cast.humans[0].id)}"

    @property
    def schedule(self) -> list[ScheduledDay]:
        return schedule_days(self.settings, self.cast)

    @property
    def unrecorded(self) -> list[ScheduledDay]:
        """The days that a model has to write."""
        return [day for day in self.schedule if not is_recorded(day, self.settings)]


def plain_name(text: str) -> str:
    """Make text safe as the name of a folder."""
    return re.sub(r"[^\w-]+", "_", text)[:60]


def check_size(file: SweepFile, runs: int) -> None:
    if runs > MAX_RUNS:
        raise InputError(f"{file.source.path} expands to more than the limit of {MAX_RUNS:,} runs.")


def expand(file: SweepFile) -> tuple[EpisodePlan, ...]:
    """Load the people and the homes, and refuse all that can be known to be wrong with them before a run starts."""
    keys = file.keys
    parts = sorted(set(product(keys.types or [file.shared.type], keys.settings or [file.shared.setting])))
    check_size(file, len(set(keys.humans)) * len(parts))
    people = _people(file)
    episodes = tuple(episode for part in parts for episode in _episodes(file, people, *part))
    for episode in episodes if keys.only_recorded else ():
        for day in episode.unrecorded:
            raise InputError(
                f"{file.source.path} takes only recorded days, and day {day.human_day} of type "
                f"{episode.settings.type} of {day.human.id} in the {day.home.id} is not recorded."
            )
    return episodes


def _people(file: SweepFile) -> dict[str, Human]:
    """Return the people by their ids or paths. There are none if a sweep leaves them to each setting."""
    keys, edition = file.keys, file.edition
    ids = [name for number in range(edition + 1) for name in human_ids(number)]
    given = human_ids(edition, keys.split) if keys.split else keys.humans
    names = list(dict.fromkeys(file.located(name, ids) for name in given))
    if keys.count not in (None, len(names)):
        raise file.source.error(("count",), f"count is {keys.count}, and there are {len(names)} humans.")
    try:
        people = {name: load_human(name, edition) for name in names}
    except InputError as error:
        raise file.source.error(("humans",), _as_keys(str(error))) from None
    for name, count in Counter(plain_name(human.id).casefold() for human in people.values()).items():
        if count > 1:
            raise file.source.error(("humans",), f"two of the humans would be called {name}. Rename one's file.")
    return people


def _episodes(file: SweepFile, people: dict[str, Human], collaboration: int, setting: int) -> Iterator[EpisodePlan]:
    values = {key: value for key, value in file.values.items() if key != "policy"}
    values |= {"type": collaboration, "setting": setting}
    if homes := file.homes:
        values["homes"] = homes[:1] if setting in (1, 3) else homes
    for group in _groups(file, people, setting):
        try:
            settings = Settings(**values, humans=group) if group else Settings(**values)
            cast = load_cast(settings)
            yield EpisodePlan(within_diaries(settings, cast), cast)
        except ValidationError as error:
            location, cause = explain(error)
            raise file.source.error(location, _as_keys(cause)) from None
        except InputError as error:
            raise InputError(f"{file.source.path}: {_as_keys(str(error))}") from None


def _groups(file: SweepFile, people: dict[str, Human], setting: int) -> list[tuple[str, ...]]:
    """Say who takes part in each run: everyone alone in settings 1 and 2, and together in the others.

    A suite has a run for each home, with those who share it, unless that would leave someone alone.
    """
    if people and setting <= 2 and not file.shared.household:
        return [(name,) for name in people]
    sharing = defaultdict[str | None, list[str]](list)
    for name, human in people.items():
        sharing[human.profile.home].append(name)
    if file.is_suite and not file.homes and min(map(len, sharing.values())) > 1:
        return list(map(tuple, sharing.values()))
    return [tuple(people)]


def _as_keys(message: str) -> str:
    """Turn advice on flags into advice on the file."""
    message = re.sub(r"--(edition|days) (\d+)", r"`\1: \2`", message)
    return re.sub(r"Give --(human|home) for each", r"List more `\1s`", message)
