"""Fits all that the method learns from train people, and writes it into the checkout.

    .venv/bin/python -m scripts.recording.fit_method

It loads no model and draws no frame. The result suits any classifier.
"""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence

from coopera.files.writing import atomic_write
from coopera.robot.method.fitted import FILE, Fitted
from scripts.recording.method.meta_training import meta_train
from scripts.recording.method.people import Person, generated, recorded
from scripts.recording.method.tables import fit_intentions, fit_layouts, fit_population, fit_traits

PEOPLE, UPDATES = 1000, 5000
FOR_INTENTIONS = 40
"""So many of the people are enough for that part."""
RECORDED_COPIES = 7
"""In the tables, each of edition 1's recorded train people counts so many times, since a model has had a say in their
days, as it has in the test people's."""


def fit(people: Mapping[int, Sequence[Person]], updates: int) -> Fitted:
    """`people` has those of editions 1 and 2."""
    populations = {1: fit_population(1, [*people[1], *recorded() * RECORDED_COPIES]), 2: fit_population(2, people[2])}
    traits, layouts = fit_traits(people, populations), fit_layouts([person.profile for person in people[1]])
    known = populations[1], populations[2], fit_intentions(people, FOR_INTENTIONS), traits, layouts
    return Fitted(*known, *meta_train(people, populations, traits, updates))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--people", type=int, default=PEOPLE, help="How many people of each edition to generate.")
    parser.add_argument("--updates", type=int, default=UPDATES, help="How many updates meta-training makes.")
    arguments = parser.parse_args()
    if arguments.people < 2 or arguments.updates < 20:
        parser.error("Give at least 2 people and 20 updates.")
    people = {edition: [generated(edition, number) for number in range(arguments.people)] for edition in (1, 2)}
    atomic_write(FILE, fit(people, arguments.updates).as_bytes())
    print(f"Wrote {FILE}")


if __name__ == "__main__":
    main()
