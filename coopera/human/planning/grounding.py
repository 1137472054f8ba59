"""Fits tasks to the home: it finds a piece of furniture that allows each motion, or a surface that has room."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from coopera.home.catalogue import catalogue
from coopera.home.floor import Floor, Space
from coopera.home.model import Home, Layout, Piece
from coopera.home.tasks import TASKS_AN_HOUR, Task, destination, layout_after

_NEAR_SURFACES = 6


def use_tasks(
    actions: Mapping[str, str], places: Sequence[Piece], motions: Sequence[str], repairs: Counter[str]
) -> list[Task]:
    """Turn each action into a task at the best place, or at another place in the same room.

    If no such place allows the action's motion, the task takes the item's usual motion. The main item may instead take
    one of the `motions` that suit the intention. Holding the item is the last resort.
    """
    main, tasks = places[0], list[Task]()
    nearby = [piece for piece in places if piece.room == main.room]
    for item, action in actions.items():
        motion = catalogue(0).motion(action, item)
        piece = next((piece for piece in nearby if motion in piece.affords), None)
        if piece is None:
            repairs["motion not afforded"] += 1
            piece, usual = main, catalogue(0).motion("", item)
            motion = next(m for m in (usual, *(() if tasks else motions), "hold") if m in main.affords)
        tasks.append(Task(text=f"use the {item} to {action}", item=item, piece=piece.id, motion=motion))
    return tasks


def move_tasks(home: Home, layout: Layout, items: Sequence[str], place: Piece, repairs: Counter[str]) -> list[Task]:
    """Make tasks that gather the best items on one surface near `place`.

    Items stay where they are put, so using the same surface every time would soon leave nothing to move. This takes the
    nearest of the surfaces that leave the most items to move. If no one surface in the room is enough, the items are
    spread over the nearest ones.
    """
    space, bathrooms = Floor(home).for_fetch(), {p.room for p in home.pieces.values() if p.kind == "toilet"}
    here = place.box.pose
    surfaces = [piece for piece in home.pieces.values() if piece.surface]
    surfaces.sort(key=lambda p: (p.room != place.room, p.room in bathrooms, float(p.box.distance(here.x, here.y))))
    moves, met = list[Task](), list[Task]()
    for piece in (piece for piece in surfaces[:_NEAR_SURFACES] if piece.room == place.room):
        more, there = _gather(space, layout, items, [piece])
        if len(more) > len(moves) and len(more) + len(there) >= TASKS_AN_HOUR[1]:
            moves, met = more, there
        if len(moves) == TASKS_AN_HOUR[1]:
            return moves
    for count in range(1, len(surfaces) + 1):
        if len(moves) + len(met) >= TASKS_AN_HOUR[1]:
            break
        moves, met = _gather(space, layout, items, surfaces[:count])
        repairs["surface full"] += 1
    # The robot has to see a move, so if everything is in place already, the first item goes to another surface.
    if met and not moves:
        tasks = (move_task(met[0].item, piece) for piece in surfaces)
        moves = [task for task in tasks if not is_there(home, layout, task) and destination(space, layout, task)][:1]
        met = met[1:]
    repairs["already in place"] += len(moves) < TASKS_AN_HOUR[1]
    return [*moves, *met][: TASKS_AN_HOUR[1]] if moves else []


def _gather(
    space: Space, layout: Layout, items: Sequence[str], surfaces: Sequence[Piece]
) -> tuple[list[Task], list[Task]]:
    """Return the moves for which there is room, and the tasks whose items are in place already."""
    moves, met = list[Task](), list[Task]()
    for item in items:
        tasks = [move_task(item, piece) for piece in surfaces]
        if there := next((task for task in tasks if is_there(space.floor.home, layout, task)), None):
            met.append(there)
        elif move := next((task for task in tasks if destination(space, layout, task)), None):
            moves.append(move)
            layout = layout_after(space, layout, [move])
        if len(moves) == TASKS_AN_HOUR[1]:
            break
    return moves, met


def is_there(home: Home, layout: Layout, task: Task) -> bool:
    resting_on = (layout[item.id].on for item in home.items.values() if item.kind == task.item)
    return any(on is not None and home.pieces[on].kind == task.target for on in resting_on)


def move_task(item: str, piece: Piece) -> Task:
    return Task(text=f"put the {item} on the {piece.kind}", item=item, piece=piece.id, target=piece.kind)
