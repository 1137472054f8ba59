"""Lays out one frame of video: the following camera, the insets, the clock and the captions."""

from __future__ import annotations

from functools import cache

from PIL import Image, ImageFont
from PIL.ImageDraw import Draw, ImageDraw

from coopera.clock import weekday
from coopera.home.geometry import Pose
from coopera.home.model import Home
from coopera.present.edit import Cut
from coopera.present.plan import FETCH_COLOUR, Plan
from coopera.present.story import outcomes, printable, wants
from coopera.records.formats import HourRecord
from coopera.sim import posture
from coopera.sim.engine import Engine

_BACKGROUND, _TEXT, _FAINT, _HUMAN, _FETCH = "#1d2126", "#ffffff", "#9aa5b1", "#f2a33c", "#63b9f2"
_VERDICTS = {
    "needed": ("needed", "#6fdc8c"),
    "approved": ("liked, no need", "#f5d76e"),
    "unwanted": ("unwanted", "#ff8a80"),
    "failed": ("not delivered", "#ff8a80"),
}
_WIDTH, _HEIGHT, _SIDEBAR, _CAPTIONS = 1280, 720, 330, 136  # the design's units, scaled to the real width


class Panel:
    def __init__(self, engine: Engine, home: Home, name: str, width: int, caveat: str | None = None) -> None:
        self._engine, self._name, self._caveat = engine, name, f"({caveat}) " if caveat else ""
        self._scale = width / _WIDTH
        self.size = (2 * (width // 2), 2 * round(_HEIGHT * self._scale / 2))  # H.264 wants even sides
        self._plan = Plan(home, self._pixels(_SIDEBAR - 20, 236), labels=False)

    def draw(self, record: HourRecord, cut: Cut) -> Image.Image:
        image = Image.new("RGB", self.size, _BACKGROUND)
        draw, left = Draw(image), _WIDTH - _SIDEBAR + 10
        view = self._engine.render(cut.snapshot, cut.shot, self._pixels(_WIDTH - _SIDEBAR, _HEIGHT - _CAPTIONS))
        image.paste(Image.fromarray(view))
        self._write(draw, left, 8, f"Day {record.day}, {weekday(record.human_day)}", 22)
        self._write(draw, _WIDTH - 76, 8, f"{record.hour:02}:00", 24)
        self._write(draw, left, 46, "Fetch's camera", 16, _FAINT)
        if cut.speed > 1:
            self._write(draw, _WIDTH - 76, 46, f"speed {cut.speed:g}x", 16, _FAINT)
        eye = self._engine.render(cut.snapshot, None, self._pixels(_SIDEBAR - 20, 232))
        image.paste(Image.fromarray(eye), self._pixels(left, 70))
        self._write(draw, left, 320, "Floor plan", 16, _FAINT)
        image.paste(self._plan_with_agents(cut), self._pixels(left, 346))
        self._captions(draw, record, cut)
        return image

    def _plan_with_agents(self, cut: Cut) -> Image.Image:
        plan = self._plan.image.copy()
        draw = Draw(plan)
        for pose, colour in ((Pose(*cut.snapshot.fetch[:3]), FETCH_COLOUR), (posture.root(cut.snapshot.human), _HUMAN)):
            draw.line([self._plan.point(pose), self._plan.point(pose.moved(0.55))], _BACKGROUND, 2)
            draw.circle(self._plan.point(pose), 7 * self._scale, colour, _BACKGROUND)
        return plan

    def _captions(self, draw: ImageDraw, record: HourRecord, cut: Cut) -> None:
        """Reveal each thing when it happens: the guess after watching, an offer on its errand, then the verdicts."""
        decided = cut.scene.kind != "watch" or cut.closing
        judged = cut.scene.kind in ("dock", "use") or cut.closing
        offers, guess = outcomes(record)[:5], record.notes.summary or "(this policy does not say)"
        names = [(o.name, _FETCH if o.index == cut.scene.candidate and not judged else _TEXT) for o in offers]
        words = [(o.name.partition(" to the ")[0], *_VERDICTS[o.verdict]) for o in offers]
        verdicts = [(f"{item}: {verdict}", colour) for item, verdict, colour in words]
        needs = f"needs {wants(record) or 'nothing'}"
        rows = [
            (f"{self._name} intends", _HUMAN, [(record.intention, _TEXT), (needs, _FAINT)]),
            ("Fetch infers", _FETCH, [(self._caveat + guess, _TEXT)] * decided),
            ("Fetch offers", _FETCH, (names or [("nothing", _TEXT)]) * decided),
            ("Verdict", _HUMAN, verdicts * judged),
        ]
        for row, (label, colour, phrases) in enumerate(rows):
            x, y = 180.0, _HEIGHT - _CAPTIONS + 8 + 31 * row
            self._write(draw, 16, y, label, 21, colour, limit=172)
            for text, text_colour in phrases:
                x = self._write(draw, x, y, text, 21, text_colour) + 26

    def _write(
        self, draw: ImageDraw, x: float, y: float, text: str, size: int, colour: str = _TEXT, limit: int = _WIDTH - 6
    ) -> float:
        """Write a line, shortened to end before `limit`, and return where it ends."""
        font, text = _font(size * self._scale), printable(text[:200])
        while text and x + font.getlength(text) / self._scale > limit:
            text = text[:-4] + "..." if len(text) > 4 else ""
        draw.text(self._pixels(x, y), text, colour, font)
        return x + font.getlength(text) / self._scale

    def _pixels(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._scale), round(y * self._scale)


@cache
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
