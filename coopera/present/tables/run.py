"""What is shown of one run alone. It includes the figures that no table sets beside another policy's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from coopera.present.story import about_ratings
from coopera.present.tables.columns import DIAGNOSTICS, PAPER_SCORES, Column
from coopera.present.tables.comparison import figure_rows
from coopera.present.text import printable

Scores = Mapping[str, Any]
"""What `score_run` returns."""
_MAX_REASONS = 10
_NOT_FOR_RANKING = (
    "Compare policies by assist F1. The paper's F1 scores count only the candidates that a policy lists, "
    "and a policy that offers nothing has no unwanted offers."
)
_BY_DAY = {
    "assist_f1": Column("assist\nF1"),
    "needs_met": Column("needs\nmet"),
    "unwanted_offers": Column("unwanted\noffers", 0),
    "skill_success": Column("skill\nsuccess"),
    "metres_saved": Column("metres\nsaved", 0),
    "seconds_saved": Column("seconds\nsaved", 0),
    "predicate_f1": Column("predicate\nF1"),
    "llm_f1": Column("LLM\nF1"),
    "human_f1": Column("human\nF1"),
}
_WHOLE_RUN = {
    "disturbances": DIAGNOSTICS["disturbances"],
    "cvd": Column("CVD in percent", 0),
    "subset_score": Column("Subset score", 1),
    "trait_correlation": Column("Trait correlation"),
}


def run_table(scores: Scores) -> dict[str, Any]:
    """Give a report's table of the diagnostics and the paper's scores, as `rows` of text and a `remark`."""
    means = {**scores, "questions": None}  # a run has totals under this key, not a mean
    rows = [["Figure", "Mean"], *figure_rows(DIAGNOSTICS | PAPER_SCORES, means)]
    if scores["human_f1"]:
        rows.append(["Human F1 covers", "{decided} of {candidates} candidates".format(**scores["ratings"])])
    return {"rows": rows, "remark": _NOT_FOR_RANKING}


def day_rows(scores: Scores) -> tuple[list[list[str]], list[list[str]]]:
    """Return the header with a row for each day, and then the rows of the mean and of its interval."""
    columns = dict(_BY_DAY)
    if not scores["seconds_saved"]:
        del columns["seconds_saved"]
    if not scores["ratings"]:
        del columns["human_f1"]

    def row(heading: str, values: Mapping[str, float | None]) -> list[str]:
        cells = ("-" if values[key] is None else f"{values[key]:z.{column.digits}f}" for key, column in columns.items())
        return [printable(heading), *cells]

    varying = [key for key in ("human_id", "home_id") if len({day[key] for day in scores["days"]}) > 1]
    days = [row(" ".join(str(day[key]) for key in ("day", *varying)), day) for day in scores["days"]]
    means = []
    for heading, end in (("mean", "mean"), ("95% low", "low"), ("95% high", "high")):
        values = {key: scores[key] and scores[key][end] for key in columns}
        if end == "mean" or any(value is not None for value in values.values()):
            means.append(row(heading, values))
    return [["day", *(column.title for column in columns.values())], *days], means


def run_remarks(folder: Path, scores: Scores) -> list[str]:
    """Give the lines that follow the table of days."""
    others = [f"{title}: {value}." for title, value in figure_rows(_WHOLE_RUN, scores)]
    remarks = [" ".join(others), _NOT_FOR_RANKING] if others else []
    if scores["humans"] > 1:
        remarks.append(f"Intervals are over the {scores['humans']} people.")
    elif len(scores["days"]) > 1:
        advice = f"`coopera compare {folder} --over days` gives one that holds for this person only."
        remarks.append(f"An interval needs two or more people. {advice}")
    remarks += map(printable, scores["doubts"])
    remarks += map(printable, about_ratings(scores["ratings"]))
    if missed := scores["missed_needs"]:
        remarks.append(f"Missed needs: {', '.join(f'{count} {cause}' for cause, count in missed.items())}.")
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
    if scores["skipped_hours"] and scores["played"]:
        remarks.append(f"Hours that the player skipped: {scores['skipped_hours']}.")
    elif scores["skipped_hours"]:
        remarks.append(f"Hours skipped, as the human was away, asleep or without a plan: {scores['skipped_hours']}.")
    reasons = Counter(hour["why"] for hour in scores["unmatched_hours"])
    remarks += [printable(f"Hours skipped: {count}. {why}") for why, count in reasons.most_common(_MAX_REASONS)]
    if len(reasons) > _MAX_REASONS:
        remarks.append(f"`coopera score --json` lists {len(reasons) - _MAX_REASONS} more reasons for skipped hours.")
    if not scores["finished"]:
        command = "play --out" if scores["played"] else "resume"
        remarks.append(f"The run is not finished. `coopera {command} {folder}` continues it.")
    return remarks
