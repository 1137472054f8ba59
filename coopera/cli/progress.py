"""The progress display: a bar, and the story of each hour above it. All of it goes to stderr."""

from __future__ import annotations

import contextlib
import shlex
import sys
from collections.abc import Iterator, Sequence
from datetime import timedelta

from rich.progress import Progress as ProgressBar
from rich.text import Text

from coopera.cli.bars import progress_bar
from coopera.editions import DEFAULT_EDITION, EDITIONS
from coopera.present.story import VERDICTS, exchange, misses, outcomes, remark_text, wants
from coopera.present.text import printable
from coopera.present.timeline import summary_lines
from coopera.records.formats import HourRecord, NightRecord
from coopera.records.run_folder import RunFolder
from coopera.robot.registry import requirements
from coopera.robot.remote.served import is_url
from coopera.runner.harness import users_code
from coopera.runner.recording import Progress
from coopera.runner.sweep.driver import SweepProgress
from coopera.sim.furniture_package import how_to_furnish

_STYLES = {"needed": "green", "approved": "yellow", "unwanted": "red", "failed": "red"}


def how_to_continue(folder: RunFolder) -> str:
    settings, location = folder.manifest.settings, folder.manifest.policy_location or ""
    command = ["coopera", *(["play", "--out"] if settings.played else ["resume"]), str(folder.path)]
    if own_command := requirements(settings.policy).command:
        command[1:2] = [own_command, "--out"]
    if code := users_code(settings):
        command += ["--policy", location if is_url(location) else code]
    servers = " (with the servers in the environment or in --config)" if folder.manifest.servers else ""
    return f"To continue: {shlex.join(command)}{servers}"


@contextlib.contextmanager
def watch() -> Iterator[Progress]:
    """Show a run's progress, and if it stops, say how to continue it."""
    with contextlib.redirect_stdout(sys.stderr), progress_bar() as bar:  # A policy's prints must not spoil --json.
        display = _Display(bar)
        try:
            yield display
        except KeyboardInterrupt:
            bar.console.print(f"Stopped. {display.how_to_resume}", soft_wrap=True)
            raise SystemExit(1) from None
        except Exception as error:
            if display.how_to_resume:
                error.add_note(display.how_to_resume)
            raise


@contextlib.contextmanager
def watch_sweep(workers: int | None) -> Iterator[SweepProgress]:
    """Show the progress of a set of runs. One worker gets no bar, which would draw over a debugger's prompt."""
    with contextlib.redirect_stdout(sys.stderr), progress_bar(hidden=workers == 1) as bar:
        try:
            yield _SweepDisplay(bar)
        except KeyboardInterrupt:
            bar.console.print("Stopped. The same command goes on from here.")
            raise SystemExit(1) from None


class _SweepDisplay(SweepProgress):
    def __init__(self, bar: ProgressBar) -> None:
        self._bar, self._task, self._runs, self._ended = bar, bar.add_task("hours", total=None), 0, 0

    def notice(self, message: str) -> None:
        self._bar.console.print(printable(message), style="yellow", soft_wrap=True)

    def began(self, runs: int, missing: int, hours_left: int) -> None:
        self._runs, self._ended = runs, runs - missing
        self._bar.update(self._task, total=hours_left)
        self._bar.console.print(f"Runs: {runs}. Still to do: {missing}.")

    def hours_added(self, hours: int) -> None:
        """Where there is no bar, as in a log, write a line for each tenth of the hours."""
        self._bar.advance(self._task, hours)
        (task,) = self._bar.tasks
        done, total = int(task.completed), int(task.total or 1)
        if self._bar.disable and task.time_remaining and 10 * done // total > 10 * (done - hours) // total:
            self._bar.console.print(f"{done}/{total} hours, about {timedelta(seconds=task.time_remaining)} left")

    def run_ended(self, name: str, fault: str | None) -> None:
        self._ended = min(self._ended + 1, self._runs)
        lines = (fault or "").strip().splitlines()
        outcome = f"failed. {' '.join(dict.fromkeys([*lines[:1], *lines[-1:]]))}" if fault else "is done"
        self._bar.console.print(
            printable(f"[{self._ended}/{self._runs}] {name} {outcome}"), style="red" if fault else None, soft_wrap=True
        )


