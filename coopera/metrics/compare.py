"""Sets the runs of several policies side by side, paired on the same people's days."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from coopera.errors import unknown
from coopera.metrics.conditions import withheld_figures
from coopera.metrics.counts import Average
from coopera.metrics.day_scores import Over
from coopera.metrics.pools import Pool, ScoredRun, pool_runs, refuse_other_days
from coopera.metrics.rows import PolicyRow, curve_point, policy_row
from coopera.metrics.scores import FIGURES
from coopera.metrics.summary import DayScorer
from coopera.records.run_folder import RunFolder


def compare_runs(
    folders: Sequence[RunFolder],
    days: range | None = None,
    average: Average = "binary",
    *,
    apart: bool = True,
    unfinished: bool = False,
    over: Over = "people",
    first: str | None = None,
) -> dict[str, Any]:
    """Pool each policy's runs, and give its figures and how far the first policy is ahead of it.

    With `apart`, the runs of a policy that is given alone are compared with each other.
    With `unfinished`, a run counts as far as it has come. `first` names the policy to put first.
    """
    runs = [ScoredRun(folder, DayScorer(folder, average), days, unfinished=unfinished) for folder in folders]
    pools = pool_runs(runs, apart=apart)
    if first is not None and first not in (names := [pool.name for pool in pools]):
        raise unknown("policy", first, names)
    leader, *others = pools = sorted(pools, key=lambda pool: pool.name != first)
    for pool in others:
        refuse_other_days(leader, pool)
    withheld, scores = withheld_figures(run.conditions for run in runs), leader.scores(over)
    return {
        "policies": [_policy(pool, over, withheld) for pool in pools],
        "differences": [_difference(leader, pool, over, withheld) for pool in others],
        "withheld": withheld,
        "average": average,
        "humans": scores.people,
        "over": over,
        "resampled": scores.resampled,
    }


def compare_by_setting(folders: Sequence[RunFolder], **options: Any) -> list[dict[str, Any]]:
    """Make a comparison for each collaboration type and setting. The options are those of `compare_runs`."""
    groups = defaultdict[tuple[int, int], list[RunFolder]](list)
    for folder in folders:
        groups[folder.manifest.settings.type, folder.manifest.settings.setting].append(folder)
    return [
        {"type": collaboration, "setting": setting, **compare_runs(group, apart=False, **options)}
        for (collaboration, setting), group in groups.items()
    ]


def _policy(pool: Pool, over: Over, withheld: Collection[str]) -> PolicyRow:
    scores, settings = pool.scores(over), pool.runs[0].settings
    hours = range(settings.hours[0], settings.hours[1] + 1)
    return {
        **policy_row(pool.name, settings.caveat, scores, scores.means(FIGURES) | dict.fromkeys(withheld)),
        "within_day": [{"hour": hour, **curve_point(scores, hour)} for hour in hours],
        "human_days": len(scores.days),
        "identity": pool.runs[0].identity.model_dump(),
        "doubts": pool.warnings(),
        "differs": pool.differs,
        "runs": [str(run.path) for run in pool.runs],
    }


def _difference(first: Pool, other: Pool, over: Over, withheld: Collection[str]) -> dict[str, Any]:
    ours, theirs = first.scores(over), other.scores(over)
    # People who reacted to the robot lived other days. They are still the same people, so the interval holds.
    paired = not any(pool.runs[0].settings.follows_robot for pool in (first, other))
    leads = {name: None if name in withheld else ours.lead(theirs, name, limits) for name, limits in FIGURES.items()}
    return {"first": first.name, "second": other.name, "paired": paired, **leads}
