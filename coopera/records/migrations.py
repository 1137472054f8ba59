"""Brings what earlier releases stored up to today's formats, as it is read. No other module knows an older format.

Each function takes a file's JSON and returns it as today's release would have written it. The files stay as they are.
"""

from __future__ import annotations

from typing import Any


def migrate_manifest(stored: Any) -> Any:
    """The first release had one edition, and kept no identity of the policy."""
    if not isinstance(stored, dict) or not isinstance(settings := stored.get("settings"), dict):
        return stored
    stored = {**stored, "settings": {"edition": 0, **settings}}
    spec, packages = settings.get("policy"), stored.get("packages")
    if stored.get("policy") is None and isinstance(spec, str) and isinstance(packages, dict):
        stored["policy"] = {
            "label": spec,
            "name": spec.rpartition(":")[2],
            "args": {},
            "source_hash": None,
            "version": packages.get("coopera"),
            "commit": None,
        }
    return stored


def migrate_cast(stored: Any) -> Any:
    """The homes of the first release are all of edition 0."""
    if not isinstance(stored, dict) or not isinstance(homes := stored.get("homes"), list):
        return stored
    return {**stored, "homes": [{"edition": 0, **home} if isinstance(home, dict) else home for home in homes]}
