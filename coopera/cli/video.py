"""`coopera video`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.runs import RunArgument


def video(
    folder: RunArgument,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new .mp4 or .gif file.", show_default=False)],
    day: Annotated[int | None, typer.Option(help="Show every hour of this day.")] = None,
    hour: Annotated[int | None, typer.Option(help="Show this hour in full, on --day or else the last day.")] = None,
    side_by_side: Annotated[
        bool, typer.Option("--side-by-side", help="Put the first and the last day side by side.")
    ] = False,
    width: Annotated[
        int | None, typer.Option(min=320, max=3840, help="In pixels.", show_default="1280, or 640 for a GIF")
    ] = None,
    engine: Annotated[str | None, typer.Option(help="mujoco or habitat.", show_default="the run's")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Replay a run as a video. Without --day or --hour, cut a short reel of one hour from each day."""
    from coopera.cli.progress import progress_bar
    from coopera.present.video import Selection, write_video
    from coopera.records.run_folder import RunFolder

    with progress_bar() as bar:
        task = bar.add_task("Rendering", total=None)
        run, selection = RunFolder(folder), Selection(day, hour, side_by_side)

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        seconds = write_video(run, out, selection, width=width, engine=engine, overwrite=overwrite, on_frame=advance)
    print(f"Wrote {seconds:.0f} seconds of video to {out}")
