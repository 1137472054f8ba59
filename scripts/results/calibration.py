"""Prints the figures that edition 1 is calibrated by, from the recorded days of some people.

    scripts/setup && .venv/bin/python scripts/results/calibration.py [--split train dev]

The references are run without an engine. In a run with a train person, their own hours are left out of the training.
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean

from coopera.editions import SPLITS
from coopera.env.assist import EpisodeEnv
from coopera.env.episode import open_models, resolve
from coopera.env.spaces import to_observation
from coopera.human.plans import HumanDay
from coopera.human.profile import human_ids, load_human
from coopera.human.recorded import recorded_day
from coopera.human.repertoire import repertoire
from coopera.records.settings import make_settings
from coopera.robot.policy import Observation, Offer
from coopera.runner.harness import PolicyHarness

EDITION, DAYS, SCORED = 1, range(1, 6), slice(3, 5)
SURVEY = {"leisure": 0.52, "housework": 0.21, "eating": 0.15}


def own_days(human: str, collaboration: int, count: int = 10) -> list[HumanDay]:
    home = load_human(human, EDITION).profile.home or ""
    days = (recorded_day(human, home, collaboration, day, EDITION) for day in range(1, count + 1))
    return [day for day in days if day]


def to_the_hints_surface(offer: Offer, seen: Observation) -> Offer:
    return replace(offer, target=seen.hint.rpartition(" on the ")[2])


def assist_f1(policy: str, human: str, collaboration: int, change: Callable[..., Offer] | None = None) -> float:
    values = {"edition": EDITION, "type": collaboration, "days": len(DAYS), "engine": "none", "judge": "none"}
    settings, cast = resolve(make_settings(policy=policy, humans=human, **values))
    models, scores = open_models(settings), []
    robot, env = PolicyHarness(settings, models), EpisodeEnv(settings, cast, models)
    robot.start()
    observation, ended = env.reset()[0], False
    while not ended:
        offers = robot.act(seen := to_observation(observation), env.briefing)[0]
        observation, reward, ended, _, info = env.step([change(o, seen) for o in offers] if change else offers)
        if "feedback" in info:
            robot.learn(info["feedback"])
            scores.append(reward)
    return fmean(scores[SCORED])


def print_references(humans: Sequence[str], collaboration: int) -> None:
    humans = [human for human in humans if len(own_days(human, collaboration, len(DAYS))) == len(DAYS)]
    rows = {policy: (policy, None) for policy in ("stranger", "recall", "ceiling")}
    rows |= {"stranger, to the hint's surface": ("stranger", to_the_hints_surface)} if collaboration == 1 else {}
    for name, (policy, change) in rows.items() if humans else ():
        score = fmean(assist_f1(policy, human, collaboration, change) for human in humans)
        print(f"Type {collaboration}, days 4-5 of {len(humans)} people, {name}: {score:.3f}", flush=True)


def print_overlap(days: Sequence[HumanDay]) -> None:
    hours, overlaps = defaultdict(list), defaultdict(list)
    for day in days:
        for plan in (plan for plan in day.hours if plan.tasks):
            hours[plan.activity].append((day.human_id, {task.item for task in plan.tasks}))
    for (one, ours), (other, theirs) in (pair for same in hours.values() for pair in combinations(same, 2)):
        overlaps[one == other].append(len(ours & theirs) / len(ours | theirs))
    own, others = fmean(overlaps[True]), fmean(overlaps[False])
    print(f"Jaccard for one activity: own {own:.2f}, another's {others:.2f}, ratio {own / others:.2f}")


def print_time_use(days: Sequence[HumanDay]) -> None:
    plans = [plan for day in days for plan in day.hours]
    activities = [repertoire(EDITION).activities[plan.activity] for plan in plans if plan.tasks]
    counts = Counter(one.kind for one in activities) + Counter(one.group for one in activities if one.kind == "leisure")
    for kind, survey in (SURVEY | {"television": 0.33}).items():
        shares = counts[kind] / len(activities), counts[kind] / (len(activities) - counts["work"])
        print(f"Share of {kind}: {shares[0]:.2f} of all hours, {shares[1]:.2f} without work, {survey} in the survey")
    repairs = sum((Counter(plan.repairs) for plan in plans), Counter())
    print(f"Hours: {len(plans)}, of which {len(plans) - len(activities)} have no plan")
    for cause, count in repairs.most_common():
        print(f"In 100 hours, {cause}: {100 * count / len(plans):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", nargs="+", choices=SPLITS, default=["train", "dev"])
    humans = [human for split in parser.parse_args().split for human in human_ids(EDITION, split)]
    days = [day for human in humans for day in own_days(human, 2)]
    print_time_use(days)
    print_overlap(days)
    for collaboration in (2, 1):
        print_references(humans, collaboration)


if __name__ == "__main__":
    main()
