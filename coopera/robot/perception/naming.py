"""Scores any names against an hour's features, whether or not the train people's frames showed them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from coopera.models.base import Floats
from coopera.models.prompting import Template
from coopera.robot.perception.views import unit

Question = Literal["room", "furniture", "held", "activity"]
QUESTIONS: tuple[Question, ...] = get_args(Question)
_PROMPTS = {question: Template(__file__, question) for question in QUESTIONS}
_SHARPNESS = 8
"""How strongly a new name borrows from the closest trained names, in preference to the others."""


def captions(question: Question, names: Sequence[str]) -> list[str]:
    """Return the texts that the encoder reads for some names, such as "a person holding a mug"."""
    return [_PROMPTS[question].text(name=name) for name in names]


@dataclass(frozen=True, eq=False)
class Namer:
    """Answers one question. A name's logit is a weighted sum of cues, of which each view gives four.

    A trained name has the output of its linear probe, and the match between the view and its caption. A new name has
    that match too, and the outputs of the probes whose captions are most like its own.
    """

    names: NDArray[np.str_]
    """The names that were trained on."""
    texts: Floats
    """The embedding of each one's caption."""
    probes: Floats
    """Each one's ridge regression, for each view."""
    mean: Floats
    """The mean features of each view in training."""
    gains: Floats
    """The weight of each cue, and last a bonus for being trained on. They are fitted to calibrate the chances."""

    def chances(self, views: Floats, names: Sequence[str], texts: Floats) -> Floats:
        """Return a row of chances over the `names` for each hour's views. `texts` are the names' embedded captions."""
        from scipy.special import softmax

        return softmax(self.cues(views, names, texts) @ self.gains, axis=1)

    def cues(self, views: Floats, names: Sequence[str], texts: Floats) -> Floats:
        """Return an array with the axes hour, name and cue. A view that is all zeros was not drawn, and gives none."""
        from scipy.special import softmax

        views = np.where(views.any(axis=2, keepdims=True), views - self.mean, 0).swapaxes(0, 1)
        texts, known = (each - self.texts.mean(axis=0) for each in (texts, self.texts))
        same = np.array(names)[:, None] == self.names
        trained, alike = same.any(axis=1), softmax(_SHARPNESS * unit(texts) @ unit(known).T, axis=1)
        probed, matched = views @ self.probes.mT, views @ texts.T
        cues = [*(probed @ same.T), *(matched * trained), *(matched * ~trained), *(probed @ alike.T * ~trained)]
        return np.stack([*cues, np.broadcast_to(trained, cues[0].shape)], axis=2)
