"""Times the commands that need no model and no engine, side by side with the release."""

from __future__ import annotations

import random
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from coopera.human.profile import human_ids
from scripts.benchmarks import command_inputs as inputs
from scripts.benchmarks.sides import Cost, Sides, Size, compared, same

_LARGE = 10
_ANALYSIS = """
import coopera, sys
runs = coopera.load_runs(sys.argv[1])
habit, recall = ([run for run in runs if run.label == label] for label in ("habit", "recall"))
def helped(hours):
    return sum(sum(coopera.helped(hour)) for hour in hours)
print(sum(len(run.offers()) for run in runs), coopera.measure(helped, habit), coopera.lead(helped, recall, habit))
"""


def leaderboard(rows: int = 100) -> dict[str, Any]:
    """Time a leaderboard as JSON, which has every row's lead over every other, and as a table with its page."""
    with Sides() as sides:
        files = inputs.results(sides.folder, rows)
        before, now = sides.coopera("leaderboard", *files, "--json")
        _same_figures(before.json, now.json)
        return compared("json", before, now) | compared("page", *sides.coopera("leaderboard", *files))


def commands(size: Size, seed: int = 0) -> dict[str, Any]:
    """Time each command on an input of the usual size, and on one that is ten times as large."""
    with Sides() as sides:
        for policy in ("habit", "recall"):
            sides.release.coopera("evaluate", policy, "--suite", sides.suite(size), "--no-frames", "--out", policy)
        small, large = (dict(_with_inputs(sides, times, random.Random(seed))) for times in (1, _LARGE))
        fixed = {name: sides.coopera(*arguments) for name, arguments in _without_inputs().items()}
    lines = [f"{name}: {_against_release(*costs)}" for name, costs in fixed.items()]
    for name in small:
        usual, tenfold = small[name][1], large[name][1]
        growth = tenfold.cpu_seconds / usual.cpu_seconds, tenfold.gigabytes / usual.gigabytes
        lines.append(
            f"{name}: {_against_release(*small[name])}. At {_LARGE} times the size: {_against_release(*large[name])}, "
            "{:.1f} times the time, {:.1f} times the memory".format(*growth)
        )
    return {"commands": lines}


def _without_inputs() -> dict[str, list[object]]:
    return {
        "--help": ["--help"],
        "leaderboard": ["leaderboard", "--suite", "standard"],
        "check-result": ["check-result", inputs.RESULTS / "standard" / "habit.json"],
        "humans list": ["humans", "list", "--edition", 1, "--split", "train"],
        "humans show": ["humans", "show", human_ids(1, "dev")[0], "--edition", 1],
        "homes list": ["homes", "list", "--edition", 1],
        "homes check": ["homes", "check", "--edition", 1],
        "homes show": ["homes", "show", "villa", "--edition", 1],
        "preferences starter": ["preferences", "starter", "--edition", 1, "--out", "starter"],
    }


def _with_inputs(sides: Sides, times: int, dice: random.Random) -> Iterator[tuple[str, tuple[Cost, Cost]]]:
    """Both sides read the inputs in `shared`, and each writes into its own `own`."""
    shared, own = sides.folder / f"inputs-{times}", Path(f"outputs-{times}")
    runs = sorted(file.parent for file in sides.release.folder.glob("*/runs/*/*/manifest.json"))
    inputs.more_seeds(runs, shared / "runs", times)
    inputs.longer_run(runs[-1], shared / "run", times)

    def figures(*arguments: object) -> tuple[Cost, Cost]:
        before, now = sides.coopera(*arguments, "--json")
        _same_figures(before.json, now.json)
        return before, now

    yield "score", figures("score", shared / "run")
    yield "compare", figures("compare", shared / "runs")
    yield "compare --plot", sides.coopera("compare", shared / "runs", "--format", "latex", "--plot", own / "plot.pdf")
    yield "report of a run", sides.coopera("report", shared / "run", "--out", own / "report")
    yield "report of many runs", sides.coopera("report", *sorted(shared.glob("runs/*")), "--out", own / "report")
    yield "load_runs, measure and lead", sides.python("-c", _ANALYSIS, shared / "runs")

    yield "rate --export", sides.coopera("rate", shared / "run", "--export", own / "sheet.csv")
    sides.each(lambda side: shutil.copytree(runs[-1], side.folder / own / "rated"))
    sides.coopera("report", own / "rated")  # A run that `coopera run` made has one.
    sides.now.coopera("rate", runs[-1], "--export", shared / "sheet.csv")
    inputs.ratings(shared / "sheet.csv", shared / "ratings.csv", times, dice)
    yield "rate --import", sides.coopera("rate", own / "rated", "--import", shared / "ratings.csv")
    yield "score of a rated run", figures("score", own / "rated")

    inputs.diary(shared / "diary.csv", times, dice)
    yield "humans import", figures("humans", "import", shared / "diary.csv", "--format=diary", "--out", own / "diary")
    inputs.questionnaire(shared / "answers.csv", times, dice)
    yield "humans questionnaire", figures("humans", "questionnaire", shared / "answers.csv", "--instrument=bfi44")

    inputs.choices(table := shared / "choices.csv", times, dice)
    yield "preferences import", figures("preferences", "import", table, "--out", own / "set")
    yield "preferences score", figures("preferences", "score", own / "set", table)
    yield "preferences evaluate", figures("preferences", "evaluate", own / "set", "--predictor=majority")

    scenes = ["homes", "import", shared / "scenes", *inputs.scenes(shared / "scenes", times)]
    redraw = [*scenes, "--out", own / "redrawn"]  # The release redraws only for edition 0, and refuses the flag.
    yield "homes import", (sides.release.coopera(*redraw), sides.now.coopera(*redraw, "--edition=0"))
    yield "homes import --own-meshes", sides.coopera(*scenes, "--edition=1", "--own-meshes", "--out", own / "meshes")


def _against_release(before: Cost, now: Cost) -> str:
    return f"{now.cpu_seconds:.2f} CPU seconds, {now.cpu_seconds / before.cpu_seconds:.2f} of the release's"


def _same_figures(before: Any, now: Any) -> None:
    """Every number that the release gives must be the same, up to rounding. Words may differ, and keys may be new."""
    if isinstance(before, dict):
        for key in before:
            _same_figures(before[key], now[key])
    elif isinstance(before, list) and not any(isinstance(entry, str) for entry in before):
        for pair in zip(before, now, strict=True):
            _same_figures(*pair)
    elif isinstance(before, int | float) and abs(before - now) > 1e-9:
        same(before, now)
