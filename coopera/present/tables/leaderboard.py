"""A comparison of a suite's results: as tables, as JSON, and in the docs."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from coopera.metrics.causes import CAUSES
from coopera.metrics.conditions import why_incomparable
from coopera.metrics.intervals import Estimate
from coopera.metrics.results import ScoredResult
from coopera.metrics.rows import PolicyRow
from coopera.present.tables.comparison import label, markdown_table, table_rows, with_interval
from coopera.present.tables.evaluation import Summary, Table, about_intervals
from coopera.present.text import printable
from coopera.records.results import Result, read_result
from coopera.runner.suites.entries import gather_results, shipped_files
from coopera.runner.suites.suite import as_it_was_for, load_suite
from coopera.runner.sweep.file import SweepFile, read_suite_file


@dataclass(frozen=True)
class Group:
    """The rows that share a table and a plot."""

    plot_name: str
    title: str
    remark: str = ""
    ranked: bool = True


_ENTRIES = Group("across-days", "Entries")
_PRIVILEGED = Group(
    "privileged",
    "Privileged",
    "These are told what a robot cannot know, or were tuned on these days, so they do not compete.",
)
_OTHER_CONDITIONS = Group(
    "other-conditions",
    "Other conditions",
    "These cannot be compared with the rows above, as when the frames had another look, so they are not ranked.",
    ranked=False,
)
_NO_FRAMES = Group("no-frames", "Without frames", "Fetch never fails in these, so they are not ranked.", ranked=False)
_GROUPS = (_ENTRIES, _PRIVILEGED, _OTHER_CONDITIONS, _NO_FRAMES)
BY_CAUSE = "By kind of remark, or other cause of the need"
_IN_DOCS = re.compile(r"(<!-- leaderboard ([\w-]+) -->\n).*?(<!-- /leaderboard -->)", re.DOTALL)


@dataclass(frozen=True)
class Leaderboard:
    file: SweepFile
    results: Mapping[str, ScoredResult]
    """The results by their names, with the shipped ones first."""

    @cached_property
    def groups(self) -> dict[Group, list[PolicyRow]]:
        """Sort the rows into groups. A row is ranked only if it can be compared with every ranked row before it."""
        groups, ranked = {group: list[PolicyRow]() for group in _GROUPS}, dict[str, str]()
        for name, scored in self.results.items():
            result = scored.result
            if result.lacks_frames:
                group = _NO_FRAMES
            elif why_incomparable({"the ranked rows": ranked, "this row": result.conditions}):
                group = _OTHER_CONDITIONS
            else:
                group = _PRIVILEGED if result.caveat else _ENTRIES
                ranked |= result.conditions
            groups[group].append(scored.row | {"name": name, "notes": _notes(result)})
        return {group: sorted(rows, key=_rank) if group.ranked else rows for group, rows in groups.items() if rows}

    @property
    def policies(self) -> list[PolicyRow]:
        """The rows of all the groups, in the order in which they are shown."""
        return [row for rows in self.groups.values() for row in rows]

    def rows(self) -> list[Summary]:
        """Return what `leaderboard --json` prints: each result, with its leads over all the others."""
        summaries = []
        for group, rows in self.groups.items():
            for name in (row["name"] for row in rows):
                others = {other: scored for other, scored in self.results.items() if other != name}
                summaries.append(self.results[name].summary(others) | {"label": name, "ranked": group.ranked})
        return summaries

    def stamp(self) -> str:
        """Identify the suite on which the results were made."""
        if not self.results:
            return ""
        suite = next(iter(self.results.values())).result.suite
        return printable(f"Suite {suite.name}, version {suite.version}, hash {suite.hash}.")

    def about(self) -> str:
        if not self.results:
            return printable(f"The suite {self.file.name} has no results yet.")
        first = next(iter(self.results.values())).result
        is_timed = any(day.seconds_saved is not None for day in first.days)
        others = "every other figure but the seconds" if is_timed else "every other figure"
        columns = f"Needs met is a share of all needs, and {others} is an assist F1."
        return f"{self.stamp()} {columns} {about_intervals(first)} Entries are self-reported."

    def tables(self) -> list[Table]:
        """Give a table for each group. They all have the same columns, without those that nobody has measured."""
        if not (policies := self.policies):
            return []
        if all(row["last_five_days"] == row["assist_f1"] for row in policies):  # the suite has only five days
            policies = [row | {"last_five_days": None} for row in policies]
        header, *lines = table_rows({"policies": policies, "differences": []})
        line_of = {row["name"]: line for row, line in zip(policies, lines, strict=True)}
        return [
            {"title": group.title, "rows": [header, *(line_of[row["name"]] for row in rows)], "remark": group.remark}
            for group, rows in self.groups.items()
        ]

    def breakdowns(self) -> list[Table]:
        """Split the rows by cause, by kind of activity, and by type and setting, if there are several."""
        rows = self.policies
        kinds = [{kind: one["assist_f1"] for kind, one in row["kinds"].items()} for row in rows]
        parts = [{"Type {type}, setting {setting}".format(**p): p["assist_f1"] for p in row["parts"]} for row in rows]
        causes, tables = [_by_cause(row) for row in rows], []
        for title, remark, cells in (
            (BY_CAUSE, "The mean share of a person's needs that were met. n is the number of such needs.", causes),
            ("By kind of activity", "Assist F1 over all days.", kinds),
            ("By type and setting", "Assist F1 over all days.", parts),
        ):
            if len(columns := list(dict.fromkeys(column for some in cells for column in some))) > 1:
                body = [
                    [_marked(row), *(with_interval(some.get(column)) for column in columns)]
                    for row, some in zip(rows, cells, strict=True)
                ]
                header = ["Policy", *(printable(column.capitalize()) for column in columns)]
                tables.append({"title": title, "rows": [header, *body], "remark": remark})
        return tables

    def as_markdown(self) -> str:
        tables = [markdown_table(table["rows"], table["remark"]).rstrip() for table in self.tables()]
        return "\n\n".join([*tables, self.about()]) + "\n"


def open_leaderboard(suite: str, given: Sequence[Path], warn: Callable[[str], None]) -> Leaderboard:
    """Gather a suite's shipped results and the `given` ones. The suite is loaded only if there is a result to check."""
    file = read_suite_file(suite)
    if not given and not shipped_files(file):
        return Leaderboard(file, {})
    loaded = as_it_was_for(read_result(given[0]), load_suite(file)) if given else load_suite(file)
    return Leaderboard(file, gather_results(loaded, given, warn))


