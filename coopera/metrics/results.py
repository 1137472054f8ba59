"""The counts of a result file, and all the figures that follow from them."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import astuple, replace
from typing import Any

from coopera.human.plans import HumanDay
from coopera.human.question_cost import question_cost
from coopera.human.repertoire import repertoire
from coopera.metrics.counts import Counts, assist_counts, llm_counts, pooled, predicate_counts
from coopera.metrics.drift import count_drift, score_drift
from coopera.metrics.intervals import SHARE, Estimate, estimate
from coopera.metrics.person_days import PersonDays, assist_curve, assist_f1, assist_lead
from coopera.metrics.scores import FIGURES, score_day
from coopera.records.formats import Cast, HourRecord
from coopera.records.results import DayResult, QuestionCounts, Result
from coopera.records.settings import Settings

_LAST_DAYS = 5


def count_day(
    settings: Settings, cast: Cast, human_id: str, human_day: int, records: list[HourRecord], lived: HumanDay | None
) -> DayResult:
    """Count the hours of one day. One that a diary's person spent away has none, and was never `lived`."""
    activities = {plan.hour: plan.activity for plan in lived.hours if plan.activity} if lived else {}
    kinds = defaultdict[str, list[HourRecord]](list)
    for record in (record for record in records if record.hour in activities):
        kinds[kind_of_activity(settings.edition, activities[record.hour])].append(record)
    metres = score_day(records, False, "binary", {}, lambda *_: None)["metres_saved"] if records else None
    errands = [candidate.predicate for record in records for candidate in record.candidates if candidate.executed]
    named = [len(question.items) for record in records for question in record.questions]
    cost, drift = question_cost(cast.human(human_id).profile), cast.drifts.get(human_id)
    return DayResult(
        type=settings.type,
        setting=settings.setting,
        human=human_id,
        day=human_day,
        hours=len(records),
        assist=_assist(records),
        predicate=astuple(pooled(records, predicate_counts))[:4],
        llm=astuple(pooled(records, llm_counts))[:4] if settings.judge == "llm" else None,
        errands=None if metres is None else (sum(errands), len(errands)),
        metres_saved=metres,
        kinds={kind: (len(some), *_assist(some)) for kind, some in sorted(kinds.items())},
        questions=QuestionCounts(asked=len(named), items=sum(named), cost=cost) if settings.questions else None,
        drift=count_drift(drift, human_day, records, activities) if drift else None,
    )


def kind_of_activity(edition: int, activity: str) -> str:
    """Give the time-use survey's kind, with television apart, since it fills so many hours."""
    pursuit = repertoire(edition).activities[activity]
    return "television" if pursuit.group == "television" else pursuit.kind.replace("leisure", "other leisure")


def score_days(days: Sequence[DayResult], named_days: Sequence[DayResult] = ()) -> dict[str, Estimate | None]:
    """Give the headline, and the figures that stand beside it. Each special kind of suite adds some."""
    assist, late = _by_person_day(days), _last_days(days)

    def mean(name: str, value: Callable[[DayResult], float | None]) -> Estimate | None:
        return estimate([value(day) if day.hours else None for day in days], [day.human for day in days], FIGURES[name])

    scores = {
        "assist_f1": assist_f1(assist),
        "first_day": assist_f1(assist, [1]),
        "last_five_days": assist_f1(assist, late) if late else None,
        "predicate_f1": assist_f1(_by_person_day(days, lambda day: Counts(*day.predicate))),
        "llm_f1": assist_f1(_by_person_day(days, lambda day: Counts(*day.llm or ()))),
        "unwanted_offers": mean("unwanted_offers", lambda day: day.assist[1]),
        "metres_saved": mean("metres_saved", lambda day: day.metres_saved),
        "skill_success": mean("skill_success", _share_of_errands),
    }
    if any(day.questions for day in days):
        asked = [day.questions.asked if day.questions and day.hours else None for day in days]
        scores["questions"] = estimate(asked, [day.human for day in days], (0.0, math.inf))
        scores["before_cost"] = assist_f1({key: replace(counts, cost=0.0) for key, counts in assist.items()})
    if any(day.drift for day in days):
        scores |= score_drift(days)
    if unseen := _by_person_day([day for day in days if day.unseen]):
        scores["unseen_day"] = assist_f1(unseen)
    if named := _by_person_day(named_days):
        scores |= {"names_given": assist_f1(named), "cost_of_no_names": assist_lead(named, assist)}
    return scores


def summarise(result: Result, others: Mapping[str, Result]) -> dict[str, Any]:
    """Give all that `evaluate --json` prints of a result. The `others` are of the same suite, by their names."""
    days, assist, late = result.days, _by_person_day(result.days), _last_days(result.days)
    theirs = {name: _by_person_day(other.days) for name, other in others.items()}
    return {
        "label": result.policy.label,
        "privileged": result.caveat == "privileged",
        "caveat": result.caveat,
        "suite": result.suite.name,
        "suite_version": result.suite.version,
        "suite_hash": result.suite.hash,
        "frames": result.frames,
        "people": len({day.human for day in days}),
        **score_days(days, result.named_days),
        "days": [
            {"day": day, "assist_f1": f1 and f1["mean"], "low": f1 and f1["low"], "high": f1 and f1["high"]}
            for day, f1 in assist_curve(assist).items()
        ],
        "kinds": _by_kind(days),
        "parts": [
            {"type": t, "setting": s, "assist_f1": assist_f1(_by_person_day([d for d in days if d.key[:2] == (t, s)]))}
            for t, s in sorted({day.key[:2] for day in days})
        ],
        "leads": {name: assist_lead(assist, other) for name, other in theirs.items()},
        "last_five_days_leads": {name: assist_lead(assist, other, late) for name, other in theirs.items() if late},
        "identity": result.policy.model_dump(mode="json"),
        "conditions": result.conditions,
    }


def _last_days(days: Sequence[DayResult]) -> range:
    last = max(day.day for day in days)
    return range(last - _LAST_DAYS + 1, last + 1) if last >= _LAST_DAYS else range(0)


def _assist(records: Sequence[HourRecord]) -> tuple[int, int, int]:
    counts = pooled(records, assist_counts)
    return counts.tp, counts.fp, counts.fn


def _share_of_errands(day: DayResult) -> float | None:
    return day.errands[0] / day.errands[1] if day.errands and day.errands[1] else None


def _with_cost(day: DayResult) -> Counts:
    return Counts(*day.assist, cost=day.questions.items * day.questions.cost if day.questions else 0.0)


def _by_person_day(days: Sequence[DayResult], counts: Callable[[DayResult], Counts] = _with_cost) -> PersonDays:
    """In a suite of several types or settings, a person's Nth day is counted over all of them."""
    found = defaultdict[tuple[str, int], Counts](Counts)
    for day in days:
        found[day.human, day.day] += counts(day)
    return found


def _by_kind(days: Sequence[DayResult]) -> dict[str, dict[str, Any]]:
    """A day has few hours of one kind, so each person's are counted together. The commonest kind comes first."""
    hours, counts = defaultdict[str, int](int), defaultdict[str, dict[str, Counts]](lambda: defaultdict(Counts))
    for day in days:
        for kind, (spent, *assist) in day.kinds.items():
            hours[kind] += spent
            counts[kind][day.human] += Counts(*assist)
    return {
        kind: {
            "hours": hours[kind],
            "assist_f1": estimate([one.f1 for one in counts[kind].values()], list(counts[kind]), SHARE),
        }
        for kind in sorted(hours, key=lambda kind: (-hours[kind], kind))
    }
