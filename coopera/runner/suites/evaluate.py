"""Runs one policy on a suite as a sweep does, and counts the runs into a result."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

from coopera.env.episode import with_engine
from coopera.errors import CooperaError, InputError
from coopera.files.writing import atomic_write, folder_lock, refuse_occupied
from coopera.metrics.conditions import conditions
from coopera.metrics.results import count_day, score_days
from coopera.records.formats import by_day
from coopera.records.results import RESULT_FILE, DayResult, Result
from coopera.records.run_folder import RunFolder, in_checkpoint
from coopera.records.settings import Settings
from coopera.robot.registry import BUILT_IN, requirements
from coopera.runner.needs import roles_needed
from coopera.runner.suites.suite import HUMANS_ROLES, Episode, Suite
from coopera.runner.sweep.driver import SweepProgress, make_runs
from coopera.runner.sweep.outdated import set_aside_outdated
from coopera.runner.sweep.plan import Job, SweepFile
from coopera.runner.sweep.work import BadInput

_MARK = ".evaluation"
"""Tells an evaluation's folder from any other, and holds the hash of its suite."""


@contextlib.contextmanager
def evaluation_folder(out: Path) -> Iterator[None]:
    """Lock a new folder, or that of an earlier evaluation."""
    if not (out / _MARK).exists():
        refuse_occupied(out, "It is not an evaluation. Choose another --out.")
        out.mkdir(parents=True, exist_ok=True)
        (out / _MARK).touch()
    with folder_lock(out, may_link=in_checkpoint):
        yield


def run_folders(suite: Suite, out: Path) -> list[RunFolder]:
    return [RunFolder(out / "runs" / episode.name) for episode in suite.runs]


def plan_jobs(suite: Suite, settings: Settings) -> list[Job]:
    """Give each episode the policy's own settings. They must have been made from the suite's `usual_settings`."""
    first, usual = suite.episodes[0], suite.usual_settings(frames=settings.frames)
    changed = [key for key in first.fixed if getattr(settings, key) != usual[key]]
    roles = HUMANS_ROLES + ("embedder",) * bool(suite.unrecorded)  # it has a part in writing a day
    changed += [f"{role} model" for role in roles if settings.models[role] != first.settings.models[role]]
    if changed:
        advice = f"To change it, copy {suite.file.source.path} and give the copy to --suite."
        raise InputError(f"The suite {suite.stamp.name} sets the {changed[0]}. {advice}")
    if not settings.frames and requirements(settings.policy).frames:
        cause = "Leave out --no-frames." if suite.stamp.frames else f"The suite {suite.stamp.name} has none."
        raise InputError(f"{settings.policy} looks at the frames. {cause}")
    shown = {"frames": settings.frames, "engine": with_engine(settings).engine}
    return [
        Job(episode.name, settings.model_copy(update=episode.fixed | shown), episode.cast, shares_days=False)
        for episode in suite.runs
    ]


def evaluate(
    suite: Suite,
    jobs: Sequence[Job],
    out: Path,
    progress: SweepProgress,
    *,
    reserve: Mapping[str, float],
    address: str | None = None,
    workers: int | None = None,
) -> Result:
    """Do what is missing in an `evaluation_folder`, and write the result. `reserve` is as in a sweep's file."""
    begun = [job for job in jobs if RunFolder(out / "runs" / job.name).exists()]
    _refuse_another(suite, begun, out)
    atomic_write(out / _MARK, suite.stamp.hash)
    # Unlike a sweep, this also begins a stopped run again, since a result is that of one version of the code.
    if set_aside_outdated(begun, out / "runs", progress.notice, mended_too=True) and (out / RESULT_FILE).exists():
        (out / RESULT_FILE).replace(out / "runs" / "outdated" / f"result-{datetime.now(UTC):%Y%m%d-%H%M%S}.json")
    if suite.unrecorded and not (out / RESULT_FILE).exists():
        model = jobs[0].settings.models["human"]
        progress.notice(f"Days that are not recorded: {suite.unrecorded}. {model} writes those that are not cached.")
    # Ray is for a cluster, and for sharing out the memory and the GPUs that models take.
    with_ray = address or reserve or any(roles_needed(job.settings, job.cast) for job in jobs)
    sweep = SweepFile.model_validate(reserve) if with_ray else None
    faults = make_runs(sweep, jobs, out / "runs", progress, address, workers)
    if faults:
        name, cause = next(iter(faults.items()))
        raise (InputError if all(isinstance(fault, BadInput) for fault in faults.values()) else CooperaError)(
            f"{len(faults)} of {len(jobs)} runs failed, so there is no result. The same command tries them again. "
            f"From {out / 'runs' / name}.log:\n{cause}"
        )
    result = _result(suite, run_folders(suite, out))
    atomic_write(out / RESULT_FILE, result.as_text())
    return result


def _refuse_another(suite: Suite, begun: Sequence[Job], out: Path) -> None:
    """Until a run has begun, a folder may be used for anything, such as the same command without a slip."""
    if any(out.glob("runs/*/*/manifest.json")) and (out / _MARK).read_text().strip() != suite.stamp.hash:
        cause = f"another suite, or of {suite.stamp.name} before its people, days, homes or rules changed"
        raise InputError(f"{out} holds an evaluation of {cause}. Choose another --out.")
    for job in begun:
        theirs = RunFolder(out / "runs" / job.name).manifest.settings
        for key in Settings.model_fields:
            if not theirs.same_run(theirs.model_copy(update={key: getattr(job.settings, key)})):
                was, now = getattr(theirs, key), getattr(job.settings, key)
                raise InputError(f"{out} holds an evaluation with {key} {was}, not {now}. Choose another --out.")


def _result(suite: Suite, folders: Sequence[RunFolder]) -> Result:
    first = folders[0].manifest
    for folder in folders:
        if folder.manifest.policy.mixed or not folder.manifest.policy.same_policy(first.policy):
            raise CooperaError(
                f"The policy changed while it was evaluated, and {folder.path} was not made by the same code as the "
                "rest. The same command makes the outdated runs again."
            )
        if folder.manifest.look != first.look:
            raise CooperaError(
                f"{folders[0].path} has the {first.look} look, and {folder.path} the {folder.manifest.look} one. "
                "Give every node the same furniture, move the runs with the wrong look, and type the command again."
            )
    counted, twins_from = (
        [list(_count_run(*pair)) for pair in zip(suite.runs, folders, strict=True)],
        len(suite.episodes),
    )
    days, named_days = list(chain(*counted[:twins_from])), list(chain(*counted[twins_from:]))
    return Result.model_validate(
        {
            "created": max(folder.manifest.created for folder in folders),
            "suite": suite.stamp,
            "policy": first.policy,
            "built_in": first.settings.policy in BUILT_IN,
            "caveat": first.settings.caveat,
            "seed": first.settings.seed,
            "frames": first.settings.frames,
            "conditions": {key: value for key, value in conditions(first).items() if key not in ("type", "setting")},
            "scores": score_days(days, named_days),
            "days": days,
            "named_days": named_days,
        }
    )


def _count_run(episode: Episode, folder: RunFolder) -> Iterator[DayResult]:
    hours, lived = by_day(folder.hours()), {(day.human_id, day.day): day for day in folder.human_days()}
    for scheduled in episode.schedule:
        whose = scheduled.human.id, scheduled.human_day
        own = [record for record in hours.get(scheduled.day, []) if record.human_id == scheduled.human.id]
        counted = count_day(episode.settings, episode.cast, *whose, own, lived.get(whose))
        yield counted.model_copy(update={"unseen": scheduled.unseen})
