"""Reads from an hour's frames where the person is and what they hold."""

from __future__ import annotations

import numpy as np

from coopera.files import Schema
from coopera.models.base import Floats, LanguageModel, Picture
from coopera.models.prompting import Template, ranked
from coopera.robot.method.mosaic import SIDE, mosaic
from coopera.robot.policy import Observation

_QUESTION = Template(__file__, "look")
_DISCOUNT = 0.5
"""How much of an answer's likelihood for a blank picture is taken off. Without it, most rooms are the kitchen."""


class Percept(Schema):
    """What was not seen is empty. The hint of type 1 settles `held` and `target`."""

    room: str = ""
    furniture: str = ""
    held: str = ""
    target: str = ""

    def in_words(self) -> str:
        """Complete "The person is ..."."""
        place = f"at the {self.furniture} in the {self.room}" if self.room else "at home"
        if self.target:
            return f"{place}, putting the {self.held} on the {self.target}"
        return f"{place}, holding the {self.held}" if self.held else place


def from_the_hint(observation: Observation) -> Percept:
    hint, home = observation.hint, observation.home
    return Percept(
        held=next((item for item in home.item_classes if f" the {item} on " in hint), ""),
        target=next((surface for surface in home.surfaces if hint.endswith(f" on the {surface}")), ""),
    )


class Perceiver:
    """Chooses among the home's own names. A small model's free description names things that are not there."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        self._blank = Picture(np.full((SIDE, SIDE, 3), 128, np.uint8), _QUESTION.text())
        self._anywhere: dict[tuple[str, tuple[str, ...]], Floats] = {}

    def look(self, observation: Observation) -> Percept:
        seen = Picture(mosaic(observation.frames), _QUESTION.text())
        home, told = observation.home, from_the_hint(observation)
        room = self._best(seen, " The person is in the", home.rooms)
        furniture = self._best(seen, " The person is at the", home.furniture)
        held = told.held or self._best(seen, " The person is holding a", home.item_classes)
        return Percept(room=room, furniture=furniture, held=held, target=told.target)

    def _best(self, seen: Picture, stem: str, names: tuple[str, ...]) -> str:
        options = [f" {name}" for name in names]
        if (stem, names) not in self._anywhere:
            self._anywhere[stem, names] = self._model.score((self._blank,), [stem], options)[0]
        here = self._model.score((seen,), [stem], options)[0]
        return ranked(names, np.round(here - _DISCOUNT * self._anywhere[stem, names], 3))[0]
