"""Measures whether the humans' traits differ, and whether their days show those traits."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from coopera.human.analysis.patterns import Figure, intentions_of
from coopera.human.plans import HumanDay
from coopera.human.profile import Profile
from coopera.models.base import Floats, LanguageModel
from coopera.models.personality import TraitReader
from coopera.models.prompting import everyday_activities
from coopera.models.traits import POLES, Traits

_OPENING = "What someone did at home, and what it says about them.\n\n"
_DAYS_READ = 3


def trait_diversity(profiles: Mapping[str, Profile]) -> Figure:
    """Give each trait's standard deviation over the humans."""
    stated = [profile.traits for profile in profiles.values() if profile.traits]
    spreads = _as_rows(stated).std(axis=0, ddof=1).tolist() if len(stated) > 1 else [None] * len(POLES)
    return {**dict(zip(POLES, spreads, strict=True)), "cases": len(stated)}


def trait_correlation(days: Sequence[HumanDay], profiles: Mapping[str, Profile], model: LanguageModel) -> Figure:
    """Correlate the traits that a model reads from a human's days with the profile's, each trait centred."""
    stated = {human: profile.traits for human, profile in profiles.items() if profile.traits}
    if len(stated) < 3:
        return {"correlation": None, "shifted_pairing": None, "cases": len(stated)}
    reader, inferred = TraitReader(model, (_OPENING,), [_did(everyday_activities())]), []
    for human in stated:
        theirs = [day for day in days if day.human_id == human][:_DAYS_READ]
        inferred.append(reader.read(_did([intention for day in theirs for intention in intentions_of(day)])))
    truth, guess = (rows - rows.mean(axis=0) for rows in (_as_rows(list(stated.values())), _as_rows(inferred)))

    def correlation(shift: int) -> float | None:
        scale = np.linalg.norm(truth) * np.linalg.norm(guess)
        return float((truth * np.roll(guess, shift, axis=0)).sum() / scale) if scale > 1e-9 else None

    return {"correlation": correlation(0), "shifted_pairing": correlation(1), "cases": len(stated)}


def _did(intentions: Sequence[str]) -> str:
    return f"Did: {'; '.join(dict.fromkeys(intentions))}\n"


def _as_rows(people: Sequence[Traits]) -> Floats:
    return np.array([list(traits.model_dump().values()) for traits in people])
