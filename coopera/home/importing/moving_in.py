"""Finds places in a scene for what the benchmark needs: Fetch's dock, the supply shelf, and items."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from coopera.home.catalogue import catalogue
from coopera.home.floor import FETCH_RADIUS, Floor
from coopera.home.furnishing import MAX_ITEMS, fresh_id
from coopera.home.geometry import Box, Pose, edges
from coopera.home.importing.solids import rounded
from coopera.home.loading import load_home
from coopera.home.model import DOCK, PARCELS, SUPPLY_SHELF, Home, Item, Piece
from coopera.home.scene_home import WALL, SceneHome
from coopera.home.schema import MAX_LIST
from coopera.home.spots import human_stance, reachable_spot

_STOCKED_LIKE = "bungalow"
_ON_A_TABLE = 5  # leaves room for what Fetch brings


def dock_places(home: SceneHome) -> list[tuple[Box, Box]]:
    """List places for the dock and the supply shelf. Those against a wall and far from furniture come first."""
    floor, classes, places = Floor(home), catalogue(0).furniture, []
    space = floor.space(FETCH_RADIUS + 0.05, (), None)

    def clearance(*poses: Pose) -> list[float]:
        return floor.clearance(*np.transpose([(pose.x, pose.y) for pose in poses])).tolist()

    for edge in (edge for room in home.rooms for edge in edges(room.corners)):
        for along, gap in product(np.arange(0.45 - edge.width / 2, edge.width / 2 - 1.1, 0.25).tolist(), (0.1, 0.25)):
            dock = Box(rounded(edge.pose.moved(gap + 0.4, along)), 0, *classes[DOCK].size)
            shelf = Box(rounded(edge.pose.moved(gap + 0.2, along + 0.85)), 0, *classes[SUPPLY_SHELF].size)
            if not all(map(space.allows, (dock.pose, dock.pose.moved(0.6), shelf.pose.moved(0.85)))):
                continue
            near = home.solids_near(shelf.pose, 2.5)
            if any(shelf.overlaps(solid.box, 0.01) for solid in near):
                continue
            backing = clearance(*(edge.pose.moved(0, along + step) for step in (-0.9, -0.3, 0.3, 0.9, 1.6)))
            furniture = (solid.box for solid in near if solid.id != WALL and solid.box.z < 0.4)
            roominess = min((b.distance(p.x, p.y) for b in furniture for p in (dock.pose, shelf.pose)), default=2)
            places.append((sum(room < 0.2 for room in backing) + min(roominess, 1.5) - gap, dock, shelf))
    return [(dock, shelf) for _, dock, shelf in sorted(places, key=lambda place: -place[0])]


def usual_items(home: Home) -> Iterator[tuple[str, str | None]]:
    """Yield each of the bungalow's item classes that a home lacks, with the piece to hold it, or None if all are full.

    Items that can be used at this home's furniture come first. Every surface keeps one free place.
    """
    known, model = catalogue(home.edition), load_home(_STOCKED_LIKE, home.edition)
    usual = {model.items[item].kind: model.pieces[spot.on or ""] for item, spot in model.layout.items()}
    afforded = {motion for piece in home.pieces.values() for motion in piece.affords}
    home = replace(home, items=dict(home.items), layout=dict(home.layout))
    floor, surfaces = Floor(home), [piece for piece in home.pieces.values() if piece.surface]
    fetch, human, held = floor.for_fetch(), floor.for_human(), dict.fromkeys(surfaces, 0)
    kinds = [kind for kind in usual if kind not in home.item_classes]
    kinds.sort(key=lambda kind: (known.items[kind].use not in afforded, kind not in known.core))

    def takes(piece: Piece, item: Item) -> bool:
        if held[piece] == (_ON_A_TABLE if piece.station else MAX_LIST) or len(home.items) == MAX_ITEMS:
            return False
        spot = reachable_spot(fetch, home.layout, item, piece)
        if spot is None or human_stance(human, spot) is None:
            return False
        home.items[item.id] = item
        if reachable_spot(fetch, home.layout | {item.id: spot}, PARCELS["parcel 1"], piece) is None:
            del home.items[item.id]
            return False
        home.layout[item.id], held[piece] = spot, held[piece] + 1
        return True

    for kind in kinds:
        item, like = Item(fresh_id(kind, home.items), kind, known.items[kind].size), usual[kind]
        ranked = sorted(surfaces, key=lambda p: (like.room.split()[0] not in p.room, p.kind != like.kind, held[p]))
        yield kind, next((piece.id for piece in ranked if takes(piece, item)), None)
