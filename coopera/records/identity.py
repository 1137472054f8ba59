"""Which policy made a run: its code, the files that it loaded, its arguments, and its name in tables."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import Field

from coopera.files.reading import Schema
from coopera.robot.arguments import Arguments, canonical, without_secrets
from coopera.robot.loaded_files import MISSING, LoadedFiles
from coopera.seeds import digest


class EarlierCode(Schema):
    """The code that a run had until it was resumed with other code, the policy's or COOPERA's."""

    hours: int
    """How many hours the run had when it was resumed."""
    source_hash: str | None
    """It is None if nothing shows what the policy was."""
    version: str | None
    commit: str | None


class PolicyIdentity(Schema):
    label: str
    """The policy's name in tables."""
    name: str
    """A built-in policy's name, or the name of a class."""
    args: Arguments
    """The constructor's arguments, with any secret hidden."""
    source_hash: str | None
    """The hash of the latest code that the run had. The first release kept none."""
    version: str | None
    """The version of COOPERA."""
    commit: str | None
    """The commit of COOPERA."""
    mended: tuple[EarlierCode, ...] = ()
    loaded: LoadedFiles | None = Field(default=None, exclude_if=lambda loaded: loaded is None)
    """The files that the policy loaded, such as weights. It is None where they are not known."""

    @property
    def mixed(self) -> bool:
        """Whether some of the run's hours may have been played by other code or weights than the rest."""
        starts = [0, *(earlier.hours for earlier in self.mended)]
        played = (earlier for start, earlier in zip(starts, self.mended, strict=False) if earlier.hours > start)
        return bool(self._files.replaced) or any(earlier.source_hash != self.source_hash for earlier in played)

    def same_policy(self, other: PolicyIdentity) -> bool:
        """Tell whether two runs have the same code, weights and arguments, as far as their records say.

        A mended run counts as its latest code, and one without a hash is known by its label.
        `warnings_about` reports both.
        """
        if self.name != other.name or not self.same_arguments(other) or self._files.conflicts_with(other._files):
            return False
        if self.source_hash and other.source_hash:
            return self.source_hash == other.source_hash
        return self.label == other.label

    def same_arguments(self, other: PolicyIdentity) -> bool:
        return canonical(without_secrets(self.args)) == canonical(without_secrets(other.args))

    @property
    def _files(self) -> LoadedFiles:
        return self.loaded or LoadedFiles()


def combined(runs: Sequence[PolicyIdentity]) -> PolicyIdentity:
    """Return one identity for the runs of a result. Its hash covers all that they loaded, and it names no file."""
    records = [run.loaded for run in runs if run.loaded]
    contents = {hashed for record in records for hashed in record.inputs.values()} - {MISSING}
    source_hash = digest(runs[0].source_hash, sorted(contents)) if contents else runs[0].source_hash
    return runs[0].model_copy(update={"source_hash": source_hash, "mended": (), "loaded": None})


def warnings_about(pooled: Sequence[PolicyIdentity]) -> list[str]:
    """Say why the runs of one policy may still hold the results of different code. Show this beside their scores."""
    label, found = pooled[0].label, []
    if mended := sum(run.mixed and bool(run.mended) for run in pooled):
        which = f" in {mended} of {len(pooled)} runs" if len(pooled) > 1 else ""
        found.append(f"{label} was mended{which}: the earlier hours are those of other code.")
    if replaced := [name for run in pooled if run.loaded for name in run.loaded.replaced]:
        found.append(f"{replaced[0]} changed while {label} was running, so its hours may be those of two policies.")
    if 0 < (unknown := sum(run.source_hash is None for run in pooled)) < len(pooled):
        found.append(f"{label} has no hash in {unknown} of {len(pooled)} runs, so their code may differ.")
    return found
