"""What is shown of one evaluation: its tables, its report, and the paragraph for a paper."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from coopera.files.writing import atomic_write, shared_folder_lock
from coopera.metrics.results import summarise
from coopera.present.report.content import Plot
from coopera.present.report.page import claim, write_page, write_report
from coopera.present.report.plots import draw_curves
from coopera.present.story import printable
from coopera.present.tables.comparison import label, with_interval
from coopera.records.results import Result
from coopera.records.run_folder import RunFolder

Summary = dict[str, Any]
"""What `summarise` returns."""
Table = dict[str, Any]
"""A `title`, `rows` of text with the header first, and a `remark`."""
FIGURES = {
    "assist_f1": ("Assist F1", 2),
    "first_day": ("First day", 2),
    "last_five_days": ("Last five days", 2),
    "unseen_day": ("Unseen day", 2),
    "questions": ("Questions a day", 1),
    "before_cost": ("Before their cost", 2),
    "dip": ("Dip", 2),
    "days_to_recover": ("Days to recover", 1),
    "recovered": ("Share who recover", 2),
    "forgetting": ("Forgetting", 2),
    "names_given": ("With names given", 2),
    "cost_of_no_names": ("Cost of no names", 2),
    "predicate_f1": ("Predicate F1", 2),
    "llm_f1": ("LLM F1", 2),
    "unwanted_offers": ("Unwanted offers a day", 1),
    "metres_saved": ("Metres saved a day", 0),
    "skill_success": ("Skill success", 2),
}
_ADDITIONS = {
    ("questions", "before_cost"): "It asked {:.1f} questions a day, and before their cost it was at {:.2f}.",
    ("dip", "days_to_recover", "forgetting"): "When the person changed, F1 on the things that changed fell by {:z.2f} "
    "and took {:.1f} days to recover, and forgetting of the others was {:z.2f}.",
    ("unseen_day",): "On the day with a home or a person that it had not met, it was at {:.2f}.",
    ("names_given",): "People shared a home and were not named. On the same days with names given, it was at {:.2f}.",
}


def name_of(summary: Summary) -> str:
    return label({"name": summary["label"], "caveat": summary["caveat"]})


def headline(summary: Summary) -> str:
    return printable(f"{name_of(summary)} on {summary['suite']}: assist F1 {with_interval(summary['assist_f1'])}")


def remarks(result: Result) -> list[str]:
    people = len({day.human for day in result.days})
    found = [f"The 95% intervals are over the {people} people." if people > 1 else "An interval needs two people."]
    if result.days[0].questions:
        found.append("Assist F1 counts what the questions cost, except by kind of activity.")
    if result.days[0].drift:
        found.append("The dip and the recovery are of the things that change, and forgetting is of the others.")
    if unseen := len({day.human for day in result.days if day.unseen}):
        found.append(f"The unseen day is a run's last, and is that of {_counted(unseen, 'person', 'people')}.")
    if result.lacks_frames:
        found.append("Without frames Fetch never fails, and the result is no leaderboard entry.")
    if result.conditions.get("look") == "plain":
        found.append("The homes were drawn as plain shapes, so the robot saw less.")
    return found


def evaluation_tables(summary: Summary, others: Mapping[str, Result]) -> list[Table]:
    """Give the tables that have something to show."""
    beside = [
        [title, with_interval(summary[key], digits)] for key, (title, digits) in FIGURES.items() if summary.get(key)
    ]
    kinds = [[kind, str(one["hours"]), with_interval(one["assist_f1"])] for kind, one in summary["kinds"].items()]
    parts = [[str(part["type"]), str(part["setting"]), with_interval(part["assist_f1"])] for part in summary["parts"]]
    leads = [
        [label({"name": name, "caveat": others[name].caveat}), with_interval(lead, sign="+")]
        for name, lead in sorted(summary["leads"].items(), key=lambda pair: others[pair[0]].caveat is not None)
    ]
    tables = {
        "Scores": [["Figure", "Mean"], *beside],
        "By kind of activity": [["Kind of activity", "Hours", "Assist F1"], *kinds],
        "By type and setting": [["Type", "Setting", "Assist F1"], *(parts if len(parts) > 1 else ())],
        "Leads, on the same people and days": [["Lead over", "In assist F1"], *leads],
    }
    return [{"title": title, "rows": rows, "remark": ""} for title, rows in tables.items() if len(rows) > 1]


def learning_curves(name: str, title: str, summaries: Sequence[Summary]) -> Plot:
    def points(summary: Summary) -> list[dict[str, Any]]:
        return [{**day, "assist_f1": {**day, "mean": day["assist_f1"]}, "seeds": None} for day in summary["days"]]

    policies = [{"name": one["label"], "caveat": one["caveat"], "days": points(one)} for one in summaries]
    return Plot(name, title, draw_curves(policies, "day"))


def paragraph(result: Result) -> str:
    """Say what was run, in plain sentences. They have no percent sign, at which LaTeX would drop the rest."""
    summary, suite, policy, conditions = summarise(result, {}), result.suite, result.policy, result.conditions
    commit = f" (commit {policy.commit[:10]}{', edited' * policy.commit.endswith('-dirty')})" if policy.commit else ""
    people = _counted(summary["people"], "simulated person", "simulated people")
    people += f" of the {suite.split} split" * bool(suite.split)
    types, settings = (_listed(key, [part[key] for part in summary["parts"]]) for key in ("type", "setting"))
    days = _counted(len(summary["days"]), "day", "days")
    days = "up to " * (len(result.days) != summary["people"] * len(summary["days"]) * len(summary["parts"])) + days
    engine, look = conditions["engine"], conditions.get("look")
    sentences = [
        f"We evaluated {policy.label} with COOPERA {policy.version}{commit} on the suite {suite.name}, version "
        f"{suite.version} (edition {suite.edition}, hash {suite.hash}): {people}, each for {days} (hours "
        f"{conditions['hours']}), in collaboration {types} and {settings}.",
        "No frames were drawn, and every errand that could be done succeeded."
        if engine == "none"
        else f"Fetch ran its errands in the {engine} engine, with{'out' * (not result.frames)} frames"
        + (f" in the {look} look." if look else "."),
        f"Feedback was {conditions['feedback']}, and the policy's seed was {result.seed}.",
    ]
    if result.other_sensors:
        sentences.append(f"Its sensors were not the usual ones ({result.other_sensors}).")
    if own := [f"{value} as its {key}" for key, value in conditions.items() if _is_robots_model(key)]:
        sentences.append(f"It had {', '.join(own)}.")
    if result.caveat:
        sentences.append(f"The policy is {result.caveat}, and does not compete with others.")
    if f1 := summary["assist_f1"]:
        interval = " (95 percent confidence interval over people: {low:.2f} to {high:.2f})"
        sentences.append(
            f"Assist F1 over all days was {f1['mean']:.2f}{'' if f1['low'] is None else interval.format(**f1)}."
        )
    if (first := summary["first_day"]) and (last := summary["last_five_days"]):
        sentences.append(f"It was {first['mean']:.2f} on the first day, and {last['mean']:.2f} over the last five.")
    return printable(" ".join([*sentences, *_about_additions(summary)]))


def _about_additions(summary: Summary) -> Iterator[str]:
    means = {key: summary[key]["mean"] for key in FIGURES if summary.get(key)}
    for keys, sentence in _ADDITIONS.items():
        if means.keys() >= set(keys):
            yield sentence.format(*(means[key] for key in keys))


def write_evaluation(out: Path, result: Result, others: Mapping[str, Result], runs: Sequence[RunFolder]) -> Path:
    """Write the paragraph and the report, with a page of every hour for each type and setting. Return the report."""
    summary, report, parts = summarise(result, others), out / "report", dict[str, list[RunFolder]]()
    atomic_write(out / "paragraph.txt", paragraph(result) + "\n")
    for run in runs:
        parts.setdefault(run.path.parent.name, []).append(run)
    curves = [summary, *(summarise(other, {}) | {"label": name} for name, other in others.items())]
    curves[1:] = [one for one in curves[1:] if one["label"] != summary["label"]]
    content = {
        "title": headline(summary),
        "about": remarks(result),
        "links": {_link_text(some[0]): f"{name}/index.html" for name, some in parts.items()},
        "tables": evaluation_tables(summary, others),
        "paragraph": paragraph(result),
    }
    claim(report)
    with shared_folder_lock(report):
        for name, some in parts.items():
            write_report(some, report / name)
        return write_page(report, "results", content, [learning_curves("across-days", "Across days", curves)])


def _link_text(run: RunFolder) -> str:
    if household := run.manifest.settings.household:
        return f"Every hour with names {'given' if household == 'named' else 'hidden'}"
    return f"Every hour of type {run.manifest.settings.type}, setting {run.manifest.settings.setting}"


def _is_robots_model(condition: str) -> bool:
    return condition.endswith(" model") and condition != "judge model"


def _counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def _listed(noun: str, numbers: Sequence[int]) -> str:
    *others, last = sorted(set(numbers))
    return f"{noun}s {', '.join(map(str, others))} and {last}" if others else f"{noun} {last}"
