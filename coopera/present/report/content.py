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
from coopera.models.traits import Traits
from coopera.present.report.hours import describe_hour
from coopera.present.report.plots import draw_curves, draw_traits
from coopera.present.report.skipped import skipped_hours
from coopera.present.story import about_ratings
from coopera.present.tables.comparison import caption, doubts, label, table_rows, with_interval
from coopera.records.formats import JUDGED_CANDIDATES, HourRecord, by_day
from coopera.records.run_folder import RunFolder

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


def describe_runs(
    folders: Sequence[RunFolder], links: FrameLinks, days: range | None = None
) -> tuple[dict[str, Any], list[Plot]]:
    """With `days`, the report is of those days alone."""
    names = _names(folders)
    runs = [_run(folder, name, links, days) for folder, name in zip(folders, names, strict=True)]
    begun = {name: folder for folder, name, run in zip(folders, names, runs, strict=True) if run["hours"]}
    title = names[0] if len(names) == 1 else f"{len(names)} runs"
    if days is not None:
        chosen = f"day {days[0]}" if len(days) == 1 else f"days {days[0]} to {days[-1]}"
        title = f"{title}, {chosen}"
        if empty := [name for name in names if name not in begun]:
            raise InputError(f"{empty[0]} has no hour of {chosen}.")
    content = {"title": title, "runs": runs, "tables": []}
    if not begun:
        return content, []
    comparison, remark = _comparison(begun, days)
    policies, coverage = comparison["policies"], {str(f.path): r["rated"] for f, r in zip(folders, runs, strict=True)}
    shown = [key for key in _BESIDE if any(policy[key] for policy in policies)]
    beside = [["Policy", *(_BESIDE[key][0] for key in shown)]]
    beside += [[label(policy), *(with_interval(policy[key], _BESIDE[key][1]) for key in shown)] for policy in policies]
    scores = _with_coverage(table_rows(comparison), [[coverage[path] for path in p["runs"]] for p in policies])
    content["tables"] = [{"rows": scores, "remark": remark}, {"rows": beside, "remark": ""}]
    curves = [
        Plot("across-days", "Across days", draw_curves(policies, "day")),
        Plot("within-day", "Within a day", draw_curves(policies, "hour")),
    ]
    return content, curves + _trait_plots(begun, policies, days)


def _with_coverage(rows: list[list[str]], rated: list[list[tuple[int, int]]]) -> list[list[str]]:
    """Put beside each human F1 how many candidates it rests on. `rated` has that and the total, by policy and run."""
    if "Human F1" in rows[0]:
        totals = [tuple(map(sum, zip(*runs, strict=True))) for runs in rated]
        cells = [f"{decided} of {total} candidates" for decided, total in totals]
        place = rows[0].index("Human F1") + 1
        for row, cell in zip(rows, ["Human F1 covers", *cells], strict=True):
            row.insert(place, cell)
    return rows


def _names(folders: Sequence[RunFolder]) -> list[str]:
    """Use as little of the folders' paths as tells them apart."""
    paths = [folder.path.resolve() for folder in folders]
    if len(set(paths)) < len(paths):
        raise InputError(f"{Counter(paths).most_common(1)[0][0]} is given twice.")
    depth = 1
    while len({path.parts[-depth:] for path in paths}) < len(paths):
        depth += 1
    return [Path(*path.parts[-depth:]).as_posix() for path in paths]


def _comparison(runs: dict[str, RunFolder], days: range | None) -> tuple[dict[str, Any], str]:
    """Pair the runs if they can be, and else give each its own row."""
    try:
        comparison = compare_runs(list(runs.values()), days, unfinished=len(runs) == 1)
        if cause := comparison["withheld"].get("assist_f1"):
            raise InputError(f"These runs cannot be compared in assist F1, since the {cause} differs.")
        remark = caption(comparison)
    except InputError as error:
        alone = [compare_runs([folder], days, unfinished=True) for folder in runs.values()]
        policies = [one["policies"][0] | {"name": name} for name, one in zip(runs, alone, strict=True)]
        comparison = {"policies": policies, "differences": []}
        remark = f"Each run is scored on its own days, and no lead is given. {error}"
        remark = " ".join([remark, *doubts(*alone)])
    for name, folder in runs.items():  # a report may travel, and the paths stay here
        remark = remark.replace(f"{folder.path} ", f"{name} ")
        for policy in comparison["policies"]:
            if policy["name"].endswith(f" in {folder.path}"):
                policy["name"] = policy["name"].removesuffix(str(folder.path)) + name
    return comparison, remark


def _trait_plots(runs: dict[str, RunFolder], policies: list[dict[str, Any]], days: range | None) -> list[Plot]:
    """A guess is named after its policy, or after its run where the policy has several guesses about that human."""
    policy_of = {path: label(policy) for policy in policies for path in policy["runs"]}
    true, guesses = dict[str, Traits | None](), defaultdict[str, list[tuple[str, str, Traits]]](list)
    for name, folder in runs.items():
        if folder.manifest.settings.household:  # a night's notes do not say whom they are about
            continue
        whose = {record.day: record.human_id for record in folder.hours() if days is None or record.day in days}
        latest = {whose[n.day]: guess for n in folder.nights() if n.day in whose and (guess := inferred_traits(n))}
        for human_id, guess in latest.items():
            true[human_id] = folder.cast.human(human_id).profile.traits
            guesses[human_id].append((policy_of[str(folder.path)], name, guess))
    inferred = dict[str, list[tuple[str, Traits]]]()
    for human_id, some in guesses.items():
        counts = Counter(policy for policy, _, _ in some)
        inferred[human_id] = [(f"{policy} in {run}" if counts[policy] > 1 else policy, g) for policy, run, g in some]
    return [Plot("traits", "Traits, as inferred on the latest night", draw_traits(true, inferred))] if inferred else []


def _run(folder: RunFolder, name: str, links: FrameLinks, chosen: range | None) -> dict[str, Any]:
    settings, all_records, scores = folder.manifest.settings, folder.hours(), score_run(folder)
    records = [record for record in all_records if chosen is None or record.day in chosen]
    skipped = [hour for hour in skipped_hours(folder, all_records) if chosen is None or hour["day"] in chosen]
    panel, days = RaterPanel(folder, records), by_day(records)
    nights, ratings = {night.day: night.notes.summary for night in folder.nights()}, panel.summary()
    asked = sum(len(record.candidates[:JUDGED_CANDIDATES]) for record in records)
    humans, homes = folder.cast.humans, folder.cast.homes
    engine = "no engine" if settings.engine == "none" else f"{settings.engine} engine"
    policy = label({"name": scores["label"], "caveat": scores["caveat"]})
    return {
        "name": name,
        "about": f"{policy} with {', '.join(human.profile.name for human in humans)} in: "
        f"{', '.join(home.name for home in homes)}. Type {settings.type}, setting {settings.setting}, {engine}, "
        f"seed {settings.seed}.",
        "unfinished": None if scores["finished"] else f"Unfinished: {len(all_records)} of {settings.hour_count} hours.",
        "judge": {"llm": "Model judge", "none": "Predicate", "player": "Player"}[settings.judge],
        "ratings": about_ratings(ratings),
        "rated": (ratings["decided"] if ratings else 0, asked),
        "skipped": skipped,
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
            if row["day"] in days  # a run in progress may have begun another, and --days leaves some out
        ],
        "hours": [describe_hour(record, panel, links(folder, record)) for record in records],
    }
