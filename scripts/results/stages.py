"""Shows at which stage `coopera` and its variants lose their score, from the runs' records alone.

.venv/bin/python scripts/results/stages.py RUN... [--days 4 5]
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from coopera.home.model import Home
from coopera.metrics.counts import helped
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder
from coopera.robot.method.memory import Inference

_NEEDS_AT_MOST = 4


def outcomes(record: HourRecord, home: Home) -> Iterator[tuple[str, bool]]:
    thought, first = Inference.model_validate(record.notes.details), record.tasks[0]
    if thought.sight.room:
        yield "Room", thought.sight.room == home.pieces[first.piece].room
        yield "Furniture", thought.sight.furniture == home.pieces[first.piece].kind
        yield "Held item", thought.sight.held == first.item
    named = [candidate.item for candidate in record.candidates]
    for need in (task.item for task in record.tasks if task.needed):
        yield "Need recalled", any(need in precedent.needs for precedent in thought.precedents)
        yield "Among the candidates", need in named
        yield "In the first four", need in named[:_NEEDS_AT_MOST]
        yield "Accepted", any(c.item == need and c.offer.accept for c in record.candidates)
        yield "Delivered", any(c.item == need and met for c, met in zip(record.candidates, helped(record), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=Path, nargs="+")
    parser.add_argument("--days", type=int, nargs="+")
    arguments = parser.parse_args()
    shares: defaultdict[str, defaultdict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for folder in map(RunFolder, arguments.runs):
        for record in folder.hours():
            if record.day in (arguments.days or [record.day]):
                for stage, passed in outcomes(record, folder.cast.home(record.home_id)):
                    shares[stage][folder.manifest.settings.policy].append(passed)
    policies = list(dict.fromkeys(policy for row in shares.values() for policy in row))
    print("| | " + " | ".join(policies) + " |\n" + "|---" * (len(policies) + 1) + "|")
    for stage, row in shares.items():
        print(f"| {stage} | " + " | ".join(f"{fmean(row[p]):.2f}" if row[p] else "-" for p in policies) + " |")


if __name__ == "__main__":
    main()
