"""Generates edition 1's people and records their days, into the checkout. It can be stopped and run again.

    scripts/setup && .venv/bin/python scripts/recording/record_edition_1.py [--split dev train test] [--workers N]

It writes each day when it is complete, and skips every person and day that exists already.
"""

from __future__ import annotations

import argparse
import multiprocessing
import os
import sys
import time
from collections.abc import Iterator
from functools import partial

import torch

from coopera.clock import FIRST_HOUR, LAST_HOUR
from coopera.editions import EDITIONS
from coopera.files.writing import atomic_write
from coopera.home.loading import load_home
from coopera.human.days import DaySimulator
from coopera.human.planning.planner import PlanningModels
from coopera.human.plans import HumanDay, day_file_name
from coopera.human.population.generator import write_people
from coopera.human.profile import Human, load_human
from coopera.human.recorded import usual_homes
from coopera.human.simulation import DayRequest
from coopera.human.taste_judge import TasteJudge
from coopera.models.accel import run_together
from coopera.models.roles import Models
from coopera.records.settings import usual_models

EDITION, SEED = 1, 1
NUMBERS = {"train": range(30), "dev": range(30, 35), "test": range(35, 50)}
DAYS = {"train": {2: 5, 1: 1}, "dev": {2: 10, 1: 5}, "test": {2: 10, 1: 5}}
"""How many days are recorded in a person's own home, by split and type."""
PEOPLE_AT_ONCE = 10
"""How many people each worker simulates at once. Each takes 0.3 GB, and more would save little time."""


def make_people(split: str, models: Models) -> list[Human]:
    ids = write_people(EDITIONS[EDITION].people / split, NUMBERS[split], SEED, EDITION, models, print)
    return [load_human(name, EDITION) for name in ids]


def requests(human: Human, split: str) -> Iterator[DayRequest]:
    """Yield the days to record. Test people also spend their day N in the Nth home, as settings 2 and 4 need."""
    own, *others = (load_home(name, EDITION) for name in usual_homes(human.id, EDITION))
    for collaboration in (2, 1):
        yield DayRequest(human, own, collaboration, range(1, DAYS[split][collaboration] + 1))
        for day, home in enumerate(others if split == "test" else (), start=2):
            yield DayRequest(human, home, collaboration, [day])


def record(human: Human, split: str, planning: PlanningModels) -> None:
    for request in requests(human, split):
        simulator = DaySimulator(human, request.home, request.type, 0, planning)
        judge = TasteJudge(human.profile, request.home, partial(planning.models.cached, "judge"), recorded=False)
        for number in request.days:
            file = EDITIONS[EDITION].days / day_file_name(human.id, request.home.id, request.type, number)
            if not file.exists():
                list(simulator.planned_hours([number], (FIRST_HOUR, LAST_HOUR)))
                atomic_write(file, as_recorded(simulator.days[number], request, judge).model_dump_json() + "\n")
                print(f"{time.process_time():6.0f} CPU-seconds  {file.name}", file=sys.stderr, flush=True)


def as_recorded(day: HumanDay, request: DayRequest, judge: TasteJudge) -> HumanDay:
    hours = tuple(p.model_copy(update={"approved": judge.approved(p)}) if p.tasks else p for p in day.hours)
    moved = {item: spot for item, spot in day.layout.items() if spot != request.home.layout[item]}
    return day.model_copy(update={"recording": EDITION, "hours": hours, "layout": moved})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", nargs="+", choices=NUMBERS, default=["dev", "train", "test"])
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # single-threaded processes get more done here, and are safe to fork
    planning = PlanningModels(Models(usual_models("cpu", EDITION)))
    people = [(human, split) for split in arguments.split for human in make_people(split, planning.models)]
    planning.voice(people[0][0].profile, EDITION).prepare()
    jobs = [partial(record, human, split, planning) for human, split in people]
    shares = [(jobs[first :: arguments.workers], PEOPLE_AT_ONCE) for first in range(arguments.workers)]
    # Forked workers share one copy of the model.
    workers = [multiprocessing.get_context("fork").Process(target=run_together, args=share) for share in shares]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    sys.exit(any(worker.exitcode for worker in workers))


if __name__ == "__main__":
    main()
