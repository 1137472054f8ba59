"""How much a person minds being asked a question.

The rule is in a data file of its own, because edition 1's profiles are frozen.
"""

from __future__ import annotations

from functools import cache
from typing import Literal

from coopera.editions import EDITIONS
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile
from coopera.human.profile import Disposition

_FILE = EDITIONS[1].people / "questions.yaml"


class _Rule(Schema):
    format: Literal[1]
    usual: float
    steepness: float
    least: float
    most: float


def question_cost(person: Disposition) -> float:
    """Return the cost of a question about one item, counted in unwanted offers. One about two items costs double."""
    rule = _rule()
    return round(min(max(rule.usual * rule.steepness ** _dislike_of_questions(person), rule.least), rule.most), 2)


def _dislike_of_questions(person: Disposition) -> float:
    """Return a value from -2, for someone who likes to be asked, to 2. A score that the profile lacks counts as 0."""
    trust = 0 if person.robot_trust is None else (person.robot_trust - 4) / 3
    autonomy = 0 if person.autonomy is None else (person.autonomy - 3) / 2
    return trust - autonomy


@cache
def _rule() -> _Rule:
    return YamlFile(_FILE).parse(_Rule)
