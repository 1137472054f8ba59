"""Lays out one frame of video: the main picture, and over it the cards, the insets, the floor plan and the speech."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from PIL import Image
from PIL.ImageDraw import Draw

from coopera.present.plan import FETCH_COLOUR, Plan
from coopera.present.text import printable
from coopera.present.video.camera import head, projected
from coopera.present.video.captions import (
    BAD,
    FAINT,
    FETCH,
    LARGE,
    PERSON,
    SMALL,
    TEXT,
    Paragraph,
    about_fetch,
    about_the_needs,
    about_the_person,
    bounded,
    clock,
)
from coopera.present.video.edit import VideoFrame
from coopera.present.video.fonts import text_mask, wrapped
from coopera.present.video.replay import Replay
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder
from coopera.sim import posture
from coopera.sim.engine import Quality

_DARK, _INK, _TRACK, _OPACITY = "#14181d", "#1b2026", "#56606b", 0.82
_SPEAKER_COLOURS = {"person": "#b35c00", "fetch": FETCH_COLOUR}
# Positions in this file are for a frame of this size, and are scaled to the real one.
_WIDTH, _HEIGHT, _MARGIN, _GAP, _PADDING, _RADIUS = 1280, 720, 16, 8, 12, 10
_LEFT_WIDTH, _RIGHT_WIDTH, _MIDDLE_WIDTH = 288, 224, 650
_RIGHT = _WIDTH - _MARGIN - _RIGHT_WIDTH
_EYE, _INSET, _PLAN = (_RIGHT_WIDTH, 168), (_LEFT_WIDTH, 162), (_RIGHT_WIDTH, 176)
_INSET_TOP = _HEIGHT - _MARGIN - _INSET[1]
_INDENT, _LEADING, _CLOCK_HEIGHT = 22, 1.28, 34
_INSETS_EVERY = 2  # frames

_Fitted = tuple[list[Paragraph], float, float]
"""Paragraphs broken into lines, with the width and the height of a card that holds them."""


def panel_size(width: int) -> tuple[int, int]:
    return 2 * (width // 2), 2 * round(_HEIGHT * width / _WIDTH / 2)  # H.264 needs an even width and height


class Panel:
    def __init__(self, folder: RunFolder, replay: Replay, size: tuple[int, int], quality: Quality) -> None:
        self._folder, self._replay, self._size, self._quality = folder, replay, size, quality
        self._scale = size[0] / _WIDTH
        plan_size = _scaled(self._scale, *_PLAN)
        self._plans = {home.id: Plan(replace(home, layout={}), plan_size, labels=False) for home in folder.cast.homes}

    def draw(self, record: HourRecord, frames: Sequence[VideoFrame]) -> list[Image.Image]:
        """Draw consecutive frames. The small pictures are drawn anew only for some of them."""
        engine, name, images = self._replay.show(record), self._folder.cast.human(record.human_id).profile.name, []
        for index, frame in enumerate(frames):
            if index % _INSETS_EVERY == 0 or frame.after_cut:
                size = _scaled(self._scale, *_EYE)
                eye = Image.fromarray(engine.render(frame.snapshot, None, size)) if frame.shows_eye else None
                if frame.inset:
                    size = _scaled(self._scale, *_INSET)
                    inset = Image.fromarray(engine.render(frame.snapshot, frame.inset[1], size, self._quality))
            canvas = _Canvas(Image.fromarray(engine.render(frame.snapshot, frame.shot, self._size, self._quality)))
            self._left(canvas, record, name, frame)
            self._right(canvas, record, frame, eye)
            if frame.inset:
                actor = frame.inset[0]
                label = Paragraph(name, SMALL, PERSON) if actor == "person" else Paragraph("Fetch", SMALL, FETCH)
                canvas.picture(inset, _MARGIN, _INSET_TOP, label)
            _caption(canvas, frame)
            _speech(canvas, frame, name)
            images.append(canvas.image)
        return images

    def _left(self, canvas: _Canvas, record: HourRecord, name: str, frame: VideoFrame) -> None:
        """Draw the person's cards. A remark stays under the needs once it has been said."""
        status, width = frame.status, _LEFT_WIDTH - 2 * _PADDING
        top = _MARGIN + _GAP + canvas.card(about_the_person(self._folder, record), _MARGIN, _MARGIN, _LEFT_WIDTH, 220)
        said = (text for text in status.remarks if not frame.speech or text != frame.speech.text)
        needs = about_the_needs(record, name, status) + [Paragraph(f"“{text}”", SMALL, FAINT, gap=8) for text in said]
        tallest = _INSET_TOP - _GAP - top
        if status.due is None:
            canvas.card([Paragraph("Needs", SMALL, PERSON), *needs], _MARGIN, top, _LEFT_WIDTH, tallest)
            return
        canvas.card(needs, _MARGIN, top, _LEFT_WIDTH, tallest, heading=_CLOCK_HEIGHT)
        left, top, colour = _MARGIN + _PADDING, top + _PADDING, TEXT if status.seconds < status.due else BAD
        canvas.line(Paragraph(f"Needs, due at {clock(status.due)}", SMALL, PERSON), left, top + 2)
        canvas.line(Paragraph(clock(status.seconds), LARGE, colour, is_bold=True), left + width - 50, top - 3)
        canvas.box(left, top + 24, width, 4, _TRACK)
        canvas.box(left, top + 24, width * min(status.seconds / status.due, 1), 4, colour)

    def _right(self, canvas: _Canvas, record: HourRecord, frame: VideoFrame, eye: Image.Image | None) -> None:
        """Draw Fetch's own view, its card, and the floor plan with both actors on it."""
        if eye:
            canvas.picture(eye, _RIGHT, _MARGIN, Paragraph("Fetch's camera", SMALL, FETCH))
        plan = self._plans[record.home_id]
        draw = Draw(image := plan.image.copy())
        for pose, colour in ((frame.snapshot.base, FETCH_COLOUR), (posture.root(frame.snapshot.human), PERSON)):
            draw.line([plan.point(pose), plan.point(pose.moved(0.7))], _INK, max(round(2 * self._scale), 1))
            draw.circle(plan.point(pose), 6 * self._scale, colour, _INK)
        width, height = image.width / self._scale, image.height / self._scale
        top, plan_top = _MARGIN + (_EYE[1] + _GAP if eye else 0), _HEIGHT - _MARGIN - height
        canvas.picture(image, _WIDTH - _MARGIN - width, plan_top)
        if paragraphs := about_fetch(self._folder, record, frame.status):
            canvas.card(paragraphs, _RIGHT, top, _RIGHT_WIDTH, plan_top - _GAP - top)


