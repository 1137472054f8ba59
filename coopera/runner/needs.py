"""Which models a run will load or call, known before it starts."""

from __future__ import annotations

from coopera.env.episode import is_recorded, schedule_days
from coopera.models.specs import ROLES
from coopera.records.formats import Cast
from coopera.records.settings import Settings
from coopera.robot.registry import requirements


def roles_needed(settings: Settings, cast: Cast) -> list[str]:
    roles = set(requirements(settings.policy).roles_used(settings.second_opinion))
    recorded = all(is_recorded(day, settings) for day in schedule_days(settings, cast))
    if not recorded:
        roles |= {"human", "embedder"}
    if settings.judge == "llm" and not (recorded and settings.recorded_verdicts):
        roles |= {"judge", "embedder"}
    return [role for role in ROLES if role in roles]
