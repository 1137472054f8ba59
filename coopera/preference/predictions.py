"""Reads a file of predictions that were made outside COOPERA."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path

from coopera.errors import InputError
from coopera.preference.dataset import Dataset, Subject
from coopera.preference.rows import Cells, Rows, action_numbers, text_of
from coopera.preference.scoring import Prediction, Predictor
from coopera.records.names import find_person


def read_predictions(path: Path, dataset: Dataset, tested: Sequence[Subject]) -> tuple[Predictor, list[str]]:
    """Return the predictions, and notes on the rows that are not scored.

    Every test choice needs a prediction, so that leaving out the hard ones cannot raise the score.
    """
    source, people = Rows(path, ("person", "scenario", "predicted")), dataset.people()
    wanted = {(subject.person.id, case.scenario.id) for subject in tested for case in subject.of("test")}
    predictions: dict[tuple[str, str], Prediction] = {}
    for where, row in source.rows:
        with source.checking(where):
            person, scenario = _known_id(row, "person", people), _known_id(row, "scenario", dataset.scenarios)
            if (person, scenario) not in wanted:
                source.notes.add("Not scored, because it is not a test choice of a person who is tested", where)
                continue
            numbers = action_numbers(row.get("predicted"), dataset.scenarios[scenario].actions, "predicted")
            predicted = [number - 1 for number in numbers]
            if (person, scenario) not in predictions:
                predictions[person, scenario] = predicted
            elif predictions[person, scenario] == predicted:
                source.notes.add("Left out, because an earlier row has the same prediction", where)
            else:
                raise InputError("an earlier row has another prediction for this person and scenario.")
    source.refuse_if_faulty()
    if missing := wanted - predictions.keys():
        person, scenario = min(missing)
        example = f"that of {person!r} in {scenario!r}"
        raise InputError(f"{path} lacks {len(missing)} of the {len(wanted)} test choices, such as {example}.")
    return lambda subject, case: [predictions[subject.person.id, case.scenario.id]], source.notes.lines()


def _known_id(row: Cells, column: str, known: Collection[str]) -> str:
    """Return the data set's spelling of an id. A scenario's id is matched by the same rule as a person's name."""
    typed = text_of(row.get(column), column)
    if (found := find_person(typed, known)) is None:
        raise InputError(f"the data set has no {column} {typed[:60]!r}.")
    return found
