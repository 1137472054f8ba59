"""Follows a person's remarks through a day: what each calls for, and whether it still holds.

Each remark has a chance for every pair of a span and a meaning. Bayes' rule updates these with what each hour needed.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from coopera.models.base import Floats
from coopera.robot.method.fitted import NamedMatrix
from coopera.robot.method.memory import Remark
from coopera.robot.method.phrasebook import SPANS
from coopera.robot.perception.impression import Chances

HOUR, DAY, DAYS, WISH = range(len(SPANS))
_LEAST_TASTE, _MOST_TASTE = 0.01, 0.9
"""As evidence, no need is more of a surprise than the first, since the activity may have been mistaken."""
_ONE_ITEM = 0.4
"""The chance that a liking means the same item for as long as the remark holds."""
_NEWS = 0.7
"""The share of hints that are made only if the person would not have had the thing anyway."""
_WISH_BITES, _MOST_APPLYING = 0.9, 0.95
_OUTLASTS_A_NIGHT, _MOST_DAYS = 0.8, 6
_WORTH_KEEPING = 0.003


@dataclass(frozen=True)
class Hour:
    day: int
    hour: int
    tastes: Chances
    """Each item's chance of being needed if nothing had been said."""
    applies: Chances
    """The chance that a lasting hint of each meaning is acted on in the hour's activity. "" stands for any other."""


