"""Infers a human's Big Five traits and their likes from what they have done."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from coopera.models.traits import Traits
from coopera.robot.method.fitted import NamedMatrix
from coopera.robot.method.memory import Experience, InferredProfile
from coopera.robot.perception.impression import Chances

_LIKES = 4


def infer_profile(regression: NamedMatrix, usual_needs: NamedMatrix, past: Sequence[Experience]) -> InferredProfile:
    """The likes are the items that this person needed most, beyond what the train people need in such hours."""
    features = profile_features(usual_needs, [(e.activity, e.note.held, e.needs) for e in past])
    scores = regression.by_row(regression.times(features).clip(1, 5).round(2))
    needed = dict.fromkeys(item for experience in past for item in experience.needs)
    likes = sorted(needed, key=lambda item: -features[f"needs {item}"])[:_LIKES]
    return InferredProfile(traits=Traits(**scores), likes=", ".join(likes) or None)


def profile_features(usual_needs: NamedMatrix, hours: Sequence[tuple[str, str, Sequence[str]]]) -> Chances:
    """Describe some hours, each given as its activity, its held item and its needs. The key "" is the intercept.

    Each feature is the square root of a share of the hours, so that rare and common things vary by about as much.
    """
    done, held = Counter(activity for activity, _, _ in hours), Counter(item for _, item, _ in hours)
    needed, usual = Counter(item for _, _, needs in hours for item in needs), usual_needs.mixed(done)
    features = {f"does {name}": math.sqrt(count) for name, count in done.items()}
    features |= {f"holds {item}": math.sqrt(count) for item, count in held.items()}
    features |= {f"needs {item}": math.sqrt(needed[item]) - math.sqrt(usual.get(item, 0)) for item in [*usual, *needed]}
    return {"": 1.0} | {name: value / math.sqrt(len(hours)) for name, value in features.items()}
