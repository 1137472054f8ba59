"""Compares the policy after each night with the policy one night earlier, by the human's verdicts."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from statistics import fmean
from typing import Any

from coopera.env.episode import open_models
from coopera.env.hour import ground
from coopera.env.judges import model_judge
from coopera.errors import InputError
from coopera.metrics.counts import is_needed
from coopera.metrics.intervals import SHARE, estimate
from coopera.records.formats import HourRecord, by_day
from coopera.records.run_folder import RunFolder
from coopera.robot.policy import Offer
from coopera.robot.privileged import Briefing
from coopera.robot.source import find_source
from coopera.runner.donors import open_donor
from coopera.runner.harness import PolicyHarness, stored_observation, stored_settings
from coopera.runner.identity import check_successor

_Things = list[tuple[str, str | None]]


def duel(
    folder: RunFolder,
    policy: str | None = None,
    doing: Callable[[str], None] = lambda activity: None,
    notice: Callable[[str], None] = lambda message: None,
) -> dict[str, Any]:
    """Show each day's hours to the robot as it was one night earlier, and judge its offers beside the recorded ones."""
    settings, hours = stored_settings(folder, policy), by_day(folder.hours())
    if len(hours) < 2:
        raise InputError(f"A duel needs at least two days, and {folder.path} has {len(hours)}.")
    if settings.played:
        raise InputError("A duel needs a simulated human to choose, and this run was played by a person.")
    if settings.feedback == "hourly":
        raise InputError("A duel sets night against night, so it needs a run with nightly feedback.")
    if settings.questions or settings.drift:
        raise InputError("A duel needs a run without questions or drift.")
    source = find_source(settings.policy, settings.depends_on)
    changed_files = check_successor(folder.manifest, settings, source)
    if changed_files or folder.manifest.policy.source_hash not in (None, source.hash):
        notice("The policy's code has changed since the run, so the older robot has other code than the newer.")
    models, order, days = open_models(settings, doing), list(hours), []
    models.pin(folder.manifest.model_revisions, folder.manifest.servers)
    pairs = product(folder.cast.humans, folder.cast.homes) if settings.judge == "llm" else ()
    judges = {(human.id, home.id): model_judge(settings, human.profile, home, models) for human, home in pairs}
    plans = {(d.human_id, d.home_id, d.day, plan.hour): plan for d in folder.human_days() for plan in d.hours}
    for index, day in enumerate(order[1:]):
        doing(f"Day {day}")
        with contextlib.closing(PolicyHarness(settings, models, open_donor(settings, folder.cast))) as older:
            older.start()
            if index and older.saves:
                older.load(folder.checkpoint(order[index - 1]))
            for earlier in () if older.saves else order[:index]:
                older.replay(folder, hours[earlier], whole=True)
            olds = [older.act(stored_observation(folder, r), partial(Briefing, r.intention))[0] for r in hours[day]]
        margins = []
        for record, old in zip(hours[day], olds, strict=True):
            new = [candidate.offer for candidate in record.candidates]
            plan = plans[record.human_id, record.home_id, record.human_day, record.hour]
            judge = judges.get((record.human_id, record.home_id))
            verdicts = partial(judge.verdicts, plan) if judge else partial(_by_needs, record)
            margins.append(
                _worth(new, record, settings.edition, verdicts) - _worth(old, record, settings.edition, verdicts)
            )
        wins, losses = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
        chosen = fmean((margin > 0) + (margin == 0) / 2 for margin in margins)
        days.append({"day": day, "newer": wins, "tie": margins.count(0), "older": losses, "newer_chosen": chosen})
    humans = [hours[day][0].human_id for day in order[1:]]
    return {"newer_chosen": estimate([day["newer_chosen"] for day in days], humans, SHARE), "days": days}


def _worth(offers: Iterable[Offer], record: HourRecord, edition: int, verdicts: Callable[[_Things], list[bool]]) -> int:
    """Count +1 for each thing that the human approves, and -1 for every other offer that Fetch would set out on."""
    accepted = [ground(offer, edition, moves=bool(record.hint)) for offer in offers if offer.accept][
        : len(record.tasks)
    ]
    return 2 * sum(verdicts(list(dict.fromkeys((c.item, c.target) for c in accepted)))) - len(accepted)


def _by_needs(record: HourRecord, things: _Things) -> list[bool]:
    return [is_needed(item, target, record.tasks) for item, target in things]
