"""What is kept about a server between runs: what it could do, and a way to know its weights again."""

from __future__ import annotations

import contextlib
from pathlib import Path

from pydantic import ValidationError

from coopera.errors import InputError
from coopera.files.writing import atomic_write
from coopera.models.base import LanguageModel
from coopera.models.served.server import Abilities, Server
from coopera.paths import cache_folder
from coopera.seeds import digest

_STEMS = [f"{who} will" for who in ("On Sunday the old sailor", "Tonight Ada", "At noon the twins", "Next, Bruno")]


def fingerprint(model: LanguageModel) -> str:
    """Hash the likeliest endings of some open sentences. No server says which weights it has."""
    prompt = ("What people do at home.\n",)  # one request at a time, since a batch can change the last digits
    replies = [model.generate(prompt, [stem], max_tokens=12, temperature=0, seed=0)[0] for stem in _STEMS]
    return digest([reply.text for reply in replies])


def remember(role: str, spec: str, server: Server, found: Abilities) -> None:
    with contextlib.suppress(OSError):
        atomic_write(_file(role, spec, server), found.model_dump_json())


def recall(role: str, spec: str, server: Server) -> Abilities | None:
    """Return what the latest probe found. It is for estimates: a run always probes."""
    try:
        return Abilities.model_validate_json(_file(role, spec, server.completed(role)).read_bytes())
    except (OSError, ValidationError, InputError):
        return None


def _file(role: str, spec: str, server: Server) -> Path:
    return cache_folder("servers") / f"{digest(role, spec, server.url)}.json"
