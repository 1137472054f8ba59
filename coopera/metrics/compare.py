"""Sets runs side by side, pairing them on the same human days."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from statistics import stdev
from typing import Any

from coopera.errors import unknown
from coopera.metrics.conditions import AFFECTS, differing
from coopera.metrics.counts import Average, assist_counts
from coopera.metrics.intervals import SHARE, Estimate, estimate, paired_lead
from coopera.metrics.pools import Day, Over, Pool, ScoredRun, incomparable, pool_runs, refuse_other_days, units, unlike
from coopera.metrics.scores import FIGURES, SCORES
from coopera.metrics.summary import day_scorer
from coopera.records.run_folder import RunFolder


def compare_runs(
    folders: Sequence[RunFolder],
    days: range | None = None,
    average: Average = "binary",
    *,
    apart: bool = True,
    unfinished: bool = False,
    over: Over = "people",
    first: str | None = None,
) -> dict[str, Any]:
    """Pool each policy's runs, and give its figures and how far the first policy is ahead of it.

    With `apart`, the runs of a policy that is given alone are compared with each other.
    With `unfinished`, a run counts as far as it has come. `first` names the policy to put first.
    """
    runs = [_scored(folder, days, average, unfinished) for folder in folders]
    pools = pool_runs(runs, apart=apart)
    if first is not None and first not in (names := [pool.name for pool in pools]):
        raise unknown("policy", first, names)
    leader, *others = pools = sorted(pools, key=lambda pool: pool.name != first)
    for pool in others:
        refuse_other_days(leader, pool)
    withheld, humans = _withheld(runs), len({day.human_id for day in leader.days})
    return {
        "policies": [_figures(pool, over, withheld) for pool in pools],
        "differences": [_difference(leader, pool, over, withheld) for pool in others],
        "withheld": withheld,
        "average": average,
        "humans": humans,
        "over": over,
        "resampled": "humans and days" if over == "people" and humans > 1 else "days",
    }


def compare_by_setting(folders: Sequence[RunFolder], **options: Any) -> list[dict[str, Any]]:
    """Make a comparison for each collaboration type and setting. The options are those of `compare_runs`."""
    worlds = defaultdict[tuple[int, int], list[RunFolder]](list)
    for folder in folders:
        worlds[folder.manifest.settings.type, folder.manifest.settings.setting].append(folder)
    return [
        {"type": collaboration, "setting": setting, **compare_runs(some, apart=False, **options)}
        for (collaboration, setting), some in worlds.items()
    ]


def _scored(folder: RunFolder, days: range | None, average: Average, unfinished: bool) -> ScoredRun:
    """A day's figures go by their names, and the assist F1 of each of its hours by the hour."""
    score = day_scorer(folder, average)
    return ScoredRun(
        folder, lambda hours: score(hours) | {h.hour: assist_counts(h).f1 for h in hours}, days, unfinished=unfinished
    )


def _withheld(runs: list[ScoredRun]) -> dict[str, str]:
    """Find the measured figures that a difference between the runs can affect, each with such a difference."""
    measured = {name for run in runs for day in run.figures.values() for name in FIGURES if day[name] is not None}
    differences = differing(run.conditions for run in runs)
    withheld = {name: key for key in differences for name in AFFECTS.get(key, ()) if name in measured}
    if "assist_f1" in withheld and not measured.intersection(SCORES) - withheld.keys():
        raise incomparable(f"{unlike(runs, withheld['assist_f1'])} That can affect every score that they have.")
    return withheld


def _figures(pool: Pool, over: Over, withheld: dict[str, str]) -> dict[str, Any]:
    def mean(figure: str | int, days: list[Day]) -> Estimate | None:
        return estimate(
            pool.values(figure, days), units(days, over), SHARE if figure in hours else FIGURES[str(figure)]
        )

    days, settings = pool.days, pool.runs[0].settings
    curved = "assist_f1" not in withheld
    hours = range(settings.hours[0], settings.hours[1] + 1) if curved else ()
    numbered = {number: [day for day in days if day.day == number] for number in sorted({day.day for day in days})}
    return {
        "name": pool.name,
        "caveat": settings.caveat,
        "identity": pool.runs[0].identity.model_dump(),
        "doubts": pool.doubts(),
        "differs": pool.differs,
        "runs": [str(run.path) for run in pool.runs],
        "human_days": len(days),
        **{figure: None if figure in withheld else mean(figure, days) for figure in FIGURES},
        "seeds": _over_seeds(pool, "assist_f1", days) if curved else None,
        "days": [
            {"day": number, "assist_f1": mean("assist_f1", some), "seeds": _over_seeds(pool, "assist_f1", some)}
            for number, some in (numbered.items() if curved else ())
        ],
        "within_day": [{"hour": h, "assist_f1": mean(h, days), "seeds": _over_seeds(pool, h, days)} for h in hours],
    }


def _over_seeds(pool: Pool, figure: str | int, days: list[Day]) -> dict[str, float] | None:
    means = list(pool.by_seed(figure, days).values())
    return {"count": len(means), "sd": stdev(means), "min": min(means), "max": max(means)} if len(means) > 1 else None


def _difference(first: Pool, other: Pool, over: Over, withheld: dict[str, str]) -> dict[str, Any]:
    """Humans who reacted to the robot lived other days. They are still the same people, so the interval holds."""
    days, paired = first.days, not any(pool.runs[0].settings.follows_robot for pool in (first, other))
    leads = {
        figure: paired_lead(first.values(figure, days), other.values(figure, days), units(days, over), limits)
        for figure, limits in FIGURES.items()
    }
    return {"first": first.name, "second": other.name, "paired": paired, **leads, **dict.fromkeys(withheld)}
