"""Makes a modelled person's clothes. They are cut from MakeHuman's tights, which follow the body's shape and bones."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree

from coopera.home.geometry import Array
from coopera.sim.engine import Appearance
from coopera.sim.figure import makehuman
from coopera.sim.figure.skin import SHIRT, TROUSERS, Skin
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
from coopera.sim.skeleton import FINGERS

_ARM = ("upperarm", "lowerarm", "hand", *FINGERS)
_PATTERN = np.linspace(0, 0.4, 512)
"""The distance from the nearest hem that each column of a garment's texture stands for, in metres."""
_YOKE = 0.3
"""The pattern ends this far from the hems, below the armpits, where the sleeves and the body would disagree."""
_TURN_UP = 0.085
_CREW = ((-0.004, 0.003), (-0.001, 0.007), (0.004, 0.005), (0.009, -0.006), (0.0, -0.03))
_COLLARS = {
    "t-shirt": _CREW,
    "striped": _CREW,
    "jumper": ((-0.008, 0.008), (-0.003, 0.012), (0.006, 0.008), (0.016, -0.004), (0.008, -0.03)),
    "roll-neck": ((-0.006, 0.006), (0.002, 0.01), (0.018, 0.001), (0.034, -0.005), (0.028, -0.03)),
    "shirt": ((-0.016, 0.012), (-0.013, 0.019), (0.005, 0.006), (0.02, -0.005), (-0.002, -0.025)),
}
"""A section through each collar, from its outer edge: how far each point is above the neckline, and outside it."""
_LAST = [(0.13, -0.03, 0.03, 0.03), (0.082, -0.04, 0.045, 0.034), (0.078, -0.052, 0.07, 0.04)]
_LAST += [(0.06, -0.058, 0.115, 0.043), (0.046, -0.061, 0.18, 0.047), (0.034, -0.062, 0.2, 0.049)]
_LAST += [(0.02, -0.061, 0.206, 0.05), (0.018, -0.064, 0.21, 0.053), (0.0, -0.062, 0.208, 0.052), (0.0, 0, 0, 0)]
"""The outlines of a sock and a shoe from the top down: the height, how far they reach behind and ahead of the ankle,
and half the width."""
_FOOTWEAR = {
    "shoes": (("#2e2622", "#4b3021", "#25262b"), "#1d1a18"),
    "trainers": (("#d9d8d2", "#4a5568", "#8b9096"), "#efede8"),
    "slippers": (("#6e3b3b", "#77675a", "#3f4c66"), "#b9a88f"),
}
"""The colours that the upper may have, and the sole's."""