def _caption(canvas: _Canvas, frame: VideoFrame) -> None:
    """Say what is happening at the bottom of the picture, and how fast it plays at the top."""
    if frame.caption:
        paragraphs, width, height = canvas.fitted([Paragraph(frame.caption, 22)], _MIDDLE_WIDTH, 160)
        canvas.card(paragraphs, (_WIDTH - width) / 2, _HEIGHT - _MARGIN - height, width, height)
    if frame.speed >= 1.5:
        canvas.tag(Paragraph(f"▸▸ {frame.speed:.0f}\u00d7", SMALL), _RIGHT - 76, _MARGIN)


def _speech(canvas: _Canvas, frame: VideoFrame, name: str) -> None:
    """Draw a speech bubble. It points at the speaker if they are in the main picture."""
    if (speech := frame.speech) is None:
        return
    speaker = name if speech.speaker == "person" else "Fetch asks"
    said = [Paragraph(speaker, SMALL, _SPEAKER_COLOURS[speech.speaker], is_bold=True), Paragraph(speech.text, 23, _INK)]
    aside = [Paragraph(speech.aside, SMALL, _TRACK)] if speech.aside else []
    paragraphs, width, height = canvas.fitted(said + aside, _MIDDLE_WIDTH, 190)
    left, top = (_WIDTH - width) / 2, _MARGIN + 12.0
    if frame.inset and frame.inset[0] == speech.speaker:
        left, top = _MARGIN + _LEFT_WIDTH + _GAP, _INSET_TOP
    else:
        crown = head(speech.speaker, frame.snapshot) + np.array([0, 0, 0.18])
        x, y = projected(frame.shot, crown) * _HEIGHT / 2 + (_WIDTH / 2, _HEIGHT / 2)
        root, bottom = np.clip(x, left + 30, left + width - 30), top + height - 1
        tip = np.array([x - root, max(y - bottom, 14)])
        tip *= min(60 / np.linalg.norm(tip), 1)
        canvas.triangle([(root - 13, bottom), (root + 13, bottom), (root + tip[0], bottom + tip[1])], TEXT)
    canvas.card(paragraphs, left, top, width, height, colour=TEXT)


