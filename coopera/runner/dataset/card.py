"""The data set's card. Its header tells `datasets` where each split is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from coopera.editions import EDITIONS
from coopera.runner.dataset.formats import Example, ExportInfo

_FRAMES_COLUMN = "| `frames` | Five 1024 x 768 images of the first task, from the robot's head camera |\n"
_FRAMES_TERMS = """
The frames were drawn by the {engine} engine, in the {look} look, and can show the work of others. Fetch's description
is CC BY-NC-SA, which forbids commercial use. The furnished look has the models of Debian's `sweethome3d-furniture`,
which are CC0 or CC BY 3.0. That package credits each author.
"""


def card(about: ExportInfo, splits: Mapping[str, Sequence[Example]]) -> str:
    present = {name: rows for name, rows in splits.items() if rows}
    files = [{"split": name, "path": f"{name}/**" if about.look else f"{name}/hours.jsonl"} for name in present]
    header = {
        "pretty_name": f"COOPERA edition {about.edition}, type {about.type}",
        "language": ["en"],
        "license": "other" if about.look else "mit",
        "annotations_creators": ["machine-generated"],
        "task_categories": ["robotics"],
        "tags": ["synthetic"],
        "configs": [{"config_name": "default", "data_files": files}],
    }
    sizes = (
        f"| {name} | {len({row.human_id for row in rows})} | {len({row.key[:2] for row in rows})} | {len(rows)} |"
        for name, rows in present.items()
    )
    return (
        Path(__file__)
        .with_name("card.txt")
        .read_text(encoding="utf-8")
        .format(
            header=yaml.safe_dump(header, sort_keys=False),
            title=header["pretty_name"],
            version=about.version,
            model=EDITIONS[about.edition].recorded_by.removeprefix("hf/"),
            sizes="\n".join(sizes),
            frames_column=_FRAMES_COLUMN if about.look else "",
            frames_terms=_FRAMES_TERMS.format(engine=about.engine, look=about.look) if about.look else "",
        )
    )
