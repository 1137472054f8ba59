"""Gives Habitat's objects their semantic ids, and by those recolours an image: a material cannot change once loaded."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coopera.sim.dressing import Dressing, instances
from coopera.sim.engine import Depth, Image
from coopera.sim.habitat.world import HabitatWorld


class Wardrobe:
    def __init__(self, sim: Any, world: HabitatWorld, clutter: Mapping[str, Any]) -> None:
        """An id is a place among the home's instances, and each piece of clutter has a further one."""
        known = list(instances(world.home))
        self._ids = ids = {name: number for number, name in enumerate([*known, *clutter])}
        self._instances = np.array([*range(len(known)), *[ids["clutter"]] * len(clutter)], np.uint16)
        self._windows = [ids[f"piece {piece.id}"] for piece in world.home.pieces.values() if piece.kind == "window"]
        items = {f"item {item}": thing for item, thing in world.objects.items()}
        for name, thing in {**world.fixed, **items, **clutter}.items():
            thing.semantic_id = ids.get(name, ids["building"])
        for index, name in enumerate(("robot", "human")):
            body = sim.get_agent_data(index).articulated_agent.sim_obj
            for link in (-1, *body.get_link_ids()):
                for node in (body.get_link_scene_node(link), *body.get_link_visual_nodes(link)):
                    node.semantic_id = ids[name]

    def segmentation(self, ids: NDArray[np.uint32], depth: Depth) -> NDArray[np.uint16]:
        return self._instances[np.where((ids == 0) & (depth > 0), self._ids["building"], ids)]  # the stage has no id

    def recoloured(self, image: Image, ids: NDArray[np.uint32], dressing: Dressing) -> Image:
        matrices = np.tile(np.eye(3, dtype=np.float32), (len(self._ids), 1, 1))
        for name, matrix in dressing.colours.items():
            matrices[self._ids.get(f"item {name}") or self._ids[name]] = matrix
        changed = (matrices != np.eye(3)).any(axis=(1, 2))[ids]
        image[changed] = np.einsum("nij,nj->ni", matrices[ids[changed]], image[changed]).clip(0, 255)
        if dressing.light:
            glazed = np.isin(ids, self._windows)
            pixels = image[glazed]
            is_pane = np.ptp(pixels, axis=1)[:, None] > 20  # the frame is grey
            image[glazed] = np.where(is_pane, pixels * dressing.light.sky, pixels)
        return image
