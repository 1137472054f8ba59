"""How long jobs show their progress."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""Takes a list and a description of the job, and yields the list's entries while it shows the progress."""
