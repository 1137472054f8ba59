"""Scores as a table."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from coopera.benchmark.scores import MIN_DAYS_FOR_INTERVAL

_COLUMNS = {
    "assist_f1": ("assist\nF1", 2),
    "predicate_f1": ("predicate\nF1", 2),
    "llm_f1": ("LLM\nF1", 2),
    "unwanted_offers": ("unwanted\noffers", 0),
    "skill_success": ("skill\nsuccess", 2),
    "metres_saved": ("metres\nsaved", 0),
}


def plain_console(*, stderr: bool = False) -> Console:
    """Make a console on which users' and models' text stays text."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_scores(folder: Path, scores: dict[str, Any]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("day")
    for title, _ in _COLUMNS.values():
        table.add_column(title, justify="right")
    for day in scores["days"]:
        table.add_row(str(day["day"]), *_cells(day))
    table.add_section()
    for label, key in (("mean", "mean"), ("95% low", "low"), ("95% high", "high")):
        row = {name: scores[name] and scores[name][key] for name in _COLUMNS}
        if key == "mean" or any(value is not None for value in row.values()):
            table.add_row(label, *_cells(row), style="bold" if key == "mean" else "dim")
    console = plain_console()
    console.print(f"{scores['policy']}: {scores['hours']} hours in {folder}\n", soft_wrap=True)
    console.print(table)
    console.print("", *_remarks(folder, scores), sep="\n", soft_wrap=True)


def _cells(values: dict[str, Any]) -> list[str]:
    return ["-" if values[name] is None else f"{values[name]:z.{digits}f}" for name, (_, digits) in _COLUMNS.items()]


def _remarks(folder: Path, scores: dict[str, Any]) -> list[str]:
    remarks = ["Intervals resample whole days, and hold for these humans."]
    if len(scores["days"]) < MIN_DAYS_FOR_INTERVAL:
        remarks = [f"Intervals need at least {MIN_DAYS_FOR_INTERVAL} days."]
    if scores["unusable_replies"]:
        counts = ", ".join(f"{role} {count}" for role, count in scores["unusable_replies"].items())
        remarks.append(f"Model replies thrown away as unusable: {counts}.")
    if scores["skipped_hours"]:
        remarks.append(f"Hours skipped because the human's model gave no usable plan: {scores['skipped_hours']}.")
    if not scores["finished"]:
        remarks.append(f"The run is not finished. `coopera resume {folder}` continues it.")
    return remarks
