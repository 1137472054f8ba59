"""Plots for the report and for papers. A name is drawn as it is written, whatever characters it has."""

from __future__ import annotations

import contextlib
import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from coopera.models.base import Floats
from coopera.models.traits import POLES, Traits
from coopera.present.tables.comparison import label
from coopera.present.text import printable
from coopera.seeds import digest

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = ("png", "pdf", "svg")
# Okabe and Ito's colours stay apart for colour-blind readers. No larger set does, so further curves are also dashed.
_SOLID = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#777777")
_DASHED = ("#000000", "#882255", "#332288", "#999933", "#EE3377", "#8C510A", "#9955EE", "#115522")
_COLOURS = _SOLID + _DASHED
_MARKERS = "osD^vPX<>*h"  # They keep curves apart in grey.
MOST_CURVES = len(_COLOURS)
"""With more curves than this, colours repeat."""
_BANDS = (("95% intervals", "assist_f1", ("low", "high")), ("range over seeds", "seeds", ("min", "max")))


_Curves = Mapping[str, list[dict[str, Any]]]
"""The points of each policy's curve, by its label."""


@dataclass(frozen=True)
class Plot:
    """A plot that is drawn only if its files are needed, since importing matplotlib takes longer than a whole page."""

    name: str
    title: str
    draw: partial[Figure]

    def fingerprint(self) -> str:
        """Hash all that the drawing depends on."""
        return digest(self.draw.func.__name__, self.draw.args, self.draw.keywords, Path(__file__).read_bytes())


def curves(comparisons: Sequence[dict[str, Any]], along: Literal["day", "hour"] = "day") -> partial[Figure]:
    """Plot each policy's assist F1 across days or within a day, with a panel for each type and setting."""
    panels = {}
    for one in comparisons:
        title = f"Type {one['type']}, setting {one['setting']}" if "type" in one else ""
        panels[title] = {label(row): row["days" if along == "day" else "within_day"] for row in one["policies"]}
    return partial(_draw_panels, panels, along)


def _draw_panels(panels: Mapping[str, _Curves], along: Literal["day", "hour"]) -> Figure:
    names = list(dict.fromkeys(name for panel in panels.values() for name in panel))
    looks, lines = dict(zip(names, zip(cycle(_COLOURS), cycle(_MARKERS)), strict=False)), dict[str, Any]()
    columns, rows = min(len(panels), 2), (len(panels) + 1) // 2
    with new_figure(2.8 + 2.8 * columns, 1 + 2.6 * rows + 0.1 * len(names)) as figure:
        for index, (title, panel) in enumerate(panels.items(), 1):
            axes = figure.add_subplot(rows, columns, index)
            meaning, bands = _bands(panel)
            for name, points in panel.items():
                places, (colour, marker) = [point[along] for point in points], looks[name]
                mean = np.array([(point["assist_f1"] or {}).get("mean") for point in points], float)
                style = _line_style(colour, marker, first=name == names[0], points=len(points))
                (lines[name],) = axes.plot(places, mean, clip_on=False, **style)
                if meaning:
                    alpha = 0.16 if len(panel) < 4 else 0.09
                    axes.fill_between(places, *bands[name].T, color=colour, alpha=alpha, lw=0)
            axes.set(xlabel="Day" if along == "day" else "Hour of the day", ylabel="Assist F1", ylim=(0, 1))
            axes.set_title(title, loc="left", fontsize="medium")
            axes.set_title(meaning, loc="right", fontsize="x-small", color="#555555")
            axes.locator_params("x", integer=True, min_n_ticks=1, nbins=10, steps=None)
            axes.spines[["top", "right"]].set_visible(False)
            axes.grid(axis="y", alpha=0.25)
        _legend(figure, list(lines.values()), list(lines))
    return figure


def _line_style(colour: str, marker: str, *, first: bool, points: int) -> dict[str, Any]:
    """The first curve is thicker and the others have hollow markers, so that equal curves can both be seen."""
    width, face, size = (2.4, colour, 3) if first else (1.4, "none", 5)
    if points < 20:
        size += 2
    dashes = "--" if colour in _DASHED else "-"
    return {"color": colour, "marker": marker, "mfc": face, "lw": width, "ms": size, "ls": dashes}


