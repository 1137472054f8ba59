"""What the commands `video`, `still` and `frames` share, above all an engine that shows a stored hour as it looked."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from coopera.errors import InputError
from coopera.home.floor import floor_of
from coopera.home.scene_home import SceneHome
from coopera.human.appearance import full_appearance
from coopera.present.video.ending import with_ending
from coopera.present.video.selection import Group, Selection
from coopera.records.formats import HourRecord
from coopera.records.migrations import migrate_frame_rows
from coopera.records.run_folder import RunFolder
from coopera.sim.dressing import Dressing
from coopera.sim.engine import Engine, Quality, Snapshot
from coopera.sim.in_use import props_for
from coopera.sim.trajectory import Trajectory
from coopera.sim.variation import HourKey, Variation, variation


class Replay:
    """Sets an engine up for one stored hour after another."""

    def __init__(self, folder: RunFolder, engine: Engine) -> None:
        self._folder, self._engine = folder, engine
        self._loaded: tuple[str, str] | None = None
        self._shown: HourRecord | None = None

    def show(self, record: HourRecord) -> Engine:
        """Return the engine, set up with the hour's home, human, clothes and light."""
        if record is not self._shown:
            varied = self._load(record)
            uses = [(task.item, task.motion) for task in record.tasks if task.target is None]
            dressing = replace(varied.dressing() if varied else Dressing(), props=props_for(uses[:1]))
            self._engine.dress(replace(dressing, later_props=props_for(uses[1:])))
            self._shown = record
        return self._engine

    def whole(self, record: HourRecord) -> tuple[HourRecord, Trajectory]:
        """Return an hour's record and its trajectory, with the ending that only videos and stills show."""
        home, stored = self._folder.cast.home(record.home_id), self._folder.trajectory(record)
        return with_ending(self._engine, home, self._load(record), record, stored)

    def _load(self, record: HourRecord) -> Variation | None:
        home = self._folder.cast.home(record.home_id)
        if (record.home_id, record.human_id) != self._loaded:
            self._engine.load(home, full_appearance(self._folder.cast.human(record.human_id).profile))
            self._loaded, self._shown = (record.home_id, record.human_id), None
        return variation(floor_of(home), HourKey(record.human_id, record.human_day, record.hour))


def engine_name(folder: RunFolder, chosen: str | None, quality: Quality = "draft") -> str:
    """Return the engine to draw with. Unless one was chosen, it is the run's own for a draft, and otherwise MuJoCo.

    An imported scene stays with the run's engine, since MuJoCo may be unable to read its textures.
    """
    if folder.manifest.settings.engine == "none":
        raise InputError("This run had no engine, so it has no movements to draw. Run it again with --engine mujoco.")
    if quality != "draft" and not any(isinstance(home, SceneHome) for home in folder.cast.homes):
        return chosen or "mujoco"
    return chosen or folder.manifest.settings.engine


def check_out(out: Path, suffixes: Collection[str], *, overwrite: bool) -> None:
    if out.suffix.lower() not in suffixes or out.is_dir():
        raise InputError(f"--out must be a file that ends in {' or '.join(suffixes)}, not {out}.")
    if out.exists() and not overwrite:
        raise InputError(f"{out} already exists. Choose another --out, or add --overwrite.")


def chosen_hours(folder: RunFolder, selection: Selection) -> list[Group]:
    days = folder.human_days() if selection.same_activity else ()
    names = {(day.human_id, day.day, plan.hour): plan.activity for day in days for plan in day.hours}

    def activity(record: HourRecord) -> Hashable:
        """Edition 0 does not name its activities, so the item of the first task stands in for the name."""
        return names.get((record.human_id, record.human_day, record.hour)) or record.tasks[0].item

    return selection.choose(folder.hours(), activity)


def watched_ticks(record: HourRecord, trajectory: Sequence[Snapshot]) -> tuple[int, ...]:
    """Return the rows of the trajectory that the hour's frames show."""
    watch = record.scenes[0]
    return watch.frames or migrate_frame_rows(watch.end, [row.items for row in trajectory], is_type_1=bool(record.hint))
