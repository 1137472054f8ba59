"""A suite's results side by side: as tables, as a static page, and in the docs."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from coopera.files.writing import shared_folder_lock
from coopera.metrics.results import summarise
from coopera.present.report.page import claim, write_page
from coopera.present.story import printable
from coopera.present.tables.comparison import markdown_table, with_interval
from coopera.present.tables.evaluation import FIGURES, Summary, Table, learning_curves, name_of
from coopera.records.results import Result
from coopera.runner.suites.entries import gather_results, shipped_files
from coopera.runner.suites.file import SuiteFile, read_suite_file
from coopera.runner.suites.suite import load_suite

_GROUPS = {
    "across-days": ("Entries", ""),
    "privileged": (
        "Privileged",
        "These are told what a robot cannot know, or were tuned on these days, and do not compete.",
    ),
    "no-frames": ("Without frames", "Fetch never fails in these runs, so they are no entries."),
}
_WITH_INTERVALS = ("assist_f1", "first_day", "last_five_days", "unseen_day", "cost_of_no_names")
_IN_DOCS = re.compile(r"(<!-- leaderboard ([\w-]+) -->\n).*?(<!-- /leaderboard -->)", re.DOTALL)


@dataclass(frozen=True)
class Leaderboard:
    file: SuiteFile
    results: Mapping[str, Result]

    def groups(self) -> dict[str, list[Summary]]:
        """Sort the rows into the keys of `_GROUPS` that have any, with the best first."""
        groups: dict[str, list[Summary]] = {name: [] for name in _GROUPS}
        for name, result in self.results.items():
            others = {other: theirs for other, theirs in self.results.items() if other != name}
            group = "privileged" if result.caveat else "no-frames" if result.lacks_frames else "across-days"
            groups[group].append(summarise(result, others) | {"label": name})
        return {name: sorted(rows, key=_rank) for name, rows in groups.items() if rows}

    def rows(self) -> list[Summary]:
        return [row for rows in self.groups().values() for row in rows]

    def about(self) -> str:
        if not self.results:
            return printable(f"The suite {self.file.name} has no results yet.")
        first = next(iter(self.results.values()))
        people, suite = len({day.human for day in first.days}), first.suite
        over = f"The 95% intervals are over its {people} people." if people > 1 else "An interval needs two people."
        return printable(
            f"Suite {suite.name}, version {suite.version}, hash {suite.hash}. {over} Entries are self-reported."
        )

    def tables(self) -> list[Table]:
        """Give a table for each group, all with the same columns. One that nobody has measured is left out."""
        groups = self.groups()
        rows = [row for some in groups.values() for row in some]
        shown, noted = [key for key in FIGURES if any(row.get(key) for row in rows)], any(map(self._notes, rows))
        if all(row["last_five_days"] == row["assist_f1"] for row in rows):  # five days are all there are
            shown = [key for key in shown if key != "last_five_days"]
        header = ["Policy", *(FIGURES[key][0] for key in shown), *["Notes"] * noted]
        return [
            {
                "title": _GROUPS[name][0],
                "rows": [
                    header,
                    *([name_of(r), *(_cell(r, k) for k in shown), *[self._notes(r)] * noted] for r in some),
                ],
                "remark": _GROUPS[name][1],
            }
            for name, some in groups.items()
        ]

    def breakdowns(self) -> list[Table]:
        """Give assist F1 by kind of activity, and by type and setting if the suite has several."""
        rows = self.rows()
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
        plots = [learning_curves(name, _GROUPS[name][0], rows) for name, rows in self.groups().items()]
        claim(out)
        with shared_folder_lock(out):
            for old in (file for name in _GROUPS for file in out.glob(f"plots/{name}.p[dn][fg]")):
                old.unlink()
            return write_page(out, "results", content, plots)

    def _notes(self, row: Summary) -> str:
        """Mark what may put a row at an advantage or a disadvantage."""
        result = self.results[row["label"]]
        notes = {"no frames": result.lacks_frames, "plain look": result.conditions.get("look") == "plain"}
        return printable(", ".join(filter(None, [*filter(notes.get, notes), result.other_sensors])))


def open_leaderboard(suite: str, given: Sequence[Path], warn: Callable[[str], None]) -> Leaderboard:
    """An empty one does not need the suite's people and days."""
    file = read_suite_file(suite)
    return Leaderboard(file, gather_results(load_suite(file), given, warn) if given or shipped_files(file) else {})


def with_current_tables(page: str, warn: Callable[[str], None]) -> str:
    """Fill each `<!-- leaderboard SUITE -->` of a Markdown page, up to its `<!-- /leaderboard -->`."""
    return _IN_DOCS.sub(lambda found: found[1] + open_leaderboard(found[2], (), warn).as_markdown() + found[3], page)


def _rank(row: Summary) -> tuple[float, str]:
    return -(row["assist_f1"] or {"mean": -1})["mean"], row["label"]


def _cell(row: Summary, key: str) -> str:
    in_full = with_interval(row.get(key), FIGURES[key][1])
    return in_full if key in _WITH_INTERVALS else in_full.partition(" ")[0]
