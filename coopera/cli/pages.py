"""`coopera report` and `play`, and what the commands that serve a page share."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from coopera.cli.output import reserve_stdout
from coopera.cli.runs import EditionOption, JsonOption, ModelOption, QuestionsOption, conclude, option, read_settings
from coopera.errors import CooperaError, InputError
from coopera.robot.registry import DEFAULT_POLICY

if TYPE_CHECKING:
    from fastapi import APIRouter

    from coopera.records.run_folder import RunFolder
    from coopera.records.settings import Settings

HostOption = Annotated[str, typer.Option(help="Where to listen. Beyond loopback, the link holds a token.")]
PortOption = Annotated[int | None, typer.Option(min=0, max=65535, show_default="8765, or the next free")]


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Runs, finished or not.")],
    out: Annotated[
        Path | None,
        option("The report's folder, or FILE.html for one file.", "DIR/report, or report for several", "PATH"),
    ] = None,
    days: Annotated[str | None, option("Only these days, such as 4-5.", "all")] = None,
) -> None:
    """Write a page of scores, curves and hours that opens from disk, with its plots as PDF and PNG."""
    from coopera.cli.evaluation import day_range
    from coopera.present.report.page import write_report
    from coopera.records.run_folder import RunFolder

    usual = folders[0] / "report" if len(folders) == 1 else Path("report")
    print(write_report(list(map(RunFolder, folders)), out or usual, None if days is None else day_range(days)))


def play(
    out: Annotated[Path | None, option("A new folder, or one to go on with.", "runs/play-DATE-TIME", "DIR")] = None,
    policy: Annotated[str | None, option("The robot, as in `coopera run`.", DEFAULT_POLICY)] = None,
    edition: EditionOption = None,
    type: Annotated[int | None, option("1: move items onto furniture. 2: use items at furniture.", "2")] = None,
    days: Annotated[int | None, option("Days in the episode.", "5")] = None,
    hours: Annotated[str | None, option("Hours of each day.", "9-21")] = None,
    human: Annotated[str | None, option("A persona's id or file to play as.", "yourself")] = None,
    home: Annotated[str | None, option("A home's id or file.", "bungalow")] = None,
    seed: Annotated[int | None, option("Seeds the policy.", "0")] = None,
    preset: Annotated[str | None, option("A set of models: cpu, gpu or paper.", "cpu")] = None,
    model: ModelOption = None,
    engine: Annotated[str | None, option("mujoco, habitat, none or auto.", "auto")] = None,
    questions: QuestionsOption = None,
    feedback: Annotated[str | None, option("nightly or hourly.", "nightly")] = None,
    config: Annotated[Path | None, option("A YAML file of settings. Flags override it.", metavar="FILE")] = None,
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
    as_json: JsonOption = False,
) -> None:
    """Be the human yourself, in a browser: plan each hour, and judge what the robot brings."""
    from coopera.records.run_folder import RunFolder

    given = {
        "policy": policy,
        "edition": edition,
        "type": type,
        "days": days,
        "hours": hours,
        "humans": human,
        "homes": home,
        "seed": seed,
        "preset": preset,
        "engine": engine,
        "feedback": feedback,
        "questions": questions,
    }
    reserve_stdout(as_json)
    flags: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    folder = RunFolder(out or Path("runs", datetime.now().strftime("play-%Y%m%d-%H%M%S")))
    if folder.exists():
        settings = _as_before(folder, flags, config, model or [])
    else:
        folder.check_vacant()
        settings = read_settings(config, {**flags, "judge": "player"}, model or [], usual={"humans": "player"})
    if not (folder.exists() and folder.is_finished()):
        _serve_and_run(folder, settings, policy, host, port)
    conclude(folder.path, as_json)


def serve_until_stopped(
    routes: APIRouter,
    script: str,
    title: str,
    host: str,
    port: int | None,
    remark: str,
    listening: Callable[[], None] = lambda: None,
) -> None:
    """Serve a page until Ctrl-C. `listening` is called once the server can no longer be refused."""
    from coopera.cli.progress import announce
    from coopera.present.studies.server import serving

    with serving(routes, script, title, host, port) as address:
        listening()
        try:
            announce(f"Open {address}")
            announce(f"{remark} Ctrl-C stops the server.")
            threading.Event().wait()
        except KeyboardInterrupt:
            return


def _as_before(folder: RunFolder, flags: dict[str, Any], config: Path | None, models: list[str]) -> Settings:
    """Return the settings of a run that goes on. Flags may repeat what it began with, but not change it."""
    from coopera.env.episode import with_engine

    stored = folder.manifest.settings
    if not stored.played:
        raise InputError(f"{folder.path} is a run with a simulated human. Choose another --out.")
    asked = read_settings(config, {**flags, "policy": stored.policy, "judge": "player"}, models, stored.model_dump())
    for key, value in {"questions": 0, **stored.model_dump(exclude={"donor"})}.items():
        if with_engine(asked).model_dump().get(key, 0) != value:
            raise InputError(
                f"{folder.path} was begun with other {key}: {value}. Leave that out, or take another --out."
            )
    return asked


def _serve_and_run(folder: RunFolder, settings: Settings, policy: str | None, host: str, port: int | None) -> None:
    from coopera.cli.progress import announce, how_to_continue, watch
    from coopera.env.assist import NothingLeft
    from coopera.env.episode import load_cast
    from coopera.present.studies.playing import PlayerLeft, WebPlayer
    from coopera.present.studies.server import serving
    from coopera.records.play_state import start_over
    from coopera.runner.run import resume_run, start_run

    with watch() as terminal:
        player = WebPlayer(settings, folder.cast if folder.exists() else load_cast(settings), terminal)
        with serving(player.routes(), "play", "Play", host, port) as address:
            announce(f"Open {address}")
            try:
                if folder.exists():
                    player.recall(folder.hours())
                    resume_run(folder.path, policy, player, servers=settings.servers, player=player)
                else:
                    with contextlib.suppress(NothingLeft):
                        start_run(folder.path, settings, player, player=player)
                if not folder.hours():
                    start_over(folder.path)
                    raise NothingLeft(
                        "Every hour was skipped, so there is nothing to score. The game can be begun anew."
                    )
            except (KeyboardInterrupt, CooperaError, OSError) as stop:
                later = f"Every step is stored. {how_to_continue(folder)}" if folder.exists() else ""
                player.end("Stopped" if isinstance(stop, KeyboardInterrupt) else "The run failed", f"{stop} {later}")
                if not isinstance(stop, PlayerLeft):
                    raise
                announce(f"Stopped. {later}")
                raise SystemExit(0) from None
            player.end("That was the last hour. Thank you.", f"The report is {folder.path / 'report' / 'index.html'}.")
