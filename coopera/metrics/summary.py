"""A run's scores, with its skipped hours, unusable replies, ratings and model usage."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

from coopera.metrics.agreement import RaterPanel
from coopera.metrics.counts import Average
from coopera.metrics.scores import score_day, score_hours, trait_correlation
from coopera.models.specs import ROLES
from coopera.records.formats import HourRecord
from coopera.records.identity import doubts
from coopera.records.run_folder import RunFolder


def score_run(folder: RunFolder, average: Average = "binary") -> dict[str, Any]:
    settings, hours, nights, lived = folder.manifest.settings, folder.hours(), folder.nights(), folder.human_days()
    correlations = _trait_correlations(folder, hours)
    plans = [plan for day in lived for plan in day.hours if settings.hours[0] <= plan.hour <= settings.hours[1]]
    unusable = [*(hour.unusable_replies for hour in hours), *(night.unusable_replies for night in nights)]
    thrown_away = sum(map(Counter, unusable), Counter[str]())
    finished, panel = folder.is_finished(), RaterPanel(folder, hours)
    return {
        **score_hours(
            hours,
            llm_judged=settings.judge == "llm",
            average=average,
            correlations=correlations,
            people=panel.verdict,
            household_id=folder.cast.household_id if settings.household else None,
        ),
        **({"questions": _questions(hours)} if settings.questions else {}),
        "ratings": panel.summary(),
        "policy": settings.policy,
        "label": folder.manifest.policy.label,
        "identity": folder.manifest.policy.model_dump(),
        "doubts": doubts([folder.manifest.policy]),
        "caveat": settings.caveat,
        "unseen": settings.unseen,
        "played": settings.played,
        "finished": finished,
        "hours": len(hours),
        "recorded_days": len({day.day for day in lived if day.recording is not None})
        if settings.household
        else sum(day.recording is not None for day in lived),
        "skipped_hours": settings.hour_count - len(hours) if finished else sum(not plan.tasks for plan in plans),
        "unusable_replies": dict(thrown_away),
        "usage": _usage(folder, thrown_away),
        "human_repairs": dict(sum((Counter(plan.repairs) for plan in plans), Counter[str]())),
    }


def day_scorer(folder: RunFolder, average: Average) -> Callable[[list[HourRecord]], dict[Any, Any]]:
    """Return the function that gives the figures of one of a run's days, from its hours."""
    hours, llm_judged = folder.hours(), folder.manifest.settings.judge == "llm"
    correlations, panel = _trait_correlations(folder, hours), RaterPanel(folder, hours)
    return lambda day: score_day(day, llm_judged, average, correlations, panel.verdict)


def _questions(hours: list[HourRecord]) -> dict[str, float]:
    asked = [question for hour in hours for question in hour.questions]
    return {"asked": len(asked), "minded": sum(q.minded for q in asked), "cost": round(sum(q.cost for q in asked), 2)}


def _trait_correlations(folder: RunFolder, hours: list[HourRecord]) -> dict[int, float | None]:
    if folder.manifest.settings.household:  # a night's notes do not say whom they are about
        return {}
    traits = {hour.day: folder.cast.human(hour.human_id).profile.traits for hour in hours}
    return {night.day: trait_correlation(night, traits.get(night.day)) for night in folder.nights()}


def _usage(folder: RunFolder, thrown_away: Counter[str]) -> dict[str, Any]:
    manifest, used, roles = folder.manifest, folder.usage(), dict[str, Any]()
    for role in (role for role in (*ROLES, "policy") if role in used):
        used[role].add(failures=thrown_away[role])
        model = manifest.settings.models.get(role, manifest.policy.label)
        roles[role] = {"model": model, **used[role].model_dump(), "scoring": "likelihoods"}
        if server := manifest.servers.get(role):
            roles[role]["scoring"] = server.scoring()
            roles[role] |= {"scoring_of_images": server.scoring(picture=True)} if role == "vision" else {}
    return roles