def with_current_tables(page: str, warn: Callable[[str], None]) -> str:
    """Put today's table between each `<!-- leaderboard SUITE -->` and `<!-- /leaderboard -->` of a page."""
    return _IN_DOCS.sub(lambda found: found[1] + open_leaderboard(found[2], (), warn).as_markdown() + found[3], page)


def _by_cause(row: PolicyRow) -> dict[str, Estimate | None]:
    """Give the share of needs met for each cause, with the causes of one kind side by side."""
    causes, kinds = row["causes"] or {}, {kind: place for place, kind in enumerate(CAUSES)}
    ordered = sorted(causes, key=lambda cause: (kinds.get(cause.partition(", ")[0], len(kinds)), cause))
    return {f"{cause} (n={causes[cause]['needs']:,})": causes[cause]["needs_met"] for cause in ordered}


def _marked(row: PolicyRow) -> str:
    return printable(f"{label(row)} ({row['notes']})") if row["notes"] else label(row)


def _notes(result: Result) -> str:
    """Mark what may put a result at an advantage or a disadvantage."""
    notes = []
    if result.lacks_frames:
        notes.append("no frames")
    if result.conditions.get("look") == "plain":
        notes.append("plain look")
    if result.conditions.get("in view") == "not named":
        notes.append("in_view off")
    if result.other_sensors:
        notes.append(result.other_sensors)
    return ", ".join(notes)


def _rank(row: PolicyRow) -> tuple[float, str]:
    """Put the highest assist F1 first, and a row that has none last."""
    return -row["assist_f1"]["mean"] if row["assist_f1"] else 1, row["name"]
