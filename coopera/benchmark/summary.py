"""A run's scores, with what a reader needs in order to weigh them."""

from __future__ import annotations

from collections import Counter
from typing import Any

from coopera.benchmark.run_folder import RunFolder
from coopera.benchmark.scores import score_hours


def score_run(folder: RunFolder) -> dict[str, Any]:
    settings = folder.manifest.settings
    hours = folder.hours()
    unusable: Counter[str] = Counter()
    for counts in (*(hour.unusable_replies for hour in hours), *(night.unusable_replies for night in folder.nights())):
        unusable.update(counts)
    finished = folder.is_finished()
    plans = [plan for day in folder.human_days() for plan in day.hours if plan.hour >= settings.hours[0]]
    skipped = [plan for plan in plans if not plan.tasks]
    unusable["human"] += sum(plan.unusable_replies for plan in skipped)
    return {
        **score_hours(hours, llm_judged=settings.judge == "llm"),
        "policy": settings.policy,
        "finished": finished,
        "hours": len(hours),
        "skipped_hours": settings.hour_count - len(hours) if finished else len(skipped),
        "unusable_replies": dict(+unusable),
    }
