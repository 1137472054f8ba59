"""Shows at which stage `coopera` and its variants lose their score, from the runs' records alone.

    .venv/bin/python scripts/results/stages.py FOLDER... [--days 6 7 8 9 10]

A folder is a run, or an evaluation. A policy whose notes are not like the method's gets only the F1 rows.
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from coopera.home.model import Home
from coopera.metrics.counts import assist_counts, helped, pooled
from coopera.metrics.intervals import SHARE, estimate
from coopera.models.traits import POLES
from coopera.records.finding import find_runs
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder
from coopera.robot.method.memory import Inference

_FIRST = 15, 4  # a need counts as proposed if it is among this many top candidates


def outcomes(record: HourRecord, home: Home) -> Iterator[tuple[str, bool]]:
    thought, first = Inference.model_validate(record.notes.details), record.tasks[0]
    if thought.sight.room and not first.target:  # in type 1 the piece is where the item goes, and the hint names it
        yield "Room", thought.sight.room == home.pieces[first.piece].room
        yield "Furniture", thought.sight.furniture == home.pieces[first.piece].kind
        yield "Held item", thought.sight.held == first.item
    named = [candidate.item for candidate in record.candidates]
    for need in (task.item for task in record.tasks if task.needed):
        yield from ((f"In the first {count} candidates", need in named[:count]) for count in _FIRST)
        yield "Accepted", any(c.item == need and c.offer.accept for c in record.candidates)
        yield "Delivered", any(c.item == need and met for c, met in zip(record.candidates, helped(record), strict=True))


def by_novelty(folder: RunFolder) -> dict[str, list[HourRecord]]:
    """Split the hours after the first day by whether their activity had been seen on an earlier day."""
    activity = {(day.human_id, day.day, plan.hour): plan.activity for day in folder.human_days() for plan in day.hours}
    split = defaultdict[str, list[HourRecord]](list)
    for record in (record for record in folder.hours() if record.human_day > 1):
        earlier = {
            name for (who, day, _), name in activity.items() if who == record.human_id and day < record.human_day
        }
        if now := activity[record.human_id, record.human_day, record.hour]:
            split["F1, known activities" if now in earlier else "F1, first-time activities"].append(record)
    return split


def trait_correlations(folders: Sequence[RunFolder]) -> dict[str, float]:
    """Correlate each inferred trait with the true one, over the runs with one person, using their last night."""
    alone = [folder for folder in folders if len(folder.cast.humans) == 1]
    pairs = [(folder.nights()[-1].notes.details.get("traits"), folder.cast.humans[0].profile) for folder in alone]
    known = [
        [(said[name], getattr(true.traits, name)) for name in POLES] for said, true in pairs if said and true.traits
    ]
    if len(known) < 3:
        return {}
    by_trait = {
        name: float(np.corrcoef(one)[0, 1]) for name, one in zip(POLES, np.transpose(known, (1, 2, 0)), strict=True)
    }
    return by_trait | {"the five on average": fmean(by_trait.values())}


def column(folders: Sequence[RunFolder], days: Collection[int] | None) -> dict[str, str]:
    shares, scores = defaultdict[str, list[bool]](list), defaultdict[str, list[float | None]](list)
    for folder in folders:
        for record in folder.hours():
            if "sight" in record.notes.details and (days is None or record.day in days):
                for stage, passed in outcomes(record, folder.cast.home(record.home_id)):
                    shares[stage].append(passed)
        for name, records in by_novelty(folder).items():
            scores[name].append(pooled(records, assist_counts).f1)
    cells = {stage: f"{fmean(passed):.2f}" for stage, passed in shares.items()}
    for name, values in scores.items():
        if mean := estimate(values, range(len(values)), SHARE):
            cells[name] = f"{mean['mean']:.2f}" + (f" [{mean['low']:.2f}, {mean['high']:.2f}]" if mean["low"] else "")
    return cells | {f"r, {name}": f"{value:.2f}" for name, value in trait_correlations(folders).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument(
        "--days", type=int, nargs="+", help="The days to use for the stages. The other rows use all days."
    )
    arguments, runs = parser.parse_args(), defaultdict[str, list[RunFolder]](list)
    for folder in (folder for path in arguments.folders for folder in find_runs(path)):
        runs[folder.manifest.settings.policy].append(folder)
    columns = {policy: column(folders, arguments.days) for policy, folders in runs.items()}
    print("| | " + " | ".join(f"`{policy}`" for policy in columns) + " |\n" + "|---" * (len(columns) + 1) + "|")
    for row in dict.fromkeys(row for cells in columns.values() for row in cells):
        print(f"| {row} | " + " | ".join(cells.get(row, "") for cells in columns.values()) + " |")


if __name__ == "__main__":
    main()
