"""Prints tables of scores in the terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from coopera.present.story import about_ratings, printable
from coopera.present.tables.comparison import Comparison, caption, label, table_rows, with_interval
from coopera.present.tables.run import NOT_FOR_RANKING

_MAX_REASONS = 10
_COLUMNS = {
    "assist_f1": ("assist\nF1", 2),
    "needs_met": ("needs\nmet", 2),
    "unwanted_offers": ("unwanted\noffers", 0),
    "skill_success": ("skill\nsuccess", 2),
    "metres_saved": ("metres\nsaved", 0),
    "predicate_f1": ("predicate\nF1", 2),
    "llm_f1": ("LLM\nF1", 2),
    "human_f1": ("human\nF1", 2),
}
_OTHERS = {
    "cvd": ("CVD in percent", 0),
    "subset_score": ("Subset score", 1),
    "trait_correlation": ("Trait correlation", 2),
}


def plain_console(*, stderr: bool = False, width: int | None = None) -> Console:
    """Make a console that reads no markup or emoji codes in users' and models' text."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def print_rows(rows: list[list[str]], remark: str = "") -> None:
    """Print a header and its rows whole, however narrow the terminal."""
    table = Table(*map(printable, rows[0]), box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for row in rows[1:]:
        table.add_row(*map(printable, row))
    console = plain_console(width=10_000)
    console.print(table)
    if remark:
        console.print(f"\n{remark}")


def print_comparisons(comparisons: Sequence[Comparison]) -> None:
    print_rows(table_rows(*comparisons), caption(*comparisons))


def print_scores(folder: Path, scores: dict[str, Any]) -> None:
    """Print one run's figures by day, from what `score_run` returns."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("day")
    shown = [name for name in _COLUMNS if name != "human_f1" or scores["ratings"]]
    for name in shown:
        table.add_column(_COLUMNS[name][0], justify="right")
    varying = [key for key in ("human_id", "home_id") if len({day[key] for day in scores["days"]}) > 1]
    for day in scores["days"]:
        table.add_row(
            printable(" ".join([str(day["day"]), *(day[key] for key in varying)])),
            *_cells({name: day[name] for name in shown}),
        )
    table.add_section()
    for heading, key in (("mean", "mean"), ("95% low", "low"), ("95% high", "high")):
        row = {name: scores[name] and scores[name][key] for name in shown}
        if key == "mean" or any(value is not None for value in row.values()):
            table.add_row(heading, *_cells(row), style="bold" if key == "mean" else "dim")
    console = plain_console()
    policy = label({"name": scores["label"], "caveat": scores["caveat"]})
    title = printable(f"{policy}: {scores['hours']} hours in {folder}")
    console.print(f"{title}\n", soft_wrap=True)
    console.print(table)
    console.print("", *_remarks(folder, scores), sep="\n", soft_wrap=True)


def _cells(values: dict[str, Any]) -> list[str]:
    return ["-" if value is None else f"{value:z.{_COLUMNS[name][1]}f}" for name, value in values.items()]


def _remarks(folder: Path, scores: dict[str, Any]) -> list[str]:
    others = [f"{name}: {with_interval(scores[key], n)}." for key, (name, n) in _OTHERS.items() if scores[key]]
    remarks = [" ".join(others), NOT_FOR_RANKING] if others else []
    if scores["humans"] > 1:
        remarks.append(f"Intervals are over the {scores['humans']} people.")
    elif len(scores["days"]) > 1:
        advice = f"`coopera compare {folder} --over days` gives one that holds for this person only."
        remarks.append(f"An interval needs two or more people. {advice}")
    remarks += map(printable, scores["doubts"])
    remarks += map(printable, about_ratings(scores["ratings"]))
    if asked := scores.get("questions"):
        remarks.append(
            "Questions: {asked}, of which {minded} were minded. They count as {cost:g} unwanted offers.".format(**asked)
        )
    if scores["unseen"] and scores["finished"]:
        remarks.append(f"The last day has the unseen {scores['unseen']}.")
    if 0 < scores["recorded_days"] < len(scores["days"]):
        remarks.append(f"Days that were recorded: {scores['recorded_days']}. The others were simulated for this run.")
    if scores["unusable_replies"]:
        counts = ", ".join(f"{role} {count}" for role, count in scores["unusable_replies"].items())
        remarks.append(f"Model replies thrown away as unusable: {counts}.")
    if scores["skipped_hours"]:
        remarks.append(f"Hours skipped, as the human was away, asleep or without a plan: {scores['skipped_hours']}.")
    reasons = Counter(hour["why"] for hour in scores["unmatched_hours"])
    remarks += [printable(f"Hours skipped: {count}. {why}") for why, count in reasons.most_common(_MAX_REASONS)]
    if len(reasons) > _MAX_REASONS:
        remarks.append(f"`coopera score --json` lists {len(reasons) - _MAX_REASONS} more reasons for skipped hours.")
    if not scores["finished"]:
        command = "play --out" if scores["played"] else "resume"
        remarks.append(f"The run is not finished. `coopera {command} {folder}` continues it.")
    return remarks
