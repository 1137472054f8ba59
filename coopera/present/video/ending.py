"""Plays the end of an hour without a deadline, in which the person uses what they approved of.

It changes no score, so a run does not store it. It is worked out from the last instant that the run does store.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from coopera.home.catalogue import catalogue_of
from coopera.home.floor import floor_of
from coopera.home.geometry import Pose
from coopera.home.model import PARCELS, Home, Layout, Spot, Station
from coopera.home.predicates import REACH
from coopera.records.formats import HourRecord, Scene
from coopera.sim import posture
from coopera.sim.engine import PLAIN, Engine, Hand, SkillError, Snapshot
from coopera.sim.execution.human_controller import HumanController, facing_free_floor
from coopera.sim.grips import from_palm, turned
from coopera.sim.trajectory import Trajectory
from coopera.sim.variation import Variation
from coopera.sim.world import OUT_OF_SIGHT

_SECONDS_OF_USE = 2.5
_SAME_PLACE = 0.001  # in metres, since a run stores single precision


def with_ending(
    engine: Engine, home: Home, varied: Variation | None, record: HourRecord, stored: Sequence[Snapshot]
) -> tuple[HourRecord, Trajectory]:
    """Return an hour with a scene `use` for each approved delivery. The engine must have its home loaded."""
    if not (approved := _still_to_use(record)):
        return record, Trajectory.of(stored)
    floor, first, last = floor_of(home), record.tasks[0], stored[-1]
    start = facing_free_floor(floor, home.station(first.piece), first.motion) if varied else home.station(first.piece)
    resting = _layout(home, last)
    unused = dict(resting)
    engine.begin_hour(resting, start, varied.style() if varied else PLAIN)
    human = HumanController(engine, floor, resting, start)
    for hand, item in _in_hands(home, last).items():
        human.take(item, hand)
    human.perform(first.motion)

    begun, scenes = engine.status().ticks, list(record.scenes)
    for index, kind in approved.items():
        of_its_kind = [item for item in unused if home.item(item).kind == kind] or unused.keys() & PARCELS
        del unused[item := min(of_its_kind, key=lambda item: unused[item].pose.distance(start.pose))]
        with contextlib.suppress(SkillError):
            human.set_aside("right")
            if item in resting and resting[item].pose.distance(human.station.pose) > REACH:
                _go_for(human, resting[item], start)
            _use(human, item, *_task_for(home, record, kind))
        engine.wait_for_human()
        end = len(stored) + engine.status().ticks - begun
        scenes.append(Scene(kind="use", start=scenes[-1].end - 1, end=end, candidate=index))
    ending = (replace(snapshot, fetch=last.fetch) for snapshot in engine.trajectory(begun - 1)[1:])
    return record.model_copy(update={"scenes": tuple(scenes)}), Trajectory.of([*stored, *ending])


def _still_to_use(record: HourRecord) -> dict[int, str]:
    """Give the class of each approved delivery by its candidate's index, unless the hour already shows them in use."""
    is_timed = record.timeline is not None and record.timeline.due is not None
    if record.tasks[0].target or is_timed or any(scene.kind == "use" for scene in record.scenes):
        return {}
    return {index: offer.item for index, offer in enumerate(record.candidates) if offer.predicate and offer.approved}


def _go_for(human: HumanController, spot: Spot, delivered_at: Station) -> None:
    if spot.pose.distance(delivered_at.pose) <= REACH:
        human.go(delivered_at)
    else:
        human.walk_up_to(spot)


def _use(human: HumanController, item: str, station: Station, motion: str) -> None:
    human.take(item, "right")
    human.set_aside("left")
    human.go(station)
    human.perform(motion, _SECONDS_OF_USE)


def _task_for(home: Home, record: HourRecord, kind: str) -> tuple[Station, str]:
    """Return where and how an item is used. One that no task needs is used where the first task is done."""
    task = next((task for task in record.tasks if task.item == kind), None)
    piece = home.pieces[(task or record.tasks[0]).piece]
    motion = task.motion if task else catalogue_of(home).motion("", kind)
    return home.station(piece.id), motion if motion in piece.affords else "hold"


def _layout(home: Home, snapshot: Snapshot) -> Layout:
    layout = {}
    for item, (x, y, z, yaw, _, _) in zip((*home.items, *PARCELS), snapshot.items.tolist(), strict=True):
        if z > OUT_OF_SIGHT:
            level = (piece for piece in home.pieces.values() if abs(piece.box.top - z) < _SAME_PLACE)
            on = next((piece.id for piece in level if piece.box.distance(x, y) == 0), None)
            layout[item] = Spot(on, Pose(x, y, yaw), z)
    return layout


def _in_hands(home: Home, snapshot: Snapshot) -> dict[Hand, str]:
    """Find the items that are exactly where a hand would hold them."""
    hands = {}
    for item, row in zip((*home.items, *PARCELS), snapshot.items, strict=True):
        angles = row[3:] - (snapshot.human[posture.YAW] + math.pi, 0, 0)
        for hand in posture.SIDES:
            underside = snapshot.human[posture.HANDS[hand]] + from_palm(home.item(item), hand, turned(angles))
            if np.allclose(posture.from_root(snapshot.human, underside), row[:3], rtol=0, atol=_SAME_PLACE):
                hands[hand] = item
    return hands
