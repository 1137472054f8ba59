"""Runs the benchmarks that docs/development.md lists. Run it through scripts/benchmark."""

from __future__ import annotations

import json
import os
import sys
import tempfile
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any
from unittest import mock

import typer

from coopera.home.loading import home_ids, load_home
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.runner.run import start_run
from coopera.sim.engine import Appearance
from coopera.sim.engines import open_engine
from coopera.sim.execution.simulated import SimulatedExecutor
from scripts.benchmarks.commands import commands, leaderboard
from scripts.benchmarks.env_speed import env_speed
from scripts.benchmarks.evaluations import evaluation, evaluation_without_frames
from scripts.benchmarks.growth import growth
from scripts.benchmarks.hours import hour_against_release, hour_on_both_engines
from scripts.benchmarks.long_run import long_run
from scripts.benchmarks.pick_place import trials
from scripts.benchmarks.report import report
from scripts.benchmarks.sharing import sharing
from scripts.benchmarks.sides import Size
from scripts.benchmarks.video import video

_DEFAULT_PARTS = ("ceiling", "no-frames", "hour", "env")


def pick_and_place(engine_name: str, tasks: int) -> dict[str, Any]:
    """Play seeded tasks, shared evenly among the homes of edition 0, and count failures and collisions."""
    results = []
    with open_engine(engine_name) as engine:
        executor = SimulatedExecutor(engine)
        names = home_ids(edition=0)
        for index, name in enumerate(names):
            executor.load(load_home(name, edition=0), Appearance())
            hours = (trials(executor, seed) for seed in range(tasks))
            share = len(range(index, tasks, len(names)))
            results += islice(chain.from_iterable(hours), share)
    failures = [f"{trial.task}. {trial.failure}" for trial in results if trial.failure]
    penetrations = [f"{trial.task}: {', '.join(trial.penetrations)}" for trial in results if trial.penetrations]
    return {
        "tasks": len(results),
        "success": 1 - len(failures) / len(results),
        "tasks_with_penetration": len(penetrations),
        "details": failures + penetrations,
    }


def _speed(run: Path | None, engine_name: str, hours: int) -> dict[str, Any]:
    from scripts.benchmarks.speed import speed

    with tempfile.TemporaryDirectory() as scratch, mock.patch.dict(os.environ, COOPERA_CACHE=scratch):
        if run is None:
            run = start_run(Path(scratch, "run"), make_settings(edition=0, engine=engine_name, days=1)).path
        return speed(RunFolder(run), hours)


def _print(figures: dict[str, Any]) -> None:
    for key, value in figures.items():
        if isinstance(value, float):
            value = f"{value:.3g}"
        elif isinstance(value, list):
            value = "".join(f"\n    {line}" for line in value)
        print(f"  {key.replace('_', ' ')}: {value}", flush=True)


def main(
    only: Annotated[
        list[str] | None,
        typer.Option(
            help="A part that docs/development.md lists. Repeat for more.", show_default=" ".join(_DEFAULT_PARTS)
        ),
    ] = None,
    people: Annotated[int, typer.Option(min=1, max=5, help="How many of the dev people an evaluation has.")] = 5,
    days: Annotated[int, typer.Option(min=1, max=10, help="How many days each of them has.")] = 10,
    tasks: Annotated[
        int, typer.Option(min=1, help="For pick-and-place: how many tasks, in all the homes together.")
    ] = 500,
    run: Annotated[
        Path | None,
        typer.Option(help="For speed: a run of the method on edition 0 to start from, instead of a new one."),
    ] = None,
    hours: Annotated[int, typer.Option(min=1, help="For speed: how many whole hours to time.")] = 3,
    long_days: Annotated[int, typer.Option(min=20, help="For long-run: how many days.")] = 50,
    long_hours: Annotated[str, typer.Option(help="For long-run: the hours of each day.")] = "9-21",
    engine: Annotated[str, typer.Option(help="The engine to measure: mujoco or habitat.")] = "mujoco",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Measure speed and memory."""
    size = Size(people, days)
    parts = {
        "ceiling": lambda: evaluation("ceiling", size),
        "linear": lambda: evaluation("linear", size),
        "method": lambda: evaluation("coopera", size, same_scores=False),  # The release has another method.
        "no-frames": lambda: evaluation_without_frames(size),
        "sharing": sharing,
        "leaderboard": leaderboard,
        "commands": lambda: commands(size),
        "speed": lambda: _speed(run, engine, hours),
        "pick-and-place": lambda: pick_and_place(engine, tasks),
        "hour": lambda: hour_against_release(engine, size),
        "video": lambda: video(engine),
        "env": lambda: env_speed(size),
        "engines": lambda: hour_on_both_engines(size),
        "growth": lambda: growth(size),
        "report": report,
        "long-run": lambda: long_run(engine, long_days, long_hours),
    }
    if unknown := set(only or ()) - parts.keys():
        raise typer.BadParameter(f"{', '.join(unknown)} is not one of {', '.join(parts)}.")
    results: dict[str, Any] = {"engine": engine, "cores": os.cpu_count()}
    for name in only or _DEFAULT_PARTS:
        print(f"Measuring {name}", file=sys.stderr)
        results[name] = parts[name]()
        if not as_json:
            _print(results[name])
    if as_json:
        print(json.dumps(results, indent=2))


if __name__ == "__main__":
    typer.run(main)
