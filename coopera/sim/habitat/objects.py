"""What is added to a loaded scene: unseen boxes for contact tests and the navmesh, and clutter that is only seen."""

from __future__ import annotations

from typing import Any

import habitat_sim
import magnum as mn

from coopera.sim.habitat.assets import UNIT_BOX, clutter_name


def add_stand_in(sim: Any, name: str, scale: tuple[float, float, float] = (1, 1, 1)) -> Any:
    templates, handle = sim.get_object_template_manager(), f"stand-in {name} {scale}"
    if not templates.get_library_has_handle(handle):
        template = templates.get_template_by_handle(templates.get_template_handles(f"/{name}.object_config")[0])
        template.scale, template.is_visibile = mn.Vector3(scale), False  # Habitat spells it so
        templates.register_template(template, handle)
    stand_in = sim.get_rigid_object_manager().add_object_by_template_handle(handle)
    stand_in.motion_type = habitat_sim.physics.MotionType.KINEMATIC
    return stand_in


def add_box(sim: Any, width: float, depth: float, height: float) -> Any:
    return add_stand_in(sim, UNIT_BOX, (depth, height, width))


def add_clutter(sim: Any, kind: str) -> Any:
    (handle,) = sim.get_object_template_manager().get_template_handles(f"/{clutter_name(kind)}.object_config")
    thing = sim.get_rigid_object_manager().add_object_by_template_handle(handle)
    thing.motion_type, thing.collidable = habitat_sim.physics.MotionType.KINEMATIC, False
    return thing
