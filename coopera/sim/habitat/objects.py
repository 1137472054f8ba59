"""Adds objects to a loaded scene: invisible boxes for collision tests and the navmesh, and clutter."""

from __future__ import annotations

from typing import Any

import habitat_sim
import magnum as mn

from coopera.sim.habitat.assets import UNIT_BOX, clutter_name


def add_box(sim: Any, width: float, depth: float, height: float) -> Any:
    templates, handle = sim.get_object_template_manager(), f"box {depth, height, width}"
    if not templates.get_library_has_handle(handle):
        template = templates.get_template_by_handle(templates.get_template_handles(f"/{UNIT_BOX}.object_config")[0])
        template.scale, template.is_visibile = mn.Vector3(depth, height, width), False  # the misspelling is Habitat's
        templates.register_template(template, handle)
    box = sim.get_rigid_object_manager().add_object_by_template_handle(handle)
    box.motion_type = habitat_sim.physics.MotionType.KINEMATIC
    return box


def add_clutter(sim: Any, kind: str) -> Any:
    (handle,) = sim.get_object_template_manager().get_template_handles(f"/{clutter_name(kind)}.object_config")
    thing = sim.get_rigid_object_manager().add_object_by_template_handle(handle)
    thing.motion_type, thing.collidable = habitat_sim.physics.MotionType.KINEMATIC, False
    return thing
