"""What a report says about some runs."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from coopera.clock import weekday
from coopera.errors import InputError
from coopera.metrics.agreement import RaterPanel
from coopera.metrics.compare import compare_by_setting, compare_runs
from coopera.metrics.summary import score_run
from coopera.metrics.traits import inferred_traits
from coopera.models.traits import Traits
from coopera.present.report.frames import FrameLink
from coopera.present.report.hours import describe_hour
from coopera.present.report.plots import Plot, curves, draw_traits
from coopera.present.report.skipped import skipped_hours
from coopera.present.report.timelines import Timelines
from coopera.present.story import VERDICTS, about_ratings
from coopera.present.tables.comparison import Comparison, caption, cause_rows, label, table_rows, warnings_in
from coopera.present.tables.run import run_table
from coopera.records.formats import HourRecord, by_day
from coopera.records.run_folder import RunFolder


def describe_runs(
    folders: Sequence[RunFolder], link: FrameLink, days: range | None = None, *, apart: bool = True
) -> tuple[dict[str, Any], list[Plot]]:
    """Return the page's content and its plots. With `days`, they cover only those days."""
    names, timelines = _names(folders), Timelines(link)
    runs = [_run(folder, name, link, timelines, days) for folder, name in zip(folders, names, strict=True)]
    begun = {name: folder for folder, name, run in zip(folders, names, runs, strict=True) if run["hours"]}
    title = names[0] if len(names) == 1 else f"{len(names)} runs"
    if days is not None:
        chosen = f"day {days[0]}" if len(days) == 1 else f"days {days[0]} to {days[-1]}"
        title = f"{title}, {chosen}"
        if empty := [name for name in names if name not in begun]:
            raise InputError(f"{empty[0]} has no hour of {chosen}.")
    content = {"title": title, "runs": runs, "tables": [], "verdicts": VERDICTS, "plans": timelines.plans()}
    if not begun:
        return content, []
    comparisons, remark = _comparisons(begun, days, apart=apart)
    policies = [policy for comparison in comparisons for policy in comparison["policies"]]
    content["tables"] = [{"rows": table_rows(*comparisons), "remark": remark}]
    plots = [
        Plot("across-days", "Across days", curves(comparisons, "day")),
        Plot("within-day", "Within a day", curves(comparisons, "hour")),
    ]
    return content, plots + _trait_plots(begun, policies, days)


def _names(folders: Sequence[RunFolder]) -> list[str]:
    """Name each run by the shortest ending of its path that tells the runs apart."""
    paths = [folder.path.resolve() for folder in folders]
    if len(set(paths)) < len(paths):
        raise InputError(f"{Counter(paths).most_common(1)[0][0]} is given twice.")
    depth = 1
    while len({path.parts[-depth:] for path in paths}) < len(paths):
        depth += 1
    return [Path(*path.parts[-depth:]).as_posix() for path in paths]


def _comparisons(runs: dict[str, RunFolder], days: range | None, *, apart: bool) -> tuple[list[Comparison], str]:
    """Compare the runs as `compare` does. If they cannot be paired, give each a row of its own and say why."""
    folders = list(runs.values())
    try:
        if len({(folder.manifest.settings.type, folder.manifest.settings.setting) for folder in folders}) > 1:
            comparisons = compare_by_setting(folders, days=days)
        else:
            comparisons = [compare_runs(folders, days, apart=apart, unfinished=len(runs) == 1)]
        remark = caption(*comparisons)
    except InputError as error:
        alone = [compare_runs([folder], days, unfinished=True) for folder in folders]
        policies = [one["policies"][0] | {"name": name} for name, one in zip(runs, alone, strict=True)]
        comparisons = [{"policies": policies, "differences": []}]
        remark = f"Each run is scored on its own days, and no lead is given. {error}"
        remark = " ".join([remark, *warnings_in(*alone)])
    for name, folder in runs.items():  # a report may be sent to others, so it must not hold this machine's paths
        remark = remark.replace(f"{folder.path} ", f"{name} ")
        for policy in (policy for comparison in comparisons for policy in comparison["policies"]):
            if policy["name"].endswith(f" in {folder.path}"):
                policy["name"] = policy["name"].removesuffix(str(folder.path)) + name
    return comparisons, remark


def _trait_plots(runs: dict[str, RunFolder], policies: list[dict[str, Any]], days: range | None) -> list[Plot]:
    """Plot the inferred traits. A guess is labelled with its policy, and with its run too if that is ambiguous."""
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
    plot = Plot("traits", "Traits, as inferred on the latest night", partial(draw_traits, true, inferred))
    return [plot] if inferred else []


def _run(folder: RunFolder, name: str, link: FrameLink, timelines: Timelines, chosen: range | None) -> dict[str, Any]:
    settings, all_records, scores = folder.manifest.settings, folder.hours(), score_run(folder, days=chosen)
    records = [record for record in all_records if chosen is None or record.day in chosen]
    skipped = [hour for hour in skipped_hours(folder, all_records) if chosen is None or hour["day"] in chosen]
    panel, days = RaterPanel(folder), by_day(records)
    nights = {night.day: night.notes.summary for night in folder.nights()}
    humans, homes = folder.cast.humans, folder.cast.homes
    engine = "no engine" if settings.engine == "none" else f"{settings.engine} engine"
    policy = label({"name": scores["label"], "caveat": scores["caveat"]})
    return {
        "name": name,
        "about": f"{policy} with {', '.join(human.profile.name for human in humans)} in: "
        f"{', '.join(home.name for home in homes)}. Edition {settings.edition}, type {settings.type}, "
        f"setting {settings.setting}, {engine}, seed {settings.seed}.",
        "unfinished": None if scores["finished"] else f"Unfinished: {len(all_records)} of {settings.hour_count} hours.",
        "judge": {"llm": "Model judge", "none": "Predicate", "player": "Player"}[settings.judge],
        "ratings": about_ratings(scores["ratings"]),
        "figures": run_table(scores),
        "causes": scores["causes"] and {"rows": cause_rows(scores["causes"]), "remark": ""},
        "skipped": skipped,
        "personas": [human.profile.introduction() for human in humans],
        "timed": settings.deadline is not None,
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
        ],
        "hours": [
            describe_hour(record, panel, _frames(folder, record, link), timelines.of(folder, record))
            for record in records
        ],
    }


def _frames(folder: RunFolder, record: HourRecord, link: FrameLink) -> list[str]:
    return [found for file in folder.frame_files(record) if (found := link(folder, file))]
