"""What the robot makes of an hour's frames: where the person is and what they hold."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coopera.files import Schema
from coopera.models.base import LanguageModel, Picture
from coopera.models.prompting import Template, ranked
from coopera.robot.mosaic import mosaic
from coopera.robot.policy import Observation

_QUESTION = Template(__file__, "look")
_DISCOUNT = 0.5
"""How much of an answer's likelihood for a blank picture is taken off. Without it, most rooms are the kitchen."""


class Sight(Schema):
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


def from_the_hint(observation: Observation) -> Sight:
    hint, home = observation.hint, observation.home
    return Sight(
        held=next((item for item in home.item_classes if f" the {item} on " in hint), ""),
        target=next((surface for surface in home.surfaces if hint.endswith(f" on the {surface}")), ""),
    )


def look(model: LanguageModel, observation: Observation) -> Sight:
    """Choose among the home's own names. A small model's free description names things that are not there."""
    pixels, home, told = mosaic(observation.frames), observation.home, from_the_hint(observation)
    seen, blank = (Picture(image, _QUESTION.text()) for image in (pixels, np.full_like(pixels, 128)))

    def best(stem: str, names: Sequence[str]) -> str:
        here, anywhere = (
            model.score((picture,), [stem], [f" {name}" for name in names])[0] for picture in (seen, blank)
        )
        return ranked(names, np.round(here - _DISCOUNT * anywhere, 3))[0]

    return Sight(
        room=best(" The person is in the", home.rooms),
        furniture=best(" The person is at the", home.furniture),
        held=told.held or best(" The person is holding a", home.item_classes),
        target=told.target,
    )
