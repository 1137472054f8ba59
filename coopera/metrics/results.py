"""The figures of a result file, which all follow from its counts by person and day."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from coopera.metrics.causes import score_causes
from coopera.metrics.conditions import why_incomparable
from coopera.metrics.counts import Counts
from coopera.metrics.day_scores import Day, DayScores, Figures
from coopera.metrics.drift import score_drift
from coopera.metrics.intervals import SHARE, Estimate, Limits, estimate, reversed_lead
from coopera.metrics.rows import PolicyRow, policy_row
from coopera.metrics.scores import FIGURES, DayCounts
from coopera.records.results import DayResult, Result

_LAST_DAYS = 5


def score_days(days: Sequence[DayResult], named_days: Sequence[DayResult] = ()) -> dict[str, Estimate | None]:
    """Give the headline and its neighbours. A clock, questions, drift, an unseen day and a household add some."""
    return _Days(days).figures(named_days)


def summarise(result: Result, others: Mapping[str, Result]) -> dict[str, Any]:
    """Return a result's row as `evaluate --json` prints it, with its leads over other results of the same suite."""
    return ScoredResult(result).summary({name: ScoredResult(other) for name, other in others.items()})


class ScoredResult:
    """A result with its figures by person and day, which are worked out once however many leads it takes part in."""

    def __init__(self, result: Result) -> None:
        self.result, self._days = result, _Days(result.days)
        self._known_leads: dict[ScoredResult, list[Estimate | None]] = {}

    @cached_property
    def figures(self) -> dict[str, Estimate | None]:
        return self._days.figures(self.result.named_days)

    @cached_property
    def row(self) -> PolicyRow:
        """The result's row, with assist F1 by kind of activity and by type and setting, and needs met by cause."""
        result, days = self.result, self._days
        return {
            **policy_row(result.policy.label, result.caveat, days.pooled, self.figures),
            "kinds": _by_kind(result.days),
            "causes": score_causes((day.human, day.causes) for day in result.days) or None,
            "parts": [
                {"type": collaboration, "setting": setting, "assist_f1": scores.mean("assist_f1")}
                for (collaboration, setting), scores in days.by_part().items()
            ],
        }

    def summary(self, others: Mapping[str, ScoredResult]) -> dict[str, Any]:
        result = self.result
        return {
            "label": result.policy.label,
            "privileged": result.caveat == "privileged",
            "suite": result.suite.name,
            "suite_version": result.suite.version,
            "suite_hash": result.suite.hash,
            "frames": result.frames,
            "people": self._days.pooled.people,
            **{key: value for key, value in self.row.items() if key not in ("name", "seeds", "days")},
            "days": [_flat_point(point["day"], point["assist_f1"]) for point in self.row["days"]],
            **self._leads(others),
            "identity": result.policy.model_dump(mode="json"),
            "conditions": result.conditions,
            "usage": result.usage and result.usage.model_dump(),
        }

    def lead_over(self, other: ScoredResult) -> Estimate | None:
        """Give the lead in assist F1 over all days. The two results must be comparable."""
        return self._days.pooled.lead(other._days.pooled, "assist_f1")

    def _leads(self, others: Mapping[str, ScoredResult]) -> dict[str, Any]:
        """A lead is None where `compare` would refuse the same runs, and `not_compared` then says why."""
        leads: dict[str, Estimate | None] = dict.fromkeys(others)
        late_leads, not_compared = dict(leads), {}
        for name, other in others.items():
            if cause := why_incomparable({"This result": self.result.conditions, "the other": other.result.conditions}):
                not_compared[name] = cause
            else:
                leads[name], late_leads[name] = self._leads_over(other)
        return {
            "leads": leads,
            "last_five_days_leads": late_leads if self._days.late.days else {},
            "not_compared": not_compared,
        }

    def _leads_over(self, other: ScoredResult) -> list[Estimate | None]:
        """Give the lead over all days and over the last five. A leaderboard asks for each pair both ways round."""
        if self in other._known_leads:
            return list(map(reversed_lead, other._known_leads.pop(self)))
        leads = [self.lead_over(other), self._days.late.lead(other._days.late, "assist_f1")]
        self._known_leads[other] = leads
        return leads


