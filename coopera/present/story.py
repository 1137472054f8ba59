"""An hour in a few words, for the log and the video's captions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from coopera.benchmark.records import HourRecord
from coopera.benchmark.scores import helped


@dataclass(frozen=True)
class Outcome:
    index: int
    name: str
    verdict: Literal["needed", "approved", "unwanted", "failed"]
    """`approved` is an offer that the human liked, though it met no need."""


def outcomes(record: HourRecord) -> list[Outcome]:
    """Say what came of each accepted offer."""
    results = []
    for index, (candidate, met) in enumerate(zip(record.candidates, helped(record), strict=True)):
        name = _name(candidate.item or candidate.offer.item, candidate.target)
        if met:
            results.append(Outcome(index, name, "needed"))
        elif candidate.offer.accept and not candidate.predicate:
            results.append(Outcome(index, name, "failed"))
        elif candidate.offer.accept:
            results.append(Outcome(index, name, "approved" if candidate.approved else "unwanted"))
    return results


def wants(record: HourRecord) -> str:
    return ", ".join(_name(task.item, task.target) for task in record.tasks if task.needed)


def printable(text: str) -> str:
    """Blank out control characters, which a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def _name(item: str, target: str | None) -> str:
    return printable(f"{item} to the {target}" if target else item)
