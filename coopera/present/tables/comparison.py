"""Formats comparisons as text, Markdown or CSV, escaping names for each. Several are told apart by type and setting."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from coopera.metrics.conditions import in_words
from coopera.metrics.intervals import Estimate
from coopera.metrics.scores import FIGURES
from coopera.present.story import printable

Comparison = dict[str, Any]
"""What `compare_runs` returns. One of several also has its `type` and `setting`."""
DIFFERS = "Differs in"
_TITLES = {"assist_f1": "Assist F1", "predicate_f1": "Predicate F1", "llm_f1": "LLM F1", "human_f1": "Human F1"}


@dataclass(frozen=True)
class Score:
    """A cell that holds a figure."""

    value: Estimate | None
    sign: str = ""
    remark: str = ""
    best: bool = False

    def __str__(self) -> str:
        return f"{with_interval(self.value, sign=self.sign)} {self.remark}".rstrip()


def with_interval(value: Estimate | None, digits: int = 2, sign: str = "") -> str:
    if value is None:
        return "-"
    mean, low, high = (n is not None and f"{n:{sign}z.{digits}f}" for n in (value["mean"], value["low"], value["high"]))
    return f"{mean} [{low}, {high}]" if low else f"{mean}"


def table_cells(comparisons: Sequence[Comparison]) -> list[dict[str, str | Score]]:
    """Give each policy a row, by the columns' titles. A column with nothing to show is left out."""
    rows = [row for comparison in comparisons for row in _rows(comparison)]
    shown = [title for title in rows[0] if any(_has_content(row[title]) for row in rows)]
    return [{title: row[title] for title in shown} for row in rows]


def table_rows(*comparisons: Comparison) -> list[list[str]]:
    """Return the header, and a row for each policy."""
    rows = table_cells(comparisons)
    return [list(rows[0]), *([str(cell) for cell in row.values()] for row in rows)]


def caption(*comparisons: Comparison) -> str:
    first, leads = comparisons[0], [gap for one in comparisons for gap in one["differences"] if gap["assist_f1"]]
    days, humans = first["policies"][0]["human_days"], first["humans"]
    people = "1 person" if humans == 1 else f"{humans} people"
    parts = [f"Means over {days} day{'s' * (days != 1)} of {people}."] * ("type" not in first)
    if first["over"] == "days":
        parts.append("The 95% intervals are over days, and hold for the people and seeds of these runs only.")
    elif all(one["humans"] == 1 for one in comparisons):
        parts.append("An interval needs two or more people.")
    else:
        need = ", and need two or more" * any(one["humans"] == 1 for one in comparisons)
        parts.append(f"The 95% intervals are over people{need}.")
    parts += ["Seeds are averaged, and their SD is that of assist F1."] * _any_seeds(comparisons)
    whose = "that of the first policy of the type and setting, " * ("type" in first)
    parts += [f"The lead is {whose}in assist F1, on the same days."] * bool(leads)
    parts += ["An unpaired one is for the same people, whose days depended on the robot."] * any(
        not gap["paired"] for gap in leads
    )
    parts += [f"Predicate and LLM F1 are {first['average']} averages."] * (first["average"] != "binary")
    parts += [sentence for one in comparisons for sentence in _left_out(one["withheld"])] + doubts(*comparisons)
    return printable(" ".join(dict.fromkeys(parts)))


def doubts(*comparisons: Comparison) -> list[str]:
    return [doubt for one in comparisons for policy in one["policies"] for doubt in policy["doubts"]]


def sweep_rows(comparisons: Sequence[Comparison]) -> list[list[str]]:
    return table_rows(*comparisons)


def sweep_caption(comparisons: Sequence[Comparison]) -> str:
    return caption(*comparisons)


def as_markdown(*comparisons: Comparison) -> str:
    return markdown_table(table_rows(*comparisons), caption(*comparisons))


