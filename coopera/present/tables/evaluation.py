"""What is shown of one evaluation: its tables, its report, and the paragraph for a paper."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from coopera.files.writing import atomic_write
from coopera.metrics.results import ScoredResult, summarise
from coopera.present.report.page import report_folder, write_page, write_report
from coopera.present.report.plots import Plot, curves
from coopera.present.tables.columns import COMPARED, DIAGNOSTICS
from coopera.present.tables.comparison import cause_rows, figure_rows, label, with_interval
from coopera.present.text import and_list, counted, printable
from coopera.records.results import Result
from coopera.records.run_folder import RunFolder

Summary = dict[str, Any]
"""What `summarise` returns."""
Table = dict[str, Any]
"""A `title`, `rows` of text with the header first, and a `remark`."""
_SENTENCES = {
    ("first_day", "last_five_days"): "It was {:.2f} on the first day, and {:.2f} over the last five.",
    ("questions", "before_cost"): "The policy asked {:.1f} questions a day, and without their cost it scored {:.2f}.",
    ("changed_before", "changed_on_the_day", "changed_later", "unchanged_later"): (
        "On the things that changed, assist F1 was {:.2f} before the change, {:.2f} on its day and {:.2f} later. "
        "On all other things it was {:.2f} later."
    ),
    ("unseen_day",): "On the day with a home or a person that the policy had not met, it was at {:.2f}.",
    ("names_given",): "People shared a home and were not named. On the same days with names given, it was at {:.2f}.",
}
"""The paragraph has each of these sentences if all of its figures were measured."""


def headline(summary: Summary) -> str:
    name = label({"name": summary["label"], "caveat": summary["caveat"]})
    return printable(f"{name} on {summary['suite']}: assist F1 {with_interval(summary['assist_f1'])}")


def about_intervals(result: Result) -> str:
    people = len({day.human for day in result.days})
    return f"The 95% intervals are over the {people} people." if people > 1 else "An interval needs two or more people."


def remarks(result: Result) -> list[str]:
    found = [about_intervals(result)]
    if result.days[0].questions:
        found.append("Assist F1 counts what the questions cost, except in the table by kind of activity.")
    if result.days[0].drift:
        found.append("The dip and the recovery are of the things that change, and forgetting is of the other things.")
    if unseen := len({day.human for day in result.days if day.unseen}):
        found.append(f"The unseen day is the last day of a run, and covers {counted(unseen, 'person', 'people')}.")
    if used := result.usage:
        tokens = f"{used.tokens_in:,} tokens in and {used.tokens_out:,} out"
        found.append(f"It took {used.calls:,} calls of a model, with {tokens}. Failed or unusable: {used.failures:,}.")
    if result.lacks_frames:
        found.append("Without frames Fetch never fails, so the result cannot be a leaderboard entry.")
    if result.conditions.get("look") == "plain":
        found.append("The homes were drawn as plain shapes, so the robot saw less.")
    return found


def robots_models(result: Result) -> str:
    """Name each of the policy's models with its role."""
    return ", ".join(f"{value} as its {key}" for key, value in result.conditions.items() if _is_robots_model(key))


def evaluation_tables(summary: Summary, others: Mapping[str, Result]) -> list[Table]:
    """Give the tables that have something to show."""
    kinds = [[kind, str(one["hours"]), with_interval(one["assist_f1"])] for kind, one in summary["kinds"].items()]
    parts = [[str(part["type"]), str(part["setting"]), with_interval(part["assist_f1"])] for part in summary["parts"]]
    names = sorted(others, key=lambda name: others[name].caveat is not None)
    leads = [
        [label({"name": name, "caveat": others[name].caveat}), with_interval(summary["leads"][name], sign="+")]
        for name in names
        if name not in summary["not_compared"]
    ]
    refused = defaultdict[str, list[str]](list)
    for name, cause in summary["not_compared"].items():
        refused[printable(cause)].append(printable(name))
    tables = {
        "Scores": [["Score", "Mean"], *figure_rows(COMPARED, summary)],
        "Diagnostics": [["Diagnostic, not for ranking", "Mean"], *figure_rows(DIAGNOSTICS, summary)],
        "By kind of activity": [["Kind of activity", "Hours", "Assist F1"], *kinds],
        "By cause of the need": cause_rows(summary["causes"]),
        "By type and setting": [["Type", "Setting", "Assist F1"], *(parts if len(parts) > 1 else ())],
        "Leads, on the same people and days": [["Lead over", "In assist F1"], *leads],
        "Results that cannot be compared with this one": [
            ["No lead over", "Cause"],
            *([", ".join(some), cause] for cause, some in refused.items()),
        ],
    }
    return [{"title": title, "rows": rows, "remark": ""} for title, rows in tables.items() if len(rows) > 1]


