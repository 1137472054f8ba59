"""`coopera compare`, `duel` and `check-policy`."""

from __future__ import annotations

import contextlib
import re
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from coopera.cli.runs import AverageOption, JsonOption, PolicyAgain, RunArgument, print_json
from coopera.errors import InputError


def compare(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Runs. Those of one policy are pooled.")],
    days: Annotated[str | None, typer.Option(help="Only these days, such as 4-5.", show_default="all")] = None,
    average: AverageOption = "binary",
    format: Annotated[Literal["text", "markdown", "csv", "latex"], typer.Option(help="What to print.")] = "text",
    plot: Annotated[Path | None, typer.Option(help="Also draw the learning curves, as PNG, PDF or SVG.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print each policy's scores, and how far the first is ahead of it on the same human days."""
    from coopera.cli.tables import print_rows
    from coopera.metrics.compare import compare_runs
    from coopera.present.comparison import EXPORTS, caption, table_rows
    from coopera.records.run_folder import RunFolder

    comparison = compare_runs(list(map(RunFolder, folders)), None if days is None else day_range(days), average)
    if plot:
        _plot(comparison, plot)
    if as_json:
        print_json(comparison)
    elif format == "text":
        print_rows(table_rows(comparison), caption(comparison))
    else:
        print(EXPORTS[format](comparison), end="")


def duel(folder: RunArgument, policy: PolicyAgain = None, as_json: JsonOption = False) -> None:
    """Let the human choose, hour by hour, between each day's robot and the one of a night earlier."""
    from coopera.cli.progress import watch
    from coopera.cli.tables import print_rows
    from coopera.present.comparison import with_interval
    from coopera.records.run_folder import RunFolder
    from coopera.runner import duel as duels

    with watch() as progress:
        result = duels.duel(RunFolder(folder), policy, progress.doing)
    if as_json:
        print_json(result)
        return
    header = ["day", "newer", "tie", "older"]
    share = f"Share of hours that go to the newer robot, with a tie as half: {with_interval(result['newer_chosen'])}."
    print_rows([header, *([str(day[key]) for key in header] for day in result["days"])], share)


def check_policy(
    spec: Annotated[str, typer.Argument(help="FILE.py:Class, package.module:Class or an entry point's name.")],
    type: Annotated[int, typer.Option(min=1, max=2, help="The collaboration type.")] = 2,
    as_json: JsonOption = False,
) -> None:
    """Try a policy on a few recorded hours with blank frames, and say what is wrong with it."""
    from coopera.present.story import printable
    from coopera.runner import policy_check

    with contextlib.redirect_stdout(sys.stderr):
        check = policy_check.check_policy(spec, 1 if type == 1 else 2)
    if as_json:
        print_json(asdict(check))
        return
    print(f"{spec} runs: {check.hours} hours and 2 nights of type {type}, at {check.seconds_an_hour:.2f} s an hour.")
    for warning in check.warnings[:10]:
        print(f"Warning: {printable(warning)}")
    if len(check.warnings) > 10:
        print(f"--json lists {len(check.warnings) - 10} more.")


def _plot(comparison: dict[str, Any], file: Path) -> None:
    from coopera.files import atomic_write
    from coopera.present.plots import FORMATS, draw_curves, encoded

    if (ending := file.suffix.lower().lstrip(".")) not in FORMATS or file.is_dir():
        raise InputError(f"--plot takes a file that ends in .png, .pdf or .svg, not {file}.")
    atomic_write(file, encoded(draw_curves(comparison["policies"], "day"), ending))


def day_range(text: str) -> range:
    match = re.fullmatch(r"\s*(\d{1,4})\s*(?:[-\u2013]\s*(\d{1,4})\s*)?", text)
    if match is None or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        raise InputError(f"--days must look like 4-5 or 4, not {text!r}.")
    return range(int(match[1]), int(match[2] or match[1]) + 1)
