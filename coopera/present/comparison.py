"""Formats a comparison as text, Markdown, CSV or LaTeX, escaping names for each."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable
from typing import Any

from coopera.metrics.bootstrap import MIN_DAYS, Estimate
from coopera.metrics.scores import FIGURES
from coopera.present.story import printable

_TITLES = {"assist_f1": "Assist F1", "predicate_f1": "Predicate F1", "llm_f1": "LLM F1", "human_f1": "Human F1"}
_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": "$<$", ">": "$>$"}


def with_interval(value: Estimate | None, digits: int = 2, sign: str = "") -> str:
    if value is None:
        return "-"
    mean, low, high = (n is not None and f"{n:{sign}z.{digits}f}" for n in (value["mean"], value["low"], value["high"]))
    return f"{mean} [{low}, {high}]" if low else f"{mean}"


def table_rows(comparison: dict[str, Any]) -> list[list[str]]:
    """Return the header, and a row for each policy."""
    policies = comparison["policies"]
    shown = [score for score in _TITLES if any(policy[score] for policy in policies)]
    rows = [["Policy", *(_TITLES[score] for score in shown)]]
    rows += [[label(policy), *(with_interval(policy[score]) for score in shown)] for policy in policies]
    if comparison["differences"]:
        leads = map(_lead, comparison["differences"])
        for row, cell in zip(rows, [f"Lead of {label(policies[0])}", "", *leads], strict=True):
            row.insert(2, cell)
    return rows


def caption(comparison: dict[str, Any]) -> str:
    days = comparison["policies"][0]["human_days"]
    parts = [f"Means over {days} human day{'s' * (days != 1)}."]
    if days < MIN_DAYS:
        parts.append(f"Intervals need at least {MIN_DAYS}.")
    else:
        scope = ", and hold for these humans" if comparison["resampled"] == "days" else ""
        parts.append(f"The 95% intervals resample {comparison['resampled']}{scope}.")
    parts += ["The lead is in assist F1, on the same days."] * bool(comparison["differences"])
    parts += [f"Predicate and LLM F1 are {comparison['average']} averages."] * (comparison["average"] != "binary")
    return " ".join(parts)


def sweep_rows(comparisons: list[dict[str, Any]]) -> list[list[str]]:
    """Put the comparisons of several types and settings in one table."""
    policies = [policy for comparison in comparisons for policy in comparison["policies"]]
    shown = [score for score in _TITLES if score != "assist_f1" and any(policy[score] for policy in policies)]
    rows = [["Type", "Setting", "Policy", "Human days", "Assist F1", "Lead of the first", *map(_TITLES.get, shown)]]
    for comparison in comparisons:
        for policy, lead in zip(comparison["policies"], ["", *map(_lead, comparison["differences"])], strict=True):
            facts = [comparison["type"], comparison["setting"], label(policy), policy["human_days"]]
            rows.append([*facts, with_interval(policy["assist_f1"]), lead, *(with_interval(policy[s]) for s in shown)])
    return [list(map(str, row)) for row in rows]


def sweep_caption(comparisons: list[dict[str, Any]]) -> str:
    over_humans = [comparison["resampled"] != "days" for comparison in comparisons]
    scope = ", and humans where there are five or more" if any(over_humans) else ", and hold for these humans"
    return (
        f"Seeds are averaged. The 95% intervals resample days{scope}. They need at least {MIN_DAYS} days. "
        "The lead is that of the first policy of the type and setting, in assist F1 on the same days."
    )


def as_markdown(comparison: dict[str, Any]) -> str:
    return markdown_table(table_rows(comparison), caption(comparison))


def markdown_table(table: list[list[str]], remark: str) -> str:
    header, *rows = ([_in_markdown(cell) for cell in row] for row in table)
    lines = ("| " + " | ".join(row) + " |" for row in (header, ["---"] * len(header), *rows))
    return "\n".join([*lines, "", remark, ""])


def as_latex(comparison: dict[str, Any]) -> str:
    header, *rows = (" & ".join(map(_in_latex, row)) + r" \\" for row in table_rows(comparison))
    columns = "l" + "c" * (len(table_rows(comparison)[0]) - 1)
    note = rf"\caption{{{_in_latex(caption(comparison))}}}"
    rules = [r"\toprule", header, r"\midrule", *rows, r"\bottomrule"]
    table = [r"\begin{table}", r"\centering", note, rf"\begin{{tabular}}{{{columns}}}", *rules, r"\end{tabular}"]
    return "\n".join([r"% Needs \usepackage{booktabs}", *table, r"\end{table}", ""])


def as_csv(comparison: dict[str, Any]) -> str:
    """Give every figure in full, with the first policy's lead in it."""
    text, ends = io.StringIO(), ("mean", "low", "high")
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["policy", "figure", *ends, *(f"lead_{end}" for end in ends), "paired"])
    gaps: list[dict[str, Any]] = [{}, *comparison["differences"]]
    for policy, gap in zip(comparison["policies"], gaps, strict=True):
        name = in_a_cell(label(policy))
        for figure in FIGURES:
            numbers = [(value or {}).get(end) for value in (policy[figure], gap.get(figure)) for end in ends]
            writer.writerow([name, figure, *numbers, gap.get("paired")])
    return text.getvalue()


EXPORTS: dict[str, Callable[[dict[str, Any]], str]] = {"markdown": as_markdown, "csv": as_csv, "latex": as_latex}


def label(policy: dict[str, Any]) -> str:
    return printable(f"{policy['name']} ({policy['caveat']})" if policy["caveat"] else policy["name"])


def in_a_cell(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula."""
    return re.sub(r"^(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20])", "'", printable(text))


def _lead(gap: dict[str, Any]) -> str:
    return with_interval(gap["assist_f1"], sign="+") + " unpaired" * (not gap["paired"])


def _in_markdown(text: str) -> str:
    return re.sub(r"([\\`*_|<>&~$]|(?<=\])\()", r"\\\1", text)


def _in_latex(text: str) -> str:
    escaped = re.sub(r"[\\~^<>&%$#_{}|]", lambda m: _LATEX.get(m[0], "$|$" if m[0] == "|" else "\\" + m[0]), text)
    return "{}" + escaped if text.startswith(("[", "*")) else escaped  # either would be read as part of a row's \\
