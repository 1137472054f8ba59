"""A suite's results side by side: as tables, as a static page, and in the docs."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from coopera.files.writing import shared_folder_lock
from coopera.metrics.conditions import why_incomparable
from coopera.metrics.results import summarise
from coopera.present.report.page import claim, write_page
from coopera.present.story import printable
from coopera.present.tables.columns import COMPARED, measured
from coopera.present.tables.comparison import markdown_table, with_interval
from coopera.present.tables.evaluation import Summary, Table, about_intervals, learning_curves, name_of
from coopera.records.results import Result
from coopera.runner.suites.entries import gather_results, shipped_files
from coopera.runner.suites.suite import load_suite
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
_IN_DOCS = re.compile(r"(<!-- leaderboard ([\w-]+) -->\n).*?(<!-- /leaderboard -->)", re.DOTALL)


@dataclass(frozen=True)
class Leaderboard:
    file: SweepFile
    results: Mapping[str, Result]
    """The results by their names, with the shipped ones first."""

    @cached_property
    def groups(self) -> dict[Group, list[Summary]]:
        """Sort the rows into groups. A row is ranked only if it can be compared with every ranked row before it."""
        groups, ranked = {group: list[Summary]() for group in _GROUPS}, dict[str, dict[str, str]]()
        for name, result in self.results.items():
            if result.lacks_frames:
                group = _NO_FRAMES
            elif why_incomparable(ranked | {name: result.conditions}):
                group = _OTHER_CONDITIONS
            else:
                group = _PRIVILEGED if result.caveat else _ENTRIES
                ranked[name] = result.conditions
            others = {other: theirs for other, theirs in self.results.items() if other != name}
            groups[group].append(summarise(result, others) | {"label": name, "ranked": group.ranked})
        return {group: sorted(rows, key=_rank) if group.ranked else rows for group, rows in groups.items() if rows}

    def rows(self) -> list[Summary]:
        return [row for rows in self.groups.values() for row in rows]

    def about(self) -> str:
        if not self.results:
            return printable(f"The suite {self.file.name} has no results yet.")
        first = next(iter(self.results.values()))
        suite = f"Suite {first.suite.name}, version {first.suite.version}, hash {first.suite.hash}."
        columns = "Needs met is a share of all needs, and every other figure is an assist F1."
        return printable(f"{suite} {columns} {about_intervals(first)} Entries are self-reported.")

    def tables(self) -> list[Table]:
        """Give a table for each group. They all have the same columns, without those that nobody has measured."""
        columns = measured(COMPARED, self.rows())
        if all(row["last_five_days"] == row["assist_f1"] for row in self.rows()):  # the suite has only five days
            columns.pop("last_five_days", None)
        has_notes, tables = any(map(self._notes, self.rows())), []
        for group, rows in self.groups.items():
            cells = [["Policy", *(column.title for column in columns.values()), "Notes"]]
            cells += [
                [name_of(row), *(with_interval(row.get(key)) for key in columns), self._notes(row)] for row in rows
            ]
            shown = cells if has_notes else [line[:-1] for line in cells]
            tables.append({"title": group.title, "rows": shown, "remark": group.remark})
        return tables

    def breakdowns(self) -> list[Table]:
        """Give the ranked rows' assist F1 by kind of activity, and by type and setting if the suite has several."""
        rows = [row for row in self.rows() if row["ranked"]]
        kinds = [{kind: one["assist_f1"] for kind, one in row["kinds"].items()} for row in rows]
        parts = [{"Type {type}, setting {setting}".format(**p): p["assist_f1"] for p in row["parts"]} for row in rows]
        tables = []
        for title, cells in (("By kind of activity", kinds), ("By type and setting", parts)):
            if len(columns := list(dict.fromkeys(column for some in cells for column in some))) > 1:
                body = [
                    [name_of(r), *(with_interval(c.get(n)) for n in columns)] for r, c in zip(rows, cells, strict=True)
                ]
                header = ["Policy", *(printable(column.capitalize()) for column in columns)]
                tables.append({"title": title, "rows": [header, *body], "remark": "Assist F1 over all days."})
        return tables

    def as_markdown(self) -> str:
        tables = [markdown_table(table["rows"], table["remark"]).rstrip() for table in self.tables()]
        return "\n\n".join([*tables, self.about()]) + "\n"

    def write_page(self, out: Path) -> Path:
        content = {
            "title": printable(f"Leaderboard: {self.file.name}"),
            "about": [printable(self.file.keys.description), self.about()],
            "tables": self.tables() + self.breakdowns(),
            "wide": True,
        }
        plots = [learning_curves(group.plot_name, group.title, rows) for group, rows in self.groups.items()]
        claim(out)
        with shared_folder_lock(out):
            for old in (file for group in _GROUPS for file in out.glob(f"plots/{group.plot_name}.p[dn][fg]")):
                old.unlink()
            return write_page(out, "results", content, plots)

    def _notes(self, row: Summary) -> str:
        """Mark what may put a row at an advantage or a disadvantage."""
        result = self.results[row["label"]]
        notes = []
        if result.lacks_frames:
            notes.append("no frames")
        if result.conditions.get("look") == "plain":
            notes.append("plain look")
        if result.other_sensors:
            notes.append(result.other_sensors)
        return printable(", ".join(notes))


def open_leaderboard(suite: str, given: Sequence[Path], warn: Callable[[str], None]) -> Leaderboard:
    """Gather a suite's shipped results and the `given` ones. The suite is loaded only if there is a result to check."""
    file = read_suite_file(suite)
    return Leaderboard(file, gather_results(load_suite(file), given, warn) if given or shipped_files(file) else {})


def with_current_tables(page: str, warn: Callable[[str], None]) -> str:
    """Put today's table between each `<!-- leaderboard SUITE -->` and `<!-- /leaderboard -->` of a page."""
    return _IN_DOCS.sub(lambda found: found[1] + open_leaderboard(found[2], (), warn).as_markdown() + found[3], page)


def _rank(row: Summary) -> tuple[float, str]:
    """Put the highest assist F1 first, and a row that has none last."""
    return -row["assist_f1"]["mean"] if row["assist_f1"] else 1, row["label"]