class Tailor:
    def __init__(
        self, whole: Surface, joints: dict[str, Array], appearance: Appearance, rng: np.random.Generator
    ) -> None:
        self._joints, self._appearance, self._rng = joints, appearance, rng
        self._kind = appearance.top or "t-shirt"
        self._is_knitted = self._kind in ("jumper", "roll-neck")
        self._hem = joints["pelvis"][2] + 0.015
        tights = whole.only(makehuman.faces("helper-tights"))
        # The lap follows the thighs, so that the top's hem lies on it when they sit and does not sink between them.
        ahead, left, up = (tights.vertices - joints["pelvis"]).T
        lap = 0.5 * ramp(up, 0.15, -0.02) * ramp(ahead, 0.02, 0.08) * (1 - tights.share(*_ARM))
        lap, on_left = (lap - tights.share("thigh", "calf", "foot", "ball")).clip(0), ramp(left, -0.06, 0.06)
        thighs = np.outer(on_left, on_bone("thigh_l")) + np.outer(1 - on_left, on_bone("thigh_r"))
        self._tights = replace(tights, weights=tights.weights + lap[:, None] * (thighs - tights.weights))

    def covered(self, surface: Surface) -> Array:
        """Return about how far each vertex is under the clothes, in metres. It is negative where the skin shows."""
        in_sleeve = self._from_cuff(surface.vertices) + ramp(surface.share(*_ARM), 0.5, 0)
        return np.minimum(in_sleeve, self._below_neckline(surface.vertices))

    def top(self) -> Skin:
        tights = self._tights
        above_hem = tights.vertices[:, 2] - self._hem + tights.share(*_ARM)
        tight = tights.cut(np.minimum(self.covered(tights), above_hem))
        points, z, arm = self._spanned(tight), tight.vertices[:, 2], tight.share(*_ARM)

        # The cloth hangs from the chest and the belly, and does not follow the waist.
        chest = self._joints["upperarm_l"][2] - 0.06
        axis = np.column_stack([np.full(len(z), 0.03), 0 * z, z.clip(self._hem + 0.02, chest - 0.02)])
        outwards = (points - axis) * (1, 1, 0)
        slack = Hull(points[(arm < 0.1) & (z < chest)]).reach(axis, unit(outwards)) - np.linalg.norm(outwards, axis=1)
        hangs = 0.8 * ramp(arm, 0.3, 0) * ramp(z, chest, chest - 0.07)
        points += unit(outwards) * tight.blurred(hangs * slack.clip(0), 2)[:, None]
        limb = [self._joints[f"{bone}_l"] for bone in ("upperarm", "lowerarm", "hand")]
        points = _widened(points, limb, (0.03, 0.042, 0.03), ramp(arm, 0.6, 1))

        up_the_sleeve = self._from_cuff(points) if self._appearance.sleeves == "long" else _YOKE
        from_hems = np.where(arm > 0.3, up_the_sleeve, points[:, 2] - self._hem).clip(0, _YOKE)
        tight = replace(tight, uv=shade_uv(from_hems / _PATTERN[-1], 1))
        loose = ramp(self._below_neckline(tight.vertices), 0, 0.06)
        if self._is_knitted:  # Ribbing holds the hem and the cuffs in.
            loose *= ramp(from_hems, 0.025, 0.07)
        across, down = ripples(points, (0.12, 0.12, 0.06), self._rng), ripples(points, (0.09, 0.08, 0.3), self._rng)
        folds = loose * (arm * across + (1 - arm) * down * ramp(z, chest + 0.03, chest - 0.2))
        over_trousers = 0.008 * (1 - arm) * ramp(z, self._hem + 0.2, self._hem + 0.08)
        ease = 0.001 + over_trousers + loose * (0.007 if self._is_knitted else 0.003) + 0.004 * folds
        # Lowering the arms from the rest pose would otherwise puff the shoulders up.
        on_shoulders = 0.014 * ramp(z, chest - 0.02, chest + 0.07) * ramp(abs(points[:, 1]), 0.11, 0.2)
        cloth = _finished(tight, points, ease - on_shoulders, folds)
        parts = [cloth.rimmed(tight.vertices - 0.008 * tight.normals), self._collar(cloth)]
        if self._kind == "shirt":
            parts.append(self._buttons(cloth))
        return joined(*parts).skin("cloth top", *self._fabric())

    def _fabric(self) -> tuple[Array, Array]:
        """Return the top's texture and its dyes. The stripes are left white, as is the last column, for the buttons."""
        hem = 0.05 if self._is_knitted else 0.022
        ribbing, seam = self._is_knitted & (hem > _PATTERN), abs(_PATTERN - hem) < 0.0015
        white = _PATTERN > 0.38
        if self._kind == "striped":
            white |= (np.sin(_PATTERN * 150) > 0.45) & (hem < _PATTERN) & (_PATTERN < _YOKE - 0.02)
        brightness = 245 * (1 - 0.09 * ribbing - 0.2 * seam) * (1 - 0.08 * white)
        return shaded(np.outer(brightness, np.ones(3))), np.asarray(SHIRT * ~white)

    def trousers(self) -> Skin:
        z = self._tights.vertices[:, 2]
        tight = self._tights.cut(np.minimum(z - _TURN_UP, self._hem + 0.045 - z) - self._tights.share(*_ARM))
        z = tight.vertices[:, 2]
        limb = [self._joints[f"{bone}_l"] for bone in ("thigh", "calf", "foot")]
        radii = (0.08, 0.066, 0.054) if self._appearance.figure == "feminine" else (0.085, 0.07, 0.058)
        points = _widened(self._spanned(tight), limb, radii, ramp(z, limb[0][2] - 0.12, limb[0][2] - 0.25))
        creased = 0.4 + ramp(z, 0.3, 0.12) + 0.6 * ramp(abs(z - limb[1][2]), 0.12, 0)
        below_the_top = ramp(z, self._hem, self._hem - 0.1)
        folds = below_the_top * creased * ripples(points, (0.12, 0.12, 0.1), self._rng)
        tucked_in = 0.022 * ramp(z, self._hem - 0.015, self._hem + 0.04)
        tight = replace(tight, uv=shade_uv(points[:, 2] - _TURN_UP + 0.02, 1))
        under_the_hem = 2.5 * ramp(z, self._hem - 0.04, self._hem)
        cloth = _finished(tight, points, 0.003 * below_the_top + 0.003 * folds - tucked_in, folds - under_the_hem)
        seam = abs(np.linspace(0, 1, 512) - 0.045) < 0.002
        texture = shaded(np.outer(250 * (1 - 0.2 * seam), np.ones(3)))
        return cloth.rimmed(tight.vertices - 0.008 * tight.normals).skin("cloth trousers", texture, TROUSERS)

    def footwear(self) -> Skin:
        ankle, ball = self._joints["foot_l"], self._joints["ball_l"]
        height, behind, ahead, width = np.array(_LAST).T[..., None]
        size = 0.95 if self._appearance.figure == "feminine" else 1.03
        cos, sin, _ = towards(np.linspace(0, 2 * np.pi, 20, endpoint=False)).T
        forward = size * ((ahead + behind) / 2 + (ahead - behind) / 2 * np.sign(cos) * abs(cos) ** 0.8)
        left = size * width * np.sign(sin) * abs(sin) ** 0.7 * np.interp(forward, (-0.06, 0.03, 0.12), (0.85, 0.9, 1))
        up = height + 0.008 * ramp(forward, 0.13, 0.21) + ankle[2] - 0.075
        points = np.stack([ankle[0] + forward, ankle[1] + left, up], axis=-1)
        toes, shin = ramp(points[..., [0]], ball[0] - 0.03, ball[0] + 0.02), ramp(height, 0.08, 0.12)[..., None]
        weights = toes * on_bone("ball_l") + shin * on_bone("calf_l") + (1 - toes - shin) * on_bone("foot_l")
        uppers, sole = _FOOTWEAR[self._appearance.footwear or "shoes"]
        colours = [rgb(colour) for colour in ("#55555a", str(self._rng.choice(uppers)), sole)]
        places = np.array([0, 0, 1, 1, 1, 1, 1, 2, 2, 2])[:, None] + 0 * cos
        shoe = sheet(points, weights, shade_uv((places + 0.5) / 3, 1), closed=True)
        return joined(shoe, shoe.mirrored()).skin("cloth shoes", shaded(np.repeat(colours, 8, axis=0)))

    def _from_cuff(self, points: Array) -> Array:
        shoulder, elbow, wrist = (self._joints[f"{bone}_l"] for bone in ("upperarm", "lowerarm", "hand"))
        points = np.column_stack([points[:, 0], abs(points[:, 1]), points[:, 2]])
        if self._appearance.sleeves == "short":
            return np.asarray((0.62 * elbow + 0.38 * shoulder - points) @ unit(elbow - shoulder))
        return np.asarray((wrist - points) @ unit(wrist - shoulder) - 0.012)

    def _below_neckline(self, points: Array) -> Array:
        ahead, left, up = (points - self._joints["neck"]).T
        return np.asarray(-0.004 - up - 0.45 * ahead + 1.5 * (abs(left) - 0.06).clip(0))

    def _spanned(self, tight: Surface) -> Array:
        """Return the vertices of cloth that is stretched over the body's hollows, but lies on its bumps."""
        points, free = tight.vertices, np.ones((len(tight.vertices), 1))
        free[tight.border()] = 0
        for _ in range(8):
            points = points + free * (tight.blurred(points, 2) - points)
            points += tight.normals * ((tight.vertices - points) * tight.normals).sum(axis=1, keepdims=True).clip(0)
        return np.asarray(points + 0.7 * free * (tight.blurred(points, 1) - points))

    def _collar(self, cloth: Surface) -> Surface:
        neck, edge = self._joints["neck"] + (0.015, 0, 0), cloth.vertices[np.unique(cloth.border())]
        edge = edge[(edge[:, 2] > neck[2] - 0.12) & (abs(edge[:, 1]) < 0.13)]
        is_open = self._kind == "shirt"
        around = np.linspace(0.16, 2 * np.pi - 0.16, 28) if is_open else np.linspace(0, 2 * np.pi, 28, endpoint=False)
        angles = np.arctan2(edge[:, 1], edge[:, 0] - neck[0])
        neckline = np.column_stack([np.interp(around, angles, values, period=2 * np.pi) for values in edge.T])
        up, out = np.array(_COLLARS[self._kind])[::-1].T[..., None]
        if is_open:  # Its ends come down to two points.
            front, outer = ramp(np.cos(around), 0.3, 1), ramp(out, 0, 0.016)
            up, out = up - front * (0.014 + 0.016 * outer), out + 0.006 * front
            around = around + 0.4 * outer * front * np.sign(np.pi - around)
            neckline = np.stack([np.interp(around, angles, values, period=2 * np.pi) for values in edge.T], axis=-1)
        points = neckline + out[..., None] * towards(around) + up[..., None] * (0, 0, 1)
        nearest = KDTree(cloth.vertices).query(points[2:4])[1]
        sunk = 0.004 - ((points[2:4] - cloth.vertices[nearest]) * cloth.normals[nearest]).sum(axis=-1, keepdims=True)
        points[2:4] += cloth.normals[nearest] * gaussian_filter1d(sunk.clip(0), 1, axis=1)
        brightness = np.array([0.6, 1.0, 1.05 if is_open else 0.92, 0.95, 0.55])[:, None]
        weights = cloth.weights_near(np.broadcast_to(neckline, points.shape))
        return sheet(points, weights, shade_uv(0.03, brightness), closed=not is_open)

    def _buttons(self, cloth: Surface) -> Surface:
        """Make a shirt's buttons, and the strip of cloth that they are sewn on."""
        x, y, _ = cloth.vertices.T
        front = cloth.vertices[(abs(y) < 0.004) & (x > self._joints["neck"][0] + 0.03)]
        front = front[np.argsort(-front[:, 2])] * (1, 0, 1)
        strip = front[:, None] + np.array([(0, -0.016, 0), (0.003, -0.012, 0), (0.003, 0.012, 0), (0, 0.016, 0)])
        parts = [sheet(strip, cloth.weights_near(strip), shade_uv(0.03, np.array([0.6, 1.04, 1.04, 0.6])))]
        disc = np.multiply.outer((0.0001, 0.0055), towards(np.arange(6) * np.pi / 3)[:, [2, 0, 1]])
        for height in np.arange(front[0, 2] - 0.035, self._hem + 0.03, -0.085):
            centre = np.array([np.interp(-height, -front[:, 2], front[:, 0]) + 0.0065, 0, height])
            parts.append(sheet(centre + disc, cloth.weights_near(centre), shade_uv(1, 1), closed=True))
        return joined(*parts)


