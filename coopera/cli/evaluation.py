"""`coopera compare`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from coopera.cli.output import announce, print_json
from coopera.cli.runs import AverageOption, JsonOption
from coopera.errors import InputError

OverOption = Annotated[
    Literal["people", "days"],
    typer.Option(help="The unit of the intervals. An interval over days holds only for the people in the runs."),
]


def compare(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="DIR...", help="Runs, or folders of runs such as a sweep's. The runs of each policy are pooled."
        ),
    ],
    days: Annotated[str | None, typer.Option(help="Use only these days, such as 4-5.", show_default="all")] = None,
    first: Annotated[
        str | None,
        typer.Option(metavar="LABEL", help="The policy whose lead over the others is given.", show_default="the first"),
    ] = None,
    over: OverOption = "people",
    average: AverageOption = "binary",
    format: Annotated[
        Literal["text", "markdown", "csv", "latex"], typer.Option(help="How to print the table.")
    ] = "text",
    plot: Annotated[Path | None, typer.Option(help="Also draw the learning curves, as PNG, PDF or SVG.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print each policy's scores, and how far the first is ahead of it on the same human days."""
    from coopera.cli.tables import print_comparisons
    from coopera.present.tables.comparison import as_csv, as_markdown, warnings_in
    from coopera.present.tables.latex import as_latex

    chosen = None if days is None else day_range(days)
    comparisons = _comparisons(paths, days=chosen, average=average, over=over, first=first)
    if plot:
        _plot(comparisons, plot)
    if as_json:
        print_json(comparisons[0] if len(comparisons) == 1 else {"comparisons": comparisons})
    elif format == "text":
        print_comparisons(comparisons)
        if over == "people" and any(one["humans"] == 1 for one in comparisons):
            print("`--over days` gives an interval that holds for a single person.")
    else:
        print({"markdown": as_markdown, "csv": as_csv, "latex": as_latex}[format](*comparisons), end="")
    if format == "csv" and not as_json:  # a CSV file has no caption in which to say these
        for warning in warnings_in(*comparisons):
            announce(warning)


def _comparisons(paths: list[Path], **options: Any) -> list[dict[str, Any]]:
    """Make one comparison, or one for each type and setting of a folder that has several."""
    from coopera.metrics.compare import compare_by_setting, compare_runs
    from coopera.records.finding import find_runs

    files = [path for path in paths if path.is_file()]
    if len(files) == len(paths):
        raise InputError(f"{paths[0]} is not a run: it is a file. Give the run's folder.")
    if files:
        more = f" and {len(files) - 1} more" if len(files) > 1 else ""
        announce(f"Skipping files, which are not runs: {files[0]}{more}")
    folders = [folder for path in paths if path not in files for folder in find_runs(path)]
    if all(folder.path in paths for folder in folders):
        return [compare_runs(folders, **options)]
    if len({(folder.manifest.settings.type, folder.manifest.settings.setting) for folder in folders}) == 1:
        return [compare_runs(folders, apart=False, **options)]
    return compare_by_setting(folders, **options)


def _plot(comparisons: list[dict[str, Any]], file: Path) -> None:
    from coopera.files.writing import atomic_write
    from coopera.present.report.plots import FORMATS, curves, encoded

    if (ending := file.suffix.lower().lstrip(".")) not in FORMATS or file.is_dir():
        raise InputError(f"--plot takes a file that ends in .png, .pdf or .svg, not {file}.")
    atomic_write(file, encoded(curves(comparisons)(), ending))


def day_range(text: str) -> range:
    match = re.fullmatch(r"\s*(\d{1,4})\s*(?:[-\u2013]\s*(\d{1,4})\s*)?", text)
    if match is None or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        raise InputError(f"--days must look like 4-5 or 4, not {text!r}.")
    return range(int(match[1]), int(match[2] or match[1]) + 1)
