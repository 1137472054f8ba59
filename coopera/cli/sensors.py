"""The flags that choose Fetch's sensors."""

from __future__ import annotations

from typing import Annotated, Any

import typer

from coopera.errors import unknown

_NAMES = ("depth", "segmentation", "pose")
SensorOption = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="depth, pose, or the privileged segmentation. Repeat for more.")
]
ResolutionOption = Annotated[str | None, typer.Option(metavar="WxH", help="Of the frames.", show_default="1024x768")]


def sensor_settings(names: list[str] | None, resolution: str | None) -> dict[str, Any]:
    chosen = [name.strip().lower() for several in names or () for name in several.split(",")]
    for name in chosen:
        if name not in _NAMES:
            raise unknown("sensor", name, _NAMES)
    settings: dict[str, Any] = dict.fromkeys(chosen, True)
    if resolution is not None:
        settings["resolution"] = resolution
    return settings
