"""The flags that choose Fetch's sensors."""

from __future__ import annotations

from typing import Annotated, Any

import typer

from coopera.errors import unknown

_NAMES = ("depth", "segmentation", "pose")
SensorOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME", help="Add a sensor: depth, pose or segmentation, which makes a run privileged. Can be repeated."
    ),
]
ResolutionOption = Annotated[
    str | None, typer.Option(metavar="WxH", help="The size of the frames, in pixels.", show_default="1024x768")
]


def sensor_settings(names: list[str] | None, resolution: str | None) -> dict[str, Any]:
    """Turn the values of --sensor and --resolution into the fields of `Sensors`."""
    chosen = [name.strip().lower() for several in names or () for name in several.split(",")]
    for name in chosen:
        if name not in _NAMES:
            raise unknown("sensor", name, _NAMES)
    settings: dict[str, Any] = dict.fromkeys(chosen, True)
    if resolution is not None:
        settings["resolution"] = resolution
    return settings
