"""Generates a flat in ReplicaCAD's layout, which has no regions and no objects.csv, with none of the product's code."""

import math

import numpy as np
import trimesh
from PIL import Image

from tests.hssd import write_json

CONFIG, SCENE = "flats.scene_dataset_config.json", "flat_0"
TO_HABITAT = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
RED, GREEN, GREY = (255, 0, 0), (0, 255, 0), (200, 200, 200)

# Boxes are given by two corners, with z up. The flat is an L, and its bedroom lies behind a doorway.
FLOOR = [(0, 0, -0.1, 10, 4, 0), (0, 4, -0.1, 3.5, 7, 0)]
WALLS = [(-0.1, -0.1, 10.1, 0), (10, 0, 10.1, 4), (3.5, 4, 10.1, 4.1), (3.5, 4.1, 3.6, 7), (-0.1, 7, 3.6, 7.1)]
WALLS += [(-0.1, 0, 0, 7), (6, 0, 6.1, 0.4), (6, 1.6, 6.1, 4)]
LINTEL_AND_CEILING = [(6, 0.4, 2.1, 6.1, 1.6, 2.6), (0, 0, 2.6, 10, 4, 2.7), (0, 4, 2.6, 3.5, 7, 2.7)]
TABLE = [(-0.7, -0.4, 0.7, 0.7, 0.4, 0.74), (-0.1, -0.1, 0, 0.1, 0.1, 0.7)]
OBJECTS = {  # its boxes, where its origin goes, its turn in degrees, and its config
    "flat_sofa_01": (
        [(-1, -0.4, 0, 1, 0.45, 0.42), (-1, -0.45, 0, 1, -0.25, 0.85)],
        (2.5, 0.55, 0),
        0,
        {"COM": [0, 0.2, 0]},
    ),
    "flat_table_01": (TABLE, (4.6, 3.4, 0), 10, {"up": [0, 0, 1], "front": [0, 1, 0]}),
    "chair": ([(-0.2, -0.2, 0, 0.2, 0.2, 0.45), (-0.2, -0.24, 0, 0.2, -0.2, 0.9)], (4.7, 2.7, 0), 10, {}),
    "BedA": ([(-0.8, -1, 0, 0.8, 1, 0.5), (-0.8, 1, 0, 0.8, 1.06, 1)], (9.1, 2.9, 0), 0, {}),
    "thing_07": ([(-0.2, -0.2, 0, 0.2, 0.2, 1.2)], (0.4, 2.5, 0), 30, {}),
    "flat_cup_01": ([(-0.04, -0.04, 0, 0.04, 0.04, 0.1)], (4.1, 3.1, 0.74), 10, {}),
}
COUNTER = """<robot name="counter">
  <link name="body"><visual><geometry><mesh filename="body.glb" scale="1, 1, 1"/></geometry></visual></link>
  <link name="wing">
    <visual><origin xyz="0 0 0.1"/><geometry><mesh filename="wing.glb"/></geometry></visual>
    <inertial><mass value="1"/><inertia ixx="1" ixy="0" ixz="0" iyy="1" iyz="0" izz="1"/></inertial>
  </link>
  <joint name="hinge" type="revolute">
    <parent link="body"/><child link="wing"/><origin xyz="0 0 0.2" rpy="0 -1.570796 0"/>
    <axis xyz="0 1 0"/><limit lower="0" upper="1" effort="1" velocity="1"/>
  </joint>
</robot>"""


def _write_glb(path, painted, axes=TO_HABITAT):
    scene = trimesh.Scene()
    for boxes, colour in painted:
        mesh = trimesh.util.concatenate([trimesh.creation.box(bounds=np.reshape(box, (2, 3))) for box in boxes])
        mesh.unmerge_vertices()
        material = trimesh.visual.material.PBRMaterial(baseColorTexture=Image.new("RGB", (4, 4), colour))
        mesh.visual = trimesh.visual.TextureVisuals(mesh.vertices[:, :2], material)
        scene.add_geometry(mesh.apply_transform(axes))
    path.parent.mkdir(parents=True, exist_ok=True)
    scene.export(path)


def write_flat(root):
    walls = [(west, south, 0, east, north, 2.6) for west, south, east, north in WALLS]
    _write_glb(root / "stages" / "shell.glb", [(FLOOR, GREEN), (walls + LINTEL_AND_CEILING, GREY)])
    write_json(root / "configs/stages/shell.stage_config.json", {"render_asset": "../../stages/shell.glb"})
    instances = []
    for name, (boxes, place, degrees, config) in OBJECTS.items():
        axes = np.eye(4) if "up" in config else TO_HABITAT
        _write_glb(root / "objects" / f"{name}.glb", [(boxes, RED if "sofa" in name else GREY)], axes)
        config = {"render_asset": f"../../objects/{name}.glb", **config}
        write_json(root / "configs/objects" / f"{name}.object_config.json", config)
        points, half = np.reshape(boxes, (-1, 3)), math.radians(degrees) / 2
        centre = (0, 0, config["COM"][1]) if "COM" in config else (points.min(axis=0) + points.max(axis=0)) / 2
        x, y, z = trimesh.transformations.rotation_matrix(2 * half, (0, 0, 1))[:3, :3] @ centre + place
        rotation = [math.cos(half), 0, math.sin(half), 0]
        instances.append({"template_name": f"objects/{name}", "translation": [x, z, -y], "rotation": rotation})
    _write_glb(root / "urdf/counter/body.glb", [([(0, -0.3, 0, 3, 0.3, 0.9)], GREY)])
    _write_glb(root / "urdf/counter/wing.glb", [([(0.1, 0.1, 0, 1.7, 0.7, 0.9)], GREY)])
    (root / "urdf/counter/kitchen_counter.urdf").write_text(COUNTER)
    scene = {
        "stage_instance": {"template_name": "stages/shell"},
        "object_instances": instances,
        "articulated_object_instances": [
            {"template_name": "kitchen_counter", "translation": [0.02, 0, -6.68], "fixed_base": True}
        ],
    }
    write_json(root / "configs/scenes" / f"{SCENE}.scene_instance.json", scene)
    sections = {"stages": "stages", "objects": "objects", "scene_instances": "scenes"}
    config = {section: {"paths": {".json": [f"configs/{folder}"]}} for section, folder in sections.items()}
    write_json(root / CONFIG, {**config, "articulated_objects": {"paths": {".urdf": ["urdf/*/"]}}})
    return root
