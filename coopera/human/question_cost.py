"""How much a person minds being asked. It has a file of its own, since edition 1's people are frozen."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Literal

from coopera.editions import EDITIONS
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile
from coopera.human.profile import Disposition

COST_FILE: Path = EDITIONS[1].people / "questions.yaml"


class _Rule(Schema):
    format: Literal[1]
    usual: float
    steepness: float
    least: float
    most: float


def question_cost(person: Disposition) -> float:
    """Return what a question about one item costs this person, in wrong things brought. One about two costs double."""
    rule = _rule()
    return round(min(max(rule.usual * rule.steepness ** dislike_of_questions(person), rule.least), rule.most), 2)


def dislike_of_questions(person: Disposition) -> float:
    """Run from -2, for someone who would rather be asked, to 2. A profile without trust and autonomy gives 0."""
    trust = 0 if person.robot_trust is None else (person.robot_trust - 4) / 3
    autonomy = 0 if person.autonomy is None else (person.autonomy - 3) / 2
    return trust - autonomy


@cache
def _rule() -> _Rule:
    return YamlFile(COST_FILE).parse(_Rule)
