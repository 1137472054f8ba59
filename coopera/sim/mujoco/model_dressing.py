"""Applies a `Dressing` to the MuJoCo model that the cameras draw."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from coopera.sim.dressing import CLUTTER, WHITE, Dressing
from coopera.sim.world import OUT_OF_SIGHT


class ModelDressing:
    def __init__(self, model: Any) -> None:
        self._model, self._plain = model, model.geom_rgba.copy()
        panes = [index for index in range(model.nmat) if model.material(index).name.startswith("pane ")]
        self._panes = np.isin(model.geom_matid, panes)

    def apply(self, dressing: Dressing, data: Any) -> None:
        """Set the colours and the clutter."""
        model = self._model
        model.geom_rgba[:] = self._plain
        for name, matrix in dressing.colours.items():
            body = model.body(f"{'clutter' if name in CLUTTER else 'item'} {name}")
            colours = model.geom_rgba[body.geomadr[0] : body.geomadr[0] + body.geomnum[0], :3]
            colours[:] = (colours @ matrix.T).clip(0, 1)
        model.geom_rgba[self._panes, :3] *= dressing.light.sky if dressing.light else WHITE
        for name in CLUTTER:
            index, pose = model.body(f"clutter {name}").mocapid[0], dressing.clutter.get(name)
            data.mocap_pos[index] = (pose.x, pose.y, 0) if pose else (0, 0, OUT_OF_SIGHT)
            data.mocap_quat[index] = (math.cos(pose.yaw / 2), 0, 0, math.sin(pose.yaw / 2)) if pose else (1, 0, 0, 0)
