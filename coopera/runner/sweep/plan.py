"""A sweep's file, and the runs that it expands to."""

from __future__ import annotations

import json
import math
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError

from coopera.env.episode import load_cast, with_engine, within_diaries
from coopera.errors import InputError, unknown
from coopera.files.reading import Schema, explain
from coopera.files.yaml_file import YamlFile
from coopera.human.profile import edition_of
from coopera.records.formats import Cast
from coopera.records.settings import PartialSettings, Settings
from coopera.robot.arguments import Arguments, canonical, check_arguments, with_arguments
from coopera.robot.loading import check_policy_name
from coopera.robot.registry import BUILT_IN, requirements
from coopera.robot.remote.protocol import TOKEN_VARIABLE
from coopera.robot.remote.served import is_url
from coopera.robot.source import dependency_files
from coopera.runner.donors import donor_settings
from coopera.seeds import digest

MAX_RUNS = 10_000
T = TypeVar("T")
_SINGULAR = {"policies": "policy", "types": "type", "settings": "setting", "seeds": "seed"}
_MAX_NAME = 60


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


Axis = Annotated[tuple[T, ...], BeforeValidator(_listed), Field(min_length=1)]


class PolicyEntry(Schema):
    """An entry of `policies`. A bare name is short for one with only `policy`."""

    policy: str
    label: str | None = Field(default=None, min_length=1, max_length=100, coerce_numbers_to_str=True)
    args: Arguments = Field(default_factory=dict)
    depends_on: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()


class SweepFile(Schema):
    """Every other key is a setting that all the runs share."""

    model_config = ConfigDict(extra="ignore")

    format: Literal[1] = 1
    policies: Axis[Annotated[PolicyEntry, BeforeValidator(lambda v: v if isinstance(v, dict) else {"policy": v})]] = ()
    grid: dict[str, Axis[Any]] = Field(default_factory=dict)
    """The values to try for each argument of the policies that are not built in."""
    types: Axis[int] = ()
    settings: Axis[int] = ()
    humans: Axis[str] = ()
    seeds: Axis[int] = ()
    cpus: int = Field(default=1, ge=1)
    gpus: float = Field(default=0, ge=0)
    gigabytes: float | None = Field(default=None, gt=0)


@dataclass(frozen=True)
class Job:
    name: str
    """Its folder under the sweep's."""
    settings: Settings
    cast: Cast
    donor: str | None = None
    """The name of the job that it borrows from."""
    shares_days: bool = True
    """Whether its days are made beforehand, for other jobs to use too."""
    token: str = field(default_factory=lambda: os.environ.get(TOKEN_VARIABLE, ""), repr=False)
    """For a policy's server. It is read here, since a worker's environment may lack it."""

    @property
    def contestant(self) -> tuple[str, str, str | None]:
        """What the jobs of one row of the table have in common."""
        return self.settings.policy, canonical(self.settings.args), self.settings.label


def plan_sweep(path: Path) -> tuple[SweepFile, list[Job]]:
    """Refuse all that can be known to be wrong before a run starts."""
    source = YamlFile(path)
    sweep = source.parse(SweepFile)
    for key in source.data.keys() - SweepFile.model_fields.keys() - Settings.model_fields.keys():
        raise source.error((key,), unknown("key", str(key), [*SweepFile.model_fields, *Settings.model_fields]))
    for plural, singular in _SINGULAR.items():
        if plural in source.data and singular in source.data:
            raise source.error((singular,), f"give {plural} or {singular}, not both.")
    if isinstance(source.data.get("args"), list):
        raise source.error(("args",), "args are shared by all runs. To vary one, write `grid: {KEY: [VALUE, VALUE]}`.")
    source.data = {key: value for key, value in source.data.items() if key not in SweepFile.model_fields}
    if (edition := edition_of(sweep.humans)) is not None:
        source.data.setdefault("edition", edition)
    shared = source.parse(PartialSettings)
    given = {key: getattr(sweep, plural) or [getattr(shared, key)] for plural, key in _SINGULAR.items()}
    axes = {key: list(dict.fromkeys(values)) for key, values in given.items() if key != "policy"}
    entries = sweep.policies or (PolicyEntry(policy=shared.policy),)
    contestants = sum(1 if e.policy in BUILT_IN else math.prod(map(len, sweep.grid.values())) for e in entries)
    if contestants * math.prod(map(len, axes.values())) * max(len(sweep.humans), 1) > MAX_RUNS:
        raise InputError(f"{path} expands to more than the limit of {MAX_RUNS:,} runs.")
    casts, jobs = dict[Any, Cast](), list[Job]()
    for contestant, point in product(_contestants(source, entries, sweep.grid, shared), _points(axes)):
        values = contestant | point
        for people in _casts(sweep, shared, values["setting"]):
            settings = _settings(source, source.data | values | people)
            if (who := (settings.humans, settings.homes)) not in casts:
                casts[who] = load_cast(settings)
            jobs.append(Job(_name(settings, casts[who]), within_diaries(settings, casts[who]), casts[who]))
    name, count = Counter(job.name.casefold() for job in jobs).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path}: two runs would be called {name}. Give a policy a label, or rename a human's file.")
    return sweep, [_with_donor(job, jobs) for job in jobs]


