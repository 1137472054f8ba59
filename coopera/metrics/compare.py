"""Sets runs side by side, pairing them on the same human days."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean
from typing import Any

from coopera.errors import InputError
from coopera.metrics.bootstrap import Bootstrap, Estimate, estimate, measured
from coopera.metrics.counts import Average, assist_counts
from coopera.metrics.scores import FIGURES
from coopera.metrics.summary import score_run
from coopera.records.formats import by_day
from coopera.records.run_folder import RunFolder
from coopera.robot.registry import requirements
from coopera.seeds import digest

_ROBOT_MODELS = ("vision", "classifier", "embedder")


@dataclass(frozen=True, order=True)
class _Day:
    human_id: str
    human_seed: int
    day: int
    home_id: str

    def __str__(self) -> str:
        seed = f", human seed {self.human_seed}" if self.human_seed else ""
        return f"day {self.day} of {self.human_id} in the {self.home_id}{seed}"


class _Run:
    def __init__(self, folder: RunFolder, days: range | None, average: Average, unfinished: bool) -> None:
        self.path, self.look, self.settings = folder.path, folder.manifest.look, folder.manifest.settings
        self.figures: dict[_Day, dict[str | int, Any]] = {}
        """By their names, and the assist F1 of each hour by its number."""
        self.lived: dict[_Day, str] = {}
        hours, ended = by_day(folder.hours()), {night.day for night in folder.nights()}
        for row in score_run(folder, average)["days"]:
            if days is None or row["day"] in days:
                key = _Day(row["human_id"], self.settings.human_seed, row["day"], row["home_id"])
                self.figures[key] = row | {hour.hour: assist_counts(hour).f1 for hour in hours[key.day]}
                self.lived[key] = digest([(hour.hour, hour.intention, hour.tasks) for hour in hours[key.day]])
        if not unfinished and not folder.is_finished() and not (days and set(days) <= ended):
            raise InputError(f"{self.path} is not finished. Resume it, or choose days that it has with --days.")
        if not self.figures:
            raise InputError(f"{self.path} has none of these days.")

    def world(self) -> dict[str, object]:
        """Return what must be the same in runs that are compared."""
        same = {key: getattr(self.settings, key) for key in ("edition", "type", "setting", "unseen", "engine")}
        same |= {} if self.settings.played else {"judge": self.settings.judge}
        same["hours"] = "{}-{}".format(*self.settings.hours)
        same |= {"judge model": self.settings.models["judge"]} if self.settings.judge == "llm" else {}
        return same | ({"look": self.look} if self.look else {})

    def robot(self) -> str:
        """Return what must be the same in runs that are pooled."""
        s = self.settings
        return digest(s.policy, s.feedback, s.reactive, s.played, s.tuning, [s.models[role] for role in _ROBOT_MODELS])


@dataclass(frozen=True)
class _Group:
    name: str
    runs: list[_Run]

    @property
    def days(self) -> list[_Day]:
        return sorted({day for run in self.runs for day in run.figures})

    def values(self, figure: str | int, days: Iterable[_Day]) -> list[float | None]:
        """Average each day over the seeds that have it."""
        found = ([run.figures[day].get(figure) for run in self.runs if day in run.figures] for day in days)
        return [fmean(some) if (some := [v for v in values if v is not None]) else None for values in found]

    def mean(self, figure: str | int, days: list[_Day]) -> Estimate | None:
        return _bootstrap(days).mean(self.values(figure, days))


def compare_runs(
    folders: Sequence[RunFolder],
    days: range | None = None,
    average: Average = "binary",
    *,
    apart: bool = True,
    unfinished: bool = False,
) -> dict[str, Any]:
    """Pool each policy's runs, and give its figures and how far the first policy is ahead of it.

    With `apart`, the runs of a policy that is given alone are compared with each other.
    With `unfinished`, a run counts as far as it has come.
    """
    runs = [_Run(folder, days, average, unfinished) for folder in folders]
    _refuse_other_worlds(runs)
    first, *others = groups = _pooled(runs, apart)
    for group in others:
        _refuse_other_days(first, group)
    return {
        "policies": [_figures(group) for group in groups],
        "differences": [_difference(first, group) for group in others],
        "average": average,
        "resampled": "humans and days" if _bootstrap(first.days).over_humans else "days",
    }


def _refuse_other_worlds(runs: list[_Run]) -> None:
    for one, other in combinations(runs, 2):
        if one.path.resolve() == other.path.resolve():
            raise InputError(f"{one.path} is given twice.")
        ours, theirs = one.world(), other.world()
        for key in ours:
            if key in theirs and ours[key] != theirs[key]:
                raise _incomparable(f"{one.path} has {key} {ours[key]}, and {other.path} has {theirs[key]}.")
        if not one.settings.follows_robot and not other.settings.follows_robot:
            for day in sorted(one.lived.keys() & other.lived.keys()):
                if one.lived[day] != other.lived[day]:
                    cause = "The human's profile or model differs, the home does, or only one took the recorded days."
                    raise _incomparable(f"{one.path} and {other.path} differ in what happens on {day}. {cause}")


def _refuse_other_days(first: _Group, other: _Group) -> None:
    for one, lacking in ((first, other), (other, first)):
        if missing := set(one.days) - set(lacking.days):
            advice = "Give every policy the same humans, homes and days, or choose common days with --days."
            raise _incomparable(f"{one.name} has {min(missing)}, and {lacking.name} does not. {advice}")


def _incomparable(cause: str) -> InputError:
    return InputError(f"These runs cannot be compared: {cause}")


def _pooled(runs: list[_Run], apart: bool) -> list[_Group]:
    """Pool the runs of one robot over humans and seeds. A run that repeats another's seed and days stands alone."""
    pools: defaultdict[str, list[_Run]] = defaultdict(list)
    for run in runs:
        twin = any(r.settings.seed == run.settings.seed and r.figures.keys() & run.figures for r in pools[run.robot()])
        pools[str(run.path) if twin else run.robot()].append(run)
    parts = list(pools.values())
    if apart and len(parts) == 1 and all(run.figures.keys() == runs[0].figures.keys() for run in runs):
        parts = [[run] for run in runs]
    policies = [part[0].settings.policy for part in parts]
    return [
        _Group(policy if policies.count(policy) == 1 else f"{policy} in {part[0].path}", part)
        for policy, part in zip(policies, parts, strict=True)
    ]


