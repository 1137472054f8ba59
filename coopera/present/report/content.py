"""What a report says about some runs."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from coopera.clock import weekday
from coopera.errors import InputError
from coopera.metrics.agreement import RaterPanel
from coopera.metrics.compare import compare_runs
from coopera.metrics.scores import inferred_traits
from coopera.metrics.summary import score_run
from coopera.present.comparison import caption, label, table_rows, with_interval
from coopera.present.plots import draw_curves, draw_traits
from coopera.present.report.hours import describe_hour
from coopera.present.story import about_ratings
from coopera.records.formats import HourRecord, by_day
from coopera.records.run_folder import RunFolder
from coopera.robot.registry import labelled
from coopera.traits import Traits

FrameLinks = Callable[[RunFolder, HourRecord], list[str]]
_BESIDE = {
    "unwanted_offers": ("Unwanted offers a day", 1),
    "skill_success": ("Skill success", 2),
    "metres_saved": ("Metres saved a day", 0),
    "trait_correlation": ("Trait correlation", 2),
}


@dataclass(frozen=True)
class Plot:
    name: str
    title: str
    figure: Figure


def describe_runs(folders: Sequence[RunFolder], links: FrameLinks) -> tuple[dict[str, Any], list[Plot]]:
    names = _names(folders)
    runs = [_run(folder, name, links) for folder, name in zip(folders, names, strict=True)]
    begun = {name: folder for folder, name, run in zip(folders, names, runs, strict=True) if run["hours"]}
    content = {"title": names[0] if len(names) == 1 else f"{len(names)} runs", "runs": runs, "tables": []}
    if not begun:
        return content, []
    comparison, remark = _comparison(begun)
    policies = comparison["policies"]
    shown = [key for key in _BESIDE if any(policy[key] for policy in policies)]
    beside = [["Policy", *(_BESIDE[key][0] for key in shown)]]
    beside += [[label(policy), *(with_interval(policy[key], _BESIDE[key][1]) for key in shown)] for policy in policies]
    content["tables"] = [{"rows": table_rows(comparison), "remark": remark}, {"rows": beside, "remark": ""}]
    curves = [
        Plot("across-days", "Across days", draw_curves(policies, "day")),
        Plot("within-day", "Within a day", draw_curves(policies, "hour")),
    ]
    return content, curves + _trait_plots(begun)


def _names(folders: Sequence[RunFolder]) -> list[str]:
    """Use as little of the folders' paths as tells them apart."""
    paths = [folder.path.resolve() for folder in folders]
    if len(set(paths)) < len(paths):
        raise InputError(f"{Counter(paths).most_common(1)[0][0]} is given twice.")
    depth = 1
    while len({path.parts[-depth:] for path in paths}) < len(paths):
        depth += 1
    return [Path(*path.parts[-depth:]).as_posix() for path in paths]


def _comparison(runs: dict[str, RunFolder]) -> tuple[dict[str, Any], str]:
    """Pair the runs if they can be, and else give each its own row."""
    try:
        comparison = compare_runs(list(runs.values()), unfinished=len(runs) == 1)
        remark = caption(comparison)
    except InputError as error:
        alone = [compare_runs([folder], unfinished=True)["policies"][0] for folder in runs.values()]
        policies = [policy | {"name": name} for name, policy in zip(runs, alone, strict=True)]
        comparison = {"policies": policies, "differences": []}
        remark = f"Each run is scored on its own days, with 95% intervals, and no lead is given. {error}"
    for name, folder in runs.items():  # a report may travel, and the paths stay here
        remark = remark.replace(f"{folder.path} ", f"{name} ")
        for policy in comparison["policies"]:
            if policy["name"].endswith(f" in {folder.path}"):
                policy["name"] = policy["name"].removesuffix(str(folder.path)) + name
    return comparison, remark


def _trait_plots(runs: dict[str, RunFolder]) -> list[Plot]:
    true, inferred = dict[str, Traits | None](), defaultdict[str, list[tuple[str, Traits]]](list)
    for folder in runs.values():
        whose = {day.day: day.human_id for day in folder.hours()}
        latest = {whose[n.day]: guess for n in folder.nights() if n.day in whose and (guess := inferred_traits(n))}
        for human_id, guess in latest.items():
            true[human_id] = folder.cast.human(human_id).profile.traits
            inferred[human_id].append((folder.manifest.settings.policy, guess))
    return [Plot("traits", "Traits, as inferred on the latest night", draw_traits(true, inferred))] if inferred else []


def _run(folder: RunFolder, name: str, links: FrameLinks) -> dict[str, Any]:
    settings, records, scores = folder.manifest.settings, folder.hours(), score_run(folder)
    panel, days, nights = (
        RaterPanel(folder, records),
        by_day(records),
        {n.day: n.notes.summary for n in folder.nights()},
    )
    humans, homes = folder.cast.humans, folder.cast.homes
    engine = "no engine" if settings.engine == "none" else f"{settings.engine} engine"
    return {
        "name": name,
        "about": f"{labelled(settings.policy)} with {', '.join(human.profile.name for human in humans)} in: "
        f"{', '.join(home.name for home in homes)}. Type {settings.type}, setting {settings.setting}, {engine}, "
        f"seed {settings.seed}.",
        "unfinished": None if scores["finished"] else f"Unfinished: {len(records)} of {settings.hour_count} hours.",
        "judge": {"llm": "Model judge", "none": "Predicate", "player": "Player"}[settings.judge],
        "ratings": about_ratings(scores["ratings"]),
        "personas": [human.profile.introduction() for human in humans],
        "span": settings.hours,
        "days": [
            {
                "day": row["day"],
                "weekday": weekday(days[row["day"]][0].human_day),
                "where": f"{row['human_id']}, {row['home_id']}" if settings.setting != 1 else "",
                "f1": row["assist_f1"],
                "night": nights.get(row["day"], ""),
            }
            for row in scores["days"]
            if row["day"] in days  # a run in progress may have begun another
        ],
        "hours": [describe_hour(record, panel, links(folder, record)) for record in records],
    }
