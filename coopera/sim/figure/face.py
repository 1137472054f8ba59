"""Makes a modelled person's bare skin and their eyes, and paints the face."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import distance_transform_edt

from coopera.home.geometry import Array
from coopera.sim.figure import makehuman
from coopera.sim.figure.hair import Head
from coopera.sim.figure.skin import Faces, Skin
from coopera.sim.figure.surface import Surface, joined, on_bone, ramp, ripples, shade_uv, shaded, sheet, towards
from coopera.sim.paintings import rgb
from coopera.sim.skeleton import FINGERS

_HEIGHT, _WIDTH = 384, 256
_IRISES = ("#3b2415", "#55351c", "#5d5a30", "#4d6a58", "#4f6f8c")
"""From dark to light. The darker the skin and the hair, the fewer of these are drawn from."""


def flesh(whole: Surface, covered: Array, head: Head, rng: np.random.Generator) -> Skin:
    """Make the skin that shows. It shrinks where it goes under the clothes, and then ends, so it cannot poke out."""
    lips, ears, mouth = (makehuman.region(name) for name in ("lips", "ears", "inside-mouth"))
    middle = np.average(whole.vertices, axis=0, weights=lips > 0.5)
    beard = _beard(whole.vertices, middle, head) * (1 - lips) * (1 - ears) * (1 - mouth) * whole.share("head", "jaw")
    hollows = whole.hollows(4)
    depth = {"full": 0.008, "moustache": 0.003}.get(str(head.appearance.beard), 0)
    raised = depth * whole.blurred(beard, 2) * beard - 0.014 * ramp(covered, 0.004, 0.035)
    vertices = whole.vertices + whole.normals * raised[:, None]

    # The texture is wrapped round one half of the head and mirrored, so that it has no seam.
    ahead, left, up = (whole.vertices - head.centre).T
    around = abs(np.arctan2(left, ahead + 0.02)) / np.pi
    unfolded = up - 0.04 * (1 - whole.share("head", "jaw", "lids"))  # This gives the chin's underside some room.
    uv = np.column_stack([1.6 * around / (1 + 0.6 * around), (unfolded + 0.21) / 0.345]).clip(0.004, 0.996)
    on_arm = whole.share("upperarm", "lowerarm", "hand", *FINGERS) > 0.5
    uv[on_arm] = (0.5, 0.004)
    shown = whole.faces[(covered[whole.faces] < 0.03).any(axis=1)]
    painted = shown[((left > -0.001) & (unfolded > -0.2) & (mouth < 0.5))[shown].all(axis=1)]
    painted = painted[np.argsort(np.hypot(ahead, left)[painted].mean(axis=1))]
    texels = _baked(uv, painted, np.column_stack([whole.vertices, hollows, lips, ears, beard]))
    texture = _face(texels[..., :3], *np.moveaxis(texels[..., 3:], -1, 0), head=head, rng=rng)
    texture[:4], texture[-4:, -4:] = _complexion(head), (58, 22, 22)  # for the arms, and for the inside of the mouth
    if head.style != "bald":
        shown = shown[(head.within_hairline(whole.vertices) - ears < 0.025)[shown].any(axis=1)]
    behind_the_lips = (lips > 0.5) & (whole.normals[:, 0] < 0.1) & (hollows > 0)
    in_mouth = ((mouth > 0.3) | behind_the_lips)[shown].sum(axis=1) >= 2
    outside = Surface(vertices, shown[~in_mouth], whole.weights, uv)
    inside = Surface(vertices, shown[in_mouth], whole.weights, np.full_like(uv, 0.996))

    # The mesh is far finer than a picture needs, except in the lips and the eyelids.
    fine = (lips > 0.1) | (whole.share("lids") > 0)
    shortest = np.select([fine, on_arm | (mouth > 0.3), ears > 0.5], [0, 0.006, 0.0045], 0.003)
    shortest[np.intersect1d(outside.faces, inside.faces)] = 0
    return joined(outside.simplified(shortest), inside.simplified(shortest)).skin("skin", texture)


def eyes(whole: Surface, head: Head, rng: np.random.Generator) -> Skin:
    """Make the eyeballs and the upper lashes."""
    centre = head.joints["eye_l"]
    radius = 0.97 * np.median(np.linalg.norm(whole.vertices[makehuman.faces("helper-l-eye")] - centre, axis=-1))
    polar = np.array([0.001, 0.2, 0.42, 0.7, 1.0, 1.4, 1.9])[:, None]
    directions = towards(np.linspace(0, 2 * np.pi, 14, endpoint=False), np.pi / 2 - polar)[..., [2, 0, 1]]
    under_the_lid = 1 - 0.4 * ramp(directions[..., 2], -0.1, 0.45)
    ball = sheet(centre + radius * directions, on_bone("eye_l"), shade_uv(polar / 2, under_the_lid), closed=True)

    lashes = whole.only(makehuman.faces("helper-l-eyelashes-2"))
    out = np.linalg.norm(lashes.vertices - centre, axis=1)
    lashes = lashes.cut(np.quantile(out, 0.5 if head.appearance.figure == "feminine" else 0.3) - out)
    weights = whole.only(whole.faces).weights_near(lashes.vertices)
    lashes = replace(lashes, weights=weights, uv=shade_uv(0 * weights[:, 0], 1)).lined(0.0002)

    fair = ramp(rgb(head.appearance.skin_colour)[0], 190, 235) * ramp(head.colour[0], 40, 90)
    iris, white = rgb(_IRISES[rng.integers(2 + round(3 * float(fair)))]), np.array([226, 218, 210])
    rings = {0: (14, 11, 10), 0.15: (14, 11, 10), 0.19: iris, 0.36: 1.15 * iris, 0.43: 0.5 * iris, 0.48: white}
    rings[1.3] = white * (0.95, 0.8, 0.78)
    pattern = np.column_stack(
        [np.interp(np.linspace(0, 2, 128), list(rings), c) for c in np.array(list(rings.values())).T]
    )
    left = joined(ball, lashes)
    return joined(left, left.mirrored()).skin("eye", shaded(pattern))


def _beard(points: Array, lips: Array, head: Head) -> Array:
    """Return how thickly a beard grows at each point, from 0 to 1."""
    ahead, left, up = (points - lips).T
    moustache = ramp(up + 0.35 * abs(left), 0.025, 0.019) * ramp(up + 0.3 * abs(left), 0.001, 0.005)
    moustache *= ramp(abs(left), 0.033, 0.026) * (ahead > -0.04)
    cheeks = np.interp(abs(left), (0, 0.018, 0.03, 0.052, 0.066), (-0.012, -0.01, 0.008, 0.016, 0.06))
    jaw = ramp(up - cheeks, 0.006, -0.008) * ramp(ahead - 0.2 * up, -0.095, -0.08) * ramp(up, -0.075, -0.055)
    beard = head.appearance.beard
    return moustache if beard == "moustache" else np.maximum(moustache, jaw) * (beard in ("full", "stubble"))


def _complexion(head: Head) -> Array:
    skin = rgb(head.appearance.skin_colour)
    return skin * (1 - ramp(skin[0], 190, 245) * np.array([0.03, 0.08, 0.1]))  # Fair skin would look like chalk.


def _face(
    points: Array, hollows: Array, lips: Array, ears: Array, beard: Array, *, head: Head, rng: np.random.Generator
) -> Array:
    """Paint the texture, given the point of the head that each of its pixels lies on and what is there."""
    ahead, left, up = np.moveaxis(points - head.joints["lids"], -1, 0)
    feminine, old = head.appearance.figure == "feminine", float(ramp(head.appearance.age or 0, 40, 85))
    in_front, skin = ramp(ahead, -0.035, -0.015), _complexion(head)
    grain = cv2.GaussianBlur(rng.normal(size=up.shape), (0, 0), 0.6, sigmaY=1.0) * 2.5
    texture = skin * (1 + 0.012 * ripples(points, 0.03, rng) + 0.008 * grain)[..., None]

    def paint(colour: ArrayLike, cover: Array) -> None:
        texture[:] += (colour - texture) * cover.clip(0, 1)[..., None]

    def spot(y: float, z: float, width: float, height: float) -> Array:
        return np.asarray(np.exp(-(((left - y) / width) ** 2) - ((up - z) / height) ** 2) * in_front)

    flush = 0.55 * spot(0.045, -0.033, 0.022, 0.018) + 0.45 * spot(0, -0.032, 0.013, 0.013) + 0.45 * ears
    paint(skin * (0.98, 0.8, 0.78), flush)
    paint(skin * (0.76, 0.68, 0.68), (0.45 + 0.2 * old) * spot(0.03, 0.001, 0.02, 0.013))
    paint(skin * ((0.87, 0.62, 0.67) if feminine else (0.84, 0.69, 0.72)), ramp(lips, 0.1, 0.9) * (1 - 0.3 * old))
    furrows = ramp(np.sin((up - 2.5 * left**2) * 560), 0.5, 1) * spot(0, 0.046, 0.04, 0.016)
    crows_feet = ramp(np.sin(np.arctan2(up, left - 0.04) * 11), 0.4, 1) * spot(0.054, -0.002, 0.006, 0.009)
    paint(
        skin * (0.5, 0.38, 0.35),
        (0.15 + 0.6 * in_front * ramp(up, -0.11, -0.09)) * ramp(hollows, 0, 0.004) + 0.2 * old * (furrows + crows_feet),
    )

    along = (0.009, 0.014, 0.03, 0.043, 0.058)
    arch = np.interp(left, along, (0.0165, 0.0175, 0.02, 0.0195, 0.013)) + (0.002 if feminine else -0.001)
    width = np.interp(left, along, (0.001, 0.003, 0.003, 0.0024, 0.0005)) * (0.85 if feminine else 1.1)
    brows = ramp(width - abs(up - arch), -0.0012, 0.0012) * ramp(left, 0.007, 0.015) * ramp(left, 0.06, 0.052)
    paint(
        head.colour * min(0.75, 0.55 * skin.mean() / max(head.colour.mean(), 1)),
        brows * in_front * (0.8 + 0.08 * grain),
    )
    bristles = head.colour * (0.85 + 0.1 * grain[..., None]) + 3 * grain[..., None]
    paint(
        bristles,
        ramp(beard + 0.1 * grain * (beard > 0.05), 0.05, 0.8) * (0.3 if head.appearance.beard == "stubble" else 0.95),
    )
    scalp = ramp(head.within_hairline(points) + 0.001 * grain, -0.005, 0.003) * ramp(ears, 0.3, 0.05)
    paint(bristles, scalp * (0.15 if head.style == "bald" else 1))
    return np.asarray(texture)


def _baked(uv: Array, faces: Faces, values: Array) -> Array:
    """Return the vertices' values at each pixel of the texture. Where faces overlap there, the later one counts."""
    corners, shown = (uv * (_WIDTH, _HEIGHT) - 0.5)[faces], np.full((_HEIGHT, _WIDTH), -1, np.int32)
    for number, triangle in enumerate((corners * 16).round().astype(np.int32)):
        cv2.fillConvexPoly(shown, triangle, number, shift=4)
    rows, columns = distance_transform_edt(shown < 0, return_distances=False, return_indices=True)
    shown = shown[rows, columns]
    to_shares = np.linalg.pinv(np.concatenate([corners, np.ones((len(faces), 3, 1))], axis=-1))
    shares = np.einsum("hwi,hwij->hwj", np.dstack([columns, rows, np.ones_like(rows)]), to_shares[shown]).clip(1e-6)
    return np.asarray(np.einsum("hwi,hwij->hwj", shares / shares.sum(axis=-1, keepdims=True), values[faces[shown]]))
