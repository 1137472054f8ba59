"""The one rule for stored runs: a run counts only while it can be shown to be of the policy as that is now."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import count
from pathlib import Path

from coopera.records.identity import PolicyIdentity
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings
from coopera.robot.loaded_files import LoadedFiles
from coopera.robot.source import Source
from coopera.runner.identity import changed_since, identify


def share_caches(folders: Sequence[RunFolder]) -> None:
    """Put it into each run's manifest that a file which another run of the set wrote is the policy's own."""
    written = {name for folder in folders for name in _files_of(folder).written}
    for folder in folders:
        if (shared := _files_of(folder).sharing(written)) != _files_of(folder):
            policy = folder.manifest.policy.model_copy(update={"loaded": shared})
            with folder.writing():
                folder.write_manifest(folder.manifest.model_copy(update={"policy": policy}))


def altered_caches(runs: Sequence[RunFolder], whole_set: Sequence[RunFolder], source: Source) -> set[str]:
    """Name the files that these runs both read and write, and that are not as any run of the set left them.

    A run that was stopped may have written more than it recorded, so its files are trusted, as `resume` trusts them.
    """
    altered = {name for files in map(_files_of, runs) for name in files.caches}
    for folder in whole_set:
        if left := {name: version for name, version in _files_of(folder).written.items() if name in altered}:
            altered -= left.keys() - (changed_since(left, source) if folder.is_finished() else ())
    return altered


def why_not_reusable(run: PolicyIdentity, settings: Settings, source: Source, altered: set[str]) -> str | None:
    """Say why a run from an earlier command, finished or stopped, must be made again."""
    if not run.same_policy(identify(settings, source)):
        return "its code has changed"
    if run.loaded is None:
        return "nothing shows that its weights are the same"
    caches = altered & {*run.loaded.hashes, *run.loaded.written}
    if changed := changed_since(run.loaded.inputs, source) or sorted(caches):
        return f"{changed[0]} has changed"
    return "it changed in the middle of a run" if run.mixed else None


def what_changed_meanwhile(runs: Sequence[PolicyIdentity], settings: Settings, source: Source) -> str | None:
    """Check one policy's finished runs against each other, and against the policy as it is at the end.

    A file that is missing here may be on a disk that only the workers see.
    """
    now = identify(settings, source)
    if any(not run.same_policy(now) or (run.mixed and run.mended) for run in runs):
        return "its code"
    inputs = (LoadedFiles(hashes=run.loaded.inputs, replaced=run.loaded.replaced) for run in runs if run.loaded)
    loaded = reduce(LoadedFiles.followed_by, inputs, LoadedFiles())
    return next(iter(loaded.replaced or changed_since(loaded.hashes, source, missing_counts=False)), None)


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


def _files_of(folder: RunFolder) -> LoadedFiles:
    return folder.manifest.policy.loaded or LoadedFiles()