def markdown_table(table: list[list[str]], remark: str) -> str:
    header, *rows = ([_in_markdown(cell) for cell in row] for row in table)
    lines = ("| " + " | ".join(row) + " |" for row in (header, ["---"] * len(header), *rows))
    return "\n".join([*lines, "", _in_markdown(remark), ""])


def as_csv(*comparisons: Comparison) -> str:
    """Give every figure in full, with the first policy's lead in it."""
    text, ends, world = io.StringIO(), ("mean", "low", "high"), [k for k in ("type", "setting") if k in comparisons[0]]
    writer = csv.writer(text, lineterminator="\n")
    added = ["seeds", "sd_over_seeds", "differs_in", "withheld_for", *world]
    writer.writerow(["policy", "figure", *ends, *(f"lead_{end}" for end in ends), "paired", *added])
    for one in comparisons:
        for policy, gap in zip(one["policies"], list[Any]([{}, *one["differences"]]), strict=True):
            for figure in FIGURES:
                numbers = [(value or {}).get(end) for value in (policy[figure], gap.get(figure)) for end in ends]
                seeds = (figure == "assist_f1" and policy["seeds"]) or {}
                marks = [seeds.get("count"), seeds.get("sd"), in_a_cell(in_words(policy["differs"]))]
                marks += [one["withheld"].get(figure), *(one[key] for key in world)]
                writer.writerow([in_a_cell(label(policy)), figure, *numbers, gap.get("paired"), *marks])
    return text.getvalue()


def label(policy: dict[str, Any]) -> str:
    return printable(f"{policy['name']} ({policy['caveat']})" if policy["caveat"] else policy["name"])


def in_a_cell(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula."""
    return re.sub(r"^(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20])", "'", printable(text))


def _rows(comparison: Comparison) -> list[dict[str, str | Score]]:
    policies, several, rows = comparison["policies"], "type" in comparison, []
    for policy, gap in zip_longest(policies, [None, *comparison["differences"]]):
        seeds, lead = policy["seeds"], Score(gap["assist_f1"], "+", "unpaired" * (not gap["paired"])) if gap else ""
        scores = {title: Score(policy[key], best=_is_best(policy, policies, key)) for key, title in _TITLES.items()}
        row: dict[str, str | Score] = {key.title(): str(comparison.get(key, "")) for key in ("type", "setting")}
        row |= {"Policy": label(policy), "Human days": str(policy["human_days"]) * several}
        row |= {"Assist F1": scores["Assist F1"], f"Lead of {'the first' if several else label(policies[0])}": lead}
        row["SD over seeds"] = f"{seeds['sd']:.3f} ({seeds['count']})" if seeds else ""
        rows.append(row | scores | {DIFFERS: printable(in_words(policy["differs"]))})
    return rows


def _has_content(cell: str | Score) -> bool:
    return bool(cell.value if isinstance(cell, Score) else cell)


def _is_best(policy: dict[str, Any], policies: list[dict[str, Any]], score: str) -> bool:
    """A privileged or in-sample policy does not compete, and those that print alike are tied."""
    means = {one["name"]: round(one[score]["mean"], 2) for one in policies if one[score] and not one["caveat"]}
    return len(set(means.values())) > 1 and means.get(policy["name"]) == max(means.values())


def _any_seeds(comparisons: Sequence[Comparison]) -> bool:
    return any(policy["seeds"] for comparison in comparisons for policy in comparison["policies"])


def _left_out(withheld: dict[str, str]) -> list[str]:
    causes = {
        cause: [_TITLES.get(n, n.replace("_", " ")) for n in withheld if withheld[n] == cause]
        for cause in withheld.values()
    }
    return [f"Left out, since the {cause} differs: {', '.join(names)}." for cause, names in causes.items()]


def _in_markdown(text: str) -> str:
    return re.sub(r"([\\`*_|<>&~$]|(?<=\])\()", r"\\\1", text)
