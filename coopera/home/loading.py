"""Reads a shipped home by its id, or a user's home by its path."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from coopera.editions import EDITIONS
from coopera.errors import InputError
from coopera.files.reading import Location
from coopera.files.yaml_file import YamlFile, shipped
from coopera.home.catalogue import catalogue
from coopera.home.check import find_problems
from coopera.home.floor import Floor
from coopera.home.furnishing import Furnishing, fresh_id
from coopera.home.model import DOCK, SUPPLY_SHELF, Home, Item
from coopera.home.scene_file import read_scene_home
from coopera.home.schema import HomeFile
from coopera.home.shell import build_doors, build_rooms, build_walls
from coopera.home.spots import free_spots, reachable_spot


def home_ids(edition: int) -> list[str]:
    return sorted(path.stem for path in EDITIONS[edition].scenes.glob("homes/*.yaml"))


def load_home(name: str, edition: int) -> Home:
    """Read a home, and refuse it if it has problems. A shipped home is read once, and all callers share it."""
    home, problems = (_inspect_once if name in home_ids(edition) else inspect_home)(name, edition)
    if problems:
        more = f" `coopera homes check` lists all {len(problems)} problems." if len(problems) > 1 else ""
        raise InputError(problems[0] + more)
    return home


def inspect_home(name: str, edition: int) -> tuple[Home, list[str]]:
    """Read a home, and list its problems. InputError is raised only if the file cannot be understood."""
    source = YamlFile(shipped("home", name, EDITIONS[edition].scenes / "homes"))
    home, problems = read_home(source, edition)
    problems.sort(key=lambda problem: source.line(problem[0]))
    return home, [str(source.error(*problem)) for problem in problems]


_inspect_once = cache(inspect_home)


def read_home(source: YamlFile, edition: int) -> tuple[Home, list[tuple[Location, str]]]:
    """Return a home, and each problem with its place in the file."""
    bare, furnishing = (read_scene_home if "dataset" in source.data else _read_rooms)(source, edition)
    for kind, purpose in ((DOCK, "where Fetch waits"), (SUPPLY_SHELF, "where parcels appear")):
        if kind not in furnishing.pieces:
            raise source.error(("rooms",), f"one room needs a {kind!r}, {purpose}.")
    home, problems = _with_items(bare, furnishing)
    for subject, cause in find_problems(home):
        problems.append((furnishing.locations.get(subject, ("rooms", subject)), cause))
    return home, problems


def _read_rooms(source: YamlFile, edition: int) -> tuple[Home, Furnishing]:
    file = source.parse(HomeFile)
    rooms = build_rooms(source, file)
    doors = build_doors(source, file, rooms)
    furnishing = Furnishing(source, catalogue(edition))
    for room in rooms:
        furnishing.furnish(room, file.rooms[room.name])
    walls = build_walls(rooms, doors)
    return Home(source.path.stem, file.name, rooms, walls, doors, furnishing.pieces, {}, {}, edition), furnishing


def _with_items(bare: Home, furnishing: Furnishing) -> tuple[Home, list[tuple[Location, str]]]:
    home = replace(bare, items=dict(bare.items), layout=dict(bare.layout))
    space = Floor(home).for_fetch()
    problems = []
    for kind, holder, where in furnishing.items:
        item, piece = Item(fresh_id(kind, home.items), kind, furnishing.known.items[kind].size), home.pieces[holder]
        if not piece.surface:
            cause = "is kept free for parcels" if holder == SUPPLY_SHELF else "has no surface"
            problems.append((where, f"the {kind} would float: the {holder} {cause}."))
            continue
        spot = reachable_spot(space, home.layout, item, piece) or next(free_spots(home, home.layout, item, piece), None)
        if spot is None:
            problems.append((where, f"the {kind} would overlap other things: the {holder} is full."))
        else:
            home.items[item.id], home.layout[item.id] = item, spot
    return home, problems
