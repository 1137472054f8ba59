"""Evaluates one policy: makes its runs on a suite as a sweep does, and counts them into a result."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from coopera.editions import DEFAULT_SUITE, EDITIONS
from coopera.errors import CooperaError, InputError
from coopera.files.writing import atomic_write, refuse_links, refuse_occupied
from coopera.records.results import RESULT_FILE, Result
from coopera.records.run_folder import RunFolder, in_checkpoint
from coopera.records.settings import Settings
from coopera.runner.suites.counting import count_result
from coopera.runner.suites.entries import suite_of
from coopera.runner.suites.suite import HUMANS_ROLES, Suite
from coopera.runner.sweep.driver import SweepProgress, make_runs, sweep_folder
from coopera.runner.sweep.jobs import Job, check_policy_settings, job_for
from coopera.runner.sweep.scheduler import Placement
from coopera.runner.sweep.work import MARKER, BadInput

_SUMMARIES = (RESULT_FILE, "paragraph.txt", "report")


def implied_suite(out: Path | None, against: Sequence[Path], fresh: int | None) -> str:
    """Name the suite of an evaluation for which the user named none.

    One that has begun stays in its edition. Otherwise it takes the suite of the result that it is compared with.
    """
    if out and (stored := _stored_runs(out)):
        return EDITIONS[RunFolder(min(stored)).manifest.settings.edition].suite or DEFAULT_SUITE
    return suite_of(against[0], fresh) if against else DEFAULT_SUITE


@contextlib.contextmanager
def evaluation_folder(out: Path) -> Iterator[None]:
    """Lock a new folder, or that of an earlier evaluation. Its `runs` is the folder of a sweep."""
    if not (out / "runs" / MARKER).exists():
        refuse_occupied(out, "It is not an evaluation. Choose another --out.")
    refuse_links(out, may_link=in_checkpoint)
    with sweep_folder(out / "runs"):
        yield


def run_folders(suite: Suite, out: Path) -> list[RunFolder]:
    return [RunFolder(out / "runs" / episode.name) for episode in suite.runs]


def plan_jobs(suite: Suite, settings: Settings) -> list[Job]:
    """Put the policy into each episode. Its `settings` must have been made from the suite's `usual_settings`."""
    first, usual = suite.episodes[0], suite.usual_settings(settings.policy, frames=settings.frames)
    roles = (*HUMANS_ROLES, "embedder") if suite.unrecorded else HUMANS_ROLES  # The embedder helps to write a day.
    changed = [key for key in first.fixed if getattr(settings, key) != usual[key]]
    changed += [f"{role} model" for role in roles if settings.models[role] != first.settings.models[role]]
    if changed:
        advice = f"To change it, copy {suite.file.source.path} and give the copy to --suite."
        raise InputError(f"The suite {suite.stamp.name} sets the {changed[0]}. {advice}")
    check_policy_settings(settings)
    if budget := settings.token_budget:
        settings = settings.model_copy(update={"token_budget": max(budget // len(suite.runs), 1)})
    return [job_for(episode.name, settings, episode) for episode in suite.runs]


def evaluate(suite: Suite, jobs: Sequence[Job], out: Path, progress: SweepProgress, placement: Placement) -> Result:
    """Make the runs that a locked `evaluation_folder` lacks, and write the result."""
    folders = run_folders(suite, out)
    _refuse_other_runs(folders, out)
    to_write = sum(not day.human.profile.model_free for episode in suite.episodes for day in episode.unrecorded)
    if to_write and not (out / RESULT_FILE).exists():
        model = jobs[0].settings.models["human"]
        progress.notice(f"Days that are not recorded: {to_write}. {model} writes those that are not cached.")
    if faults := make_runs(jobs, out / "runs", progress, placement, [out / name for name in _SUMMARIES]):
        name, cause = next(iter(faults.items()))
        kind = InputError if all(isinstance(fault, BadInput) for fault in faults.values()) else CooperaError
        raise kind(
            f"{len(faults)} of {len(jobs)} runs failed, so there is no result. The same command tries them again. "
            f"The first is {out / 'runs' / name}, whose log is beside it:\n{cause}"
        )
    _refuse_two_looks(folders)
    result = count_result(suite, folders)
    atomic_write(out / RESULT_FILE, result.as_text())
    return result


def _stored_runs(out: Path) -> set[Path]:
    return {manifest.parent for manifest in out.glob("runs/*/*/manifest.json")}


def _refuse_other_runs(folders: Sequence[RunFolder], out: Path) -> None:
    """A sweep's folder may gain and lose runs, but an evaluation's holds those of one suite alone."""
    if _stored_runs(out) - {Path(f"{folder.path}{ending}") for folder in folders for ending in ("", "-donor")}:
        raise InputError(
            f"{out} holds an evaluation of another suite. Name that with --suite, or choose another --out."
        )


def _refuse_two_looks(folders: Sequence[RunFolder]) -> None:
    first = folders[0]
    for other in folders:
        if other.manifest.look != first.manifest.look:
            raise CooperaError(
                f"{first.path} has the {first.manifest.look} look, and {other.path} the {other.manifest.look} one. "
                "Give every node the same furniture, move the runs with the wrong look, and type the command again."
            )
