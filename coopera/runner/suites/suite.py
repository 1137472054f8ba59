"""A suite with its people and homes loaded: the episodes that every policy meets, and their hash."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from coopera.editions import EDITIONS
from coopera.env.episode import ScheduledDay, is_recorded, schedule_days, with_drifts, within_diaries
from coopera.errors import InputError
from coopera.files.reading import explain, read_bytes
from coopera.files.yaml_file import MAX_YAML_BYTES, YamlFile, shipped
from coopera.home.loading import load_home
from coopera.human.profile import Human, human_ids, load_human
from coopera.human.question_cost import question_cost
from coopera.human.recorded import recorded_day
from coopera.records.formats import Cast
from coopera.records.results import SuiteStamp
from coopera.records.settings import Settings
from coopera.runner.suites.file import SuiteFile
from coopera.runner.sweep.plan import MAX_RUNS, plain_name
from coopera.seeds import digest

_SCHEDULE = ("edition", "type", "setting", "unseen", "days", "hours", "human_seed", "recorded")
_RULES = (*_SCHEDULE, "frames", "engine", "judge", "reactive", "feedback")
_ADDED = ("questions", "drift", "household")
FIXED = (*_RULES, *_ADDED, "humans", "homes")
"""The settings that are the suite's. The others are the policy's, for which a suite only gives defaults."""
HUMANS_ROLES = ("human", "judge")


@dataclass(frozen=True)
class Episode:
    """One run of a suite. Only the `FIXED` part of its settings counts, and the models of `HUMANS_ROLES`."""

    settings: Settings
    cast: Cast

    @property
    def name(self) -> str:
        part = self.settings.household or f"setting{self.settings.setting}"
        return f"type{self.settings.type}-{part}/{plain_name(self.cast.humans[0].id)}"

    @property
    def schedule(self) -> list[ScheduledDay]:
        return schedule_days(self.settings, self.cast)

    @property
    def fixed(self) -> dict[str, Any]:
        return {key: getattr(self.settings, key) for key in FIXED}


@dataclass(frozen=True)
class Suite:
    file: SuiteFile
    episodes: tuple[Episode, ...]
    stamp: SuiteStamp
    unrecorded: int
    """How many of its days a model has to write."""

    @property
    def named_twins(self) -> tuple[Episode, ...]:
        """For each household whose names are hidden, the same days with the names given."""
        hidden = (episode for episode in self.episodes if episode.settings.household == "unnamed")
        return tuple(replace(one, settings=one.settings.model_copy(update={"household": "named"})) for one in hidden)

    @property
    def runs(self) -> tuple[Episode, ...]:
        return self.episodes + self.named_twins

    def usual_settings(self, *, frames: bool = True) -> dict[str, Any]:
        """Return the settings of the first run, to which a policy's own are added. No preset changes the humans."""
        first, given = self.episodes[0], self.file.values
        models = {**given.get("models", {}), **{role: first.settings.models[role] for role in HUMANS_ROLES}}
        values = {"isolated": True, **given, **first.fixed, "models": models}
        if first.settings.frames and not frames:
            values.pop("sensors", None)
            values |= {"frames": False, "engine": "none"}
        return values


def load_suite(file: SuiteFile) -> Suite:
    """Refuse all that can be known to be wrong with a suite, before any run starts."""
    episodes = tuple(_episodes(file, _people(file)))
    days = [(episode, day) for episode in episodes for day in episode.schedule]
    unrecorded = [(episode, day) for episode, day in days if not is_recorded(day, episode.settings)]
    if unrecorded and file.keys.only_recorded:
        episode, day = unrecorded[0]
        raise InputError(
            f"The suite {file.name} takes only recorded days, and {len(unrecorded)} of its {len(days)} are not "
            f"recorded. The first is day {day.human_day} of type {episode.settings.type} of {day.human.id} in the "
            f"{day.home.id}.{_about_recording(file)}"
        )
    stamp = SuiteStamp(
        name=file.name,
        version=file.keys.version,
        hash=_hash(episodes),
        edition=file.edition,
        split=file.keys.split,
        frames=episodes[0].settings.frames,
    )
    return Suite(file, episodes, stamp, len(unrecorded))


def _about_recording(file: SuiteFile) -> str:
    return f" The recording of edition {file.edition} is incomplete in this copy of COOPERA." * file.is_shipped


def _people(file: SuiteFile) -> dict[str, Human]:
    """Return them by their ids or paths."""
    keys, edition = file.keys, file.edition
    ids = [name for number in range(edition + 1) for name in human_ids(number)]
    names = list(dict.fromkeys(file.located(name, ids) for name in keys.humans or human_ids(edition, keys.split)))
    if keys.split and len(names) != (keys.count or len(names) or 1):
        raise InputError(
            f"The suite {file.name} takes {keys.count or 'the'} {keys.split} people of edition {edition}, "
            f"which has {len(names) or 'none'}.{_about_recording(file)}"
        )
    if keys.count not in (None, len(names)):
        raise file.source.error(("count",), f"count is {keys.count}, and there are {len(names)} humans.")
    if len(names) * len(_parts(file)) > MAX_RUNS:
        raise InputError(f"{file.source.path} expands to more than the limit of {MAX_RUNS:,} runs.")
    try:
        people = {name: load_human(name, edition) for name in names}
    except InputError as error:
        raise file.source.error(("humans",), _as_keys(str(error))) from None
    name, count = Counter(plain_name(human.id).casefold() for human in people.values()).most_common(1)[0]
    if count > 1:
        raise file.source.error(("humans",), f"two of the humans would be called {name}. Rename one's file.")
    return people


