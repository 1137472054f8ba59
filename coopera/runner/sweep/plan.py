"""A sweep's file, and the runs that it expands to."""

from __future__ import annotations

import math
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError

from coopera.env.episode import load_cast, with_engine, within_diaries
from coopera.errors import InputError, unknown
from coopera.files import Schema, YamlFile, explain
from coopera.records.formats import Cast
from coopera.records.settings import PartialSettings, Settings
from coopera.robot.loading import check_policy_name
from coopera.robot.registry import requirements
from coopera.runner.donors import donor_settings

MAX_RUNS = 10_000
T = TypeVar("T")
_Axis = Annotated[tuple[T, ...], BeforeValidator(lambda v: v if isinstance(v, list) else [v]), Field(min_length=1)]
_SINGULAR = {"policies": "policy", "types": "type", "settings": "setting", "seeds": "seed"}


class SweepFile(Schema):
    """Every other key is a setting that all the runs share."""

    model_config = ConfigDict(extra="ignore")

    format: Literal[1] = 1
    policies: _Axis[str] = ()
    types: _Axis[int] = ()
    settings: _Axis[int] = ()
    humans: _Axis[str] = ()
    seeds: _Axis[int] = ()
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


def plan_sweep(path: Path) -> tuple[SweepFile, list[Job]]:
    """Refuse all that can be known to be wrong before a run starts."""
    source = YamlFile(path)
    sweep = source.parse(SweepFile)
    for key in source.data.keys() - SweepFile.model_fields.keys() - Settings.model_fields.keys():
        raise source.error((key,), unknown("key", str(key), [*SweepFile.model_fields, *Settings.model_fields]))
    for plural, singular in _SINGULAR.items():
        if plural in source.data and singular in source.data:
            raise source.error((singular,), f"give {plural} or {singular}, not both.")
    source.data = {key: value for key, value in source.data.items() if key not in SweepFile.model_fields}
    shared = source.parse(PartialSettings)
    given = {key: getattr(sweep, plural) or [getattr(shared, key)] for plural, key in _SINGULAR.items()}
    axes = {key: list(dict.fromkeys(values)) for key, values in given.items()}
    if math.prod(map(len, axes.values())) * max(len(sweep.humans), 1) > MAX_RUNS:
        raise InputError(f"{path} expands to more than the limit of {MAX_RUNS:,} runs.")
    casts, jobs = dict[Any, Cast](), list[Job]()
    for values in (dict(zip(axes, point, strict=True)) for point in product(*axes.values())):
        for people in _casts(sweep, shared, values["setting"]):
            settings = _settings(source, source.data | values | people)
            if (who := (settings.humans, settings.homes)) not in casts:
                casts[who] = load_cast(settings)
            jobs.append(Job(_name(settings, casts[who]), within_diaries(settings, casts[who]), casts[who]))
    name, count = Counter(job.name.casefold() for job in jobs).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path}: two runs would be called {name}. Rename a policy's class or a human's file.")
    return sweep, [_with_donor(job, jobs) for job in jobs]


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
    parts = (re.sub(r"[^\w-]+", "_", part)[:60] for part in (settings.policy.rpartition(":")[2], humans))
    return f"type{settings.type}-setting{settings.setting}/{'-'.join(parts)}-seed{settings.seed}"


def _with_donor(job: Job, jobs: list[Job]) -> Job:
    """Borrow from a run of the sweep where there is one. Else the run makes its own donor."""
    if (donation := requirements(job.settings.policy).donor) is None or job.settings.donor:
        return job
    wanted = donor_settings(job.settings, job.cast, donation)
    found = (o.name for o in jobs if o.settings.policy == wanted.policy and o.settings.same_run(wanted))
    return replace(job, donor=next(found, None))
