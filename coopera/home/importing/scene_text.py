"""Writes the file that `scene_file` reads, with the parts that a user may want to edit at its top."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from coopera.files.yaml_file import Dumper
from coopera.home.geometry import Box, Pose
from coopera.home.model import Piece
from coopera.home.scene_file import added_solids
from coopera.home.scene_home import SceneHome


def scene_text(home: SceneHome, holds: Mapping[str, list[str]], dataset: Path, out: Path) -> str:
    solids: dict[str, list[list[float]]] = {}
    for solid in home.solids[: len(home.solids) - len(added_solids(home, home.added))]:
        solids.setdefault(solid.id, []).append(_box(solid.box))
    content = {
        "format": 1,
        "name": home.name,
        "dataset": os.path.relpath(dataset.resolve(), out.resolve()),
        "rooms": {room.name: room.corners for room in home.rooms},
        "pieces": {name: _piece(p, holds.get(name), added=name in home.added) for name, p in home.pieces.items()},
        "items": {
            name: {"item": home.items[name].kind, "rests_on": spot.on, "box": _box(home.items[name].box(spot))}
            for name, spot in home.layout.items()
        },
        "ground": home.ground,
        "meshes": [
            {"of": m.of, "file": os.path.relpath(m.file, dataset), "matrix": m.matrix, "box": _box(m.box)}
            for m in home.meshes
        ],
        "solids": solids,
    }
    return yaml.dump(content, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=200, default_flow_style=None)


def _piece(piece: Piece, holds: list[str] | None, *, added: bool) -> dict[str, Any]:
    entry: dict[str, Any] = {"piece": piece.kind, "holds": holds, "surface": piece.surface, "added": added}
    if station := piece.station:
        entry["station"] = {
            "at": _pose(station.pose),
            "posture": station.posture,
            "height": station.height,
            "entries": [_pose(pose) for pose in station.entries],
            "work": station.work_height,
        }
    return {**{key: value for key, value in entry.items() if value}, "box": _box(piece.box)}


def _pose(pose: Pose) -> list[float]:
    return [round(float(number), 4) for number in (pose.x, pose.y, pose.yaw)]


def _box(box: Box) -> list[float]:
    return [*_pose(box.pose), *(round(float(number), 3) for number in (box.z, box.width, box.depth, box.height))]
