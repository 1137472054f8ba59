"""Lets the human choose between the robots of two successive nights."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from statistics import fmean
from typing import Any

from coopera.benchmark.bootstrap import Bootstrap
from coopera.benchmark.counting import is_needed
from coopera.benchmark.donors import open_donor
from coopera.benchmark.harness import Harness, stored_observation, stored_settings
from coopera.benchmark.hour import ground
from coopera.benchmark.records import HourRecord
from coopera.benchmark.run_folder import RunFolder
from coopera.benchmark.scores import by_day
from coopera.errors import InputError
from coopera.human.judge import Judge
from coopera.human.plans import HourPlan
from coopera.robot.policy import Offer


def duel(
    folder: RunFolder, policy: str | None = None, doing: Callable[[str], None] = lambda activity: None
) -> dict[str, Any]:
    """Show each day's hours to the robot as it was one night earlier, and judge its offers beside the recorded ones."""
    settings, hours = stored_settings(folder, policy), by_day(folder.hours())
    if len(hours) < 2:
        raise InputError(f"A duel needs at least two days, and {folder.path} has {len(hours)}.")
    if settings.played:
        raise InputError("A duel needs a simulated human to choose, and this run was played by a person.")
    if settings.feedback == "hourly":
        raise InputError("A duel sets night against night, so it needs a run with nightly feedback.")
    models, order, days = settings.open_models(doing), list(hours), []
    models.pin(folder.manifest.model_revisions, folder.manifest.servers)
    judges = {human.id: Judge(human.profile, models) for human in folder.cast.humans if settings.judge == "llm"}
    for index, day in enumerate(order[1:]):
        doing(f"Day {day}")
        older = Harness(settings, models, open_donor(settings, folder.cast))
        older.start()
        if index and older.saves:
            older.load(folder.checkpoint(order[index - 1]))
        for earlier in () if older.saves else order[:index]:
            older.replay(folder, hours[earlier], whole=True)
        margins = []
        for record in hours[day]:
            older.confide(record.intention)
            old, new = older.act(stored_observation(folder, record))[0], [c.offer for c in record.candidates]
            judge = judges.get(record.human_id)
            margins.append(_worth(new, record, judge) - _worth(old, record, judge))
        days.append(
            {
                "day": day,
                "newer": sum(margin > 0 for margin in margins),
                "tie": margins.count(0),
                "older": sum(margin < 0 for margin in margins),
                "newer_chosen": fmean((margin > 0) + (margin == 0) / 2 for margin in margins),
            }
        )
    bootstrap = Bootstrap([hours[day][0].human_id for day in order[1:]])
    return {"newer_chosen": bootstrap.mean([day["newer_chosen"] for day in days]), "days": days}


def _worth(offers: Iterable[Offer], record: HourRecord, judge: Judge | None) -> int:
    """Count +1 for each thing that the human approves, and -1 for every other offer that Fetch would set out on."""
    accepted = [ground(offer, moves=bool(record.hint)) for offer in offers if offer.accept][: len(record.tasks)]
    things = list(dict.fromkeys((candidate.item, candidate.target) for candidate in accepted))
    if judge is None:
        verdicts = [is_needed(item, target, record.tasks) for item, target in things]
    else:
        verdicts = judge.verdicts(HourPlan(hour=record.hour, intention=record.intention, tasks=record.tasks), things)
    return 2 * sum(verdicts) - len(accepted)
