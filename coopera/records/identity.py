"""Which policy made a run: its code, its arguments, and its name in tables."""

from __future__ import annotations

from collections.abc import Sequence

from coopera.files.reading import Schema
from coopera.robot.arguments import Arguments, canonical


class Mend(Schema):
    """A run was resumed with other code, the policy's or COOPERA's. This is the code that it had until then."""

    hours: int
    """How many the run had by then."""
    source_hash: str | None
    version: str | None
    commit: str | None


class PolicyIdentity(Schema):
    label: str
    """Its name in tables."""
    name: str
    """A built-in policy's name, or the name of a class."""
    args: Arguments
    source_hash: str | None
    """Of the latest code that the run had. None in a run from before hashes were kept."""
    version: str | None
    """COOPERA's, as is the commit."""
    commit: str | None
    mended: tuple[Mend, ...] = ()

    @property
    def mixed(self) -> bool:
        """Whether some of the run's hours were played by other code than the latest."""
        starts = [0, *(mend.hours for mend in self.mended)]
        spans = zip(starts, self.mended, strict=False)
        return any(mend.hours > start and mend.source_hash != self.source_hash for start, mend in spans)

    def same_policy(self, other: PolicyIdentity) -> bool:
        """Tell whether two runs are of the same code and arguments, as far as their records say.

        A mended run counts as its latest code. One without a hash is known by its label. `doubts` reports both.
        """
        if (self.name, canonical(self.args)) != (other.name, canonical(other.args)):
            return False
        if self.source_hash and other.source_hash:
            return self.source_hash == other.source_hash
        return self.label == other.label


def doubts(pooled: Sequence[PolicyIdentity]) -> list[str]:
    """Say why runs of the same policy may yet hold the results of different code. Show this beside their scores."""
    found = []
    if mended := sum(run.mixed for run in pooled):
        which = f" in {mended} of {len(pooled)} runs" if len(pooled) > 1 else ""
        found.append(f"{pooled[0].label} was mended{which}: the earlier hours are those of other code.")
    if 0 < (unknown := sum(run.source_hash is None for run in pooled)) < len(pooled):
        found.append(f"{pooled[0].label} has no hash in {unknown} of {len(pooled)} runs, so their code may differ.")
    return found