class Circumstances:
    def __init__(self, likings: NamedMatrix, items: Iterable[str], standing: Sequence[Remark]) -> None:
        """`standing` has the remarks of earlier days that may still hold."""
        self._items = sorted({*likings.columns, *items})
        self._meanings = [*self._items, *likings.rows]
        self._members = likings.with_columns(self._items)
        self._rivals = (self._members.T @ self._members > 0) & ~np.eye(len(self._items), dtype=bool)
        self._remarks = list(standing)
        self._chances = np.array([*map(self._table, standing)]).reshape(-1, len(SPANS), len(self._meanings))

    def hear(self, remark: Remark, tastes: Chances) -> None:
        self._chances *= np.array([1 - remark.ends.get(one.text, 0) for one in self._remarks]).reshape(-1, 1, 1)
        table, size, liked = self._table(remark), len(self._items), self._tastes(tastes)
        table[:, :size] += _ONE_ITEM * table[:, size:] @ self._choices(liked)[size:]
        table[:, size:] *= 1 - _ONE_ITEM
        whole = table[HOUR].sum()
        table[HOUR, :size] *= 1 - _NEWS * liked
        table[HOUR] *= whole / max(table[HOUR].sum(), 1e-9)
        self._remarks.append(remark)
        self._chances = np.concatenate([self._chances, [table]])

    def observe(self, hour: Hour, evidence: Chances, otherwise: float) -> None:
        """`evidence` says how much likelier the hour's course was if an item was needed than if it was not."""
        tastes, ratios = self._tastes(hour.tastes), self._by_item(evidence, otherwise)
        applying, choices = self._applying(hour), self._choices(tastes)
        spared = 1 - self._called_for(hour)
        anyway = 1 - (1 - tastes) * spared.prod(axis=0) / spared
        if_called_for = (ratios / (anyway * ratios + 1 - anyway)) @ choices.T
        idle = np.maximum(1 - self._chances.sum(axis=(1, 2), keepdims=True), 1e-4)
        self._chances *= 1 - applying + applying * if_called_for[:, None]
        self._chances /= idle + self._chances.sum(axis=(1, 2), keepdims=True)

    def needs(self, hour: Hour) -> Chances:
        """Give each item's chance of being needed. What is called for displaces its rivals, or else any other thing."""
        now = [(one.day, one.hour) == (hour.day, hour.hour) for one in self._remarks]
        later = np.array(now, bool) & np.array([one.is_later for one in self._remarks], bool)
        spared, tastes = 1 - self._called_for(hour), self._by_item(hour.tastes)
        opening = 1 - spared[~later].prod(axis=0)
        rest = tastes * (1 - opening) * np.maximum(1 - opening @ self._rivals, 0)
        rest *= np.clip((tastes.sum() - opening.sum()) / max(rest.sum(), 1e-9), 0, 1)
        chances = 1 - (1 - opening - rest) * spared[later].prod(axis=0)
        chances *= np.prod([1 - one.leave_me_be for one, is_now in zip(self._remarks, now, strict=True) if is_now])
        return dict(zip(self._items, chances.tolist(), strict=True))

    def explained(self, hour: Hour, needed: Iterable[str]) -> Chances:
        """Give the chance that a remark made each of these items a need, or kept one of its rivals from being one."""
        called_for, is_needed = 1 - (1 - self._called_for(hour)).prod(axis=0), self._by_item(dict.fromkeys(needed, 1))
        caused = is_needed * called_for / (called_for + (1 - called_for) * self._tastes(hour.tastes))
        return _worth_keeping(self._items, np.minimum(caused + caused @ self._rivals, 1))

    def holding(self, day: int) -> Chances:
        """Give each remark's chance of holding beyond the hour in which it was said."""
        spans = (
            table[DAY if one.day == day else DAYS :] for one, table in zip(self._remarks, self._chances, strict=True)
        )
        return {one.text: float(span.sum()) for one, span in zip(self._remarks, spans, strict=True) if one.text}

    def overnight(self, day: int) -> list[Remark]:
        """Return the remarks that may hold after this day."""
        kept = []
        for one, table in zip(self._remarks, self._chances, strict=True):
            lasts = (day < one.last_day) * 1.0 if one.last_day else _OUTLASTS_A_NIGHT * (day - one.day < _MOST_DAYS)
            calls_for = {SPANS[span]: _worth_keeping(self._meanings, lasts * table[span]) for span in (DAYS, WISH)}
            if any(calls_for.values()):
                kept.append(one.model_copy(update={"calls_for": calls_for, "ends": {}}))
        return kept

    def _called_for(self, hour: Hour) -> Floats:
        """Give the chance that each remark calls for each item in this hour."""
        by_meaning = (self._chances * self._applying(hour)).sum(axis=1)
        return np.minimum(by_meaning @ self._choices(self._tastes(hour.tastes)), 0.999)

    def _applying(self, hour: Hour) -> Floats:
        """Give the chance that each remark is acted on in this hour, if it has each span and meaning."""
        hints = np.minimum([hour.applies.get(name, hour.applies[""]) for name in self._meanings], _MOST_APPLYING)
        # A wish mostly names a substitute, which is needed only when one of its rivals would have been.
        wishes, tastes, size = hints.copy(), self._by_item(hour.tastes), len(self._items)
        bites = _WISH_BITES * np.minimum(tastes + tastes @ self._rivals, 1)
        wishes[:size] = np.where(self._rivals.any(axis=0), bites, hints[:size])
        applying = np.zeros_like(self._chances)
        for row, one in zip(applying, self._remarks, strict=True):
            if (one.day, one.hour) == (hour.day, hour.hour):
                row[HOUR], row[DAY], row[DAYS], row[WISH] = 1, _MOST_APPLYING, np.sqrt(hints), wishes
            elif (one.day, one.hour) < (hour.day, hour.hour):
                row[DAY], row[DAYS], row[WISH] = hints * (one.day == hour.day), hints, wishes
        return applying

    def _choices(self, tastes: Floats) -> Floats:
        """Give the chance that each meaning comes down to each item. Within a liking, the person's tastes decide."""
        odds = self._members * tastes
        return np.vstack([np.eye(len(tastes)), odds / odds.sum(axis=1, keepdims=True)])

    def _tastes(self, tastes: Chances) -> Floats:
        return np.minimum(self._by_item(tastes) + _LEAST_TASTE, _MOST_TASTE)

    def _table(self, remark: Remark) -> Floats:
        spans = [remark.calls_for.get(span, {}) for span in SPANS]
        table = np.array([[span.get(name, 0.0) for name in self._meanings] for span in spans])
        table[:, : len(self._items)] += [[span.get("", 0) / len(self._items)] for span in spans]
        return table

    def _by_item(self, values: Chances, otherwise: float = 0) -> Floats:
        return np.array([values.get(item, otherwise) for item in self._items], float)


def _worth_keeping(names: Sequence[str], chances: Floats) -> Chances:
    return {names[n]: round(float(chances[n]), 4) for n in np.flatnonzero(chances >= _WORTH_KEEPING).tolist()}
