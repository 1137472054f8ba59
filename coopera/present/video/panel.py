"""Lays out one frame of video: the following camera, the insets, the clock and the captions."""

from __future__ import annotations

from collections.abc import Sequence

from PIL import Image
from PIL.ImageDraw import Draw

from coopera.clock import weekday
from coopera.present.plan import FETCH_COLOUR, Plan
from coopera.present.story import VERDICTS, answer_text, outcomes, printable, question_text, wants
from coopera.present.video.edit import Cut
from coopera.present.video.fonts import stamp
from coopera.present.video.replay import Replay
from coopera.records.formats import HourRecord
from coopera.records.run_folder import RunFolder
from coopera.sim import posture
from coopera.sim.engine import Quality

_BACKGROUND, _TEXT, _FAINT, _HUMAN, _FETCH = "#1d2126", "#ffffff", "#9aa5b1", "#f2a33c", "#63b9f2"
_COLOURS = {"needed": "#6fdc8c", "approved": "#f5d76e", "unwanted": "#ff8a80", "failed": "#ff8a80"}
_WIDTH, _HEIGHT, _SIDEBAR, _CAPTIONS = 1280, 720, 330, 136  # the design's units, scaled to the real width
_LEFT = _WIDTH - _SIDEBAR + 10
_INSET_EVERY = {"draft": 4, "presentation": 1}
_Line = list[tuple[str, str]]
"""Phrases, each with its colour."""


