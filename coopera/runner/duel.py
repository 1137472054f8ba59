"""Lets the human choose between the policy after each night and the policy as it was one night earlier."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from typing import Any, cast

from coopera.env.episode import open_models
from coopera.env.feedback import is_understood
from coopera.env.hour import ground
from coopera.errors import InputError
from coopera.home.catalogue import catalogue_of
from coopera.human.judge import model_judge
from coopera.metrics.counts import is_needed
from coopera.metrics.intervals import SHARE, estimate
from coopera.models.roles import Models
from coopera.records.formats import HourRecord, by_day
from coopera.records.run_folder import RunFolder
from coopera.records.settings import Settings
from coopera.robot.policy import Offer
from coopera.robot.privileged import Briefing
from coopera.robot.source import find_source
from coopera.runner.donors import open_donor
from coopera.runner.harness import PolicyHarness, stored_observations, stored_settings
from coopera.runner.identity import check_successor


def duel(
    folder: RunFolder,
    policy: str | None = None,
    doing: Callable[[str], None] = lambda activity: None,
    notice: Callable[[str], None] = lambda message: None,
) -> dict[str, Any]:
    """Show each day's hours to the robot as it was one night earlier, and judge its offers beside the recorded ones."""
    settings, hours = folder.manifest.settings, by_day(folder.hours())
    if len(hours) < 2:
        raise InputError(f"A duel needs at least two days, and {folder.path} has {len(hours)}.")
    if settings.played:
        raise InputError("A duel needs a simulated human to choose, and this run was played by a person.")
    if settings.feedback == "hourly":
        raise InputError("A duel compares one night with the next, so it needs a run with nightly feedback.")
    if settings.deadline is not None:
        raise InputError("A duel compares offers without a clock, so it needs a run of edition 0 or 1.")
    if settings.questions or settings.drift:
        raise InputError("A duel needs a run without questions or drift.")
    settings = stored_settings(folder, policy)
    source = find_source(settings.policy, settings.depends_on)
    changed_files = check_successor(folder.manifest, settings, source)
    if changed_files or folder.manifest.policy.source_hash not in (None, source.hash):
        notice("The policy's code has changed since the run, so the two robots in the duel differ in their code too.")
    models = open_models(settings, doing)
    models.pin(folder.manifest.model_revisions, folder.manifest.servers)
    chooser, days = _Chooser(folder, models), list[dict[str, Any]]()
    for day in list(hours)[1:]:
        doing(f"Day {day}")
        margins = [
            chooser.worth(record, (candidate.offer for candidate in record.candidates)) - chooser.worth(record, older)
            for record, older in zip(hours[day], _older_offers(folder, settings, models, hours, day), strict=True)
        ]
        wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
        losses, share = len(margins) - wins - ties, (wins + ties / 2) / len(margins)
        days.append({"day": day, "newer": wins, "tie": ties, "older": losses, "newer_chosen": share})
    humans = [hours[day["day"]][0].human_id for day in days]
    return {"newer_chosen": estimate([day["newer_chosen"] for day in days], humans, SHARE), "days": days}


def _older_offers(
    folder: RunFolder, settings: Settings, models: Models, hours: dict[int, list[HourRecord]], day: int
) -> list[list[Offer]]:
    """Give the offers in each hour of a day of a policy that has missed the day before it."""
    known_days = [earlier for earlier in hours if earlier < day][:-1]
    with contextlib.closing(PolicyHarness(settings, models, open_donor(settings, folder.cast))) as older:
        older.start()
        if not older.saves:
            for earlier in known_days:
                older.replay(folder, hours[earlier], whole=True)
        elif known_days:
            older.load(folder.checkpoint(known_days[-1]))
        replies = [older.act(stored_observations(folder, r)[0], partial(Briefing, r.intention))[0] for r in hours[day]]
        if not all(isinstance(reply, list) for reply in replies):
            raise InputError("A duel compares offers, and this policy drives Fetch with skills.")
        return cast(list[list[Offer]], replies)


class _Chooser:
    """Says what a list of offers is worth to the human in one of a run's hours."""

    def __init__(self, folder: RunFolder, models: Models) -> None:
        settings, people = folder.manifest.settings, folder.cast
        self._classes = {home.id: catalogue_of(home) for home in people.homes}
        self._plans = {(d.human_id, d.home_id, d.day, plan.hour): plan for d in folder.human_days() for plan in d.hours}
        self._judges = {
            (human.id, home.id): model_judge(human.profile, home, models, recorded=settings.recorded_verdicts)
            for human, home in product(people.humans, people.homes)
            if settings.judge == "llm"
        }

    def worth(self, record: HourRecord, offers: Iterable[Offer]) -> int:
        """Count +1 for each thing that the human approves, and -1 for every other offer within the hour's budget."""
        accepted = [offer for offer in offers if offer.accept][: len(record.tasks)]
        candidates = (ground(offer, self._classes[record.home_id], moves=bool(record.hint)) for offer in accepted)
        things = list(dict.fromkeys((one.item, one.target) for one in candidates if is_understood(one)))
        if judge := self._judges.get((record.human_id, record.home_id)):
            plan = self._plans[record.human_id, record.home_id, record.human_day, record.hour]
            verdicts = judge.verdicts(plan, things)
        else:
            verdicts = [is_needed(item, target, record.tasks) for item, target in things]
        return 2 * sum(verdicts) - len(accepted)
