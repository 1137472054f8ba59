"""What runs can differ in, and which figures each difference can affect."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from coopera.metrics.scores import FIGURES
from coopera.records.formats import Manifest
from coopera.robot.registry import BUILT_IN, requirements

_OF_ERRANDS = ("assist_f1", "predicate_f1", "unwanted_offers", "skill_success", "metres_saved", "subset_score")
AFFECTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("edition", "type", "setting", "unseen", "hours", "look", "frames from"), tuple(FIGURES)),
    "engine": _OF_ERRANDS,
    "judge": ("subset_score",),  # only a model judge gives an LLM F1
    "judge model": ("llm_f1", "subset_score"),
}
"""These change what a figure measures. Any other condition changes what the robot has to go on, and is only marked."""


def conditions(manifest: Manifest) -> dict[str, str]:
    """List a run's conditions, without those that cannot matter to it."""
    settings, entry = manifest.settings, requirements(manifest.settings.policy)
    found = {key: getattr(settings, key) for key in ("edition", "type", "setting", "unseen", "engine", "judge")}
    found |= {"hours": "{}-{}".format(*settings.hours), "feedback": settings.feedback}
    found["human"] = "a player" if settings.played else "reactive" if settings.reactive else "not reactive"
    found |= {key: value for key in ("questions", "drift", "household") if (value := getattr(settings, key))}
    if settings.judge == "llm":
        found["judge model"] = settings.models["judge"]
    if entry.frames or settings.policy not in BUILT_IN:
        found["frames"] = "shown" if settings.frames else "none"
        found["sensors"] = ", ".join(["{}x{}".format(*settings.sensors.resolution), *settings.sensors.beside_rgb])
        found |= {"look": manifest.look, "frames from": settings.engine} if manifest.look else {}
    if entry.encoder:
        found["image model"] = f"hf/{entry.encoder}"
    if entry.roles:
        found |= {f"{role} model": settings.models[role] for role in entry.roles_used(settings.second_opinion)}
        found["second opinion"] = "asked" if settings.second_opinion else "none"
    if "classifier" in entry.roles or entry.learning == "proposer":
        found |= {f"tuning {key}": value for key, value in settings.tuning}
    return {key: str(value) for key, value in found.items()}


def differing(each: Iterable[Mapping[str, str]]) -> list[str]:
    """Name the conditions that have more than one value."""
    values = defaultdict[str, set[str]](set)
    for some in each:
        for key, value in some.items():
            values[key].add(value)
    return [key for key in values if len(values[key]) > 1]


def in_words(some: Mapping[str, str]) -> str:
    return ", ".join(f"{key}: {value}" for key, value in some.items())
