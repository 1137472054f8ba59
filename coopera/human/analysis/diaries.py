"""Measures how closely days simulated from a person's profile resemble that person's diary."""

from __future__ import annotations

from collections.abc import Sequence

from coopera.clock import weekday
from coopera.errors import InputError
from coopera.home.model import Home
from coopera.human.analysis.patterns import Figure, intentions_of
from coopera.human.importing.diaries import profile_from
from coopera.human.profile import Human, Profile, load_human, non_test_ids
from coopera.human.simulation import DayRequest, simulate
from coopera.models.base import Embedder
from coopera.models.prompting import Template
from coopera.models.roles import Models

EMBEDDER = "hf/sentence-transformers/all-mpnet-base-v2"
_WHOLE_DAY = Template(__file__, "whole_day")
_DAYS = (1, 2, 3)


def diary_similarity(person: Human, home: Home, models: Models, embedder: Embedder) -> Figure:
    """Make a profile from the diary's first half, and compare days simulated from it with the second half."""
    if person.diary is None or len(person.diary.days) < 2:
        raise InputError(f"--diary takes the folder of an imported diary of two days or more, not {person.id}.")
    name, half = person.profile.name, len(person.diary.days) // 2
    own = profile_from(person.diary.days[:half], name)
    others = non_test_ids(home.edition)[: len(_DAYS)]
    profiles = {
        "similarity": [own] * len(_DAYS),
        "no_profile": [Profile(format=1, name=name, persona=f"{name} lives alone.")] * len(_DAYS),
        "mismatched_profile": [load_human(other, home.edition).profile for other in others],
    }
    requests = [
        DayRequest(Human(id=condition, profile=profile), home, 2, [day])
        for condition, some in profiles.items()
        for day, profile in zip(_DAYS, some, strict=True)
    ]
    lived = simulate(requests, 0, models)
    days = {condition: [intentions_of(day) for day in lived if day.human_id == condition] for condition in profiles}
    prompt, stems = _WHOLE_DAY.parts(introduction=own.introduction()), [f"{weekday(day)}:" for day in _DAYS]
    replies = models.human.generate(prompt, stems, max_tokens=90, temperature=0.7, seed=0)
    days["whole_day_at_once"] = [reply.text.split("; ") for reply in replies]
    days["first_half_of_the_diary"] = [list(day.values()) for day in person.diary.days[:half]]
    real = embedder.embed([_as_text(list(day.values())) for day in person.diary.days[half:]])
    likeness = {key: float((embedder.embed(list(map(_as_text, some))) @ real.T).mean()) for key, some in days.items()}
    return {**likeness, "cases": len(real)}


def _as_text(day: Sequence[str]) -> str:
    return ", ".join(day)
