"""Gives Habitat's objects semantic ids, for segmentations and for recolouring.

Habitat cannot change a material once it is loaded, so an hour's colours are applied to the rendered image instead.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coopera.home.model import OPENINGS
from coopera.sim.dressing import Dressing, instances
from coopera.sim.engine import Depth, Image
from coopera.sim.habitat.world import HabitatWorld

# Our ids begin here. A humanoid's skin keeps the id in its own file, which by convention is 100.
_FIRST = 1000
_RECOLOURED, _TINTED = 1, 2


class SemanticIds:
    def __init__(self, sim: Any, world: HabitatWorld, clutter: Mapping[str, Any]) -> None:
        """Number the objects in the order of `dressing.instances`, and then give each piece of clutter a number."""
        known = list(instances(world.home))
        self._ids = ids = {name: number for number, name in enumerate([*known, *clutter])}
        self._instances = np.array([*range(len(known)), *[ids["clutter"]] * len(clutter)], np.uint16)
        self._windows = [ids[f"piece {piece.id}"] for piece in world.home.pieces.values() if piece.kind in OPENINGS]
        items = {f"item {item}": thing for item, thing in world.objects.items()}
        for name, thing in {**world.fixed, **items, **clutter}.items():
            thing.semantic_id = _FIRST + ids.get(name, ids["clutter" if name.startswith("object ") else "building"])
        for index, name in enumerate(("robot", "human")):
            body = sim.get_agent_data(index).articulated_agent.sim_obj
            for link in (-1, *body.get_link_ids()):
                for node in (body.get_link_scene_node(link), *body.get_link_visual_nodes(link)):
                    node.semantic_id = _FIRST + ids[name]

    def segmentation(self, ids: NDArray[np.uint32], depth: Depth) -> NDArray[np.uint16]:
        is_stage = (ids == 0) & (depth > 0)
        return self._instances[np.where(is_stage, self._ids["building"], self._numbers(ids))]

    def recoloured(self, image: Image, ids: NDArray[np.uint32], dressing: Dressing) -> Image:
        matrices = np.tile(np.eye(3, dtype=np.float32), (len(self._ids), 1, 1))
        for name, matrix in dressing.colours.items():
            matrices[self._ids.get(f"item {name}") or self._ids[name]] = matrix
        pixels, things = image.reshape(-1, 3), ids.ravel()
        treatment = np.zeros(_FIRST + len(self._ids), np.uint8)  # numpy.isin takes several times as long as a table
        treatment[_FIRST:] = (matrices != np.eye(3)).any(axis=(1, 2)) * _RECOLOURED
        treatment[_FIRST:][self._windows] = _TINTED
        touched = np.flatnonzero(treatment.take(things) > 0)
        at, windows = (touched[treatment[things[touched]] == kind] for kind in (_RECOLOURED, _TINTED))
        pixels[at] = np.einsum("nij,nj->ni", matrices[things[at] - _FIRST], pixels[at]).clip(0, 255)
        if dressing.light:
            # This picks the panes, since sky and grass are greener than grey frames and brown doors.
            at = windows[pixels[windows, 1] > pixels[windows, 0] + 8.0]
            pixels[at] = pixels[at] * dressing.light.sky
        return pixels.reshape(image.shape)

    def _numbers(self, ids: NDArray[np.uint32]) -> NDArray[np.uint32]:
        return np.where(ids >= _FIRST, ids - _FIRST, (ids > 0) * np.uint32(self._ids["human"]))