def _bands(panel: _Curves) -> tuple[str, dict[str, Floats]]:
    """Return what the bands mean, and their ends. They are intervals if there are any, and else the seeds' range."""
    if len(panel) > len(_SOLID):  # So many bands would hide the curves.
        return "", {}
    for meaning, key, ends in _BANDS:
        bands = {
            name: np.array([[(point[key] or {}).get(end) for end in ends] for point in points], float).reshape(-1, 2)
            for name, points in panel.items()
        }
        if any(np.isfinite(band).any() for band in bands.values()):
            return f"Bands: {meaning}", bands
    return "", {}


def draw_traits(true: Mapping[str, Traits | None], inferred: Mapping[str, Sequence[tuple[str, Traits]]]) -> Figure:
    """Give each human a panel. `inferred` has, for each of them, the policies' names and guesses."""
    names = list(dict.fromkeys(name for guesses in inferred.values() for name, _ in guesses))
    looks, marks = dict(zip(names, zip(cycle(_COLOURS), cycle(_MARKERS)), strict=False)), dict[str, Any]()
    with new_figure(5.6, 1.2 + 1.7 * len(inferred) + 0.1 * len(names)) as figure:
        panels = figure.subplots(len(inferred), squeeze=False, sharex=True)[:, 0]
        for axes, (human, guesses) in zip(panels, inferred.items(), strict=True):
            rows = np.arange(len(POLES))
            if truth := true[human]:
                (marks["true"],) = axes.plot(list(truth.model_dump().values()), rows, "k|", ms=17, mew=3)
            for index, (name, guess) in enumerate(guesses):
                shift, (colour, marker) = 0.6 * ((index + 0.5) / len(guesses) - 0.5), looks[name]
                scores = list(guess.model_dump().values())
                (marks[f"inferred by {name}"],) = axes.plot(scores, rows + shift, marker, color=colour, ms=5)
            axes.set(xlim=(0.85, 5.15), xticks=range(1, 6), ylim=(4.6, -0.6), yticks=rows, yticklabels=list(POLES))
            axes.set_title(_short(human), loc="left", fontsize="medium", fontweight="bold")
            axes.spines[["top", "right"]].set_visible(False)
            axes.grid(axis="y", alpha=0.25)
        _legend(figure, list(marks.values()), list(marks))
    return figure


def draw_heat_map(values: list[list[float]], rows: Sequence[str], columns: Sequence[str], scale: str) -> Figure:
    """Draw a value for each row and column, in white at 0. `scale` is the label of the colour bar."""
    with new_figure(5.6, 2.2 + 0.25 * len(rows)) as figure:
        axes, most = figure.subplots(), max(float(np.nanmax(np.abs(values))), 0.01)
        figure.colorbar(axes.imshow(values, cmap="RdBu", vmin=-most, vmax=most, aspect="auto"), label=scale)
        axes.set_xticks(range(len(columns)), columns, rotation=45, ha="right", fontsize="small")
        axes.set_yticks(range(len(rows)), [printable(row)[:24] for row in rows], fontsize="small")
    return figure


def encoded(figure: Figure, file_format: str, dpi: int = 200) -> bytes:
    """Return a figure's file. It has no date in it, so the same figure gives the same bytes."""
    picture = io.BytesIO()
    with _plain_text():
        undated = {"pdf": {"CreationDate": None}, "svg": {"Date": None}}.get(file_format)
        figure.savefig(picture, format=file_format, dpi=dpi, metadata=undated)
    return picture.getvalue()


@contextlib.contextmanager
def new_figure(width: float, height: float) -> Iterator[Figure]:
    """Give a figure of this size in inches, to be drawn on inside the `with` block."""
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    with _plain_text():
        yield (figure := Figure(figsize=(width, height), layout=(engine := ConstrainedLayoutEngine())))
        engine.execute(figure)
        figure.set_layout_engine(None)  # Otherwise it would be laid out again, and drawn twice, for each of its files.


@contextlib.contextmanager
def _plain_text() -> Iterator[None]:
    """Keep matplotlib from reading `$` as mathematics, and from warning of letters that the font lacks."""
    from matplotlib import rc_context

    with rc_context({"text.parse_math": False, "pdf.fonttype": 42}), warnings.catch_warnings(action="ignore"):
        yield


def _legend(figure: Figure, marks: list[Any], names: list[str]) -> None:
    names = list(map(_short, names))
    columns = int(np.clip(64 // (max(map(len, names)) + 8), 1, 4))
    style = {"frameon": False, "fontsize": "small", "handlelength": 3}  # A shorter line would not show its dashes.
    figure.legend(marks, names, loc="outside lower center", ncols=columns, **style)


def _short(name: str) -> str:
    name = printable(name)
    return name if len(name) <= 60 else f"{name[:24]}\u2026{name[-35:]}"
