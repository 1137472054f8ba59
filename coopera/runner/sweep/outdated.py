"""The one rule for stored runs: a run counts only while it can be shown to be of the policy as that is now."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import count
from pathlib import Path

from coopera.records.identity import PolicyIdentity
from coopera.records.settings import Settings
from coopera.robot.loaded_files import LoadedFiles
from coopera.robot.source import Source
from coopera.runner.identity import changed_since, identify


def why_not_reusable(run: PolicyIdentity, settings: Settings, source: Source) -> str | None:
    """Say why a run from an earlier command, finished or stopped, must be made again."""
    if not run.same_policy(identify(settings, source)):
        return "its code has changed"
    if run.loaded is None:
        return "nothing shows that its weights are the same"
    if changed := changed_since(run.loaded.hashes, source):
        return f"{changed[0]} has changed"
    return "it changed in the middle of a run" if run.mixed else None


def what_changed_meanwhile(runs: Sequence[PolicyIdentity], settings: Settings, source: Source) -> str | None:
    """Check one policy's finished runs against each other, and against the policy as it is at the end.

    A file that any of them wrote is their own. One that is missing here may be on a disk that only the workers see.
    """
    now = identify(settings, source)
    if any(not run.same_policy(now) or (run.mixed and run.mended) for run in runs):
        return "its code"
    loaded = reduce(LoadedFiles.followed_by, (run.loaded for run in runs if run.loaded), LoadedFiles())
    return next(iter(loaded.replaced or changed_since(loaded.inputs, source, missing_counts=False)), None)


def set_aside(out: Path, runs: Sequence[str], summaries: Sequence[Path]) -> Path:
    """Move runs to a new folder under `outdated/`, with their logs, their own donors, and what was made from them."""
    target = next(place for number in count(1) if not (place := out / "outdated" / str(number)).exists())
    moves = {summary: target / summary.name for summary in summaries}  # They go first, in case this is interrupted.
    for name in (f"{run}{ending}" for run in runs for ending in ("-donor", ".log", "")):
        moves[out / name] = target / name
    for old, new in moves.items():
        if old.exists():
            new.parent.mkdir(parents=True, exist_ok=True)
            old.replace(new)
    return target
