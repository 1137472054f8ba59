"""Infers a human's Big Five and tastes from what they have done."""

from __future__ import annotations

from collections.abc import Sequence

from coopera.models.personality import TraitReader
from coopera.models.prompting import Template, everyday_activities, write_lines
from coopera.models.roles import Models
from coopera.robot.method.memory import InferredProfile

_PROMPT = Template(__file__, "profile")
_RECENT = 26


def infer_profile(models: Models, intentions: Sequence[str], seed: int) -> InferredProfile:
    examples, theirs = _PROMPT.parts(activities="; ".join(dict.fromkeys(intentions[-_RECENT:])))
    _, anyones = _PROMPT.parts(activities="; ".join(everyday_activities()))
    model = models.cached("vision")
    traits = TraitReader(model, (examples,), [anyones]).read(theirs)
    prompt, stems = (examples, theirs), ["This person likes"]
    (likes,), unusable = write_lines(model, prompt, stems, bool, max_tokens=16, temperature=0.0, seed=seed)
    models.unusable["vision"] += unusable
    return InferredProfile(traits=traits, likes=likes)