class _Canvas:
    """Draws over a picture. It takes positions for a frame of the standard size, whatever the picture's size is."""

    def __init__(self, image: Image.Image) -> None:
        self.image, self._scale = image, image.width / _WIDTH

    def fitted(self, paragraphs: list[Paragraph], widest: float, tallest: float) -> _Fitted:
        return _fitted(tuple(paragraphs), widest, tallest, self._scale)

    def card(
        self,
        paragraphs: list[Paragraph],
        left: float,
        top: float,
        width: float,
        tallest: float,
        *,
        heading: float = 0,
        colour: str = _DARK,
    ) -> float:
        """Draw a card with room for a heading above its paragraphs, and return its height."""
        lines, _, height = self.fitted(paragraphs, width, tallest - heading)
        self.box(left, top, width, height + heading, colour, _OPACITY if colour == _DARK else 1)
        y = top + _PADDING + heading - 1
        for line in lines:
            self.line(line, left + _PADDING, y + line.gap)
            y += line.gap + _LEADING * line.size
        return height + heading

    def picture(self, image: Image.Image, left: float, top: float, label: Paragraph | None = None) -> None:
        width, height = image.width / self._scale, image.height / self._scale
        self.box(left - 2, top - 2, width + 4, height + 4, _DARK, _OPACITY)
        self.image.paste(image, _scaled(self._scale, left, top), _rounded(image.size, _RADIUS * self._scale * 0.8, 1))
        if label:
            self.tag(label, left + 5, top + height - 29)

    def tag(self, line: Paragraph, left: float, top: float) -> None:
        width = text_mask(printable(line.text), line.size * self._scale).width / self._scale
        self.box(left, top, width + 16, 24, _DARK, _OPACITY)
        self.line(line, left + 8, top + 2)

    def line(self, line: Paragraph, x: float, y: float) -> None:
        if line.mark:
            self.line(Paragraph(line.mark[0], line.size, line.mark[1], is_bold=True), x, y)
            x += _INDENT
        if line.text:
            mask = text_mask(printable(line.text), line.size * self._scale, is_bold=line.is_bold)
            self.image.paste(line.colour, _scaled(self._scale, x, y), mask)

    def box(self, left: float, top: float, width: float, height: float, colour: str, opacity: float = 1) -> None:
        if min(size := _scaled(self._scale, width, height)) > 0:
            mask = _rounded(size, _RADIUS * self._scale, opacity)
            self.image.paste(colour, _scaled(self._scale, left, top), mask)

    def triangle(self, corners: list[tuple[float, float]], colour: str) -> None:
        points = np.array(corners) * self._scale
        origin = points.min(axis=0).astype(int)
        mask = Image.new("L", tuple((4 * (np.ptp(points, axis=0).astype(int) + 2)).tolist()))
        Draw(mask).polygon((4 * (points - origin)).ravel().tolist(), 255)
        self.image.paste(colour, tuple(origin.tolist()), mask.reduce(4))


@lru_cache(256)
def _fitted(paragraphs: tuple[Paragraph, ...], widest: float, tallest: float, scale: float) -> _Fitted:
    """Where the lines would be too tall, the type is made smaller, so that no word is cut off."""
    lines, width = list[Paragraph](), 0.0
    for paragraph in paragraphs:
        indent, pixels = _INDENT if paragraph.mark else 0, paragraph.size * scale
        room = (widest - 2 * _PADDING - indent) * scale
        for text in wrapped(printable(bounded(paragraph.text)), pixels, room, is_bold=paragraph.is_bold):
            lines.append(replace(paragraph, text=text))
            width = max(width, indent + (text_mask(text, pixels, is_bold=paragraph.is_bold).width + 1) / scale)
            paragraph = replace(paragraph, gap=0, mark=paragraph.mark and ("", TEXT))
    height = 2 * _PADDING + sum(line.gap + _LEADING * line.size for line in lines)
    if height > tallest + 0.5 and min(paragraph.size for paragraph in paragraphs) > 2:
        return _fitted(tuple(replace(one, size=one.size - 1) for one in paragraphs), widest, tallest, scale)
    return lines, width + 2 * _PADDING, height


@lru_cache(64)
def _rounded(size: tuple[int, int], radius: float, opacity: float) -> Image.Image:
    """Return the mask of a box with round corners. It is drawn larger and scaled down, for smooth edges."""
    mask = Image.new("L", (3 * size[0], 3 * size[1]))
    Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), 3 * radius, round(255 * opacity))
    return mask.reduce(3)


def _scaled(scale: float, x: float, y: float) -> tuple[int, int]:
    return round(x * scale), round(y * scale)
