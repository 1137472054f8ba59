"""The `coopera` command."""

from __future__ import annotations

import io
import signal
import sys
from typing import Annotated

import typer

from coopera.cli import (
    dataset,
    doctor,
    evaluation,
    homes,
    humans,
    matching,
    pages,
    policies,
    preferences,
    rating,
    runs,
    suites,
    sweep,
    video,
)
from coopera.errors import CooperaError, InputError
from coopera.records.version import commit, version

app = typer.Typer(
    help="A long-horizon benchmark in which a home robot learns what one person needs.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    runs.run,
    runs.resume,
    runs.score,
    suites.evaluate,
    suites.leaderboard,
    suites.check_result,
    evaluation.compare,
    pages.report,
    rating.rate,
    pages.play,
    matching.match,
    sweep.sweep,
    dataset.dataset,
    policies.duel,
    policies.check_policy,
    policies.serve_policy,
    video.video,
    video.still,
    video.frames,
    doctor.doctor,
):
    app.command()(command)
app.add_typer(homes.app, name="homes")
app.add_typer(humans.app, name="humans")
app.add_typer(preferences.app, name="preferences")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"coopera {version()}" + (f" (commit {commit()})" if commit() else ""))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and commit.")
    ] = False,
) -> None: ...


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may not fit the terminal's encoding.
    try:
        app(prog_name="coopera")
    except (CooperaError, OSError) as error:
        print(f"Error: {error}", *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
