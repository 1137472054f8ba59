"""Draws a scene's floor plan in the scene's own coordinates, so that a user can check its rooms and classes."""

from __future__ import annotations

import io

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MultipleLocator

from coopera.home.importing.classes import class_of, upright_box
from coopera.home.importing.rooms import name_at
from coopera.home.importing.scene import SourceScene


def scene_plan(scene: SourceScene, edition: int) -> bytes:
    """Draw a PNG image. Each object is labelled with its class in black, or if it has none with its template in red."""
    figure = Figure((16, 12), layout="constrained")
    axes = figure.subplots()
    axes.plot(*np.unique(scene.walls(0.05).round(2), axis=0).T, "ks", ms=1)
    for region in scene.regions:
        axes.fill(*region.outline.T, alpha=0.18)
        x, y = region.outline.mean(axis=0)
        axes.text(x, y, region.label, size=16, color="#1f4e8c", ha="center", parse_math=False)
    for thing in scene.things:
        if -0.5 < (box := upright_box(thing, scene.floor)).z < 2:
            kind = class_of(thing, box, name_at(scene.regions, box.pose), edition)
            colour, outline = "black" if kind else "#c0392b", [(corner.x, corner.y) for corner in box.corners()]
            axes.fill(*zip(*outline, strict=True), fill=False, edgecolor=colour, linewidth=0.5)
            label = kind or thing.template[-30:]
            axes.text(box.pose.x, box.pose.y, label, size=7, color=colour, ha="center", va="center", parse_math=False)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MultipleLocator(1))
    axes.set(aspect="equal", xlabel="x, m", ylabel="y, m")
    axes.grid(alpha=0.3)
    figure.savefig(picture := io.BytesIO(), format="png", bbox_inches="tight")
    return picture.getvalue()
