"""Infers a human's Big Five and tastes from what they have done."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from coopera.models.prompting import Ranker, Template, everyday_activities, write_lines
from coopera.models.roles import Models
from coopera.robot.memory import Portrait
from coopera.traits import POLES, Traits

_PROMPT = Template(__file__, "portrait")
_RECENT = 26


def infer_portrait(models: Models, intentions: Sequence[str], seed: int) -> Portrait:
    """Score each trait by which of its two words these activities make likelier than everyday ones do."""
    examples, theirs = _PROMPT.parts(activities="; ".join(dict.fromkeys(intentions[-_RECENT:])))
    _, anyones = _PROMPT.parts(activities="; ".join(everyday_activities()))
    ranker = Ranker(models.vision, (examples,), [f"{anyones}This person is very"])
    words = [word for poles in POLES.values() for word in poles]
    low, high = ranker.scores(["This person is very"], words, (theirs,)).reshape(-1, 2).T
    scores = np.round(3 + 2 * np.tanh((high - low) / 2), 1).tolist()
    (likes,), unusable = write_lines(
        models.vision,
        (examples, theirs),
        ["This person likes"],
        lambda text: True,
        max_tokens=16,
        temperature=0.0,
        seed=seed,
    )
    models.unusable["vision"] += unusable
    return Portrait(traits=Traits(**dict(zip(POLES, scores, strict=True))), likes=likes)
