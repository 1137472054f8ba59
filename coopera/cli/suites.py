"""`coopera evaluate`, `leaderboard` and `check-result`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from coopera.cli.output import print_json, reserve_stdout
from coopera.cli.runs import (
    ArgOption,
    CallTimeoutOption,
    DependsOnOption,
    JsonOption,
    LabelOption,
    ModelOption,
    option,
    read_settings,
)
from coopera.cli.sensors import ResolutionOption, SensorOption, sensor_settings
from coopera.errors import InputError
from coopera.robot.arguments import parse_arguments

_SUITE = "standard, dev, paper, ask, drift, household, one of the last three with -dev, or a YAML file of your own."
SuiteOption = Annotated[str, typer.Option(help=_SUITE, metavar="NAME|FILE")]
_POLICY = "A built-in policy, FILE.py:Class, package.module:Class, an entry point's name or a server's URL."
_RESULT = "A result file, or an evaluation's folder."
_MAX_FAULTS = 10


def evaluate(
    policy: Annotated[str, typer.Argument(help=_POLICY)],
    out: Annotated[Path, option("A new folder, or that of an earlier evaluation to go on with.", metavar="DIR")],
    suite: SuiteOption = "standard",
    arg: ArgOption = None,
    label: LabelOption = None,
    depends_on: DependsOnOption = None,
    frames: Annotated[bool, option("Without frames it is quick, and no leaderboard entry.", True)] = True,
    sensor: SensorOption = None,
    resolution: ResolutionOption = None,
    against: Annotated[list[Path] | None, option(f"{_RESULT} Give the lead over it too.", metavar="PATH")] = None,
    fresh: Annotated[
        int | None, typer.Option(min=0, max=10**18, metavar="SEED", help="Verify on newly generated people.")
    ] = None,
    seed: Annotated[int | None, option("Seeds the policy.", "0")] = None,
    preset: Annotated[str | None, option("The robot's models: cpu, gpu or paper.", "cpu")] = None,
    model: ModelOption = None,
    config: Annotated[Path | None, option("The policy's settings, such as servers.", metavar="FILE")] = None,
    isolated: Annotated[bool | None, option("Run the policy in a child process of its own.", "isolated")] = None,
    call_timeout: CallTimeoutOption = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Runs at once on this machine.", show_default="one a core")
    ] = None,
    address: Annotated[str | None, option("A Ray cluster, or auto.", "this machine", "HOST:PORT")] = None,
    cpus: Annotated[int | None, typer.Option(min=1, help="What each run reserves from Ray.", show_default="1")] = None,
    gpus: Annotated[float | None, typer.Option(min=0, help="Likewise, of GPUs. It may be a fraction.")] = None,
    gigabytes: Annotated[float | None, typer.Option(min=0.1, help="Likewise, of memory.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Run a policy on a suite, on every core, and give one comparable result. Typed again, it goes on."""
    from coopera.cli.progress import announce, watch_sweep
    from coopera.cli.tables import print_rows
    from coopera.metrics.results import summarise
    from coopera.present.tables.evaluation import evaluation_tables, headline, paragraph, remarks, write_evaluation
    from coopera.records.results import RESULT_FILE
    from coopera.robot.loading import check_policy_name
    from coopera.robot.source import dependency_files
    from coopera.runner.suites import evaluate as evaluation
    from coopera.runner.suites.entries import gather_results
    from coopera.runner.suites.file import read_suite_file
    from coopera.runner.suites.fresh import count_fresh_people, with_fresh_people
    from coopera.runner.suites.suite import load_suite

    if address and workers:
        raise InputError("--workers is for this machine. A cluster takes as many runs as its nodes have room for.")
    check_policy_name(policy)
    for name in depends_on or ():
        dependency_files(name)
    own = {"args": parse_arguments(arg or []), "label": label, "depends_on": depends_on or None, "seed": seed}
    given = {"policy": policy, **own, "preset": preset, "isolated": isolated, "call_timeout": call_timeout}
    given["sensors"] = sensor_settings(sensor, resolution) or None
    flags = {key: value for key, value in given.items() if value is not None}
    reserve = {key: n for key, n in (("cpus", cpus), ("gpus", gpus), ("gigabytes", gigabytes)) if n is not None}
    file = read_suite_file(suite)
    reserve_stdout(as_json)
    with watch_sweep() as progress:
        if fresh is not None:
            count = count_fresh_people(file)
            with evaluation.evaluation_folder(out):
                file = with_fresh_people(file, count, fresh, out, progress.notice)
        loaded = load_suite(file)
        settings = read_settings(config, flags, model or [], loaded.usual_settings(frames=frames))
        jobs, others = evaluation.plan_jobs(loaded, settings), gather_results(loaded, against or [], progress.notice)
        with evaluation.evaluation_folder(out):
            result = evaluation.evaluate(loaded, jobs, out, progress, reserve=reserve, address=address, workers=workers)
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
    suite: SuiteOption = "standard",
    out: Annotated[Path | None, option("The page's folder.", "runs/leaderboard, or none with --json", "DIR")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print a suite's results, and write a static page with their learning curves."""
    from coopera.cli.progress import announce
    from coopera.cli.tables import print_rows
    from coopera.present.tables.leaderboard import open_leaderboard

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
        announce(f"Page: {board.write_page(out or Path('runs', 'leaderboard'))}")


def check_result(
    result: Annotated[Path, typer.Argument(metavar="PATH", help=_RESULT)],
    suite: Annotated[str | None, option(_SUITE, "the one that it names", "NAME|FILE")] = None,
) -> None:
    """Check that a result is whole, of the suite, and consistent with its counts and the recorded days."""
    from coopera.metrics.results import summarise
    from coopera.present.story import printable
    from coopera.present.tables.evaluation import headline
    from coopera.records.results import read_result
    from coopera.runner.suites.entries import check_entry
    from coopera.runner.suites.file import read_suite_file, suite_names
    from coopera.runner.suites.suite import load_suite

    entry = read_result(result)
    if suite is None and entry.suite.name not in suite_names():  # a result never causes a file to be opened
        raise InputError(printable(f"{result} is of {entry.suite.name}, which is no shipped suite. Give --suite FILE."))
    if faults := check_entry(entry, load_suite(read_suite_file(suite or entry.suite.name))):
        more = [f"And {len(faults) - _MAX_FAULTS} more."] * (len(faults) > _MAX_FAULTS)
        raise InputError("\n".join([f"{result} cannot be an entry.", *map(printable, faults[:_MAX_FAULTS]), *more]))
    print(f"{result} can be an entry. {headline(summarise(entry, {}))}")