class _Days:
    """Scores some of a result's days."""

    def __init__(self, days: Sequence[DayResult]) -> None:
        self._days, self._counts = days, list(map(_counts, days))
        self._figures = [counts.figures() for counts in self._counts]

    @cached_property
    def pooled(self) -> DayScores:
        """Add up the counts of a person's Nth day in all types and settings before scoring it, as the F1 scores do."""
        figures, totals = dict[Day, Figures](), dict[Day, DayCounts]()
        for stored, counts, own in zip(self._days, self._counts, self._figures, strict=True):
            if (day := Day(stored.human, stored.day)) in totals:
                totals[day] = _added(totals[day], counts)
                figures[day] = totals[day].figures()
            else:
                totals[day], figures[day] = counts, own
        return DayScores(figures)

    @cached_property
    def late(self) -> DayScores:
        """The last five days of `pooled`, or no days if it has fewer."""
        last = max(self.pooled.numbers)
        return self.pooled.only(range(last - _LAST_DAYS + 1, last + 1) if last >= _LAST_DAYS else ())

    def by_part(self) -> dict[tuple[int, int], DayScores]:
        """Score each type and setting on its own."""
        parts = defaultdict[tuple[int, int], dict[Day, Figures]](dict)
        for day, figures in zip(self._days, self._figures, strict=True):
            parts[day.type, day.setting][Day(day.human, day.day)] = figures
        return {part: DayScores(parts[part]) for part in sorted(parts)}

    def figures(self, named_days: Sequence[DayResult]) -> dict[str, Estimate | None]:
        days, pooled = self._days, self.pooled
        scores = {
            "assist_f1": pooled.mean("assist_f1"),
            "needs_met": pooled.mean("needs_met"),
            "first_day": pooled.only([1]).mean("assist_f1"),
            "last_five_days": self.late.mean("assist_f1"),
            "predicate_f1": pooled.mean("predicate_f1"),
            "llm_f1": pooled.mean("llm_f1"),
            **{name: self._a_day(name, FIGURES[name]) for name in ("unwanted_offers", "metres_saved", "skill_success")},
        }
        if any(day.causes for day in days):
            scores |= {name: self._a_day(name, FIGURES[name]) for name in ("seconds_saved", "disturbances")}
        if any(day.questions for day in days):
            scores["questions"] = self._a_day("questions", (0.0, math.inf))
            scores["before_cost"] = pooled.mean("before_cost")
        if any(day.drift for day in days):
            scores |= score_drift(days)
        if unseen := [day for day in days if day.unseen]:
            scores["unseen_day"] = _Days(unseen).pooled.mean("assist_f1")
        if named_days:
            named = _Days(named_days).pooled
            scores |= {"names_given": named.mean("assist_f1"), "cost_of_no_names": named.lead(pooled, "assist_f1")}
        return scores

    def _a_day(self, name: str, limits: Limits) -> Estimate | None:
        """Average a figure that is given for a day, so that the days of each type and setting count on their own."""
        return estimate([figures[name] for figures in self._figures], [day.human for day in self._days], limits)


def _counts(day: DayResult) -> DayCounts:
    return DayCounts(
        hours=day.hours,
        assist=Counts(*day.assist, cost=day.questions.items * day.questions.cost if day.questions else 0.0),
        predicate=Counts(*day.predicate),
        llm=Counts(*day.llm) if day.llm else Counts(),
        errands=day.errands,
        metres_saved=day.metres_saved,
        seconds_saved=day.seconds_saved,
        left_alone=day.left_alone,
        questions=day.questions.asked if day.questions else 0,
    )


def _added(one: DayCounts, other: DayCounts) -> DayCounts:
    return DayCounts(
        one.hours + other.hours, one.assist + other.assist, one.predicate + other.predicate, one.llm + other.llm
    )


def _flat_point(number: int, f1: Estimate | None) -> dict[str, float | None]:
    if f1:
        return {"day": number, "assist_f1": f1["mean"], "low": f1["low"], "high": f1["high"]}
    return {"day": number, "assist_f1": None, "low": None, "high": None}


def _by_kind(days: Sequence[DayResult]) -> dict[str, dict[str, Any]]:
    """Score each kind of activity, the commonest first. A day has few hours of a kind, so a person's are pooled."""
    rows = defaultdict[str, dict[str, list[tuple[int, ...]]]](lambda: defaultdict(list))
    for day in days:
        for kind, row in day.kinds.items():
            rows[kind][day.human].append(row)
    kinds = dict[str, dict[str, Any]]()
    for kind, people in rows.items():
        totals = [list(map(sum, zip(*own, strict=True))) for own in people.values()]
        scores = [Counts(*assist).f1 for _, *assist in totals]
        kinds[kind] = {"hours": sum(hours for hours, *_ in totals), "assist_f1": estimate(scores, list(people), SHARE)}
    return {kind: kinds[kind] for kind in sorted(kinds, key=lambda kind: (-kinds[kind]["hours"], kind))}
