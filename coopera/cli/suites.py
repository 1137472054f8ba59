"""`coopera evaluate`, `leaderboard` and `check-result`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.output import announce, print_json, reserve_stdout
from coopera.cli.runs import (
    ArgOption,
    CallTimeoutOption,
    DependsOnOption,
    DryRunOption,
    JsonOption,
    LabelOption,
    ModelOption,
    TokenBudgetOption,
    option,
    read_settings,
)
from coopera.cli.sensors import ResolutionOption, SensorOption, sensor_settings
from coopera.editions import DEFAULT_SUITE
from coopera.errors import InputError
from coopera.robot.arguments import parse_arguments

_SUITE = "A shipped suite, such as live, live-dev, live-mini, standard or dev, or a YAML file of your own."
_POLICY = "A built-in policy, FILE.py:Class, package.module:Class, an entry point's name or a server's URL."
_RESULT = "A result file, or an evaluation's folder."
_MAX_FAULTS = 10


def evaluate(
    policy: Annotated[str, typer.Argument(help=_POLICY)],
    out: Annotated[
        Path | None, option("A new folder, or an earlier evaluation to continue.", "runs/SUITE-POLICY", "DIR")
    ] = None,
    suite: Annotated[
        str | None, option(_SUITE, f"{DEFAULT_SUITE}, unless --out or --against is of another", "NAME|FILE")
    ] = None,
    arg: ArgOption = None,
    label: LabelOption = None,
    depends_on: DependsOnOption = None,
    frames: Annotated[bool, option("Without frames it is quick, but is not ranked.", True)] = True,
    sensor: SensorOption = None,
    resolution: ResolutionOption = None,
    against: Annotated[list[Path] | None, option(f"{_RESULT} The lead over it is given too.", metavar="PATH")] = None,
    fresh: Annotated[
        int | None, typer.Option(min=0, max=10**18, metavar="SEED", help="Run on new people, made from this seed.")
    ] = None,
    seed: Annotated[int | None, option("Seeds the policy.", "0")] = None,
    preset: Annotated[str | None, option("The robot's models: cpu, gpu or paper.", "cpu")] = None,
    model: ModelOption = None,
    config: Annotated[Path | None, option("The policy's settings, such as servers.", metavar="FILE")] = None,
    isolated: Annotated[
        bool | None, option("Run the policy in a child process of its own.", "isolated, unless it is built in")
    ] = None,
    call_timeout: CallTimeoutOption = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, help="How many runs to make at once on this machine.", show_default="one a core"),
    ] = None,
    address: Annotated[
        str | None, option("The address of a Ray cluster, or auto.", "this machine", "HOST:PORT")
    ] = None,
    cpus: Annotated[int, typer.Option(min=1, help="CPUs to reserve for each run.")] = 1,
    gpus: Annotated[
        float | None, typer.Option(min=0, help="GPUs to reserve for each run, or a fraction of one.")
    ] = None,
    gigabytes: Annotated[float | None, typer.Option(min=0.1, help="Memory to reserve for each run.")] = None,
    token_budget: TokenBudgetOption = None,
    dry_run: DryRunOption = False,
    as_json: JsonOption = False,
) -> None:
    """Run a policy on a suite, and give one result that others can compare with. Type it again to continue."""
    from coopera.cli.progress import watch_sweep
    from coopera.cli.tables import print_rows
    from coopera.metrics.results import summarise
    from coopera.present.tables.evaluation import evaluation_tables, headline, paragraph, remarks, write_evaluation
    from coopera.records.results import RESULT_FILE
    from coopera.robot.loading import check_policy_name
    from coopera.runner.suites import evaluate as evaluation
    from coopera.runner.suites.entries import results_to_compare
    from coopera.runner.suites.fresh import count_fresh_people, with_fresh_people
    from coopera.runner.suites.suite import load_suite
    from coopera.runner.sweep.episodes import plain_name
    from coopera.runner.sweep.file import read_suite_file
    from coopera.runner.sweep.reservation import make_resources
    from coopera.runner.sweep.scheduler import Placement

    flags = {
        "policy": policy,
        "args": parse_arguments(arg or []),
        "label": label,
        "depends_on": depends_on or None,
        "seed": seed,
        "preset": preset,
        "isolated": isolated,
        "call_timeout": call_timeout,
        "token_budget": token_budget,
        "sensors": sensor_settings(sensor, resolution) or None,
    }
    check_policy_name(policy)  # A slip of the keyboard should not have to wait until fresh people are made.
    placement = Placement(make_resources(cpus, gpus, gigabytes), address, workers)
    file = read_suite_file(suite or evaluation.implied_suite(out, against or [], fresh))
    if dry_run:
        from coopera.cli.usage import print_estimate
        from coopera.runner.estimate import estimate_run

        loaded = load_suite(file)
        settings = read_settings(config, flags, model or [], loaded.usual_settings(policy, frames=frames))
        estimate = estimate_run(*(job.settings for job in evaluation.plan_jobs(loaded, settings)))
        (print_json if as_json else print_estimate)(estimate)
        return
    out = out or Path("runs", plain_name("-".join([file.name, policy, *(model or ()), *(arg or ())])))
    reserve_stdout(as_json)
    with watch_sweep(workers) as progress:
        if fresh is not None:
            count = count_fresh_people(file)
            with evaluation.evaluation_folder(out):
                file = with_fresh_people(file, count, fresh, out, progress.notice)
        loaded = load_suite(file)
        settings = read_settings(config, flags, model or [], loaded.usual_settings(policy, frames=frames))
        jobs = evaluation.plan_jobs(loaded, settings)
        others = results_to_compare(loaded, against or [], settings, progress.notice)
        with evaluation.evaluation_folder(out):
            result = evaluation.evaluate(loaded, jobs, out, progress, placement)
            report = write_evaluation(out, result, others, evaluation.run_folders(loaded, out))
    summary = summarise(result, others)
    announce(f"Result: {out / RESULT_FILE}")
    announce(f"Report: {report}")
    announce(f"For a paper: {out / 'paragraph.txt'}")
    if as_json:
        print_json(summary | {"paragraph": paragraph(result), "result": str(out / RESULT_FILE), "report": str(report)})
        return
    for table in evaluation_tables(summary, others):
        print()
        print_rows(table["rows"])
    print("", *remarks(result), "", headline(summary), sep="\n")


def leaderboard(
    results: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help=f"{_RESULT} It is shown with the shipped ones.")
    ] = None,
    suite: Annotated[str | None, option(_SUITE, f"the first result's, or {DEFAULT_SUITE}", "NAME|FILE")] = None,
    out: Annotated[Path | None, option("The page's folder.", "runs/leaderboard, or none with --json", "DIR")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print a suite's results, and write a static page that explains them, with leads, ties and curves."""
    from coopera.cli.tables import print_rows
    from coopera.present.tables.leaderboard import open_leaderboard
    from coopera.present.tables.leaderboard_page import write_leaderboard
    from coopera.runner.suites.entries import suite_of

    suite = suite or (suite_of(results[0]) if results else DEFAULT_SUITE)
    board = open_leaderboard(suite, results or [], announce)
    if as_json:
        print_json(board.rows())
    else:
        for table in board.tables():
            print(f"{table['title']}. {table['remark']}".rstrip(), end="\n\n")
            print_rows(table["rows"])
            print()
        print(board.about())
    sys.stdout.flush()
    if out or not as_json:
        announce(f"Page: {write_leaderboard(board, out or Path('runs', 'leaderboard'))}")


def check_result(
    result: Annotated[Path, typer.Argument(metavar="PATH", help=_RESULT)],
    suite: Annotated[str | None, option(_SUITE, "the one that it names", "NAME|FILE")] = None,
) -> None:
    """Check that a result is whole, of the suite, and consistent with its counts and the recorded days."""
    from coopera.metrics.results import summarise
    from coopera.present.tables.evaluation import headline
    from coopera.present.text import printable
    from coopera.records.results import read_result
    from coopera.runner.suites.entries import check_entry, suite_of
    from coopera.runner.suites.suite import as_it_was_for, load_suite
    from coopera.runner.sweep.file import read_suite_file

    entry = read_result(result)
    if faults := check_entry(entry, as_it_was_for(entry, load_suite(read_suite_file(suite or suite_of(result))))):
        lines = [f"{result} cannot be an entry.", *map(printable, faults[:_MAX_FAULTS])]
        if len(faults) > _MAX_FAULTS:
            lines.append(f"And {len(faults) - _MAX_FAULTS} more.")
        raise InputError("\n".join(lines))
    print(f"{result} can be an entry. {headline(summarise(entry, {}))}")
