"""`coopera sweep`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.runs import JsonOption, print_json, write_own_report
from coopera.errors import CooperaError


def sweep(
    file: Annotated[Path, typer.Argument(help="A YAML file of policies, types, settings, humans and seeds.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier sweep to continue.")],
    address: Annotated[
        str | None,
        typer.Option(metavar="HOST:PORT", help="A Ray cluster's address, or auto.", show_default="this machine"),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="How many runs to make at once here.", show_default="as many as fit")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Make every run that a file lists and that is still missing, and compare the policies."""
    from coopera.cli.progress import watch_sweep
    from coopera.cli.tables import print_comparisons
    from coopera.files.writing import atomic_write
    from coopera.present.tables.comparison import as_markdown
    from coopera.runner.sweep.driver import COMPARISON_FILE, run_sweep

    with watch_sweep(workers) as progress:
        result = run_sweep(file, out, progress, address, workers)
    for folder in (Path(run["folder"]) for run in result["runs"] if run["failure"] is None):
        if not (folder / "report" / "index.html").exists():
            write_own_report(folder)
    if comparisons := result["comparisons"]:
        atomic_write(out / COMPARISON_FILE, as_markdown(*comparisons))
    if as_json:
        print_json(result)
    elif comparisons:
        print_comparisons(comparisons)
    sys.stdout.flush()
    if failed := sum(run["failure"] is not None for run in result["runs"]):
        raise CooperaError(
            f"{failed} of {len(result['runs'])} runs failed, and their policies are left out of the table. "
            "Each run has a .log file beside its folder. The same command tries them again."
        )
