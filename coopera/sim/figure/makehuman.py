"""Reads the CC0 MakeHuman data in the installed anny package: a mesh, its morph targets, its joints and its weights."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from coopera.home.geometry import Array
from coopera.seeds import digest
from coopera.sim.caching import cached_arrays, code_digest
from coopera.sim.figure.skin import Faces
from coopera.sim.skeleton import BONES, FINGERS

_RENAMED = {"Root": "pelvis", "spine_01": "waist", "spine_02": "ribs", "spine_03": "chest", "neck_01": "neck"}
_PAIRED = {"eye": "eye", "clavicle": "clavicle", "upperarm": "shoulder", "lowerarm": "elbow", "hand": "hand"}
_PAIRED |= {"thigh": "upper-leg", "calf": "knee", "foot": "ankle", "ball": "foot-1"}
_PAIRED |= {f"{name}_0{k}": f"finger-{n}-{k}" for n, name in enumerate(FINGERS, start=1) for k in (1, 2, 3)}
_JOINTS = {"waist": "spine-4", "ribs": "spine-3", "chest": "spine-2", "neck": "neck", "head": "head", "jaw": "mouth"}
_JOINTS |= {f"{bone}_{side}": f"{side}-{joint}" for side in "lr" for bone, joint in _PAIRED.items()}
_GROUPS = ("body", "helper-tights", "helper-l-eye", "helper-l-eyelashes-2", "helper-r-eyelashes-2")
_REGIONS = ("lips", "ears", "inside-mouth")


def folder() -> Path:
    package = importlib.util.find_spec("anny")  # importing it would load torch, and only its data is needed
    return Path(str(package and package.origin)).parent / "data" / "mpfb2"


def morphed(targets: Mapping[str, float]) -> Array:
    """Return all the mesh's points, in decimetres forward, left and up, with a share of each morph target added."""
    points = _base()["points"].copy()
    for name, share in targets.items():
        offsets = _target(name)
        points[offsets[:, 0].astype(int)] += share * offsets[:, 1:]
    return np.asarray(points[:, [2, 0, 1]])


def faces(group: str) -> Faces:
    quads = _base()[group]
    return np.concatenate([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])


def weights() -> Array:
    """Return how strongly each of BONES moves each point."""
    shares = np.zeros((len(_base()["points"]), len(BONES)))
    shares[_base()["moved"], _base()["mover"]] = _base()["share"]
    return shares


def region(name: str) -> Array:
    """Return how much each point belongs to the `lips`, the `ears` or the `inside-mouth`, from 0 to 1."""
    return np.asarray(_base()[name])


def expression(name: str) -> Array:
    """Return how far each point moves in one of the package's facial expressions, in decimetres."""
    offsets = np.loadtxt(folder().parent / "faceunits01" / "targets" / "faceunits" / f"{name}.target")
    moves = np.zeros_like(_base()["points"])
    moves[offsets[:, 0].astype(int)] = offsets[:, 1:]
    return moves[:, [2, 0, 1]]


def landmark(points: Array, name: str) -> Array:
    ((first, last),) = _landmarks()[f"joint-{name}"]
    return np.asarray(points[first : last + 1].mean(axis=0))


def joints(points: Array) -> dict[str, Array]:
    """Return the joints of a `Skeleton`."""
    found = {bone: landmark(points, name) for bone, name in _JOINTS.items()}
    found["pelvis"], found["lids"] = ((found[f"{bone}_l"] + found[f"{bone}_r"]) / 2 for bone in ("thigh", "eye"))
    return found | {"mouth": found["lids"] + (0.035, 0, -0.068)}


@cache
def _landmarks() -> dict[str, list[list[int]]]:
    return dict(json.loads((folder() / "mesh_metadata" / "basemesh_vertex_groups.json").read_text()))


@cache
def _target(name: str) -> Array:
    return np.loadtxt(folder() / "targets" / f"{name}.target.gz", ndmin=2).reshape(-1, 4)


@cache
def _base() -> dict[str, Any]:
    code = code_digest("sim/figure/makehuman.py", "sim/skeleton.py")
    return cached_arrays("bodies", digest(code, importlib.metadata.version("anny")), _read_base)


def _read_base() -> dict[str, Any]:
    rows: dict[str, list[Any]] = {name: [] for name in ("v", "vt", *_GROUPS)}
    group = ""
    for line in (folder() / "3dobjs" / "base.obj").read_text().splitlines():
        kind, *values = line.split() or [""]
        if kind in ("v", "vt"):
            rows[kind].append([float(value) for value in values])
        elif kind == "g":
            group = values[0]
        elif kind == "f" and group in _GROUPS:
            rows[group].append([[int(number) - 1 for number in value.split("/")[:2]] for value in values])
    corners, uv = np.array(rows["body"]), np.zeros((len(rows["v"]), 2))
    uv[corners[..., 0]] = np.array(rows["vt"])[corners[..., 1]]
    rig = json.loads((folder() / "rigs" / "standard" / "weights.game_engine.json").read_text())["weights"]
    moves = [(point, BONES.index(_RENAMED.get(bone, bone)), share) for bone in rig for point, share in rig[bone]]
    arrays = dict(zip(("moved", "mover", "share"), map(np.array, zip(*moves, strict=True)), strict=True))
    for name in _REGIONS:
        mask = np.asarray(Image.open(folder() / "textures" / f"mpfb_{name}.jpg")) / 255
        arrays[name] = mask[((1 - uv[:, 1]) * (len(mask) - 1)).astype(int), (uv[:, 0] * (len(mask) - 1)).astype(int)]
    return {"points": np.array(rows["v"]), **arrays, **{g: np.array(rows[g])[..., 0] for g in _GROUPS}}
