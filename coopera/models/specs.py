"""The roles that models play, and the strings that name a model: hf/OWNER/NAME, hf/FOLDER or openai/NAME."""

from __future__ import annotations

from coopera.errors import InputError, unknown
from coopera.models.served.server import SERVED_ROLES

ROLES = ("human", "judge", "vision", "classifier", "listener", "embedder", "agent")


def check_spec(role: str, spec: str) -> None:
    if role not in ROLES:
        raise unknown("model role", role, ROLES)
    provider, _, name = spec.partition("/")
    if provider == "openai" and role not in SERVED_ROLES:
        raise InputError(f"The {role} model runs in this process. Only {', '.join(SERVED_ROLES)} can use a server.")
    if provider not in ("hf", "openai") or not name:
        raise InputError(
            f"The {role} model {spec!r} must be written hf/OWNER/NAME, hf/FOLDER for a local copy, "
            "or openai/NAME for one behind a server."
        )


def is_served(spec: str) -> bool:
    return spec.startswith("openai/")
