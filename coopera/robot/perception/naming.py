"""Scores any names against an hour's features, whether or not the train people's frames showed them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from coopera.models.base import Floats
from coopera.models.prompting import Template
from coopera.robot.perception.views import unit

Question = Literal["room", "furniture", "held", "activity"]
QUESTIONS: tuple[Question, ...] = get_args(Question)
_PROMPTS = {question: Template(__file__, question) for question in QUESTIONS}
BORROWING = 8
"""How strongly a new name borrows from the closest trained names, in preference to the others."""


def captions(question: Question, names: Sequence[str]) -> list[str]:
    """Return the texts that the encoder reads for some names, such as "a person holding a mug"."""
    return [_PROMPTS[question].text(name=name) for name in names]


def closest(centred: Floats, texts: Floats, sharpness: float) -> Floats:
    """Share each centred embedding out among the `texts`, by a softmax of its cosines with them."""
    from scipy.special import softmax

    return softmax(sharpness * unit(centred) @ unit(texts - texts.mean(axis=0)).T, axis=1)


@dataclass(frozen=True, eq=False)
class Probes:
    """Gives four cues to a name for each view, and a last one that says whether it was trained on.

    A trained name has the output of its linear probe, and the match between the view and its caption. A new name has
    that match too, and the outputs of the probes whose captions are most like its own.
    """

    names: tuple[str, ...]
    """The names that were trained on."""
    texts: Floats
    """The embedding of each one's caption."""
    slopes: Floats
    """Each one's ridge regression, for each view."""
    mean: Floats
    """The mean features of each view in training."""

    def cues(self, views: Floats, names: Sequence[str], texts: Floats) -> Floats:
        """Return an array with the axes hour, name and cue. A view that is all zeros was not drawn, and gives none."""
        views = np.where(views.any(axis=2, keepdims=True), views - self.mean, 0).swapaxes(0, 1)
        same, centred = np.array(names)[:, None] == self.names, texts - self.texts.mean(axis=0)
        trained, alike = same.any(axis=1), closest(centred, self.texts, BORROWING)
        probed, matched = views @ self.slopes.mT, views @ centred.T
        cues = [*(probed @ same.T), *(matched * trained), *(matched * ~trained), *(probed @ alike.T * ~trained)]
        return np.stack([*cues, np.broadcast_to(trained, cues[0].shape)], axis=2)


@dataclass(frozen=True, eq=False)
class Namer:
    """Names the room, the furniture or the held item. A name's logit is a weighted sum of the probes' cues."""

    probes: Probes
    gains: Floats
    """The weight of each cue. They are fitted to calibrate the chances."""

    def chances(self, views: Floats, names: Sequence[str], texts: Floats) -> Floats:
        from scipy.special import softmax

        return softmax(self.probes.cues(views, names, texts) @ self.gains, axis=1)
