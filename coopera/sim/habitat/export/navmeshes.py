"""Adds a navmesh for each scene to an exported dataset. This needs Habitat."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Sequence
from pathlib import Path

from coopera.sim.engines import Habitat
from coopera.sim.habitat.export.dataset import CONFIG, write_json
from coopera.sim.process import EngineProcess


def add_navmeshes(folder: Path, scenes: Sequence[str], habitat: Habitat) -> None:
    (folder / "navmeshes").mkdir()
    files = {scene: f"navmeshes/{scene}.navmesh" for scene in scenes}
    with contextlib.closing(EngineProcess("habitat", habitat.python, [habitat.device])) as process:
        for scene, file in files.items():
            process.call("save_navmesh", str(folder.absolute() / CONFIG), scene, str(folder.absolute() / file))
    for scene in scenes:
        _set(folder / "scenes" / f"{scene}.scene_instance.json", "navmesh_instance", scene)
    _set(folder / CONFIG, "navmesh_instances", files)


def _set(path: Path, key: str, value: object) -> None:
    write_json(path, {**json.loads(path.read_text(encoding="utf-8")), key: value})
