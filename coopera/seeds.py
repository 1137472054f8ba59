"""Seeds and hashes derived from names, so that no result depends on what ran before it."""

from __future__ import annotations

import hashlib


def digest(*parts: object) -> str:
    """Hash values whose `repr` is stable: strings, numbers, and containers of them."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def derive_seed(*parts: object) -> int:
    return int(digest(*parts)[:8], 16)
