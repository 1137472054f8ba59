"""Renders a stored run's frames again, with other sensors or at another resolution."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from coopera.files.writing import atomic_write, refuse_occupied
from coopera.present.video.commentary import row_at
from coopera.present.video.replay import Replay, engine_name, watched_ticks
from coopera.records.formats import HourRecord
from coopera.records.frames import encode_frame, pack_readings
from coopera.records.run_folder import RunFolder
from coopera.sim.engines import open_engine
from coopera.sim.sensors import Sensors, read_sensors


def write_frames(
    folder: RunFolder, records: Iterable[HourRecord], out: Path, sensors: Sensors, engine: str | None
) -> None:
    """Write the frames and the sensors' readings of some hours, in the same layout as a run's own frames/ folder."""
    name = engine_name(folder, engine)
    refuse_occupied(out)
    with open_engine(name) as opened:
        replay = Replay(folder, opened)
        for record in records:
            trajectory, shown, day = folder.trajectory(record), replay.show(record), out / f"day-{record.day:02}"
            instants = [trajectory[tick] for tick in watched_ticks(record, trajectory)]
            for number, instant in enumerate(instants, start=1):
                frame = shown.render(instant, None, sensors.resolution)
                atomic_write(day / f"{record.hour:02}-{number}.jpg", encode_frame(frame))
            events = record.timeline.events if record.timeline else ()
            for number, look in enumerate((event for event in events if event.kind == "look" and event.done), start=1):
                picture = shown.render(trajectory[row_at(record, look.start)], None, sensors.resolution)
                atomic_write(day / f"{record.hour:02}-look-{number}.jpg", encode_frame(picture))
            if readings := read_sensors(shown, folder.cast.home(record.home_id), instants, sensors):
                atomic_write(day / f"{record.hour:02}.npz", pack_readings(readings))
