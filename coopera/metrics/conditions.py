"""The conditions in which runs can differ, and the one rule for which differences still allow a comparison."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from coopera.robot.registry import BUILT_IN, requirements

if TYPE_CHECKING:
    from coopera.records.formats import Manifest

Conditions = Mapping[str, str]
_MUST_BE_EQUAL = ("edition", "type", "setting", "unseen", "hours", "engine", "look")
"""These change what assist F1 measures. Any other condition changes only what the robot has to go on."""
_JUDGED_FIGURES = {"judge": ("subset_score",), "judge model": ("llm_f1", "subset_score")}
"""The figures that depend on who judges. Only a model gives an LLM F1, so the kind of judge cannot change that one."""


def conditions(manifest: Manifest) -> dict[str, str]:
    """List a run's conditions. Those that cannot matter to its policy are left out, such as the look to a blind one."""
    settings, policy = manifest.settings, requirements(manifest.settings.policy)
    found = {key: getattr(settings, key) for key in ("edition", "type", "setting", "unseen", "engine", "judge")}
    found |= {"hours": "{}-{}".format(*settings.hours), "feedback": settings.feedback}
    if settings.played:
        found["human"] = "a player"
    else:
        found["human"] = "reactive" if settings.reactive else "not reactive"
    found |= {key: value for key in ("questions", "drift", "household") if (value := getattr(settings, key))}
    if settings.deadline is not None or not settings.in_view:
        found["in view"] = "named" if settings.in_view else "not named"
    if settings.judge == "llm":
        found["judge model"] = settings.models["judge"]
    if policy.frames or policy.group == "Agents" or settings.policy not in BUILT_IN:
        found["frames"] = "shown" if settings.frames else "none"
        found["sensors"] = ", ".join(["{}x{}".format(*settings.sensors.resolution), *settings.sensors.beside_rgb])
        if manifest.look:
            found |= {"look": manifest.look, "frames from": settings.engine}
    if policy.encoder:
        found["image model"] = f"hf/{policy.encoder}"
    if policy.roles:
        roles = policy.roles_used(settings.second_opinion, remarks=settings.deadline is not None)
        found |= {f"{role} model": settings.models[role] for role in roles}
        found["second opinion"] = "asked" if settings.second_opinion else "none"
    if "agent" in policy.roles and (server := manifest.servers.get("agent")):
        found["agent"] = server.in_words()
    if ("classifier" in policy.roles and policy.has_nights) or policy.tunes_vision:
        found |= {f"tuning {key}": value for key, value in settings.tuning}
    return {key: str(value) for key, value in found.items()}


def differing(each: Iterable[Conditions]) -> list[str]:
    """Name the conditions that have more than one value."""
    values = defaultdict[str, set[str]](set)
    for some in each:
        for key, value in some.items():
            values[key].add(value)
    return [key for key in values if len(values[key]) > 1]


def why_incomparable(named: Mapping[str, Conditions]) -> str | None:
    """Say in a sentence why no lead can be given between these runs or results. Return None if one can."""
    for condition in differing(named.values()):
        if condition in _MUST_BE_EQUAL:
            return describe_difference(named, condition)
    return None


def withheld_figures(each: Iterable[Conditions]) -> dict[str, str]:
    """Find the figures that cannot be compared although the runs can, each with the condition that differs."""
    return {figure: condition for condition in differing(each) for figure in _JUDGED_FIGURES.get(condition, ())}


def describe_difference(named: Mapping[str, Conditions], condition: str) -> str:
    """Name two of the runs or results that differ in a condition."""
    by_value = {some[condition]: name for name, some in named.items() if condition in some}
    (value, name), (other_value, other_name), *_ = by_value.items()
    return f"{name} has {condition} {value}, and {other_name} has {other_value}."


def in_words(some: Conditions) -> str:
    return ", ".join(f"{key}: {value}" for key, value in some.items())