def _widened(points: Array, limb: list[Array], radii: tuple[float, ...], share: Array) -> Array:
    """Make a sleeve or a trouser leg no narrower than a tube, which has a radius at each of the left limb's joints."""
    steps, mirror = np.linspace(0, 2, 80), np.where(points[:, [1]] < 0, (1, -1, 1), 1)
    line = np.column_stack([np.interp(steps, (0, 1, 2), values) for values in np.transpose(limb)])
    nearest = np.linalg.norm((points * mirror)[:, None] - line, axis=-1).argmin(axis=1)
    along, outwards = unit(np.gradient(line, axis=0))[nearest] * mirror, points - line[nearest] * mirror
    outwards -= along * (outwards * along).sum(axis=1, keepdims=True)
    short = np.interp(steps[nearest], (0, 1, 2), radii) - np.linalg.norm(outwards, axis=1)
    return points + unit(outwards) * (share * np.logaddexp(0, short / 0.004) * 0.004)[:, None]


def _finished(tight: Surface, points: Array, ease: Array, folds: Array) -> Surface:
    """Lift cloth off the body, and shade its hollows and folds."""
    cloth = replace(tight, vertices=points)
    cloth = replace(cloth, vertices=points + cloth.blurred(cloth.normals, 1) * ease[:, None])
    brightness = 0.97 + 0.08 * folds - 0.25 * ramp(cloth.hollows(4), 0, 0.01)
    return replace(cloth, uv=shade_uv(tight.uv[:, 0], brightness))
