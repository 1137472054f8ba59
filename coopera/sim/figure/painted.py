"""The body of editions 0 and 1: one mesh with 13 bones, on which the hair and the clothes are painted."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np
from scipy import sparse
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array
from coopera.sim import posture
from coopera.sim.engine import Appearance, Image
from coopera.sim.figure import makehuman
from coopera.sim.figure.skin import SHIRT, TROUSERS, Skin
from coopera.sim.paintings import rgb
from coopera.sim.skeleton import BONES, FINGERS

_TEXTURE_SIZE = 256
_EDGE_RANGE = 0.06
_BUILDS = {"slim": ("minweight", 0.6), "average": ("averageweight", 0.0), "heavy": ("maxweight", 1.0)}
_LIMBS = ("upperarm", "lowerarm", "thigh", "calf", "foot")
_BONES = ("pelvis", "chest", "head", *(f"{limb}_{side}" for side in "lr" for limb in _LIMBS))
_MERGED = {"waist": "pelvis", "ball": "foot", **dict.fromkeys(("ribs", "clavicle", "neck"), "chest")}
_MERGED |= dict.fromkeys(("hand", *FINGERS), "lowerarm") | dict.fromkeys(("jaw", "lids", "eye"), "head")


def painted(appearance: Appearance) -> tuple[dict[str, Array], list[Skin]]:
    """Return the joints and the skin of a body, scaled to the standard height that postures assume."""
    sex = "female" if appearance.figure == "feminine" else "male"
    targets = {f"macrodetails/{origin}-{sex}-young": 1 / 3 for origin in ("african", "asian", "caucasian")}
    build, amount = _BUILDS[appearance.build]
    if amount:
        targets[f"macrodetails/universal-{sex}-young-averagemuscle-{build}"] = amount
    points, faces = makehuman.morphed(targets), makehuman.faces("body")
    points -= (makehuman.landmark(points, "l-upper-leg")[0], 0, makehuman.landmark(points, "ground")[2])
    points *= (posture.STANDING_HIP + posture.TORSO + 0.01) / makehuman.landmark(points, "l-shoulder")[2]
    joints = makehuman.joints(points)
    joints |= dict.fromkeys(("waist", "ribs", "chest"), joints["pelvis"])  # The whole torso turns about the hips.
    vertices = points[: faces.max() + 1]
    influence = dict(zip(BONES, makehuman.weights()[: len(vertices)].T, strict=True))
    for side in "lr":
        across = joints[f"pinky_01_{side}"] - joints[f"index_01_{side}"]
        for finger, knuckle in itertools.product(FINGERS[1:], (3, 2, 1)):  # The fingers are curled into a fixed grip.
            share = sum(influence[f"{finger}_0{k}_{side}"] for k in range(knuckle, 4))
            turn = np.outer(share, across / np.linalg.norm(across)) * (0.6 if side == "l" else -0.8)
            pivot = joints[f"{finger}_0{knuckle}_{side}"]
            vertices[:] = pivot + Rotation.from_rotvec(turn).apply(vertices - pivot)
    weights = np.zeros((len(vertices), len(_BONES)))
    for bone, share in influence.items():
        ours = _MERGED.get(stem := bone.split("_")[0], stem)
        weights[:, _BONES.index(ours if ours in _BONES else ours + bone[-2:])] += share
    weights /= weights.sum(axis=1, keepdims=True)
    return joints, [_clothed(vertices, faces, weights, joints, appearance)]


def _clothed(vertices: Array, faces: Any, weights: Array, joints: dict[str, Array], appearance: Appearance) -> Skin:
    """Add clothes and hair to a bare mesh.

    The texture coordinate u is a vertex's distance from the nearest hem or hairline, which keeps those edges sharp. The
    coordinate v chooses a band of `_palette`: shoes, trousers, shirt or hair.
    """
    x, y, z = vertices.T
    eye, neck = joints["eye_l"], joints["upperarm_l"][2] + 0.065
    elbow, wrist = joints["lowerarm_l"], joints["hand_l"]
    cuff, towards = (0.9 * wrist + 0.1 * elbow, wrist - elbow)
    if appearance.sleeves == "short":
        cuff, towards = 0.7 * elbow + 0.3 * joints["upperarm_l"], elbow - joints["upperarm_l"]
    on_arm = weights[:, [i for i, bone in enumerate(_BONES) if "arm" in bone]].sum(axis=1) > 0.5
    sleeve = np.where(on_arm, (cuff - np.column_stack([x, abs(y), z])) @ towards / np.linalg.norm(towards), 1.0)
    collar = neck - z - 0.45 * (x - joints["upperarm_l"][0]) + 0.6 * np.maximum(abs(y) - 0.06, 0)
    clothes = np.minimum(sleeve, collar)
    behind = eye[0] - x
    lowest = -0.11 if appearance.hair == "long" else -0.065
    over_ears = (0.045, -0.09, -0.11) if appearance.hair == "long" else (0.04, 0.018, 0.012)
    hairline = eye[2] + np.interp(behind, (0.0, 0.025, 0.055, 0.1, 0.135), (0.058, *over_ears, lowest))
    hair = np.minimum(z - hairline, -collar - 0.005) if appearance.hair != "bald" else np.full(len(z), -1.0)
    edges = sparse.coo_matrix((np.ones(faces.size), (faces.ravel(), np.roll(faces, 1, axis=1).ravel()))).tocsr()
    average = sparse.diags(1 / np.asarray(edges.sum(axis=1)).ravel()) @ edges
    padding = np.clip(clothes / 0.02, 0, 1) * 0.007 + np.clip(hair / 0.025, 0, 1) * (0.022 if lowest < -0.1 else 0.012)
    smoothing = np.clip(np.maximum(clothes, hair) / 0.03, 0, 1)[:, None]
    toes, chest = (z < 0.05) & (x > 0.08), ~on_arm & (x > 0.08) & (z > 1.1) & (z < 1.34)
    rounds, vertices = np.select([toes, chest], [90, 400], 12), vertices.copy()
    for done, until in itertools.pairwise(np.union1d(0, rounds)):  # smoothing hides the anatomy and the toes
        moving = np.flatnonzero(rounds >= until)
        around, pull = average[moving], 0.7 * smoothing[moving]
        for _ in range(done, until):
            vertices[moving] += pull * (around @ vertices - vertices[moving])
    normals = np.zeros_like(vertices)
    a, b, c = vertices[faces].transpose(1, 0, 2)
    np.add.at(normals, faces, np.cross(b - a, c - a)[:, None])
    normals = average @ (average @ normals)
    vertices = vertices + padding[:, None] * normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)
    brows = np.minimum(0.004 - abs(z - eye[2] - 0.02), np.minimum(0.02 - abs(abs(y) - 0.034), 0.012 - behind))
    cover = np.maximum.reduce([clothes, hair, brows])
    band = np.where(on_arm, 0.6, np.where(clothes > np.maximum(hair, brows), np.minimum(vertices[:, 2] / 2, 0.6), 0.9))
    uv = np.column_stack([0.5 + np.clip(cover / _EDGE_RANGE, -0.45, 0.45), np.maximum(band, 0.01)])
    bones = np.array([BONES.index(bone) for bone in _BONES])
    return Skin("skin", vertices, faces, bones, weights, uv, *_palette(appearance))


def _palette(appearance: Appearance) -> tuple[Image, Image]:
    """Return the texture and its dyes. Its left half is skin, and its right half has the bands."""
    texture = np.zeros((_TEXTURE_SIZE, _TEXTURE_SIZE, 3), np.uint8)
    texture[:], dyes = rgb(appearance.skin_colour), np.zeros(texture.shape[:2], np.uint8)
    colours = ("#3a3532", "#ffffff", "#ffffff", appearance.hair_colour)
    for start, colour, dye in zip((0.0, 0.045, 0.46, 0.75), colours, (0, TROUSERS, SHIRT, 0), strict=True):
        band = np.s_[round(start * _TEXTURE_SIZE) :, _TEXTURE_SIZE // 2 :]
        texture[band], dyes[band] = rgb(colour), dye
    return texture, dyes
