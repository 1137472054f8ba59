"""Measures how far a server's way of scoring agrees with the likelihoods of the same model, run locally.

.venv/bin/python scripts/results/server_agreement.py hf/OWNER/NAME openai/NAME URL... [--scoring WAY] [--hours N]
"""

from __future__ import annotations

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from coopera.human.llm_judge import LlmJudge
from coopera.human.plans import HourPlan
from coopera.human.profile import load_human
from coopera.human.recorded import recorded_day
from coopera.models.roles import Models
from coopera.models.served.server import SCORINGS, Server
from coopera.records.presets import PRESETS

LABELS = Path(__file__).parents[2] / "docs" / "data" / "judge-labels.csv"
Hours = list[tuple[HourPlan, dict[str, bool]]]


def labelled_hours(most: int) -> tuple[str, Hours]:
    """Return the first labelled test person and their hours, with whether each labelled item is useful."""
    with LABELS.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["split"] == "test"]
    human, useful = rows[0]["human"], defaultdict(dict)
    for row in (row for row in rows if row["human"] == human):
        useful[int(row["day"]), int(row["hour"])][row["item"]] = row["label"] == "useful"
    plans = {
        (day, plan.hour): plan for day, _ in useful for plan in recorded_day(human, "bungalow", 2, day, edition=0).hours
    }
    return human, [(plans[when], useful[when]) for when in sorted(useful)[:most]]


def judged(models: Models, human: str, hours: Hours) -> tuple[np.ndarray, np.ndarray]:
    """Return the model's own opinion of each pair, and the verdict."""
    judge = LlmJudge(load_human(human, edition=0).profile, models)
    opinions = [judge.welcome(plan, list(items)) for plan, items in hours]
    verdicts = [judge.verdicts(plan, [(item, None) for item in items]) for plan, items in hours]
    return np.concatenate(opinions), np.concatenate(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("local")
    parser.add_argument("served")
    parser.add_argument("urls", nargs="+")
    parser.add_argument("--scoring", choices=SCORINGS)
    parser.add_argument("--hours", type=int, default=10)
    options = parser.parse_args()
    human, hours = labelled_hours(options.hours)
    useful = [label for _, items in hours for label in items.values()]
    print(f"{len(useful)} pairs in {len(hours)} hours of {human}, {sum(useful)} of them useful")
    exact = judged(Models({**PRESETS["cpu"], "judge": options.local}), human, hours)

    def show(name: str, opinions: np.ndarray, verdicts: np.ndarray) -> None:
        print(
            f"{name}: Spearman {spearmanr(opinions, exact[0]).statistic:.2f}, "
            f"{np.sum(verdicts == exact[1])} verdicts the same, {verdicts.sum()} approved, "
            f"AUC of the model alone {roc_auc_score(useful, opinions):.2f}",
            flush=True,
        )

    show("local likelihoods", *exact)
    for url in options.urls:
        server = Server(url=url, scoring=options.scoring, concurrency=1, timeout=600)
        served = Models({**PRESETS["cpu"], "judge": options.served}, servers={"judge": server})
        found = judged(served, human, hours)
        show(f"{served.abilities['judge'].scoring()} at {url}", *found)


if __name__ == "__main__":
    main()
