"""Replays a run's stored trajectories as a video. It loads no model."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path

import numpy as np
from PIL import Image

from coopera.errors import InputError
from coopera.present.video.edit import VideoFrame, video_frames
from coopera.present.video.encoder import encode
from coopera.present.video.panel import Panel, panel_size
from coopera.present.video.replay import Replay, check_out, chosen_hours, engine_name
from coopera.present.video.selection import Group, Selection, spread
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder
from coopera.runner.machine import cores, free_gigabytes
from coopera.sim.engine import Quality
from coopera.sim.engines import open_engine

FRAME_RATE = 20
_GIF_RATE = 10
_DEFAULT_WIDTH = {".mp4": 1280, ".gif": 640}
# These are in seconds.
_SHORTEST, _LONGEST = 1, 3600
_ONE_HOUR, _EACH_OF_SEVERAL, _LEAST_IN_A_REEL = 25, 12, 6
_DISSOLVE = 0.2

_CHUNK = 8
_FRAMES_PER_ENGINE: dict[Quality, int] = {"draft": 150, "presentation": 30}
"""Another engine is worth starting only if it gets this many frames to draw."""
_GIGABYTES_PER_ENGINE: dict[Quality, float] = {"draft": 0.7, "presentation": 2.0}

_Pending = Future[list[Image.Image]]


def write_video(
    folder: RunFolder,
    out: Path,
    selection: Selection,
    *,
    seconds: float | None = None,
    width: int | None = None,
    engine: str | None = None,
    quality: Quality = "draft",
    overwrite: bool = False,
    on_frame: Callable[[int, int], None] = lambda done, total: None,
) -> float:
    """Write an .mp4 or a .gif, and return its length in seconds."""
    check_out(out, _DEFAULT_WIDTH, overwrite=overwrite)
    name, rate = engine_name(folder, engine, quality), _GIF_RATE if out.suffix.lower() == ".gif" else FRAME_RATE
    groups, counts = zip(*running_order(folder, selection, seconds, rate), strict=True)
    columns, total = len(groups[0]), sum(counts)
    cell = panel_size((width or _DEFAULT_WIDTH[out.suffix.lower()] * (columns + 1) // 2) // columns)
    worthwhile = total * columns // _FRAMES_PER_ENGINE[quality]
    engines = min(cores(), int(free_gigabytes() / _GIGABYTES_PER_ENGINE[quality]), worthwhile)
    with ExitStack() as resources:
        teams = [
            [_Renderer(folder, name, cell, quality, resources) for _ in range(columns)]
            for _ in range(max(engines // columns, 1))
        ]
        hours = (
            [(record, renderer.edit(record, count, rate)) for record, renderer in zip(group, teams[0], strict=True)]
            for group, count in zip(groups, counts, strict=True)
        )

        def images() -> Iterator[Image.Image]:
            canvas, before = Image.new("RGB", (cell[0] * columns, cell[1])), [_Dissolve(rate) for _ in range(columns)]
            for done, row in enumerate(_rendered(hours, teams), start=1):
                for column, (frame, image) in enumerate(row):
                    image = before[column].onto(image, frame) if quality == "presentation" else image
                    canvas.paste(image, (column * cell[0], 0))
                yield canvas
                on_frame(done, total)

        encode(images(), (cell[0] * columns, cell[1]), rate, out)
    return total / rate


def running_order(folder: RunFolder, selection: Selection, seconds: float | None, rate: int) -> list[tuple[Group, int]]:
    """Return the hours that a video shows, each with its number of frames.

    Where the hours were not asked for by name, a short video shows fewer of them.
    """
    if seconds is not None and not _SHORTEST <= seconds <= _LONGEST:
        raise InputError(f"--seconds must be from {_SHORTEST} to {_LONGEST}, not {seconds:g}.")
    groups = chosen_hours(folder, selection)
    if seconds is None:
        seconds = max(_ONE_HOUR, _EACH_OF_SEVERAL * len(groups))
    elif selection.day is None:
        groups = [groups[index] for index in spread(len(groups), max(int(seconds / _LEAST_IN_A_REEL), 1))]
    elif seconds < _SHORTEST * len(groups):
        advice = f"Give --seconds {_SHORTEST * len(groups)} or more, or choose one with --hour."
        raise InputError(f"{seconds:g} seconds cannot show the {len(groups)} hours of day {selection.day}. {advice}")
    counts = np.diff(np.linspace(0, round(seconds * rate), len(groups) + 1).round()).astype(int)
    return list(zip(groups, counts.tolist(), strict=True))


class _Renderer:
    """An engine, with the one thread that talks to it."""

    def __init__(
        self, folder: RunFolder, name: str, size: tuple[int, int], quality: Quality, resources: ExitStack
    ) -> None:
        self._folder, self._thread = folder, ThreadPoolExecutor(1)
        # This runs after the engine has closed, which frees the thread if it is waiting.
        resources.callback(self._thread.shutdown, cancel_futures=True)
        self._replay = Replay(folder, resources.enter_context(open_engine(name)))
        self._panel = Panel(folder, self._replay, size, quality)

    def edit(self, record: HourRecord, count: int, rate: int) -> list[VideoFrame]:
        """Cut an hour to `count` frames. The engine is needed for the hour's ending."""
        whole = self._thread.submit(self._replay.whole, record).result()
        return video_frames(self._folder.cast, *whole, count, rate)

    def submit(self, record: HourRecord, chunk: Sequence[VideoFrame]) -> _Pending:
        return self._thread.submit(self._panel.draw, record, chunk)


def _rendered(
    groups: Iterable[list[tuple[HourRecord, list[VideoFrame]]]], teams: list[list[_Renderer]]
) -> Iterator[tuple[tuple[VideoFrame, Image.Image], ...]]:
    """Yield each frame's pictures by column, in order.

    A team has a renderer for each column, and the teams take chunks of frames in turn. Each has one chunk in hand and
    one waiting, so it is never idle, and only a few chunks are ever in memory.
    """
    pending, turns = deque[list[tuple[Sequence[VideoFrame], _Pending]]](), cycle(teams)

    def collect() -> Iterator[tuple[tuple[VideoFrame, Image.Image], ...]]:
        return zip(*(zip(chunk, images.result(), strict=True) for chunk, images in pending.popleft()), strict=True)

    for group in groups:
        records, films = zip(*group, strict=True)
        for start in range(0, len(films[0]), _CHUNK):
            chunks = zip(next(turns), records, (film[start : start + _CHUNK] for film in films), strict=True)
            pending.append([(chunk, renderer.submit(record, chunk)) for renderer, record, chunk in chunks])
            if len(pending) >= 2 * len(teams):
                yield from collect()
    while pending:
        yield from collect()


class _Dissolve:
    """After each cut, fades from the last picture before it to the new ones."""

    def __init__(self, rate: int) -> None:
        self._step, self._share = 1 / (_DISSOLVE * rate), 0.0
        self._last: Image.Image | None = None

    def onto(self, image: Image.Image, frame: VideoFrame) -> Image.Image:
        if frame.after_cut and self._last:
            self._old, self._share = self._last, 1.0
        self._share -= self._step
        self._last = Image.blend(image, self._old, self._share) if self._share > 0 else image
        return self._last
