"""Runs a user's predictor: a class whose `predict` takes a `Query` and returns actions."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Any

from coopera.errors import InputError
from coopera.preference.dataset import Case, Dataset, Person, Scenario, Subject
from coopera.preference.others import Others
from coopera.preference.scoring import Prediction, Predictor
from coopera.preference.tracking import Track
from coopera.robot.loading import import_source


@dataclass(frozen=True)
class Query:
    """Asks which of a scenario's actions a person chose. Actions are counted from 0."""

    person: Person
    scenario: Scenario
    folder: Path
    """The data set's folder. A scenario's `image` is a path relative to it."""
    examples: tuple[Case, ...]
    """The person's choices in the support scenarios."""
    others: tuple[tuple[Person, frozenset[int]], ...]
    """What each other person chose in this scenario."""


def load_class(spec: str) -> type:
    """Import FILE.py:Class or package.module:Class."""
    source, _, name = spec.rpartition(":")
    if source.endswith(".py") and not Path(source).expanduser().is_file():
        raise InputError(f"The predictor's file {source} does not exist.")
    kind = getattr(import_source(source), name, None)
    if not inspect.isclass(kind) or not callable(getattr(kind, "predict", None)):
        raise InputError(f"{source} has no class named {name!r} with a method predict(self, query).")
    return kind


def run_class(kind: type, dataset: Dataset, others: Others, tested: Sequence[Subject], track: Track) -> Predictor:
    """Ask the class about every test choice. Nothing is stored, so each command runs the code as it is then.

    Each person gets a new instance, because one person's queries hold the test choices of the others.
    """
    known: dict[tuple[str, str], Prediction] = {}
    for subject in track(tested, "Predicting each person's choices"):
        person, instance = subject.person, None
        for scenario in (case.scenario for case in subject.of("test")):
            seen = tuple(subject.of("support")), tuple(others.choices(person, scenario))
            where = f"{kind.__name__}, for {person.id} in {scenario.id},"
            try:
                instance = kind() if instance is None else instance
                answer = instance.predict(Query(person, scenario, dataset.path, *seen))
                actions = list(answer) if isinstance(answer, Iterable) and not isinstance(answer, str) else [answer]
            except (Exception, SystemExit) as error:
                frames = traceback.extract_tb(error.__traceback__)[1:]  # the first frame is this function's
                place = f" at line {frames[0].lineno}" if frames else ""
                raise InputError(f"{where} failed{place}: {type(error).__name__}: {error}") from error
            known[person.id, scenario.id] = _checked(actions, scenario, where)
    return lambda subject, case: [known[subject.person.id, case.scenario.id]]


def _checked(actions: list[Any], scenario: Scenario, where: str) -> Prediction:
    count = len(scenario.actions)
    are_numbers = all(isinstance(action, Integral) and not isinstance(action, bool) for action in actions)
    if not actions or not are_numbers or not all(0 <= action < count for action in actions):
        raise InputError(f"{where} must return one or more numbers from 0 to {count - 1}, not {str(actions)[:60]}.")
    return list(dict.fromkeys(map(int, actions)))
