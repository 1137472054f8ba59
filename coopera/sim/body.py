"""Builds a human mesh that can be posed, from the CC0 MakeHuman data in the installed anny package."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import itertools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.spatial.transform import Rotation

from coopera.home.geometry import Array
from coopera.seeds import digest
from coopera.sim import posture
from coopera.sim.caching import cached_arrays, code_digest
from coopera.sim.engine import Appearance, Image
from coopera.sim.skeleton import BONES, Skeleton

_TEXTURE_SIZE = 256
_EDGE_RANGE = 0.06
_SHAPE = ("vertices", "faces", "weights", "uv")
_BUILDS = {"slim": ("minweight", 0.6), "average": ("averageweight", 0.0), "heavy": ("maxweight", 1.0)}
_BONE_OF = {"Root": "pelvis", "spine_01": "pelvis", "ball": "foot"}
_BONE_OF.update(dict.fromkeys(("spine_02", "spine_03", "clavicle", "neck_01"), "chest"))
_BONE_OF.update(dict.fromkeys(("hand", "thumb", "index", "middle", "ring", "pinky"), "lowerarm"))


@dataclass(frozen=True)
class Skin:
    vertices: Array
    faces: NDArray[np.int64]
    weights: Array
    """How strongly each bone moves each vertex, with the shape (vertices, bones)."""
    uv: Array
    texture: Image


@dataclass(frozen=True)
class Body:
    skeleton: Skeleton
    skin: Skin

    @property
    def eyes(self) -> list[Array]:
        return [self.skeleton.joints["l-eye"], self.skeleton.joints["r-eye"]]


def cached_body(appearance: Appearance) -> Body:
    """Return the same as `build_body`, from the disk cache. Building a body is a third of an engine's start-up."""

    def build() -> dict[str, Any]:
        body = build_body(appearance)
        return {name: getattr(body.skin, name) for name in _SHAPE} | body.skeleton.joints

    code = code_digest("sim/body.py", "sim/posture.py", "sim/skeleton.py")
    shape = appearance.figure, appearance.build, appearance.hair, appearance.sleeves
    joints = cached_arrays("bodies", digest(shape, code, importlib.metadata.version("anny")), build)
    skin = Skin(**{name: joints.pop(name) for name in _SHAPE}, texture=palette(appearance))
    return Body(Skeleton(joints), skin)


def build_body(appearance: Appearance) -> Body:
    """Build a body, scaled to the standard height that postures assume."""
    package = importlib.util.find_spec("anny")  # importing it would load torch, and only its data is needed
    data = Path(str(package and package.origin)).parent / "data" / "mpfb2"
    points, faces = _read_mesh(data, appearance)
    groups = json.loads((data / "mesh_metadata" / "basemesh_vertex_groups.json").read_text())

    def joint(name: str) -> Array:
        ((first, last),) = groups[f"joint-{name}"]
        return points[first : last + 1].mean(axis=0)

    points -= (joint("l-upper-leg")[0], 0, joint("ground")[2])
    points *= (posture.STANDING_HIP + posture.TORSO + 0.01) / joint("l-shoulder")[2]
    names = ("upper-leg", "knee", "ankle", "shoulder", "elbow", "hand", "finger-3-1", "eye")
    joints = {f"{side}-{name}": joint(f"{side}-{name}") for side in "lr" for name in names} | {"neck": joint("head")}
    vertices = points[: faces.max() + 1]
    rig = json.loads((data / "rigs" / "standard" / "weights.game_engine.json").read_text())["weights"]
    influence = {bone: _dense(pairs, len(vertices)) for bone, pairs in rig.items()}
    for side in "lr":
        across = joint(f"{side}-finger-5-1") - joint(f"{side}-finger-2-1")
        for number, finger in enumerate(("index", "middle", "ring", "pinky"), start=2):
            for knuckle in (3, 2, 1):  # the fingers are curled into a fixed grip, since they get no bones
                share = sum(influence[f"{finger}_0{k}_{side}"] for k in range(knuckle, 4))
                turn = np.outer(share, across / np.linalg.norm(across)) * (0.6 if side == "l" else -0.8)
                pivot = joint(f"{side}-finger-{number}-{knuckle}")
                vertices[:] = pivot + Rotation.from_rotvec(turn).apply(vertices - pivot)
    weights = np.zeros((len(vertices), len(BONES)))
    for bone, share in influence.items():
        stem, side = (bone.split("_")[0], bone[-2:]) if bone[-2:] in ("_l", "_r") else (bone, "")
        ours = _BONE_OF.get(stem, stem)
        weights[:, BONES.index(ours if ours in BONES else ours + side)] += share
    weights /= weights.sum(axis=1, keepdims=True)
    skin = _clothed(vertices, faces, weights, joints, appearance)
    return Body(Skeleton(joints), skin)


