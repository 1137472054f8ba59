"""Estimates how long the rest of a sweep's hours will take."""

from __future__ import annotations

import math
import time
from collections.abc import Callable


class TimeLeft:
    """Goes by the pace since the count first moved, which leaves out starting up and what an earlier try had done."""

    def __init__(self, total: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.total, self._clock = total, clock
        self._done: int | None = None
        self._start: tuple[float, int] | None = None

    def update(self, done: int) -> bool:
        """Take the hours done so far, and tell whether another tenth of them is done and more remain."""
        before, self._done = done if self._done is None else self._done, done
        if self._start is None and done > before:
            self._start = self._clock(), done
        return done < self.total and 10 * done // self.total > 10 * before // self.total

    def seconds(self) -> float | None:
        if self._start is None or self._done is None or self._done <= self._start[1]:
            return None
        return max(self.total - self._done, 0) * (self._clock() - self._start[0]) / (self._done - self._start[1])

    def in_words(self) -> str:
        """Return what follows the count of hours."""
        if (seconds := self.seconds()) is None:
            return "hours"
        hours, minutes = divmod(round(seconds / 60), 60)
        left = f"{hours} h {minutes} min" if hours else f"{minutes} min" if seconds > 90 else f"{math.ceil(seconds)} s"
        return f"hours, about {left} left"
