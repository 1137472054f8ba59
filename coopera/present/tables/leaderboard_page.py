"""A leaderboard's static page, which says who is ahead of whom, and explains its suite, policies and columns."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

from coopera.editions import EDITIONS
from coopera.metrics.causes import CAUSES
from coopera.metrics.conditions import why_incomparable
from coopera.metrics.intervals import Estimate, reversed_lead
from coopera.metrics.results import ScoredResult
from coopera.metrics.rows import PolicyRow
from coopera.present.report.page import report_folder, write_page
from coopera.present.report.plots import MOST_CURVES, Plot, curves
from coopera.present.tables.columns import COMPARED
from coopera.present.tables.comparison import label, with_interval
from coopera.present.tables.evaluation import Table, about_intervals, robots_models
from coopera.present.tables.leaderboard import BY_CAUSE, Group, Leaderboard
from coopera.present.text import printable
from coopera.records.results import Result
from coopera.robot.arguments import canonical
from coopera.robot.registry import DESCRIPTIONS
from coopera.runner.sweep.file import SweepFile

_Lead = tuple[str, str]
"""A lead as it is shown, and its verdict."""
_COLUMNS = {column.title: column.about for column in COMPARED.values()} | {
    "Lead": "The mean difference in assist F1 on the same people's same days. A row is ahead or behind if the "
    "difference's interval leaves out 0, even where the two rows' own intervals overlap. The intervals are not "
    "widened for the number of pairs, and leave out luck that a policy's runs share, such as its seed.",
    "Tied rows": "The numbers of the rows that it is neither ahead of nor behind. A tie does not show that two "
    "policies are equal, only that this suite cannot tell them apart.",
    "Tokens": "What the whole evaluation sent to and got from served models, the agent, and models that the policy "
    "reports. A dash means that none were counted.",
    "Notes": "The conditions that may put a row at an advantage or a disadvantage.",
}


def write_leaderboard(board: Leaderboard, out: Path) -> Path:
    """Write the page and its plots into a folder, and return the page."""
    results = [board.results[row["name"]] for row in board.policies]
    ranked = sum(len(rows) for group, rows in board.groups.items() if group.ranked)
    tables = list(_tables(board))
    titles = {title for table in tables for title in table["rows"][0]}
    if len(results) > 1:
        titles |= {"Lead", "Tied rows"}
    content = {
        "title": printable(f"Leaderboard: {board.file.name}"),
        "about": _introduction(board),
        "tables": tables,
        "breakdowns": [_with_terms(table) for table in board.breakdowns()],
        "policies": [
            {"name": label(row), "about": _about(scored.result), "details": _details(scored.result), "leads": leads}
            for row, scored, leads in zip(board.policies, results, _leads(results, ranked), strict=True)
        ],
        "columns": [{"name": title, "about": about} for title, about in _COLUMNS.items() if title in titles],
        "steps": _steps(board.file),
        "stamp": board.stamp(),
    }
    with report_folder(out):
        return write_page(out, "leaderboard", content, [_plot(group, rows) for group, rows in board.groups.items()])


def _leads(results: Sequence[ScoredResult], ranked: int) -> list[list[_Lead]]:
    """Give each result's lead over each other one. The first `ranked` are known to be comparable with each other."""
    leads = [[("", "")] * len(results) for _ in results]
    for (row, ours), (column, theirs) in combinations(enumerate(results), 2):
        if column >= ranked and why_incomparable({"ours": ours.result.conditions, "theirs": theirs.result.conditions}):
            leads[row][column] = leads[column][row] = ("", "not comparable")
        else:
            lead = ours.lead_over(theirs)
            leads[row][column], leads[column][row] = _judged(lead), _judged(reversed_lead(lead))
    return leads


def _judged(lead: Estimate | None) -> _Lead:
    figure = with_interval(lead, 3, "+")
    if lead is None or lead["low"] is None or lead["high"] is None or lead["low"] <= 0 <= lead["high"]:
        return figure, "tied"
    return figure, "ahead" if lead["mean"] > 0 else "behind"