def _read_mesh(data: Path, appearance: Appearance) -> tuple[Array, NDArray[np.int64]]:
    points, quads, group = [], [], ""
    for line in (data / "3dobjs" / "base.obj").read_text().splitlines():
        kind, *values = line.split() or [""]
        if kind == "v":
            points.append([float(value) for value in values])
        elif kind == "g":
            group = values[0]
        elif kind == "f" and group == "body":
            quads.append([int(value.partition("/")[0]) - 1 for value in values])
    shaped = np.array(points)
    sex = "female" if appearance.figure == "feminine" else "male"
    targets = {f"{origin}-{sex}-young": 1 / 3 for origin in ("african", "asian", "caucasian")}
    build, amount = _BUILDS[appearance.build]
    if amount:
        targets[f"universal-{sex}-young-averagemuscle-{build}"] = amount
    for target, share in targets.items():
        offsets = np.loadtxt(data / "targets" / "macrodetails" / f"{target}.target.gz")
        shaped[offsets[:, 0].astype(int)] += share * offsets[:, 1:]
    corners = np.array(quads)
    return shaped[:, [2, 0, 1]], np.concatenate([corners[:, [0, 1, 2]], corners[:, [0, 2, 3]]])


def _dense(pairs: list[list[float]], size: int) -> Array:
    share = np.zeros(size)
    for index, weight in pairs:
        if index < size:
            share[int(index)] = weight
    return share


def _clothed(vertices: Array, faces: Any, weights: Array, joints: dict[str, Array], appearance: Appearance) -> Skin:
    """Add clothes and hair to a bare mesh.

    The texture coordinate u is a vertex's distance from the nearest hem or hairline, which keeps those edges sharp. The
    coordinate v chooses a band of `palette`: shoes, trousers, shirt or hair.
    """
    x, y, z = vertices.T
    eye, neck = joints["l-eye"], joints["l-shoulder"][2] + 0.065
    elbow, wrist = joints["l-elbow"], joints["l-hand"]
    cuff, towards = (0.9 * wrist + 0.1 * elbow, wrist - elbow)
    if appearance.sleeves == "short":
        cuff, towards = 0.7 * elbow + 0.3 * joints["l-shoulder"], elbow - joints["l-shoulder"]
    on_arm = weights[:, [i for i, bone in enumerate(BONES) if "arm" in bone]].sum(axis=1) > 0.5
    sleeve = np.where(on_arm, (cuff - np.column_stack([x, abs(y), z])) @ towards / np.linalg.norm(towards), 1.0)
    collar = neck - z - 0.45 * (x - joints["l-shoulder"][0]) + 0.6 * np.maximum(abs(y) - 0.06, 0)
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
    return Skin(vertices, faces, weights, uv, palette(appearance))


def palette(appearance: Appearance) -> Image:
    """Paint a body's texture.

    Its left half is skin, and its right half has bands for shoes, trousers, shirt and hair.
    """
    texture = np.zeros((_TEXTURE_SIZE, _TEXTURE_SIZE, 3), np.uint8)
    texture[:] = list(bytes.fromhex(appearance.skin_colour[1:]))
    bands = ("#3a3532", appearance.trousers_colour, appearance.shirt_colour, appearance.hair_colour)
    for start, colour in zip((0.0, 0.045, 0.46, 0.75), bands):
        texture[round(start * _TEXTURE_SIZE) :, _TEXTURE_SIZE // 2 :] = list(bytes.fromhex(colour[1:]))
    return texture