def paragraph(result: Result) -> str:
    """Say what was run and what it scored. There is no percent sign, since LaTeX would drop the rest of the line."""
    summary, conditions = summarise(result, {}), result.conditions
    sentences = [
        _what_was_run(result, summary),
        _about_the_engine(result),
        f"Feedback was {conditions['feedback']}, and the policy's seed was {result.seed}.",
    ]
    if result.other_sensors:
        sentences.append(f"Its sensors were not the usual ones ({result.other_sensors}).")
    if models := robots_models(result):
        sentences.append(f"It had {models}.")
    if result.caveat:
        sentences.append(f"The policy is {result.caveat}, and does not compete with others.")
    if f1 := summary["assist_f1"]:
        interval = " (95 percent confidence interval over people: {low:.2f} to {high:.2f})"
        sentences.append(
            f"Assist F1 over all days was {f1['mean']:.2f}{'' if f1['low'] is None else interval.format(**f1)}."
        )
    for keys, sentence in _SENTENCES.items():
        if all(summary.get(key) for key in keys):
            sentences.append(sentence.format(*(summary[key]["mean"] for key in keys)))
    return printable(" ".join(sentences))


def write_evaluation(out: Path, result: Result, others: Mapping[str, Result], runs: Sequence[RunFolder]) -> Path:
    """Write the paragraph, and a report that links to the hours of each type and setting. Return its page."""
    ours, theirs = ScoredResult(result), {name: ScoredResult(other) for name, other in others.items()}
    summary, text, report, parts = ours.summary(theirs), paragraph(result), out / "report", dict[str, list[RunFolder]]()
    atomic_write(out / "paragraph.txt", f"{text}\n")
    for run in runs:
        parts.setdefault(run.path.parent.name, []).append(run)
    shown = {name: other for name, other in theirs.items() if name not in (summary["label"], *summary["not_compared"])}
    rows = [one.row | {"name": name} for name, one in {summary["label"]: ours, **shown}.items()]
    plot = Plot("across-days", "Across days", curves([{"policies": rows}]))
    content = {
        "title": headline(summary),
        "about": remarks(result),
        "links": {_link_text(some[0]): f"{name}/index.html" for name, some in parts.items()},
        "tables": evaluation_tables(summary, others),
        "paragraph": text,
    }
    with report_folder(report):
        for name, some in parts.items():
            write_report(some, report / name, linked=True)
        return write_page(report, "results", content, [plot])


def _what_was_run(result: Result, summary: Summary) -> str:
    suite, policy = result.suite, result.policy
    code = f"COOPERA {policy.version}"
    if policy.commit:
        code += f" (commit {policy.commit[:10]}{', edited' if policy.commit.endswith('-dirty') else ''})"
    people = counted(summary["people"], "simulated person", "simulated people")
    if suite.split:
        people += f" of the {suite.split} split"
    days = counted(len(summary["days"]), "day")
    if len(result.days) != summary["people"] * len(summary["days"]) * len(summary["parts"]):
        days = f"up to {days}"
    types, settings = (_listed(key, [part[key] for part in summary["parts"]]) for key in ("type", "setting"))
    return (
        f"We evaluated {policy.label} with {code} on the suite {suite.name}, version {suite.version} (edition "
        f"{suite.edition}, hash {suite.hash}): {people}, each for {days} (hours {result.conditions['hours']}), "
        f"in collaboration {types} and {settings}."
    )


def _about_the_engine(result: Result) -> str:
    engine, look = result.conditions["engine"], result.conditions.get("look")
    if engine == "none":
        return "No frames were drawn, and every errand that could be done succeeded."
    frames = "with frames" if result.frames else "without frames"
    if look:
        frames += f" in the {look} look"
    return f"Fetch ran its errands in the {engine} engine, {frames}."


def _link_text(run: RunFolder) -> str:
    if household := run.manifest.settings.household:
        return f"Every hour with names {'given' if household == 'named' else 'hidden'}"
    return f"Every hour of type {run.manifest.settings.type}, setting {run.manifest.settings.setting}"


def _is_robots_model(condition: str) -> bool:
    return condition.endswith(" model") and condition != "judge model"


def _listed(noun: str, numbers: Sequence[int]) -> str:
    distinct = list(map(str, sorted(set(numbers))))
    return f"{noun}s {and_list(distinct)}" if len(distinct) > 1 else f"{noun} {distinct[0]}"
