"""The Big Five personality traits, which every persona has and the robot tries to infer."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from coopera.files.reading import Schema

Score = Annotated[float, Field(ge=1, le=5)]

POLES = {
    "openness": ("conventional", "curious"),
    "conscientiousness": ("careless", "organized"),
    "extraversion": ("reserved", "outgoing"),
    "agreeableness": ("blunt", "kind"),
    "neuroticism": ("calm", "anxious"),
}
"""A word for the low end of each trait, and one for the high end."""


class Traits(Schema):
    openness: Score
    conscientiousness: Score
    extraversion: Score
    agreeableness: Score
    neuroticism: Score

    def in_words(self) -> str:
        """Name the traits that are far from the middle, for a prompt. Small models make nothing of the numbers."""
        scores = self.model_dump()
        marked = {trait: poles for trait, poles in POLES.items() if abs(scores[trait] - 3) >= 0.5}
        words = [high if scores[trait] > 3 else low for trait, (low, high) in marked.items()]
        return ", ".join(words) or "even-tempered"
