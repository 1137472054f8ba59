"""Draws and encodes the hours to which perception is fitted, and those on which it is measured.

Few of the catalogue's items are ever in a first task. So beside their own hours, people act out staged ones, in which
they hold any item of their home.
"""

from __future__ import annotations

import contextlib
import io
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from coopera.env.executors import Executors
from coopera.env.hour import show_first_task
from coopera.env.recorded import RecordedHour, recorded_episode
from coopera.files.writing import atomic_write
from coopera.home.catalogue import catalogue_of
from coopera.home.tasks import Collaboration, Task
from coopera.human.plans import HourPlan
from coopera.human.profile import library_of
from coopera.models.image_encoder import ImageEncoder
from coopera.records.frames import decode_frame, encode_frame
from coopera.records.settings import make_settings
from coopera.robot.perception.views import hands_view, scene_view
from coopera.seeds import derive_seed
from coopera.sim.engine import FRAME_SIZE, Image, SkillError
from coopera.sim.execution.simulated import SimulatedExecutor

_LABELS = ("human", "home", "edition", "type", "day", "hour", "room", "furniture", "held", "activity", "intention")
_WIDTH = 768
_OWN = {1: 2, 2: 14}
"""How many of a person's own hours are drawn for training, by type."""
_STAGED, _STAGED_A_SCENE = 44, 8
SIGHTING = np.dtype([*((label, "U80") for label in _LABELS), ("scene", "f4", _WIDTH), ("hands", "f4", (2, _WIDTH))])
"""An hour's truth and its features. A staged hour has no activity, and a view that was not drawn is all zeros."""
Sightings = NDArray[np.void]


@dataclass(frozen=True)
class Take:
    """An hour, and which of its views to draw."""

    hour: RecordedHour
    scene: bool = True
    hands: tuple[int, ...] = (0, 1)


def sightings(
    folder: Path,
    edition: int,
    people: Sequence[str],
    takes: Callable[[str, int, int], list[Take]],
    encoder: ImageEncoder,
) -> Sightings:
    """Return some people's hours. Each person's are kept in the folder, so a script that was stopped can continue."""
    files = [folder / f"{edition}-{human}.npy" for human in people]
    with contextlib.closing(Executors(make_settings(edition=edition, humans=people[0]))) as executors:
        for turn, (human, file) in enumerate(zip(people, files, strict=True)):
            if not file.exists():
                print(f"Drawing {human} of edition {edition}", file=sys.stderr)
                np.save(stored := io.BytesIO(), _sighted(takes(human, edition, turn), executors, encoder))
                atomic_write(file, stored.getvalue())
    return np.concatenate([np.load(file) for file in files])


def training_takes(human: str, edition: int, turn: int) -> list[Take]:
    """Choose the hours of the person whose turn this is. Each has one view of the hands, since two differ little."""
    own = [*_own_hours(human, edition, 2, _OWN[2]), *_own_hours(human, edition, 1, _OWN[1])]
    staged = staged_hours(human, edition, turn, _STAGED)
    return [
        Take(hour, scene=number < len(own) or number % _STAGED_A_SCENE == 0, hands=((turn + number) % 2,))
        for number, hour in enumerate([*own, *staged])
    ]


def _own_hours(human: str, edition: int, collaboration: Collaboration, most: int) -> list[RecordedHour]:
    """Choose hours of a person that differ in their first tasks. Each is moved to a day with other clothes."""
    hours, rng = recorded_episode(human, collaboration, edition)[1], np.random.default_rng(derive_seed(human, 0))
    shuffled = (hours[index] for index in rng.permutation(len(hours)))
    different = {(hour.planned.plan.activity, hour.planned.plan.tasks[0].item): hour for hour in shuffled}
    chosen = list(different.values())[:most]
    return [hour._replace(planned=replace(hour.planned, day=int(rng.integers(1_000_000)))) for hour in chosen]


def staged_hours(human: str, edition: int, turn: int, count: int) -> Iterator[RecordedHour]:
    """Have a person use or merely hold some items, wherever that can be done. Each turn takes the catalogue's next."""
    hours, rng = recorded_episode(human, 2, edition, 1)[1], np.random.default_rng(derive_seed(human, "staged"))
    home = hours[0].scheduled.home
    items = np.roll(sorted(catalogue_of(home).items), -turn * count)[:count].tolist()
    for item in (item for item in items if item in home.items_by_class):
        motion, hour = catalogue_of(home).items[item].use, hours[rng.integers(len(hours))]
        usable = [piece for piece in home.pieces.values() if piece.station]
        if rng.random() < 1 / 3 or not any(motion in piece.affords for piece in usable):
            motion = "hold"
        piece = str(rng.choice([piece.id for piece in usable if motion in piece.affords]))
        plan = HourPlan(hour=hour.planned.plan.hour, tasks=(Task(text="", item=item, piece=piece, motion=motion),))
        yield hour._replace(planned=replace(hour.planned, day=int(rng.integers(1_000_000)), plan=plan))


def _sighted(takes: Sequence[Take], executors: Executors, encoder: ImageEncoder) -> Sightings:
    """Play each hour's first task, and encode its views. An hour that the person cannot act out is left out."""
    rows = []
    for take in takes:
        executor = executors.ready_for(take.hour.scheduled)
        assert isinstance(executor, SimulatedExecutor)
        with contextlib.suppress(SkillError):
            show_first_task(executor, take.hour.planned)
            rows.append(row := np.zeros((), SIGHTING))
            row[list(_LABELS)] = _truth(take.hour)
            if take.scene:
                row["scene"] = encoder.encode(scene_view(*(_frame(executor, number) for number in range(3))))
            for number in take.hands:
                row["hands"][number] = encoder.encode(hands_view(_frame(executor, 3 + number)))
    return np.array(rows, SIGHTING)


def _frame(executor: SimulatedExecutor, number: int) -> Image:
    """Draw one frame as a policy gets it, which is through JPEG."""
    return decode_frame(encode_frame(executor.dressed().render(executor.watched[number], None, FRAME_SIZE)), FRAME_SIZE)


def _truth(hour: RecordedHour) -> tuple[object, ...]:
    human, home, plan = hour.scheduled.human, hour.scheduled.home, hour.planned.plan
    first, piece = plan.tasks[0], home.pieces[plan.tasks[0].piece]
    known = library_of(human.profile, home.edition).activities.get(plan.activity)
    activity = known.like[0] if known and known.like else plan.activity  # An improvised one is named by its words.
    when = 1 if first.target else 2, hour.planned.day, plan.hour
    return human.id, home.id, home.edition, *when, piece.room, piece.kind, first.item, activity, plan.intention
