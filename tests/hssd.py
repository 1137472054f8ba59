"""Generates a small dataset in HSSD's layout, with trimesh and none of the product's code."""

import json
import math

import trimesh

SCENE = "102344049"
REGIONS = {  # x and z, with y up. The outlines follow the inner faces of walls 0.16 m thick.
    "living room": [(-3, 1), (1.92, 1), (1.92, -3), (-1, -3), (-1, -5), (-3, -5)],
    "kitchen": [(2.08, 1), (5.5, 1), (5.5, -3), (2.08, -3)],
    "closet": [(2.08, -3.16), (3.5, -3.16), (3.5, -4.6), (2.08, -4.6)],
    "porch/terrace/deck": [(-3, 1.2), (2, 1.2), (2, 4), (-3, 4)],
}
WALLS = [(2, 1, 2, -0.6), (2, -1.4, 2, -3), (2, -3.08, 5.5, -3.08)]  # with a door 0.8 m wide in the first
OBJECTS = [  # id, synset, width, height and depth, position, degrees about y, extra keys
    ("a1", "sofa.n.01", (2.2, 0.85, 0.9), (0.4, 0, -2.55), 0, {}),
    ("b2", "table.n.02", (0.5, 0.55, 0.5), (-2.7, 0, -4.7), 0, {}),
    ("c3", "table.n.02", (0.7, 0.74, 0.8), (4.0, 0, 0.55), 180, {"non_uniform_scale": [2, 1, 1]}),
    ("d4", "straight_chair.n.01", (0.45, 0.9, 0.45), (4.0, 0, -0.1), 0, {}),
    ("e5_part_1", "cabinet.n.01", (2.0, 0.9, 0.6), (4.0, 0, -2.7), 0, {}),
    ("f6", "chest_of_drawers.n.01", (1.5, 0.8, 0.5), (-2.75, 0.4, -1.0), -90, {"translation_origin": "COM"}),
    ("g7", "mug.n.04", (0.1, 0.1, 0.1), (4.2, 0.74, 0.5), 0, {}),
    ("h8", "sculpture.n.01", (0.3, 1.2, 0.3), (1.5, 0, 0.6), 0, {}),
    ("i9", "refrigerator.n.01", (0.7, 1.8, 0.7), (2.45, 0, -1.0), 90, {}),
    ("j0", "picture.n.01", (0.8, 0.5, 0.03), (0.4, 1.4, -2.98), 0, {}),
]


def write_json(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))


def write_hssd(root):
    instances, rows = [], ["id,name,wnsynsetkey,super_category,support"]
    for name, synset, size, position, degrees, extra in OBJECTS:
        folder = root / "objects" / (f"decomposed/{name[:2]}" if "_part_" in name else name[0])
        write_json(
            folder / f"{name}.object_config.json", {"render_asset": f"{name}.glb", "up": [0, 1, 0], "front": [0, 0, -1]}
        )
        scene = trimesh.Scene()
        scene.add_geometry(
            trimesh.creation.box(size), transform=trimesh.transformations.translation_matrix((0, size[1] / 2, 0))
        )
        scene.export(folder / f"{name}.glb")
        half = math.radians(degrees) / 2
        rotation = [math.cos(half), 0, math.sin(half), 0]
        instances.append(
            {"template_name": name, "translation": position, "rotation": rotation, "motion_type": "STATIC", **extra}
        )
        rows.append(f'{name[:2]},"Model {name[1]}, in oak",{synset},,')
    write_json(
        root / "stages" / f"{SCENE}.stage_config.json",
        {"render_asset": f"{SCENE}.glb", "up": [0, 1, 0], "front": [0, 0, -1]},
    )
    boxes = [trimesh.creation.box(bounds=[(-3.2, -0.1, -5.2), (5.7, 0, 4)])]
    for x1, z1, x2, z2 in WALLS:
        low, high = (min(x1, x2), 0, min(z1, z2)), (max(x1, x2), 2.6, max(z1, z2))
        pad = (0.08, 0, 0) if x1 == x2 else (0, 0, 0.08)
        boxes.append(
            trimesh.creation.box(
                bounds=[[a - b for a, b in zip(low, pad, strict=True)], [a + b for a, b in zip(high, pad, strict=True)]]
            )
        )
    trimesh.util.concatenate(boxes).export(root / "stages" / f"{SCENE}.glb")
    scene = {"stage_instance": {"template_name": f"stages/{SCENE}"}, "translation_origin": "asset_local"}
    semantics = {"semantic_scene_instance": f"{SCENE}.semantic_config.json"}
    write_json(root / "scenes" / f"{SCENE}.scene_instance.json", {**scene, **semantics, "object_instances": instances})
    regions = [
        {
            "name": f"{label}.001",
            "label": label,
            "poly_loop": [[x, 0, z] for x, z in loop],
            "floor_height": 0,
            "extrusion_height": 2.6,
        }
        for label, loop in REGIONS.items()
    ]
    write_json(root / "semantics" / "scenes" / f"{SCENE}.semantic_config.json", {"region_annotations": regions})
    (root / "semantics" / "objects.csv").write_text("\n".join(rows) + "\n")
    paths = {
        "stages": ["stages"],
        "objects": ["objects/*", "objects/decomposed/*"],
        "scene_instances": ["scenes"],
        "semantic_scene_descriptor_instances": ["semantics/scenes"],
    }
    write_json(
        root / "hssd-hab.scene_dataset_config.json", {key: {"paths": {".json": value}} for key, value in paths.items()}
    )
    return root
