"""Shapes a modelled person's hair. Its strands run down the columns of a grid, which is laid over the skull."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from coopera.home.geometry import Array, rotation
from coopera.sim.engine import Appearance
from coopera.sim.figure import makehuman
from coopera.sim.figure.skin import Skin
from coopera.sim.figure.surface import (
    Hull,
    Surface,
    joined,
    on_bone,
    ramp,
    ripples,
    shade_uv,
    shaded,
    sheet,
    towards,
    unit,
)
from coopera.sim.paintings import rgb

_AROUND = (0, 0.5, 0.75, 0.95, 1.15, 1.3, 1.42, 1.55, 1.85, 2.1, 2.5, np.pi)
_HAIRLINES = {
    "feminine": (0.066, 0.062, 0.05, 0.03, 0.012, -0.002, 0.004, 0.018, 0.012, -0.035, -0.062, -0.07),
    "masculine": (0.069, 0.068, 0.06, 0.034, 0.018, -0.018, -0.018, 0.018, 0.014, -0.035, -0.062, -0.07),
}
"""How far the hairline is above the eyes, at each of those angles from the nose."""
_DEPTHS = {"receding": (0.004, 0.005), "cropped": (0.003, 0.006), "short": (0.008, 0.023), "curly": (0.018, 0.028)}
"""How deep the hair is at the sides of the head, and on its top."""
_TIES = {"bun": 0.62, "ponytail": 0.3}
"""The angle above the back of the head at which the hair is gathered."""
_GREY = np.array([190.0, 188, 184])


class Head:
    """The measures of a head, and where its hair grows."""

    def __init__(self, whole: Surface, joints: dict[str, Array], appearance: Appearance) -> None:
        self.appearance, self.joints, self.style = appearance, joints, appearance.hairstyle
        self.centre = joints["lids"] - (0.072, 0, 0)
        self.points = whole.vertices[: whole.faces.max() + 1]
        ahead, _, up = (self.points - self.centre).T
        is_ear = makehuman.region("ears")[: len(up)] > 0.05
        self._skull = Hull(self.points[~is_ear & (up > np.where(ahead > 0.03, 0.005, -0.085))])
        self.grey = 0.55 * float(ramp(appearance.age or 0, 45, 80))
        self.colour = rgb(appearance.hair_colour) * (1 - self.grey) + self.grey * _GREY

    def on_skull(self, directions: Array, above: Array | float = 0.0) -> Array:
        return self.centre + directions * (self._skull.reach(self.centre, directions) + above)[..., None]

    def within_hairline(self, points: Array) -> Array:
        """Return about how far points are inside the hairline, in metres. It is negative where there is no hair."""
        ahead, left, up = np.moveaxis(points - self.centre, -1, 0)
        around = abs(np.arctan2(left, ahead))
        inside = up - np.interp(around, _AROUND, _HAIRLINES[self.appearance.figure])
        if self.style in ("receding", "bald"):
            inside = np.minimum(inside, np.interp(around, (0.8, 1.2, 1.7, np.pi), (0, 0.055, 0.075, 0.06)) - up)
        return np.asarray(inside)


def hair(head: Head, rng: np.random.Generator) -> list[Skin]:
    if head.style == "bald":
        return []
    if head.style in ("bob", "long"):
        surface = _loose(head, rng)
    elif head.style in _TIES:
        tie = towards(np.pi, _TIES[head.style])
        surface = joined(_cap(head, tie, (0.004, 0.009), rng), _gathered(head, tie, rng))
    else:
        surface = _cap(head, towards(np.pi - 0.4, 0.95), _DEPTHS[str(head.style)], rng)
    strands = np.sum([gaussian_filter1d(rng.normal(size=512), width) * width**0.5 for width in (0.7, 2.5)], axis=0)
    streaks = head.colour * (1 + 0.07 * strands[:, None]) + (7 + 6 * head.grey) * strands[:, None]
    return [surface.skin("hair", shaded(streaks))]


def _cap(head: Head, pole: Array, depths: tuple[float, float], rng: np.random.Generator) -> Surface:
    """Cover the scalp with hair whose strands meet at a pole. It thins to nothing at the hairline."""
    rows, columns = (42, 68) if head.style == "curly" else (30, 64)
    around = np.linspace(-np.pi, np.pi, columns, endpoint=False)
    tip = rotation(*unit(np.cross((0, 0, 1), pole)) * np.arccos(pole[2]))
    directions = towards(around, np.linspace(np.pi / 2 - 0.01, -1.0, rows)[:, None]) @ tip.T
    scalp = head.on_skull(directions)
    inside, strand = head.within_hairline(scalp), np.broadcast_to(abs(around) / np.pi, (rows, columns))
    if head.style == "curly":
        curls = head.on_skull(unit(rng.normal(size=(420, 3))))
        bumps = 1 - np.linalg.norm(scalp[:, :, None] - curls, axis=-1).min(axis=-1).clip(0, 0.016) / 0.008
        strand, height = rng.uniform(size=strand.shape), 0.2
    else:
        tufts = 0.25 if head.style in _TIES else 0.8
        bumps = 0.6 * ripples(towards(around), 0.3, rng) + tufts * ripples(scalp, (0.07, 0.025, 0.05), rng)
        bumps, height = bumps * ramp(directions @ pole, 1, 0.93), 0.17
    depth = depths[0] + (depths[1] - depths[0]) * ramp(directions[..., 2] + 0.25 * directions[..., 0], 0.2, 1.05)
    depth *= 0.3 + 0.7 * ramp(directions[..., 2], -0.7, 0)  # It is shorter at the nape.
    rise = np.sin(np.pi / 2 * (inside / (0.008 + 0.7 * depth)).clip(0, 1))
    points = scalp + directions * (depth * rise * (1 + height * bumps))[..., None]
    brightness = 0.85 + 0.15 * rise + 0.14 * bumps * rise
    cap = sheet(points, on_bone("head"), shade_uv(strand, brightness), closed=True).cut(inside.ravel() - 0.001)
    return cap.rimmed(head.centre + 0.85 * (cap.vertices - head.centre), shade=1)


def _gathered(head: Head, tie: Array, rng: np.random.Generator) -> Surface:
    """Make a bun or a ponytail, as a tube along a curve."""
    share, around = np.linspace(0, 1, 12), np.linspace(-np.pi, np.pi, 20, endpoint=False)
    if head.style == "bun":
        path, radii = np.outer(0.028 - 0.03 * np.cos(np.pi * share), tie), 0.04 * np.sin(np.pi * share) ** 0.7
    else:
        back = 0.055 * np.sin(np.minimum(4.5 * share, np.pi / 2)) - 0.015 * share**2
        path = np.column_stack([-back, 0 * share, 0.06 * share - 0.26 * share**1.7])
        radii = np.interp(share, (0, 0.09, 0.25, 0.5, 0.85, 1), (0.022, 0.013, 0.024, 0.029, 0.018, 0.001))
    along, left = unit(np.asarray(np.gradient(path, axis=0)))[:, None], np.array([0.0, 1, 0])
    angles = around + (2.0 if head.style == "bun" else 0.4) * share[:, None]
    outwards = np.cos(angles)[..., None] * left + np.sin(angles)[..., None] * np.cross(left, along)
    ridges = ripples(towards(around), 0.8, rng)
    points = head.on_skull(tie) + path[:, None] + outwards * np.outer(radii, 1 + 0.1 * ridges)[..., None]
    brightness = (0.75 + 0.25 * ramp(share, 0.1, 0.4))[:, None] + 0.14 * ridges
    return sheet(points, on_bone("head"), shade_uv(abs(around) / np.pi / 2, brightness), closed=True)


def _loose(head: Head, rng: np.random.Generator) -> Surface:
    """Let hair fall from a parting, over the ears and down to the jaw or the shoulders."""
    across = np.linspace(-1, 1, 61)  # The columns go from the left temple round the back to the right one.
    front = abs(across)
    parting = rng.choice((-0.28, 0.0, 0.28))
    roots = unit(towards(0.0, np.interp(front, (0.3, 1), (2.1, 0.66))) + np.array([0, parting, 0]))
    around = np.pi + across * (np.pi - 1.02)
    share = np.linspace(0, 1, 11)[:, None] ** 1.3
    directions = unit((1 - share[..., None]) * roots + share[..., None] * towards(around))
    ridges = ripples(towards(around), 0.28, rng)
    depth = np.interp(front, (0, 0.6, 0.9, 0.96, 1), (0.015, 0.021, 0.013, 0.009, 0.002)) + 0.0025 * ridges
    upper = head.on_skull(directions, 0.001 + depth * np.sqrt(ramp(share, 0, 0.3)) * (0.7 + 0.3 * share))

    lengths = (0.105, 0.1, 0.11) if head.style == "bob" else (0.27, 0.165, 0.16)
    length = np.interp(front, (0.2, 0.55, 1), lengths) + 0.006 * ripples(towards(around), 0.3, rng)
    fallen = np.linspace(0, 1, 9)[1:, None]
    axis = head.centre - np.multiply.outer(fallen * length, (0, 0, 1))
    ahead, left, up = (head.points - head.centre).T
    behind = Hull(head.points[(up > -0.35) & (abs(left) < 0.08) & (ahead < 0.02)][::3])
    clear = (behind.reach(axis, towards(around)) + 0.03) * ramp(front, 0.55, 0.3) * ramp(fallen * length, 0.05, 0.17)
    radius = np.maximum(
        np.linalg.norm((upper[-1] - head.centre)[:, :2], axis=1) + 0.006 * np.sin(np.pi * fallen), clear
    )
    radius += 0.002 * ripples(axis + towards(around), (0.6, 0.6, 0.09), rng) - 0.014 * fallen**5
    points = np.concatenate([upper, axis + towards(around) * radius[..., None]])
    points[7:15] = gaussian_filter1d(points, 1.0, axis=0)[7:15]  # This rounds the bend above the ears.

    hangs = 0.9 * ramp(head.centre[2] - points[..., 2], 0.07, 0.24)[..., None]
    weights = (1 - hangs) * on_bone("head") + hangs * on_bone("chest")
    brightness = np.concatenate([0.75 + 0.3 * ramp(share, 0, 0.2), 1.02 - 0.15 * fallen]) + 0.12 * ridges
    outer = sheet(points, weights, shade_uv((across + 1) / 2, brightness))
    ahead, _, up = (outer.vertices - head.centre).T
    hanging = outer.only(outer.faces[(up < 0.015 + 1.5 * (ahead - 0.02).clip(0))[outer.faces].any(axis=1)])
    return joined(outer, replace(hanging, faces=hanging.faces[:, ::-1], uv=hanging.uv * (1, 0.6)))
