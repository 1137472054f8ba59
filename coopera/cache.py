"""The user's disk cache, which all runs share.

Each entry is a file of its own, so the cache needs no lock and works on a network disk. An entry that is missing,
damaged or cannot be written costs only the time to work it out again.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable
from typing import IO, Any

from cachelib import BaseCache, FileSystemCache, NullCache
from cachelib.serializers import FileSystemSerializer

from coopera.paths import cache_folder


class _CheckedBytes(FileSystemSerializer):
    """Stores bytes with zlib's checksum. Nothing is unpickled, so a shared cache cannot run code."""

    def dump(self, value: Any, f: IO[bytes], protocol: int = 0) -> None:
        f.write(zlib.compress(value, level=0))

    def load(self, f: IO[bytes]) -> bytes | None:
        try:
            return zlib.decompress(f.read())
        except zlib.error:
            return None


def disk_cache(name: str) -> BaseCache:
    """Open one part of the cache. Its `get` and `set` take a string as the key, and bytes as the value."""
    try:
        cache = FileSystemCache(str(cache_folder(name)), threshold=0, default_timeout=0, mode=0o644)
    except OSError:
        return NullCache()
    cache.serializer = _CheckedBytes()
    return cache


def cached(name: str, key: str, make: Callable[[], bytes]) -> bytes:
    """Return the bytes that are stored under a key, making and storing them first if there are none."""
    cache = disk_cache(name)
    if (value := cache.get(key)) is None:
        cache.set(key, value := make())
    return value