def _tables(board: Leaderboard) -> Iterator[Table]:
    """Give the groups' tables, with a column of tokens if any row has counted some."""
    first, has_tokens = 0, any(scored.result.usage for scored in board.results.values())
    for table, rows in zip(board.tables(), board.groups.values(), strict=True):
        lines = table["rows"]
        if has_tokens:
            tokens = ["Tokens", *(_tokens(board.results[row["name"]].result) for row in rows)]
            lines = [[*line, cell] for line, cell in zip(lines, tokens, strict=True)]
        yield table | {"rows": lines, "first": first}
        first += len(rows)


def _tokens(result: Result) -> str:
    used = result.usage
    return f"{used.tokens_in:,}\u00a0in, {used.tokens_out:,}\u00a0out" if used else "-"


def _with_terms(table: Table) -> Table:
    """Explain the causes that the table of causes has."""
    if table["title"] != BY_CAUSE:
        return table
    header = " ".join(table["rows"][0]).lower()
    terms = [{"name": cause.capitalize(), "about": about} for cause, about in CAUSES.items() if cause in header]
    return table | {"terms": terms}


def _introduction(board: Leaderboard) -> list[str]:
    """Say what the suite and its edition ask of a policy."""
    file, edition = board.file, EDITIONS[board.file.edition]
    task = [
        "Each hour, the robot Fetch watches a simulated person begin an activity, and should bring what they need "
        "next (type 2) or put it where it belongs (type 1). It learns from their feedback.",
        f"In edition {file.edition}, people want {'different' if edition.repertoire else 'nearly the same'} things "
        "for the same activity.",
    ]
    if edition.library:
        task.append("They make remarks that change their needs.")
    if edition.hour.deadline:
        task.append("Needs fall due, and Fetch has to find things in time.")
    else:
        task.append("Fetch knows where things are, and is never late.")
    suite = [printable(file.keys.description)]
    if board.results:
        suite += [about_intervals(next(iter(board.results.values())).result), "Entries are self-reported."]
    else:
        suite.append(board.about())
    return [" ".join(task), " ".join(suite)]


def _about(result: Result) -> str:
    if result.built_in and result.policy.name in DESCRIPTIONS:
        return DESCRIPTIONS[result.policy.name]
    return printable(f"This is the submitter's own policy, {result.policy.name}.")


def _details(result: Result) -> str:
    policy, sentences = result.policy, []
    if models := robots_models(result):
        sentences.append(f"It had {models}.")
    if policy.args:
        sentences.append(f"Its arguments were {canonical(policy.args)}.")
    if result.seed:
        sentences.append(f"Its seed was {result.seed}.")
    return printable(" ".join(sentences))


def _steps(file: SweepFile) -> list[tuple[str, str]]:
    """Say how to get a row, as sentences that each have a command."""
    suite = shlex.quote(printable(file.source.path.stem if file.is_shipped else file.source.path.name))
    advice = " These are test people, so tune on a dev suite and run them once." if file.keys.split == "test" else ""
    steps = [
        (f"Evaluate your policy.{advice}", f"coopera evaluate mine.py:Mine --suite {suite} --out runs/ours"),
        ("Check the result, and write this page with its row.", f"coopera leaderboard runs/ours --suite {suite}"),
    ]
    if file.is_shipped:
        copy = f"cp runs/ours/result.json results/{suite}/ours.json"
        steps.append(("To have the row shipped, add its file to COOPERA's repository.", copy))
    return steps


def _plot(group: Group, rows: Sequence[PolicyRow]) -> Plot:
    title = group.title if len(rows) <= MOST_CURVES else f"{group.title}: the first {MOST_CURVES}"
    return Plot(group.plot_name, title, curves([{"policies": rows[:MOST_CURVES]}]))
