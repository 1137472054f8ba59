"""The `coopera` command."""

from __future__ import annotations

import atexit
import gc
import io
import signal
import sys
from functools import cache
from typing import Annotated

import typer

from coopera.cli import (
    dataset,
    doctor,
    evaluation,
    homes,
    humans,
    matching,
    mcp,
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

_COMMANDS = (
    runs.run,
    runs.resume,
    runs.score,
    mcp.mcp,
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
)
_GROUPS = {"homes": homes.app, "humans": humans.app, "preferences": preferences.app}
_ONLY_RECORDS = {"score", "leaderboard", "check-result", "compare", "report", "evaluate", "sweep"}
"""These hold many small objects and make little garbage. The policies of the last two run in the workers."""
_WITHOUT_USERS_CODE = {*_ONLY_RECORDS, "rate", "match", "homes", "humans"}


def _print_version(wanted: bool) -> None:
    if wanted:
        from coopera.records.version import commit, version

        print(f"coopera {version()}" + (f" (commit {commit()})" if commit() else ""))
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and commit.")
    ] = False,
) -> None:
    """A long-horizon benchmark in which a home robot learns what one person needs."""


@cache
def _app(first_word: str) -> typer.Typer:
    """If the first word names a command, the others are left out, since typer is slow to read their options."""
    app = typer.Typer(callback=_options, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    commands = {command.__name__.replace("_", "-"): command for command in _COMMANDS}
    names = [*commands, *_GROUPS]
    for name in [first_word] if first_word in names else names:
        if name in commands:
            app.command(name)(commands[name])
        else:
            app.add_typer(_GROUPS[name], name=name)
    return app


def main() -> None:
    first_word = sys.argv[1] if sys.argv[1:] else ""
    # With the usual 700, a short command spends a fifth of its time looking for garbage.
    gc.set_threshold(1_000_000 if first_word in _ONLY_RECORDS else 20_000)
    if first_word in _WITHOUT_USERS_CODE:
        # The collections at exit take another tenth. Only users' code may rely on them, to close a file.
        atexit.register(gc.freeze)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may not fit the terminal's encoding.
    try:
        _app(first_word)(prog_name="coopera")
    except (CooperaError, OSError) as error:
        print(f"Error: {error}", *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
