"""Replays a run's stored trajectories as a video. It loads no model."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from coopera.errors import InputError
from coopera.present.edit import FRAME_RATE, cuts, timings
from coopera.present.encoder import encode
from coopera.present.panel import Panel
from coopera.records.formats import Cast, HourRecord
from coopera.records.run_folder import RunFolder
from coopera.robot.registry import requirements
from coopera.sim.engine import Engine
from coopera.sim.engines import open_engine

_DEFAULT_WIDTH = {".mp4": 1280, ".gif": 640}
_REEL_HOURS, _PAIRED_HOURS = 5, 3


@dataclass(frozen=True)
class Selection:
    day: int | None = None
    hour: int | None = None
    side_by_side: bool = False

    def choose(self, records: list[HourRecord]) -> list[tuple[HourRecord, ...]]:
        """Return the hours to show in turn, alone or in pairs. A reel is spread evenly, never picked by score."""
        days = sorted({record.day for record in records})
        if not days:
            raise InputError("This run has no finished hour to show yet.")
        if self.side_by_side:
            if self.day is not None:
                raise InputError("--side-by-side shows the first and the last day, so it takes no --day.")
            if len(days) < 2:
                raise InputError("--side-by-side needs a run of at least two days.")
            first, last = ({r.hour: r for r in self._of_day(records, day)} for day in (days[0], days[-1]))
            pairs: list[tuple[HourRecord, ...]] = [(first[hour], last[hour]) for hour in first if hour in last]
            if not pairs:
                raise InputError(f"Days {days[0]} and {days[-1]} have no hour in common.")
            return [pairs[index] for index in _spread(len(pairs), _PAIRED_HOURS)]
        if self.day is None and self.hour is None:
            return [(records[index],) for index in _spread(len(records), _REEL_HOURS)]
        if self.day is not None and self.day not in days:
            raise InputError(f"This run has no day {self.day}. It has days {days[0]} to {days[-1]}.")
        return [(record,) for record in self._of_day(records, self.day or days[-1])]

    def _of_day(self, records: list[HourRecord], day: int) -> list[HourRecord]:
        hours = [record for record in records if record.day == day]
        if chosen := [record for record in hours if self.hour in (None, record.hour)]:
            return chosen
        raise InputError(f"Day {day} has no hour {self.hour}. It has: {', '.join(str(r.hour) for r in hours)}.")


def write_video(
    folder: RunFolder,
    out: Path,
    selection: Selection,
    *,
    width: int | None = None,
    engine: str | None = None,
    overwrite: bool = False,
    on_frame: Callable[[int, int], None] = lambda done, total: None,
) -> float:
    """Write an .mp4 or a .gif, and return its length in seconds."""
    if out.suffix.lower() not in _DEFAULT_WIDTH or out.is_dir():
        raise InputError(f"--out must be a file that ends in .mp4 or .gif, not {out}.")
    if out.exists() and not overwrite:
        raise InputError(f"{out} already exists. Choose another --out, or add --overwrite.")
    if folder.manifest.settings.engine == "none":
        raise InputError("This run had no engine, so nobody moved. Run it again with --engine mujoco.")
    name = engine or folder.manifest.settings.engine
    groups = selection.choose(folder.hours())
    columns, brief = len(groups[0]), selection.hour is None
    total = sum(max(len(timings(record, brief=brief)) for record in group) for group in groups)
    width = width or _DEFAULT_WIDTH[out.suffix.lower()] * (columns + 1) // 2
    caveat, home = requirements(folder.manifest.settings.policy).caveat, folder.cast.home
    with ExitStack() as engines:
        sets = _PanelPool(folder.cast, lambda: engines.enter_context(open_engine(name)), width // columns, caveat)
        cell = sets.panels(groups[0])[0].size
        size = (cell[0] * columns, cell[1])

        def frames() -> Iterator[Image.Image]:
            canvas, done = Image.new("RGB", size), 0
            for group in groups:
                panels = sets.panels(group)
                takes = [cuts(home(r.home_id), r, folder.trajectory(r), timings(r, brief=brief)) for r in group]
                for index in range(max(map(len, takes))):
                    for column, (record, take) in enumerate(zip(group, takes, strict=True)):
                        if index < len(take) and not (index and take[index - 1].closing):  # else it is a still
                            canvas.paste(panels[column].draw(record, take[index]), (column * cell[0], 0))
                    yield canvas
                    done += 1
                    on_frame(done, total)

        encode(frames(), size, FRAME_RATE, out)
    return total / FRAME_RATE


class _PanelPool:
    """Keeps an engine for each home and human that is on screen at once."""

    def __init__(self, cast: Cast, start_engine: Callable[[], Engine], width: int, caveat: str | None) -> None:
        self._cast, self._start_engine, self._width, self._caveat = cast, start_engine, width, caveat
        self._loaded: dict[tuple[str, str], tuple[Engine, Panel]] = {}

    def panels(self, group: tuple[HourRecord, ...]) -> list[Panel]:
        wanted = [(record.home_id, record.human_id) for record in group]
        for key in wanted:
            if key not in self._loaded:
                spare = next((other for other in self._loaded if other not in wanted), None)
                engine = self._loaded.pop(spare)[0] if spare else self._start_engine()
                home, profile = self._cast.home(key[0]), self._cast.human(key[1]).profile
                engine.load(home, profile.appearance)
                engine.look()
                self._loaded[key] = engine, Panel(engine, home, profile.name, self._width, self._caveat)
        return [self._loaded[key][1] for key in wanted]


def _spread(length: int, most: int) -> list[int]:
    return sorted({int(index) for index in np.linspace(0, length - 1, most).round()})
