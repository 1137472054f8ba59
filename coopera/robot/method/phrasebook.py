"""What the method has learnt about remarks from the train library. scripts/recording/fit_hearing.py writes the file."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from coopera.models.base import Floats
from coopera.robot.array_file import read_arrays
from coopera.robot.method.fitted import NamedMatrix

FILE = Path(__file__).parents[1] / "fitted" / "phrasebook.npz"
SPANS = ("hour", "day", "days", "wish")
"""The kinds of remark that call for something: hints, by how long they hold, and standing wishes."""
KINDS = (*SPANS, "chat", "change of mind", "looking back", "whereabouts", "leave me be")


@dataclass(frozen=True, eq=False)
class Examples:
    """The train library's wordings. A meaning is the item or the liking that one calls for, and may be empty."""

    texts: tuple[str, ...]
    kinds: tuple[str, ...]
    meanings: tuple[str, ...]
    readings: Floats
    """For each wording, the log-likelihood that the cpu preset's listener gives to each of the catalogue's items."""


@dataclass(frozen=True, eq=False)
class Phrasebook:
    examples: Examples
    likings: NamedMatrix
    """It has a 1 for each item of each liking, such as tea for drink. Its columns are all the catalogue's items."""
    applies: NamedMatrix
    """In each activity, the chance that a lasting hint of each meaning is acted on. The column "" is for any other."""
    kind_weights: Floats
    hint_weights: Floats
    wish_weights: Floats
    """The weight of each cue to a remark's kind, and of each cue to the meaning of a hint and of a wish."""


@cache
def phrasebook() -> Phrasebook:
    return read_arrays(Phrasebook, FILE)
