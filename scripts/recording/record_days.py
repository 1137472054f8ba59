"""Simulates edition 0's recorded days into a folder. It takes over an hour on two cores, and can be resumed.

scripts/setup && .venv/bin/python scripts/recording/record_days.py --out DIR
"""

from __future__ import annotations

import argparse
import sys
import time
from collections import defaultdict
from pathlib import Path

from coopera.files.writing import atomic_write
from coopera.home.loading import load_home
from coopera.home.tasks import Collaboration
from coopera.human import recorded
from coopera.human.days import PlannedHour
from coopera.human.plans import day_file_name
from coopera.human.profile import human_ids, load_human
from coopera.human.simulation import DayRequest, simulate
from coopera.models.roles import Models
from coopera.records.presets import PRESETS

MODEL = "hf/HuggingFaceTB/SmolLM2-1.7B"
SEED = 0


def requests() -> list[DayRequest]:
    first_human, first_home = recorded.TEST_HUMANS[0], recorded.HOMES[0]
    days: defaultdict[tuple[str, str, Collaboration], set[int]] = defaultdict(set)
    for collaboration in (1, 2):
        for day, home in enumerate(recorded.HOMES, start=1):  # settings 1 and 2
            days[first_human, first_home, collaboration].add(day)
            days[first_human, home, collaboration].add(day)
        for human in recorded.TEST_HUMANS:  # settings 3 and 4
            for day, home in enumerate(recorded.HOMES[:3], start=1):
                days[human, first_home, collaboration].add(day)
                days[human, home, collaboration].add(day)
    for human in (*recorded.TEST_HUMANS, *recorded.DEVELOPMENT_HUMANS):
        days[human, first_home, 2].update(range(1, 11 if human == first_human else 6))
    # The analyses tell all ten people apart, also in an unseen home.
    for human in sorted({*human_ids(edition=0)} - {*recorded.TEST_HUMANS}):
        days[human, first_home, 2].update((1, 2))
        days[human, recorded.HOMES[1], 2].add(3)
    days[recorded.UNSEEN_HUMAN, first_home, 1].add(1)
    return [
        DayRequest(load_human(human, edition=0), load_home(home, edition=0), kind, sorted(some))
        for (human, home, kind), some in days.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    out, start = parser.parse_args().out, time.monotonic()

    def show(planned: PlannedHour) -> None:
        when = f"{time.monotonic() - start:5.0f} s  {planned.human_id}, day {planned.day}, {planned.plan.hour}:00"
        print(when, planned.plan.intention, sep="  ", file=sys.stderr)

    models = Models({**PRESETS["cpu"], "human": MODEL}, bfloat16=True)
    for day in simulate(requests(), SEED, models, show, at_once=20):
        content = day.model_copy(update={"recording": 0}).model_dump_json()
        atomic_write(out / day_file_name(day.human_id, day.home_id, day.type, day.day), content + "\n")


if __name__ == "__main__":
    main()