def _points(axes: Mapping[str, Sequence[Any]]) -> list[dict[str, Any]]:
    return [dict(zip(axes, point, strict=True)) for point in product(*axes.values())]


def _contestants(
    source: YamlFile, entries: Sequence[PolicyEntry], grid: Mapping[str, Sequence[Any]], shared: Settings
) -> list[dict[str, Any]]:
    """Return the settings that differ between the rows of the table."""
    if shared.label and len(entries) > 1:
        raise source.error(("label",), "give each policy its own label, as in `- {policy: habit, label: Habit}`.")
    for key, given in (("grid", grid), ("args", shared.args), ("depends_on", shared.depends_on)):
        if given and all(entry.policy in BUILT_IN for entry in entries):
            raise source.error((key,), f"{key} is for your own policies, and these are all built in.")
    found = {}
    for number, entry in enumerate(entries):
        own, label = entry.policy not in BUILT_IN, entry.label or shared.label
        if entry.args and not own:
            raise source.error(("policies", number), f"{entry.policy} is built in, and takes no args.")
        if both := entry.args.keys() & grid.keys():
            raise source.error(("policies", number), f"{min(both)} is in its args and in the grid.")
        for point in _points(grid if own else {}):
            try:
                varied = check_arguments(point)
            except ValueError as error:
                raise source.error(("grid",), error) from None
            contestant = {
                "policy": entry.policy,
                "label": label and with_arguments(label, varied),
                "args": (shared.args if own else {}) | entry.args | varied,
                "depends_on": (shared.depends_on if own else ()) + entry.depends_on,
            }
            found[canonical(contestant)] = contestant
    return list(found.values())


def _casts(sweep: SweepFile, shared: Settings, setting: int) -> list[dict[str, Any]]:
    """Settings 1 and 2 have a run for each human, and 3 and 4 one for all. Settings 1 and 3 take the first home."""
    homes = {"homes": shared.homes[:1]} if "homes" in shared.model_fields_set and setting in (1, 3) else {}
    humans = tuple(dict.fromkeys(sweep.humans))
    if not humans:
        return [homes]
    return [{**homes, "humans": group} for group in ([humans] if setting > 2 else [(human,) for human in humans])]


def _settings(source: YamlFile, values: dict[str, Any]) -> Settings:
    try:
        settings = with_engine(Settings(**values))
        check_policy_name(settings.policy)
        for name in settings.depends_on:
            dependency_files(name)
    except ValidationError as error:
        location, cause = explain(error)
        plurals = [plural for plural, singular in _SINGULAR.items() if (singular,) == tuple(location)]
        raise source.error(plurals or location, cause.replace("--human for each", "more humans")) from None
    except InputError as error:
        raise source.error(("policies",), error) from None
    if not settings.frames and requirements(settings.policy).frames:
        raise source.error(("frames",), f"{settings.policy} looks at the frames.")
    return settings


def _name(settings: Settings, cast: Cast) -> str:
    humans = cast.humans[0].id if len(cast.humans) == 1 else "all"
    world = f"type{settings.type}-setting{settings.setting}"
    return f"{world}/{_policy_name(settings)}-{plain_name(humans)}-seed{settings.seed}"


def _policy_name(settings: Settings) -> str:
    """Depend on this job alone, so that a run keeps its folder when the file grows."""
    spec, values = settings.policy, sorted(settings.args.items())
    name = plain_name(spec.partition("://")[2].rstrip("/") if is_url(spec) else spec.rpartition(":")[2])
    if not settings.label and not values:
        return name
    listed = (f"{key}={value if isinstance(value, str) else json.dumps(value)}" for key, value in values)
    wanted = settings.label or "-".join([name, *listed])
    safe = re.sub(r"[^A-Za-z0-9_.=-]+", "_", wanted).strip("._-")[:_MAX_NAME]
    return safe if safe == wanted else f"{safe or name}-{digest(wanted, canonical(settings.args))[:6]}"


def plain_name(text: str) -> str:
    return re.sub(r"[^\w-]+", "_", text)[:_MAX_NAME]


def _with_donor(job: Job, jobs: list[Job]) -> Job:
    """Borrow from a run of the sweep where there is one. Else the run makes its own donor."""
    if (donation := requirements(job.settings.policy).donor) is None or job.settings.donor:
        return job
    wanted = donor_settings(job.settings, job.cast, donation)
    found = (o.name for o in jobs if o.settings.policy == wanted.policy and o.settings.same_run(wanted))
    return replace(job, donor=next(found, None))
