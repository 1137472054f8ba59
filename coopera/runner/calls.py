"""The steps before and after each call of a policy, which are the same in whichever process it runs."""

from __future__ import annotations

import bdb
import json
import random
import sys
import traceback
from typing import Any

import numpy as np
import pydantic_core

from coopera.errors import InputError
from coopera.robot.policy import Notes, Policy

_MAX_NOTES_BYTES, _MAX_NOTES_DEPTH = 1_000_000, 50


def seed_generators(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def explanation(policy: Policy) -> Notes:
    """Return the policy's notes as they will be stored. JSON has no NaN or infinity, so these become null."""
    notes = policy.explain()
    if not isinstance(notes, Notes) or not isinstance(notes.summary, str) or not isinstance(notes.details, dict):
        raise InputError("explain() must return coopera.Notes(summary: str, details: dict).")
    try:
        text = pydantic_core.to_json(vars(notes), inf_nan_mode="null", fallback=_as_plain_value)
    except ValueError as error:
        raise InputError(f"explain() returned details that JSON cannot hold: {error}.") from None
    if len(text) > _MAX_NOTES_BYTES or _depth(stored := json.loads(text)) > _MAX_NOTES_DEPTH:
        limit = f"{_MAX_NOTES_BYTES:,} bytes of JSON, {_MAX_NOTES_DEPTH} levels deep"
        raise InputError(f"explain() may return {limit}.")
    return Notes(**stored)


def _as_plain_value(value: Any) -> Any:
    """Turn a number or an array of numpy, torch or JAX into Python's own."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"a {type(value).__name__} is no number, text, list or dict")
    return value.tolist()


def trace_of(error: BaseException) -> str:
    trace = "".join(traceback.format_exception(error)).rstrip()
    if isinstance(error, bdb.BdbQuit):
        return f"{trace}\nA breakpoint needs the terminal: add --no-isolated, and in a set of runs also --workers 1."
    return trace


def _depth(value: object) -> int:
    members = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, members), default=0) if isinstance(members, list) else 0