def _figures(group: _Group) -> dict[str, Any]:
    days, (first, last) = group.days, group.runs[0].settings.hours
    return {
        "name": group.name,
        "caveat": requirements(group.runs[0].settings.policy).caveat,
        "runs": [str(run.path) for run in group.runs],
        "human_days": len(days),
        **{figure: group.mean(figure, days) for figure in FIGURES},
        "days": [
            {"day": number, "assist_f1": group.mean("assist_f1", [day for day in days if day.day == number])}
            for number in sorted({day.day for day in days})
        ],
        "within_day": [{"hour": hour, "assist_f1": group.mean(hour, days)} for hour in range(first, last + 1)],
    }


def _difference(first: _Group, other: _Group) -> dict[str, Any]:
    """Work out the first group's lead. It is paired, unless the humans reacted to the robot and so lived other days."""
    days, paired = first.days, not any(group.runs[0].settings.follows_robot for group in (first, other))
    bootstrap, figures = _bootstrap(days), {}
    for figure in FIGURES:
        ours, theirs = first.values(figure, days), other.values(figure, days)
        if paired:
            gaps = [None if a is None or b is None else a - b for a, b in zip(ours, theirs, strict=True)]
            figures[figure] = bootstrap.mean(gaps)
        else:
            apart = bootstrap.means(ours) - _bootstrap(days, seed=1).means(theirs)
            figures[figure] = estimate(apart, min(measured(ours), measured(theirs)))
    return {"first": first.name, "second": other.name, "paired": paired, **figures}


def _bootstrap(days: list[_Day], seed: int = 0) -> Bootstrap:
    return Bootstrap([day.human_id for day in days], seed)
