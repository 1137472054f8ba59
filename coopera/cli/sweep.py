"""`coopera sweep`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.runs import JsonOption, print_json, write_own_report
from coopera.errors import CooperaError, InputError


def sweep(
    file: Annotated[Path, typer.Argument(help="A YAML file of policies, types, settings, humans and seeds.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or that of an earlier sweep to go on with.")],
    address: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="A Ray cluster, or auto.", show_default="this machine")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Runs at once on this machine.", show_default="as many as fit")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Make every run that a file lists and that is still missing, and compare the policies."""
    from coopera.cli.progress import watch_sweep
    from coopera.cli.tables import print_rows
    from coopera.files.writing import atomic_write
    from coopera.present.tables.comparison import markdown_table, sweep_caption, sweep_rows
    from coopera.runner.sweep.driver import run_sweep

    if address and workers:
        raise InputError("--workers is for this machine. A cluster takes as many runs as its nodes have room for.")
    with watch_sweep() as progress:
        result = run_sweep(file, out, progress, address, workers)
    for folder in (Path(run["folder"]) for run in result["runs"] if run["failure"] is None):
        if not (folder / "report" / "index.html").exists():
            write_own_report(folder)
    if comparisons := result["comparisons"]:
        atomic_write(out / "comparison.md", markdown_table(sweep_rows(comparisons), sweep_caption(comparisons)))
    if as_json:
        print_json(result)
    elif comparisons:
        print_rows(sweep_rows(comparisons), sweep_caption(comparisons))
    sys.stdout.flush()
    if failed := sum(run["failure"] is not None for run in result["runs"]):
        raise CooperaError(
            f"{failed} of {len(result['runs'])} runs failed, and their policies are left out of the table. "
            "Each run has a .log file beside its folder. The same command tries them again."
        )