def panel_size(width: int) -> tuple[int, int]:
    return 2 * (width // 2), 2 * round(_HEIGHT * width / _WIDTH / 2)  # H.264 wants even sides


class Panel:
    def __init__(self, folder: RunFolder, replay: Replay, size: tuple[int, int], quality: Quality) -> None:
        self._cast, self._replay, self._size, self._quality = folder.cast, replay, size, quality
        caveat = folder.manifest.settings.caveat
        self._scale, self._caveat = size[0] / _WIDTH, f"({caveat}) " if caveat else ""
        self._unnamed = folder.manifest.settings.household == "unnamed"
        self._plans = {home.id: Plan(home, self._pixels(_SIDEBAR - 20, 236), labels=False) for home in self._cast.homes}

    def draw(self, record: HourRecord, cuts: Sequence[Cut]) -> list[Image.Image]:
        """Draw frames that follow one another. In a draft, Fetch's own view is renewed less often."""
        images, inset = list[Image.Image](), self._pixels(_SIDEBAR - 20, 232)
        for index, cut in enumerate(cuts):
            if index and cut.closing and cuts[index - 1].closing:
                images.append(images[-1])
                continue
            engine, image = self._replay.show(record), Image.new("RGB", self._size, _BACKGROUND)
            if index % _INSET_EVERY[self._quality] == 0 or cut.jump:
                eye = engine.render(cut.snapshot, None, inset, self._quality)
            size = self._pixels(_WIDTH - _SIDEBAR, _HEIGHT - _CAPTIONS)
            image.paste(Image.fromarray(engine.render(cut.snapshot, cut.shot, size, self._quality)))
            image.paste(Image.fromarray(eye), self._pixels(_LEFT, 70))
            self._sidebar(image, record, cut)
            self._captions(image, record, cut)
            self._banner(image, self._asides(record, cut))
            images.append(image)
        return images

    def _sidebar(self, image: Image.Image, record: HourRecord, cut: Cut) -> None:
        self._write(image, _LEFT, 8, f"Day {record.day}, {weekday(record.human_day)}", 20)
        self._write(image, _WIDTH - 76, 7, f"{record.hour:02}:00", 22)
        self._write(image, _LEFT, 46, "Fetch's camera", 15, _FAINT)
        if cut.speed > 1:
            self._write(image, _WIDTH - 80, 46, f"speed {cut.speed:g}x", 15, _FAINT)
        self._write(image, _LEFT, 320, "Floor plan", 15, _FAINT)
        image.paste(_with_agents(self._plans[record.home_id], cut, self._scale), self._pixels(_LEFT, 346))

    def _captions(self, image: Image.Image, record: HourRecord, cut: Cut) -> None:
        """Reveal each thing when it happens: the guess after watching, an offer on its errand, then the verdicts."""
        decided = cut.scene.kind != "watch" or cut.closing
        judged = cut.scene.kind in ("dock", "use") or cut.closing
        offers, guess = outcomes(record)[:5], record.notes.summary or "(this policy does not say)"
        names = [(o.name, _FETCH if o.index == cut.scene.candidate and not judged else _TEXT) for o in offers]
        words = [(o.name.partition(" to the ")[0], VERDICTS[o.verdict], _COLOURS[o.verdict]) for o in offers]
        verdicts = [(f"{item}: {verdict}", colour) for item, verdict, colour in words]
        name, needs = self._cast.human(record.human_id).profile.name, f"needs {wants(record) or 'nothing'}"
        rows = [
            (f"{name} intends", _HUMAN, [(record.intention, _TEXT), (needs, _FAINT)]),
            ("Fetch infers", _FETCH, [(self._caveat + guess, _TEXT)] * decided),
            ("Fetch offers", _FETCH, (names or [("nothing", _TEXT)]) * decided),
            ("Verdict", _HUMAN, verdicts * judged),
        ]
        for row, (label, colour, phrases) in enumerate(rows):
            x, y = 180.0, _HEIGHT - _CAPTIONS + 8 + 31 * row
            self._write(image, 16, y, label, 19, colour, limit=172)
            for text, text_colour in phrases:
                x = self._write(image, x, y, text, 19, text_colour) + 24

    def _asides(self, record: HourRecord, cut: Cut) -> list[_Line]:
        """Say what the viewer knows and Fetch does not, and from the decision on, what it has asked."""
        name, lines = self._cast.human(record.human_id).profile.name, list[_Line]()
        if self._unnamed:
            lines.append([(f"This is {name}.", _HUMAN), ("Fetch is not told who it sees.", _FAINT)])
        if (drift := self._cast.drifts.get(record.human_id)) and record.human_day >= drift.day:
            swaps = ", ".join(f"{new} for {old}" for old, new in drift.swaps.items())
            lines.append([(f"From day {drift.day}", _HUMAN), (f"{swaps}.", _TEXT), ("Fetch is not told.", _FAINT)])
            lines.append([(f"{name} takes up", _HUMAN), (f"{drift.pastime.activity}, {drift.reason}.", _TEXT)])
        for asked in record.questions if cut.scene.kind != "watch" or cut.closing else ():
            taken = f"{'minds' if asked.minded else 'does not mind'}, costs {asked.cost:g}"
            said = [(question_text(asked), _TEXT), (name, _HUMAN), (answer_text(asked), _TEXT), (taken, _FAINT)]
            lines.append([("Fetch asks", _FETCH), *said])
        return lines

    def _banner(self, image: Image.Image, lines: Sequence[_Line]) -> None:
        """Write over the foot of the following camera's picture."""
        right, bottom = _WIDTH - _SIDEBAR, _HEIGHT - _CAPTIONS
        for row, line in enumerate(lines):
            x, y = 16.0, bottom - 31 * (len(lines) - row)
            image.paste(_BACKGROUND, (*self._pixels(0, y), *self._pixels(right, y + 31)))
            for text, colour in line:
                x = self._write(image, x, y + 7, text, 17, colour, limit=right) + 14

    def _write(
        self, image: Image.Image, x: float, y: float, text: str, size: int, colour: str = _TEXT, limit: int = _WIDTH - 6
    ) -> float:
        """Write a line, shortened to end before `limit`, and return where it ends."""
        mask = stamp(printable(text[:200]), size * self._scale, round((limit - x) * self._scale))
        image.paste(colour, self._pixels(x, y), mask)
        return x + mask.width / self._scale

    def _pixels(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._scale), round(y * self._scale)


def _with_agents(plan: Plan, cut: Cut, scale: float) -> Image.Image:
    draw = Draw(image := plan.image.copy())
    for pose, colour in ((cut.snapshot.base, FETCH_COLOUR), (posture.root(cut.snapshot.human), _HUMAN)):
        draw.line([plan.point(pose), plan.point(pose.moved(0.55))], _BACKGROUND, 2)
        draw.circle(plan.point(pose), 7 * scale, colour, _BACKGROUND)
    return image
