"""Pools the runs of one policy over people and seeds, and refuses pools that have not met the same days."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal

from coopera.errors import InputError
from coopera.metrics.conditions import AFFECTS, conditions, differing, in_words
from coopera.metrics.scores import FIGURES
from coopera.records.formats import HourRecord, by_day
from coopera.records.identity import doubts
from coopera.records.run_folder import RunFolder
from coopera.robot.arguments import canonical
from coopera.seeds import digest

Over = Literal["people", "days"]
"""The unit of an interval. One over days holds for the people in the runs only."""
DayFigures = Callable[[list[HourRecord]], Mapping[Any, Any]]


@dataclass(frozen=True, order=True)
class Day:
    human_id: str
    human_seed: int
    day: int
    home_id: str

    def __str__(self) -> str:
        seed = f", human seed {self.human_seed}" if self.human_seed else ""
        return f"day {self.day} of {self.human_id} in the {self.home_id}{seed}"


def units(days: Sequence[Day], over: Over) -> list[Hashable]:
    return [day.human_id if over == "people" else day for day in days]


class ScoredRun:
    """A run's figures by day. It keeps no records, so that a sweep's runs fit in memory."""

    def __init__(
        self, folder: RunFolder, score: DayFigures, days: Sequence[int] | None, *, unfinished: bool = False
    ) -> None:
        self.path, self.settings, self.identity = folder.path, folder.manifest.settings, folder.manifest.policy
        self.conditions = conditions(folder.manifest)
        ended = {night.day for night in folder.nights()}
        if not unfinished and not folder.is_finished() and not (days and set(days) <= ended):
            raise InputError(f"{self.path} is not finished. Resume it, or choose days that it has with --days.")
        self.figures: dict[Day, Mapping[Any, Any]] = {}
        self.lived: dict[Day, str] = {}
        for number, hours in by_day(folder.hours()).items():
            if days is None or number in days:
                whose = folder.cast.household_id if self.settings.household else hours[0].human_id
                day = Day(whose, self.settings.human_seed, number, hours[0].home_id)
                self.figures[day] = score(hours)
                self.lived[day] = digest([(hour.hour, hour.intention, hour.tasks) for hour in hours])
        if not self.figures:
            raise InputError(f"{self.path} has none of these days.")

    def joins(self, other: ScoredRun) -> bool:
        """Tell whether two runs are of one robot, and neither repeats the other's seed and days."""
        same = (self.identity.label, self.conditions) == (other.identity.label, other.conditions)
        twin = self.settings.seed == other.settings.seed and not self.figures.keys().isdisjoint(other.figures)
        return same and not twin and self.identity.same_policy(other.identity)


@dataclass(frozen=True)
class Pool:
    name: str
    runs: list[ScoredRun]
    differs: dict[str, str]
    """Its own value of each condition in which the pools differ."""

    @property
    def days(self) -> list[Day]:
        return sorted({day for run in self.runs for day in run.figures})

    def values(self, figure: Hashable, days: Iterable[Day]) -> list[float | None]:
        """Average each day over the seeds that have it."""
        found = ([run.figures[day].get(figure) for run in self.runs if day in run.figures] for day in days)
        return [fmean(some) if (some := [v for v in values if v is not None]) else None for values in found]

    def by_seed(self, figure: Hashable, days: Iterable[Day]) -> dict[int, float]:
        """Give each seed's mean over those of the days that every seed has measured."""
        seeds = defaultdict[int, dict[Day, float]](dict)
        for run in sorted(self.runs, key=lambda run: run.settings.seed):
            seeds[run.settings.seed] |= {d: v[figure] for d, v in run.figures.items() if v.get(figure) is not None}
        common = [day for day in days if all(day in values for values in seeds.values())]
        return {seed: fmean(values[day] for day in common) for seed, values in seeds.items() if common}

    def doubts(self) -> list[str]:
        """Say why the runs may hold the results of different code."""
        identities = [run.identity for run in self.runs]
        versions = sorted({identity.version for identity in identities if identity.version})
        return doubts(identities) + [f"{self.name} pools runs of COOPERA {' and '.join(versions)}."] * (
            len(versions) > 1
        )


def pool_runs(runs: Sequence[ScoredRun], *, apart: bool = False) -> list[Pool]:
    """With `apart`, runs of one policy on the same days are set against each other, if there is no other policy."""
    refuse_other_worlds(runs)
    parts = list[list[ScoredRun]]()
    for run in runs:
        if part := next((part for part in parts if all(map(run.joins, part))), None):
            part.append(run)
        else:
            parts.append([run])
    if apart and len(parts) == 1 and all(run.figures.keys() == runs[0].figures.keys() for run in runs):
        parts = [[run] for run in runs]
    pools, marked = [], differing(run.conditions for run in runs)
    for part in parts:
        first, label = part[0], part[0].identity.label
        namesakes = [other for other in parts if other[0].identity.label == label]
        differs = {key: first.conditions[key] for key in marked if key in first.conditions}
        differs |= {key: _making(part)[key] for key in differing(map(_making, namesakes))}
        codes = [_making(other)["code"] for other in namesakes]
        name = (
            f"{label} ({differs['code']})"
            if "code" in differs and len(set(codes)) == len(codes)
            else f"{label} in {first.path}"
        )
        pools.append(Pool(label if len(namesakes) == 1 else name, part, differs))
    return pools


def refuse_other_days(first: Pool, other: Pool) -> None:
    for one, lacking in ((first, other), (other, first)):
        if missing := set(one.days) - set(lacking.days):
            advice = "Give every policy the same humans, homes and days, or choose common days with --days."
            if one.runs[0].identity.label == lacking.runs[0].identity.label and one.differs != lacking.differs:
                advice = f"They are not pooled: one has {in_words(one.differs)}, the other {in_words(lacking.differs)}."
            raise incomparable(f"{one.name} has {min(missing)}, and {lacking.name} does not. {advice}")


def incomparable(cause: str) -> InputError:
    return InputError(f"These runs cannot be compared: {cause}")


def unlike(runs: Sequence[ScoredRun], condition: str) -> str:
    """Name two runs that differ in a condition."""
    one, other, *_ = {run.conditions[condition]: run for run in runs if condition in run.conditions}.values()
    return (
        f"{one.path} has {condition} {one.conditions[condition]}, and {other.path} has {other.conditions[condition]}."
    )


def _making(part: list[ScoredRun]) -> dict[str, str]:
    """Tell apart pools that have one label."""
    identity, seeds = part[0].identity, sorted({run.settings.seed for run in part})
    code = (identity.source_hash or "unknown")[:7]
    return {"class": identity.name, "code": code, "args": canonical(identity.args), "seed": " ".join(map(str, seeds))}


def refuse_other_worlds(runs: Sequence[ScoredRun]) -> None:
    given = Counter(run.path.resolve() for run in runs)
    if twice := [run.path for run in runs if given[run.path.resolve()] > 1]:
        raise InputError(f"{twice[0]} is given twice.")
    for condition in differing(run.conditions for run in runs):
        if AFFECTS.get(condition) == tuple(FIGURES):
            raise incomparable(unlike(runs, condition))
    first_with = dict[Day, ScoredRun]()
    for run in (run for run in runs if not run.settings.follows_robot):
        for day, lived in run.lived.items():
            if (other := first_with.setdefault(day, run)).lived[day] != lived:
                cause = "The human's profile or model differs, the home does, or only one took the recorded days."
                raise incomparable(f"{other.path} and {run.path} differ in what happens on {day}. {cause}")
