"""Where a shipped home's items lie. Laying them out takes longer than all else in loading a home, so it is recorded.

scripts/recording/record_layouts.py writes the records, each beside its home's file.
"""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path

from coopera.home.furnishing import Furnishing
from coopera.home.geometry import Pose
from coopera.home.model import Home, Item, Spot
from coopera.seeds import digest


def with_recorded_layout(bare: Home, furnishing: Furnishing) -> Home | None:
    """Return a home with its items, or None if there is no record of the home as it is now."""
    if not (file := _file_of(furnishing)).is_file():
        return None
    record, items = json.loads(file.read_bytes()), dict[str, Item]()
    if record["home"] != _fingerprint(bare, furnishing):
        return None
    for kind, _, _ in furnishing.items:
        item = furnishing.new_item(kind, items)
        items[item.id] = item
    layout = {item: Spot(on, Pose(x, y, yaw), z) for item, on, x, y, yaw, z in record["spots"]}
    return replace(bare, items=items, layout=layout)


def record_layout(home: Home, furnishing: Furnishing) -> None:
    rows = [json.dumps([item, s.on, s.pose.x, s.pose.y, s.pose.yaw, s.z]) for item, s in home.layout.items()]
    spots = ",\n".join(rows)
    _file_of(furnishing).write_text(f'{{"home": "{_fingerprint(home, furnishing)}", "spots": [\n{spots}\n]}}\n')


def _file_of(furnishing: Furnishing) -> Path:
    return furnishing.source.path.with_suffix(".layout.json")


def _fingerprint(home: Home, furnishing: Furnishing) -> str:
    """Hash all that decides a layout, which is the home's file and its classes."""
    known, kinds = furnishing.known, dict.fromkeys(piece.kind for piece in home.pieces.values())
    sizes = [known.items[kind].size for kind, _, _ in furnishing.items]
    return digest(furnishing.source.data, [vars(known.furniture[kind]) for kind in kinds], sizes)