class _Display(Progress):
    def __init__(self, bar: ProgressBar) -> None:
        self._bar = bar
        self._task = bar.add_task("Starting", total=None)
        self.how_to_resume, self._varied = "", False

    def doing(self, activity: str) -> None:
        self._bar.update(self._task, description=activity)
        if activity.startswith("Loading"):
            self._say(activity)

    def notice(self, message: str) -> None:
        self._say(message, "yellow")

    def began(self, folder: RunFolder, done: list[HourRecord]) -> None:
        settings = folder.manifest.settings
        self.how_to_resume = how_to_continue(folder)
        self._bar.update(self._task, total=settings.hour_count, completed=len(done))
        humans = ", ".join(human.profile.name for human in folder.cast.humans)
        robot = folder.manifest.policy.label
        if settings.caveat:
            robot += f" ({settings.caveat})"
        cast = f"{robot} with {humans} in: {', '.join(home.name for home in folder.cast.homes)}"
        engine = "without an engine" if settings.engine == "none" else f"on the {settings.engine} engine"
        self._say(f"{cast}. Edition {settings.edition}, type {settings.type}, {engine}. Writing to {folder.path}")
        if EDITIONS[settings.edition].suite is None:
            self._say(f"Report new results on edition {DEFAULT_EDITION}, and not on this one.")
        self._varied = settings.setting != 1 or bool(settings.household)
        for role, server in folder.manifest.servers.items():
            self._say(f"The {role} model {server.in_words()}.")
            if role == "vision" and server.sees_images is None:
                warning = "The vision model did not name a plain colour. Check that its server passes images on."
                self._say(warning, "red")
        if folder.manifest.look == "plain":
            self._say(f"Homes are drawn as plain shapes, so the robot sees less. {how_to_furnish()}")

    def hour_done(self, record: HourRecord) -> None:
        who = f", {record.human_id} in the {record.home_id}" if self._varied else ""
        self._say(f"\nDay {record.day}, {record.hour}:00{who}  {record.intention}", "bold")
        first = record.tasks[0]
        self._say("  seen   " + (record.hint or f"{first.text}, at the {first.piece}"))
        self._say_under("said", list(map(remark_text, record.remarks)))
        self._say(f"  needs  {wants(record) or 'nothing'}")
        if record.notes.summary:
            self._say(f"  guess  {record.notes.summary}")
        for asked in record.questions:
            self._say(f"  asks   {exchange(asked)}")
        results = outcomes(record)
        offers = Text(", ").join(Text(f"{o.name} ({VERDICTS[o.verdict]})", _STYLES[o.verdict]) for o in results[:10])
        more = f" and {len(results) - 10} more" if len(results) > 10 else ""
        self._bar.console.print(Text.assemble("  offers ", offers or "nothing", more), soft_wrap=True)
        for outcome in results[:5]:
            if record.candidates[outcome.index].failure:
                self._say(f"         {outcome.name}: {record.candidates[outcome.index].failure}", "red")
        if record.timeline:
            self._say_under("time", summary_lines(record.timeline, record.candidates))
        missed = misses(record.timeline, record.tasks, record.candidates)
        self._say_under("missed", [f"{miss.name}: {miss.cause}. {miss.why}" for miss in missed], "red")
        self._bar.advance(self._task)

    def night_done(self, night: NightRecord) -> None:
        self._say(f"\nNight {night.day}  {night.notes.summary}".rstrip(), "blue")
        if night.last:
            self._say("")

    def _say_under(self, label: str, lines: Sequence[str], style: str | None = None) -> None:
        for number, line in enumerate(lines):
            self._say(f"  {'' if number else label:6} {printable(line)}", style)

    def _say(self, text: str, style: str | None = None) -> None:
        self._bar.console.print("\n".join(map(printable, text.split("\n"))), style=style, soft_wrap=True)