def _episodes(file: SuiteFile, people: dict[str, Human]) -> Iterator[Episode]:
    homes = file.homes
    for collaboration, setting in _parts(file):
        values = {key: value for key, value in file.values.items() if key != "policy"}
        values |= {"type": collaboration, "setting": setting}
        if homes:
            values["homes"] = homes[:1] if setting in (1, 3) and file.keys.settings else homes
        for group in _groups(people, together=setting > 2 or bool(file.shared.household), own_homes=not homes):
            try:
                settings = Settings(**values, humans=group)
                places = tuple(load_home(name, file.edition) for name in settings.homes)
                if len({home.id for home in places}) < len(places):
                    raise InputError("two of the homes have the same id, which is the name of the file.")
                cast = Cast(homes=places, humans=tuple(people[name] for name in group))
                yield Episode(within_diaries(settings, cast), with_drifts(settings, cast))
            except ValidationError as error:
                location, cause = explain(error)
                raise file.source.error(location, _as_keys(cause)) from None
            except InputError as error:
                raise InputError(f"{file.source.path}: {_as_keys(str(error))}") from None


def _parts(file: SuiteFile) -> list[tuple[int, int]]:
    """List each pair of a type and a setting."""
    return sorted(set(product(file.keys.types or [file.shared.type], file.keys.settings or [file.shared.setting])))


def _groups(people: dict[str, Human], *, together: bool, own_homes: bool) -> list[tuple[str, ...]]:
    """When they are `together`, those who share a home take turns. If anyone has a home to themselves, all do."""
    if not together:
        return [(name,) for name in people]
    sharing = defaultdict[str | None, list[str]](list)
    for name, human in people.items():
        sharing[human.profile.home if own_homes else None].append(name)
    return list(map(tuple, sharing.values())) if min(map(len, sharing.values())) > 1 else [tuple(people)]


def _as_keys(message: str) -> str:
    """Turn advice on flags into advice on the file."""
    message = re.sub(r"--(edition|days) (\d+)", r"`\1: \2`", message)
    return re.sub(r"Give --(human|home) for each", r"List more `\1s`", message)


def _hash(episodes: Sequence[Episode]) -> str:
    """Hash what files say and never where they are or how they were saved, so that every copy gives the same."""
    edition = episodes[0].settings.edition

    def content(file: Path) -> str:
        return _what_it_says(file, read_bytes(file, MAX_YAML_BYTES))

    def of_episode(episode: Episode) -> str:
        settings, folder = episode.settings, EDITIONS[edition].scenes / "homes"
        return digest(
            [getattr(settings, key) for key in _RULES],
            settings.judge == "llm" and settings.models["judge"],
            [human.model_dump_json(exclude_defaults=True) for human in episode.cast.humans],
            [(Path(name).stem, content(shipped("home", name, folder))) for name in settings.homes],
            [_of_day(day, settings) for day in episode.schedule],
            *_of_additions(episode),
        )

    return digest([content(file) for file in rule_files(edition)], sorted(map(of_episode, episodes)))


@cache
def _what_it_says(file: Path, saved: bytes) -> str:
    """Parsing is slow, so a file is parsed again only if its bytes have changed."""
    return digest(YamlFile(file).data)


def _of_additions(episode: Episode) -> Iterator[object]:
    """Yield nothing for a suite without them, whose hash must stay as it is."""
    settings, cast = episode.settings, episode.cast
    if settings.questions:
        yield settings.questions, [question_cost(human.profile) for human in cast.humans]
    if settings.drift:
        yield [drift.model_dump_json() for drift in cast.drifts.values()]
    if settings.household:
        yield settings.household, [day.turns for day in episode.schedule]


def rule_files(edition: int) -> list[Path]:
    """List the catalogues, activities and rules of variation. Furniture's looks may improve within an edition."""
    own = [file for file in sorted(EDITIONS[edition].scenes.glob("*.yaml")) if file.name != "looks.yaml"]
    return [earlier.scenes / "catalogue.yaml" for earlier in EDITIONS[:edition]] + own


def _of_day(scheduled: ScheduledDay, settings: Settings) -> str:
    """Return a recorded day, or else all that will decide the day."""
    which = scheduled.human.id, scheduled.home.id, settings.type, scheduled.human_day
    if scheduled.recorded and (day := recorded_day(*which, settings.edition)):
        return day.model_dump_json(exclude_defaults=True)
    planner = EDITIONS[settings.edition].planner_fingerprint
    return digest(settings.models["human"], settings.models["embedder"], planner)
