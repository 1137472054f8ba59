"""Scores any activity's name against all that is seen: the views, and the held item and furniture that they show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from coopera.models.base import Floats
from coopera.robot.perception.naming import BORROWING, Namer, Probes, closest

_SUGGESTING = 15
"""How strongly a new activity suggests the things whose captions are closest to its own."""
_FLOOR = 1e-3  # keeps a thing that was misread from ruling an activity out


@dataclass(frozen=True, eq=False)
class Clue:
    """One kind of thing that gives an activity away, which is the held item or the furniture."""

    names: tuple[str, ...]
    texts: Floats
    """The things, and the embedding of each one's caption."""
    usual: Floats
    """Each thing's chance in each of the train library's activities."""


@dataclass(frozen=True, eq=False)
class ActivityNamer:
    """An activity's logit is a weighted sum of the probes' cues, and of how well it explains each clue.

    An activity of the train library has the things that the library gives it. A new one has those of the activities
    whose captions are most like its own, and also the things whose own captions are.
    """

    probes: Probes
    names: tuple[str, ...]
    texts: Floats
    """The train library's activities, and the embedding of each one's caption."""
    held: Clue
    furniture: Clue
    gains: Floats

    def chances(self, views: Floats, names: Sequence[str], texts: Floats, held: Namer, furniture: Namer) -> Floats:
        from scipy.special import softmax

        return softmax(self.cues(views, names, texts, held, furniture) @ self.gains, axis=1)

    def cues(self, views: Floats, names: Sequence[str], texts: Floats, held: Namer, furniture: Namer) -> Floats:
        """Return an array with the axes hour, name and cue."""
        same, centred = np.array(names)[:, None] == self.names, texts - self.texts.mean(axis=0)
        known = same.any(axis=1)
        alike = np.where(known[:, None], same, closest(centred, self.texts, BORROWING))
        cues = [np.broadcast_to(known, (len(views), len(names)))]
        for clue, namer in (self.held, held), (self.furniture, furniture):
            seen = namer.chances(views, clue.names, clue.texts)
            usual = np.log(seen @ (alike @ clue.usual).T + _FLOOR)
            suggested = np.log(seen @ closest(centred, clue.texts, _SUGGESTING).T)
            cues += [usual * known, usual * ~known, suggested * ~known]
        return np.dstack([self.probes.cues(views, names, texts), *cues])
