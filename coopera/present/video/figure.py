"""Draws a still or a filmstrip of a stored hour, as a figure for a paper."""

from __future__ import annotations

import io
from dataclasses import dataclass
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from coopera.errors import InputError
from coopera.files.writing import atomic_write
from coopera.present.text import printable
from coopera.present.video import beats
from coopera.present.video.beats import Beat, ranked_beats
from coopera.present.video.camera import Camera, Take, in_the_picture
from coopera.present.video.captions import bounded, clock
from coopera.present.video.commentary import Commentary, row_at
from coopera.present.video.fonts import drawable, families, wrapped
from coopera.present.video.replay import Replay, check_out, chosen_hours, engine_name, watched_ticks
from coopera.present.video.selection import Selection, spread
from coopera.records.formats import Cast, HourRecord
from coopera.records.run_folder import RunFolder
from coopera.sim.engine import Shot, Snapshot
from coopera.sim.engines import open_engine
from coopera.sim.trajectory import Trajectory

_INCHES = 7.0  # the usual width of a paper's text
_SMALLEST, _LARGEST = 32, 4096
_LEADING, _WINDOW = 1.25, 0.85
_PICTURED = (beats.WATCH, beats.DELIVERY, beats.MISS, beats.FIND, beats.SEARCH, beats.FAILURE, beats.USE, beats.WAY)
"""The kinds of beat that a still picture can tell, with the most telling first."""


@dataclass(frozen=True)
class FigureLayout:
    frames: int
    """The number of pictures of each hour."""
    width: int
    height: int | None
    captions: bool
    through_fetch: bool
    """Whether to show the view of Fetch's head camera, instead of the director's."""


@dataclass(frozen=True)
class Tile:
    snapshot: Snapshot
    caption: str
    take: Take | None
    """What the camera is to show. It is None for Fetch's own view."""


def write_figure(
    folder: RunFolder, out: Path, selection: Selection, layout: FigureLayout, *, engine: str | None, overwrite: bool
) -> tuple[int, int]:
    """Write a .png or a .pdf, and return its size in pixels.

    When two days are compared, two stills stand side by side, and two filmstrips stand one above the other.
    """
    check_out(out, (".png", ".pdf"), overwrite=overwrite)
    name, group, width = (
        engine_name(folder, engine, "draft" if layout.through_fetch else "print"),
        chosen_hours(folder, selection)[-1],
        layout.width,
    )
    rows, columns = (1, len(group)) if layout.frames == 1 else (len(group), layout.frames)
    gap = round(width / 300)
    picture_width = (width - gap * (columns - 1)) // columns
    _check_size(picture_width, layout.height // rows if layout.height else picture_width * 3 // 4)
    font_pixels = min(width / 60, picture_width / 21)
    with open_engine(name) as opened, matplotlib.rc_context({"pdf.fonttype": 42}):
        replay = Replay(folder, opened)
        strips = [tiles(folder.cast, *replay.whole(record), layout) for record in group]
        texts = [drawable(printable(tile.caption)) if layout.captions else "" for strip in strips for tile in strip]
        captions = [wrapped(text, font_pixels, 0.96 * picture_width) for text in texts]
        caption_height = round(font_pixels * (_LEADING * max(map(len, captions)) + 0.7)) if layout.captions else 0
        height = layout.height or rows * (picture_width * 3 // 4 + caption_height + gap) - gap
        picture_height = (height - gap * (rows - 1)) // rows - caption_height
        _check_size(picture_width, picture_height)
        images = []
        for record, strip in zip(group, strips, strict=True):
            camera = Camera(folder.cast.home(record.home_id), (_WINDOW * picture_width / picture_height, _WINDOW))
            for tile in strip:
                shot: Shot | None = camera.film(tile.take)[0] if tile.take else None
                size = picture_width, picture_height
                images.append(replay.show(record).render(tile.snapshot, shot, size, "print" if shot else "draft"))
        dpi = width / _INCHES
        figure = Figure(((width + 0.01) / dpi, (height + 0.01) / dpi), dpi)
        for index, (image, lines) in enumerate(zip(images, captions, strict=True)):
            row, column = divmod(index, columns)
            left = column * (picture_width + gap)
            bottom = height - row * (picture_height + caption_height + gap) - picture_height
            axes = figure.add_axes((left / width, bottom / height, picture_width / width, picture_height / height))
            axes.imshow(image, interpolation="none", aspect="auto")
            axes.set_axis_off()
            for number, line in enumerate(lines, start=1):
                place = left / width, (bottom - _LEADING * number * font_pixels) / height
                figure.text(*place, line, size=font_pixels * 72 / dpi, family=families(), parse_math=False)
        figure.savefig(content := io.BytesIO(), format=out.suffix[1:].lower())
    atomic_write(out, content.getvalue())
    return width, height


def tiles(cast: Cast, record: HourRecord, trajectory: Trajectory, layout: FigureLayout) -> list[Tile]:
    """Choose the moments of an hour that a figure shows, and return them in order of time."""
    name, count = cast.human(record.human_id).profile.name, layout.frames
    opening = f"Day {record.day}, {record.hour}:00. {name} intends to {bounded(record.intention)}."
    seen = watched_ticks(record, trajectory)
    if layout.through_fetch:
        rows = [seen[index] for index in spread(len(seen), count)] if count > 1 else [seen[-1]]
        rows = [*np.linspace(0, seen[0], count - len(rows), endpoint=False).astype(int).tolist(), *rows]
        return [Tile(trajectory[row], "" if index else opening, None) for index, row in enumerate(rows)]
    commentary, home, made = Commentary(cast, record, trajectory), cast.home(record.home_id), list[Tile]()
    ranked = ranked_beats(commentary)
    for beat in _chosen(ranked, count):
        row = seen[-1] if beat.kind is beats.WATCH else max(beat.key - 1, 0)  # That is just before Fetch lets go.
        caption = bounded(beat.told(beat.key))
        if beat.kind is beats.WATCH:
            remarks = (one for one in ranked if one.kind is beats.REMARK and one.key < row_at(record, 0))
            caption = " ".join(f"“{bounded(remark.speech[0].text)}”" for remark in remarks)
        elif record.timeline and commentary.at(row).decided:
            caption = f"{clock(commentary.at(row).seconds)} · {caption}"
        snapshots, spots = [trajectory[row]], [] if beat.spot is None else [beat.spot]
        take = Take(snapshots, 0, in_the_picture(home, beat.subject, beat.framing, snapshots), beat.framing, spots)
        made.append(Tile(snapshots[0], caption if made else f"{opening} {caption}", take))
    return made + made[-1:] * (count - len(made))


def _chosen(ranked: list[Beat], count: int) -> list[Beat]:
    """Choose `count` beats in order of time. The kinds take turns, so that the pictures differ.

    A single picture shows something that Fetch did or failed to do, if there is any such thing.
    """
    pictured = [beat for kind in _PICTURED for beat in ranked if beat.kind is kind]
    pictured.sort(key=lambda beat: beat.turn + (count == 1 and beat.kind is beats.WATCH))
    others = [beat for beat in ranked if beat not in pictured and not beat.speech]
    return sorted([*pictured, *others][:count], key=lambda beat: beat.key)


def _check_size(width: int, height: int) -> None:
    if not _SMALLEST <= min(width, height) <= max(width, height) <= _LARGEST:
        advice = f"A side must be {_SMALLEST} to {_LARGEST}, so change --width, --height or --filmstrip."
        raise InputError(f"Each picture would be {width} by {max(height, 0)} pixels. {advice}")
