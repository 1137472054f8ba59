"""The commands `coopera video`, `coopera still` and `coopera frames`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer

from coopera.cli.runs import RunArgument
from coopera.cli.sensors import ResolutionOption, SensorOption, sensor_settings
from coopera.errors import InputError
from coopera.files.reading import explain

SideBySide = Annotated[bool, typer.Option("--side-by-side", help="Show the first and last days side by side.")]
SameActivity = Annotated[
    bool, typer.Option("--same-activity", help="Like --side-by-side, but pair hours with the same activity.")
]
EngineOption = Annotated[
    str | None,
    typer.Option(
        help="The engine to draw with: mujoco or habitat.", show_default="the run's, or mujoco for presentation quality"
    ),
]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")]


def video(
    folder: RunArgument,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .mp4 or .gif file to write.", show_default=False)],
    day: Annotated[int | None, typer.Option(help="Show every hour of this day.")] = None,
    hour: Annotated[int | None, typer.Option(help="Show this hour of --day, or of the last day.")] = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            help="The length. What matters most is kept, and the rest is cut or sped up.",
            show_default="25, or 12 for each of several hours",
        ),
    ] = None,
    side_by_side: SideBySide = False,
    same_activity: SameActivity = False,
    quality: Annotated[
        Literal["draft", "presentation"],
        typer.Option(help="presentation adds real light, shadows and smooth edges, and is slower."),
    ] = "draft",
    width: Annotated[
        int | None, typer.Option(min=320, max=3840, help="The width in pixels.", show_default="1280, or 640 for a GIF")
    ] = None,
    engine: EngineOption = None,
    overwrite: Overwrite = False,
) -> None:
    """Replay a run as a video. Without --day or --hour, it shows five hours spread over the run."""
    from coopera.cli.bars import progress_bar
    from coopera.cli.output import announce
    from coopera.present.video.reel import write_video
    from coopera.present.video.selection import Selection
    from coopera.records.run_folder import RunFolder

    with progress_bar() as bar:
        task = bar.add_task("Rendering", total=None)
        run, selection = RunFolder(folder), Selection(day, hour, side_by_side, same_activity)

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)
            if bar.disable and (done == 1 or 20 * done // total > 20 * (done - 1) // total):
                announce(f"Rendering: frame {done} of {total}")

        length = write_video(
            run,
            out,
            selection,
            seconds=seconds,
            width=width,
            engine=engine,
            quality=quality,
            overwrite=overwrite,
            on_frame=advance,
        )
    print(f"Wrote {length:g} {'second' if length == 1 else 'seconds'} of video to {out}")


def still(
    folder: RunArgument,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .png or .pdf file to write.", show_default=False)],
    day: Annotated[int | None, typer.Option(help="The day to show.", show_default="the last day")] = None,
    hour: Annotated[int | None, typer.Option(help="The hour to show.", show_default="the day's last hour")] = None,
    filmstrip: Annotated[int, typer.Option(min=1, max=12, metavar="N", help="Show N moments in a row.")] = 1,
    side_by_side: SideBySide = False,
    same_activity: SameActivity = False,
    camera: Annotated[
        Literal["above", "fetch"],
        typer.Option(help="Look on at the actors, or through Fetch's camera as the policy did."),
    ] = "above",
    width: Annotated[
        int, typer.Option(min=32, max=16384, help="The width in pixels. A PDF is always 7 inches wide.")
    ] = 2100,
    height: Annotated[
        int | None, typer.Option(min=32, max=16384, help="The height in pixels.", show_default="4:3 pictures")
    ] = None,
    captions: Annotated[bool, typer.Option(help="Write a caption under each picture.")] = True,
    engine: EngineOption = None,
    overwrite: Overwrite = False,
) -> None:
    """Draw one hour of a run as a picture or a filmstrip, in presentation quality."""
    from coopera.present.video.figure import FigureLayout, write_figure
    from coopera.present.video.selection import Selection
    from coopera.records.run_folder import RunFolder

    selection = Selection(day, hour, side_by_side, same_activity)
    layout = FigureLayout(filmstrip, width, height, captions, through_fetch=camera == "fetch")
    size = write_figure(RunFolder(folder), out, selection, layout, engine=engine, overwrite=overwrite)
    print(f"Wrote {size[0]} by {size[1]} pixels to {out}")


def frames(
    folder: RunArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the frames.", show_default=False)],
    sensor: SensorOption = None,
    resolution: ResolutionOption = None,
    day: Annotated[int | None, typer.Option(help="Render only this day.", show_default="every day")] = None,
    hour: Annotated[
        int | None, typer.Option(help="Render only this hour of --day, or of the last day.", show_default="every hour")
    ] = None,
    engine: EngineOption = None,
) -> None:
    """Render a run's frames again, with other sensors or at another resolution."""
    from pydantic import ValidationError

    from coopera.cli.bars import in_tenths
    from coopera.present.video.rerender import write_frames
    from coopera.present.video.selection import Selection
    from coopera.records.run_folder import RunFolder
    from coopera.sim.sensors import Sensors

    try:
        sensors = Sensors(**sensor_settings(sensor, resolution))
    except ValidationError as error:
        raise InputError(explain(error)[1]) from None
    records = (run := RunFolder(folder)).hours()
    if day is not None or hour is not None or not records:
        records = [record for (record,) in Selection(day, hour).choose(records)]
    write_frames(run, in_tenths(records, "Hours rendered"), out, sensors, engine)
    hours = "1 hour" if len(records) == 1 else f"{len(records)} hours"
    print(f"Wrote the frames of {hours} to {out}")
