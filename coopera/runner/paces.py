"""Remembers how fast each model ran on this machine, so that the dry run can estimate a time."""

from __future__ import annotations

from collections.abc import Mapping

from coopera.cache import disk_cache
from coopera.models.usage import Usage
from coopera.records.presets import PRESETS
from coopera.seeds import digest

_WRITING = 4
"""Writing a token takes about as long as reading this many."""
_ENOUGH_TO_TELL = 1000  # tokens
_PACE_ON_TWO_CORES = {"human": 0.009, "judge": 0.009, "vision": 0.009, "classifier": 0.005, "embedder": 0.001}
_PACE_ON_TWO_CORES["listener"] = _PACE_ON_TWO_CORES["human"]  # the same model
"""The seconds that the cpu preset's models take to read a token."""


def record_pace(models: Mapping[str, str], usage: Mapping[str, Usage]) -> None:
    for role, used in usage.items():
        if _work(used) >= _ENOUGH_TO_TELL:
            disk_cache("paces").set(digest(role, models[role]), str(used.seconds / _work(used)).encode())


def expected_seconds(role: str, spec: str, used: Usage) -> int | None:
    """Return how long this work would take, or None for a model whose speed is not known."""
    if stored := disk_cache("paces").get(digest(role, spec)):
        return round(float(stored) * _work(used))
    pace = _PACE_ON_TWO_CORES.get(role)
    return round(pace * _work(used)) if pace and spec == PRESETS["cpu"][role] else None


def _work(used: Usage) -> int:
    return used.tokens_in + _WRITING * used.tokens_out
