"""Reads a shipped home by its id, or a user's home by its path."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path

from coopera.editions import EDITIONS
from coopera.errors import InputError, unknown
from coopera.files.reading import Location
from coopera.files.yaml_file import YamlFile, shipped
from coopera.home.catalogue import Catalogue, catalogue_with, normalise
from coopera.home.check import find_problems
from coopera.home.custom_items import read_custom_items, unreadable_meshes
from coopera.home.floor import Floor
from coopera.home.furnishing import Furnishing
from coopera.home.layouts import record_layout, with_recorded_layout
from coopera.home.model import DOCK, SUPPLY_SHELF, Home
from coopera.home.scene_file import read_scene_home
from coopera.home.schema import BasedHomeFile, HomeFile, HomeHead
from coopera.home.shell import build_doors, build_rooms, build_walls
from coopera.home.spots import free_spots, reachable_spot


def home_ids(edition: int) -> list[str]:
    return list(_shipped_files(edition))


def load_home(name: str, edition: int) -> Home:
    """Read a home, and refuse it if it has problems. A shipped home is read once, and all callers share it."""
    if name in _shipped_files(edition):
        return _shipped_home(name, edition)
    home, problems = inspect_home(name, edition, meshes=False)
    if problems:
        more = f" `coopera homes check` lists all {len(problems)} problems." if len(problems) > 1 else ""
        raise InputError(problems[0] + more)
    return home


def load_catalogue(name: str, edition: int) -> Catalogue:
    """Read only the classes that a home has, which is quicker than laying it out."""
    return _read_bare(YamlFile(shipped("home", name, _shipped_files(edition))), edition)[1].known


def inspect_home(name: str, edition: int, *, meshes: bool = True) -> tuple[Home, list[str]]:
    """Read a home, and list its problems. InputError is raised only if the file cannot be understood.

    The `meshes` of its custom items are needed only to draw it.
    """
    source = YamlFile(shipped("home", name, _shipped_files(edition)))
    home, problems = read_home(source, edition)
    if meshes:
        problems += unreadable_meshes(home)
    problems.sort(key=lambda problem: source.line(problem[0]))
    return home, [str(source.error(*problem)) for problem in problems]


def read_home(source: YamlFile, edition: int) -> tuple[Home, list[tuple[Location, str]]]:
    """Return a home, and each problem with its place in the file."""
    bare, furnishing = _read_bare(source, edition)
    for kind, purpose in ((DOCK, "where Fetch waits"), (SUPPLY_SHELF, "where parcels appear")):
        if kind not in furnishing.pieces:
            raise source.error(("rooms",), f"one room needs a {kind!r}, {purpose}.")
    placed = {kind for kind, _, _ in furnishing.items}
    for kind in (kind for kind in furnishing.custom if kind not in placed):
        raise source.error(("items", kind), f"the {kind} is on no surface. List it among the things of one.")
    home, problems = _with_items(bare, furnishing)
    for subject, cause in find_problems(home):
        problems.append((furnishing.locations.get(subject, ("rooms", subject)), cause))
    return home, problems


def record_shipped_layout(name: str, edition: int) -> None:
    """Lay out a shipped home afresh, and store the layout beside its file."""
    bare, furnishing = _read_shipped(name, edition)
    record_layout(_with_items(bare, furnishing)[0], furnishing)


@cache
def _shipped_files(edition: int) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in EDITIONS[edition].scenes.glob("homes/*.yaml")))


@cache
def _read_shipped(name: str, edition: int) -> tuple[Home, Furnishing]:
    return _read_rooms(YamlFile(_shipped_files(edition)[name]), edition)


@cache
def _shipped_home(name: str, edition: int) -> Home:
    """The tests make sure that a shipped home has no problems, so none are looked for here."""
    bare, furnishing = _read_shipped(name, edition)
    return with_recorded_layout(bare, furnishing) or _with_items(bare, furnishing)[0]


def _read_bare(source: YamlFile, edition: int) -> tuple[Home, Furnishing]:
    if "dataset" in source.data:
        return read_scene_home(source, edition)
    if "rooms" not in source.data and source.data.keys() & {"based_on", "add"}:
        return _read_based(source, edition)
    if "based_on" in source.data:
        raise source.error(("rooms",), "a home that is `based_on` another keeps its rooms, and cannot have its own.")
    return _read_rooms(source, edition)


def _read_based(source: YamlFile, edition: int) -> tuple[Home, Furnishing]:
    file = source.parse(BasedHomeFile)
    if (name := normalise(file.based_on)) not in _shipped_files(edition):
        raise source.error(("based_on",), unknown("shipped home", file.based_on, _shipped_files(edition)))
    base, furnished = _read_shipped(name, edition)
    furnishing = replace(_furnishing(source, file, edition), pieces=base.pieces, items=list(furnished.items))
    for surface, holds in file.add.items():
        furnishing.add_to(surface, holds, ("add", surface))
    return replace(base, id=source.path.stem, name=file.name), furnishing


def _furnishing(source: YamlFile, file: HomeHead, edition: int) -> Furnishing:
    custom = read_custom_items(source, file.items, edition)
    return Furnishing(source, catalogue_with(tuple(custom.values()), edition), custom=custom)


def _read_rooms(source: YamlFile, edition: int) -> tuple[Home, Furnishing]:
    file = source.parse(HomeFile)
    rooms = build_rooms(source, file)
    doors = build_doors(source, file, rooms)
    furnishing = _furnishing(source, file, edition)
    for room in rooms:
        furnishing.furnish(room, file.rooms[room.name])
    walls = build_walls(rooms, doors)
    return Home(source.path.stem, file.name, rooms, walls, doors, furnishing.pieces, {}, {}, edition), furnishing


def _with_items(bare: Home, furnishing: Furnishing) -> tuple[Home, list[tuple[Location, str]]]:
    home = replace(bare, items=dict(bare.items), layout=dict(bare.layout))
    space = Floor(home).for_fetch()
    problems = []
    for kind, holder, where in furnishing.items:
        item, piece = furnishing.new_item(kind, home.items), home.pieces[holder]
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
