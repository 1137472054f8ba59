"""Turns a home file's rooms and doors into walls with openings."""

from __future__ import annotations

from itertools import combinations

from coopera.errors import unknown
from coopera.files.yaml_file import YamlFile
from coopera.home.geometry import Box, Pose
from coopera.home.model import DOOR_HEIGHT, WALL_HEIGHT, WALL_THICKNESS, Door, Room, Wall
from coopera.home.schema import SIDES, YAW, HomeFile, Side


def wall_length(room: Room, side: Side) -> float:
    return room.east - room.west if side in ("north", "south") else room.north - room.south


def along_wall(room: Room, side: Side, distance: float) -> Pose:
    """Return a point on a wall's middle line, measured from its west or south end, facing into the room."""
    if side == "north":
        return Pose(room.west + distance, room.north, YAW["south"])
    if side == "south":
        return Pose(room.west + distance, room.south, YAW["north"])
    if side == "east":
        return Pose(room.east, room.south + distance, YAW["west"])
    return Pose(room.west, room.south + distance, YAW["east"])


def build_rooms(source: YamlFile, file: HomeFile) -> tuple[Room, ...]:
    rooms = tuple(
        Room(name, *r.at, round(r.at[0] + r.size[0], 6), round(r.at[1] + r.size[1], 6), r.floor, r.paint)
        for name, r in file.rooms.items()
    )
    for a, b in combinations(rooms, 2):
        if min(a.east, b.east) - max(a.west, b.west) > 1e-3 and min(a.north, b.north) - max(a.south, b.south) > 1e-3:
            raise source.error(("rooms", b.name, "at"), f"the {b.name} overlaps the {a.name}.")
    return rooms


def build_doors(source: YamlFile, file: HomeFile, rooms: tuple[Room, ...]) -> tuple[Door, ...]:
    by_name = {room.name: room for room in rooms}
    doors = []
    for index, door in enumerate(file.doors):
        for name in door.between:
            if name not in by_name:
                raise source.error(("doors", index), unknown("room", name, by_name))
        a, b = (by_name[name] for name in door.between)
        west, east = max(a.west, b.west), min(a.east, b.east)
        south, north = max(a.south, b.south), min(a.north, b.north)
        thickness, length = sorted((east - west, north - south))
        if abs(thickness) > 1e-3 or length <= 0:
            raise source.error(("doors", index), f"the {a.name} and the {b.name} share no wall.")
        at = length / 2 if door.at is None else door.at
        if not door.width / 2 <= at <= length - door.width / 2:
            cause = f"a door {door.width:g} m wide at {at:g} m does not fit a shared wall {length:g} m long."
            raise source.error(("doors", index), cause)
        pose = Pose(west + at, south, YAW["north"]) if east - west > north - south else Pose(west, south + at)
        height = WALL_HEIGHT if door.open else DOOR_HEIGHT
        doors.append(Door(door.between, Box(pose, 0.0, door.width, WALL_THICKNESS, height)))
    return tuple(doors)


def build_walls(rooms: tuple[Room, ...], doors: tuple[Door, ...]) -> tuple[Wall, ...]:
    walls = []
    for room in rooms:
        for side in SIDES:
            origin = along_wall(room, side, 0.0)
            openings = []
            for door in doors:
                forward, left = origin.local(door.box.pose.x, door.box.pose.y)
                if room.name in door.rooms and abs(forward) < 1e-3:
                    openings.append((abs(left) - door.box.width / 2, abs(left) + door.box.width / 2, door.box.top))
            stretches, start = [], 0.0
            for low, high, top in sorted(openings):
                stretches += [(start, low, 0.0), (low, high, top)]
                start = high
            for low, high, z in [*stretches, (start, wall_length(room, side), 0.0)]:
                if high - low > 1e-3 and z < WALL_HEIGHT:
                    pose = along_wall(room, side, (low + high) / 2).moved(WALL_THICKNESS / 4)
                    walls.append(Wall(room.name, Box(pose, z, high - low, WALL_THICKNESS / 2, WALL_HEIGHT - z)))
    return tuple(walls)
