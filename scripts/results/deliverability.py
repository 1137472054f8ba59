"""Sends Fetch for everything that is needed in recorded hours of edition 1, and counts its deliveries in each home.

scripts/setup && .venv/bin/python -m scripts.results.deliverability [--hours 300] [--type 2]
"""

from __future__ import annotations

import argparse
from collections import defaultdict

from coopera.env.hour import task_records
from coopera.sim.execution.simulated import SimulatedExecutor
from coopera.sim.mujoco.engine import MujocoEngine
from scripts.results.sampling import recorded_hours, watched


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", nargs="+", default=["train", "dev"])
    parser.add_argument("--hours", type=int, default=300)
    parser.add_argument("--type", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    executor, delivered = SimulatedExecutor(MujocoEngine(), frames=False), defaultdict(list)
    for hour in watched(executor, recorded_hours(given.split, given.type, given.hours, given.seed)):
        home = executor.floor.home
        for need in (task for task in task_records(home, hour) if task.needed):
            errand = executor.errand(need.item, need.target)
            delivered[home.id].append(errand.predicate)
            if not errand.predicate:
                when = f"{hour.human_id}, day {hour.day}, {hour.plan.hour}:00"
                print(f"{home.id}, {when}, at the {need.piece}: {need.text}. {errand.failure}", flush=True)
    for name, outcomes in sorted(delivered.items()):
        print(f"{name}: {sum(outcomes)} of {len(outcomes)} needs delivered, {sum(outcomes) / len(outcomes):.1%}")


if __name__ == "__main__":
    main()
