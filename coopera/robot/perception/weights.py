"""What perception has learnt from the train people's frames. scripts/recording/fit_perception.py writes the file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from coopera.models.base import Floats
from coopera.robot.array_file import read_arrays
from coopera.robot.perception.activities import ActivityNamer
from coopera.robot.perception.naming import Namer, Question

FILE = Path(__file__).parents[1] / "fitted" / "perception.npz"


@dataclass(frozen=True, eq=False)
class Weights:
    encoder: str
    """The image encoder, with its commit."""
    room: Namer
    furniture: Namer
    held: Namer
    activity: ActivityNamer
    captions: tuple[str, ...]
    embedded: Floats
    """The captions of the shipped names and their embeddings, so that a shipped home never needs the text tower."""
    looks: Floats
    """The directions in the scene's features along which people differ most from each other."""
    same_person: Floats
    """The slope and intercept of a logistic regression on the cosine of two hours along `looks`."""

    @cached_property
    def texts(self) -> dict[str, Floats]:
        return dict(zip(self.captions, self.embedded, strict=True))

    def chances(self, question: Question, views: Floats, names: Sequence[str], texts: Floats) -> Floats:
        """Return a row of chances over the `names` for each hour's views. `texts` are the names' embedded captions."""
        if question == "activity":
            return self.activity.chances(views, names, texts, self.held, self.furniture)
        namer: Namer = getattr(self, question)
        return namer.chances(views, names, texts)


@cache
def weights() -> Weights:
    return read_arrays(Weights, FILE)
