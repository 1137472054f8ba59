"""The figures' titles, and the one list of the figures that a table may set side by side."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple


class Column(NamedTuple):
    title: str
    digits: int = 2
    about: str = ""
    """What the figure means, for a page that explains its columns."""


COMPARED = {
    "assist_f1": Column(
        "Assist F1",
        about="The headline, from 0 to 1: 2 \u00d7 met / (2 \u00d7 met + missed + unwanted + the cost of any "
        "questions), counting needs and offers. It is the mean over all days, so learning fast is rewarded.",
    ),
    "needs_met": Column("Needs met", about="The share of the person's needs that Fetch met."),
    "seconds_saved": Column("Seconds saved a day", 0, "The walking and handling that met needs spared the person."),
    "first_day": Column("First day", about="Assist F1 on a person's first day."),
    "last_five_days": Column("Last five days", about="Assist F1 on a person's last five days."),
    "unseen_day": Column("Unseen day", about="Assist F1 on the day with a home or a person that is new to the policy."),
    "before_cost": Column("Without the cost of questions", about="Assist F1 if questions were free."),
    "changed_before": Column(
        "Changed things, before", about="Assist F1 on the things for which tastes change, in the two days before that."
    ),
    "changed_on_the_day": Column("Changed things, on the day", about="Assist F1 on them on the day of the change."),
    "changed_later": Column("Changed things, later", about="Assist F1 on them after that day."),
    "unchanged_later": Column("Other things, later", about="Assist F1 on all other things after that day."),
    "names_given": Column("With names given", about="Assist F1 on the same days if Fetch is told whose hour it is."),
    "trait_correlation": Column("Trait correlation"),
}
"""A table of several policies has only these. Doing nothing scores 0 in each, and rejected candidates move none."""

DIAGNOSTICS = {
    "unwanted_offers": Column("Unwanted offers a day", 1),
    "metres_saved": Column("Metres saved a day", 0),
    "disturbances": Column("Disturbances in an hour alone", 1),
    "skill_success": Column("Skill success"),
    "questions": Column("Questions a day", 1),
    "dip": Column("Dip"),
    "days_to_recover": Column("Days to recover", 1),
    "recovered": Column("Share who recover"),
    "forgetting": Column("Forgetting"),
    "cost_of_no_names": Column("Cost of no names"),
}
"""A policy that does little or nothing looks good in these, so they are shown for one policy at a time."""

PAPER_SCORES = {
    "predicate_f1": Column("Predicate F1"),
    "llm_f1": Column("LLM F1"),
    "human_f1": Column("Human F1"),
}
"""These count only the candidates that a policy lists, so they are shown for one run at a time."""


def measured(columns: Mapping[str, Column], rows: Iterable[Mapping[str, Any]]) -> dict[str, Column]:
    """Keep the columns in which at least one of the rows has a figure."""
    found = {key for row in rows for key, value in row.items() if value}
    return {key: column for key, column in columns.items() if key in found}
