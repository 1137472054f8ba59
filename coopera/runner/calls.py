"""What is done round each call of a policy, in the run's process or in another."""

from __future__ import annotations

import json
import random
import sys
import traceback
from dataclasses import asdict

import numpy as np

from coopera.errors import InputError
from coopera.robot.policy import Notes, Policy

_MAX_NOTES_BYTES, _MAX_NOTES_DEPTH = 1_000_000, 50


def seed_generators(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def explanation(policy: Policy) -> Notes:
    """Return the policy's notes as they will be stored."""
    notes = policy.explain()
    if not isinstance(notes, Notes) or not isinstance(notes.summary, str) or not isinstance(notes.details, dict):
        raise InputError("explain() must return coopera.Notes(summary: str, details: dict).")
    try:
        text = json.dumps(asdict(notes), allow_nan=False, ensure_ascii=False).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"explain() returned details that JSON cannot hold: {error}.") from None
    if len(text) > _MAX_NOTES_BYTES or _depth(stored := json.loads(text)) > _MAX_NOTES_DEPTH:
        limit = f"{_MAX_NOTES_BYTES:,} bytes of JSON, {_MAX_NOTES_DEPTH} levels deep"
        raise InputError(f"explain() may return {limit}.")
    return Notes(**stored)


def trace_of(error: BaseException) -> str:
    return "".join(traceback.format_exception(error)).rstrip()


def _depth(value: object) -> int:
    members = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, members), default=0) if isinstance(members, list) else 0
