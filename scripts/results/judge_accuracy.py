"""Measures the judge against the model-labelled pairs in docs/data/judge-labels.csv.

.venv/bin/python scripts/results/judge_accuracy.py [--model hf/OWNER/NAME] [--development]
"""

from __future__ import annotations

import argparse
import csv
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from coopera.human.llm_judge import LlmJudge
from coopera.human.profile import load_human
from coopera.human.recorded import recorded_day
from coopera.models.roles import Models
from coopera.records.presets import PRESETS

LABELS = Path(__file__).parents[2] / "docs" / "data" / "judge-labels.csv"


def verdicts_by_label(models: Models, split: str) -> dict[str, list[tuple[bool, float]]]:
    """Judge each labelled item, and the needs of the same hours. Return each verdict with the model's own score."""
    hours: defaultdict[tuple[str, int, int], dict[str, str]] = defaultdict(dict)
    with LABELS.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if row["split"] == split:
                hours[row["human"], int(row["day"]), int(row["hour"])][row["item"]] = row["label"]
    humans = {human for human, _, _ in hours}
    judges, found = {name: LlmJudge(load_human(name, edition=0).profile, models) for name in humans}, defaultdict(list)
    for (human, day, hour), labels in sorted(hours.items()):
        for lived in filter(None, (recorded_day(human, "bungalow", kind, day, edition=0) for kind in (1, 2))):
            plan = next(plan for plan in lived.hours if plan.hour == hour)
            cases = [(f"need of type {lived.type}", task.item, task.target) for task in plan.tasks[1:]]
            cases += [(label, item, None) for item, label in labels.items() if lived.type == 2]
            verdicts = judges[human].verdicts(plan, [(item, target) for _, item, target in cases])
            opinions = judges[human].welcome(plan, [item for _, item, _ in cases])
            for (label, _, _), verdict, opinion in zip(cases, verdicts, opinions, strict=True):
                found[label].append((verdict, opinion))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=PRESETS["cpu"]["judge"])
    parser.add_argument(
        "--development", action="store_true", help="Use the development pairs instead of the test pairs."
    )
    options = parser.parse_args()
    models = Models({**PRESETS["cpu"], "judge": options.model})
    both = verdicts_by_label(models, "development" if options.development else "test")
    found, opinions = ({label: [pair[part] for pair in pairs] for label, pairs in both.items()} for part in (0, 1))
    for label, verdicts in sorted(found.items()):
        print(f"{label}: {sum(verdicts)} of {len(verdicts)} approved, {fmean(verdicts):.1%}")
    refused = 1 - fmean(found["related"] + found["unrelated"])
    print(f"balanced accuracy outside the list: {(fmean(found['useful']) + refused) / 2:.3f}")
    print(f"the same without the unrelated items: {(fmean(found['useful']) + 1 - fmean(found['related'])) / 2:.3f}")
    useful, others = opinions["useful"], opinions["related"] + opinions["unrelated"]
    print(f"AUC of the model alone: {fmean(one > other for one in useful for other in others):.3f}")


if __name__ == "__main__":
    main()
