"""How well people match days to profiles, against chance. docs/studies.md defines the figures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from coopera.errors import InputError
from coopera.metrics.intervals import SHARE, estimate
from coopera.records.matching_study import MatchingStudy


def score_matching(study: MatchingStudy) -> dict[str, Any]:
    design, chance = study.design, 1 / study.design.choices
    pairs: dict[str, list[tuple[str, str]]] = {}  # for each participant: whose day each was, and whom they chose
    for rater, sheet in sorted(study.answers.read().items()):
        asked = {trial.day: trial.humans for trial in study.trials(rater)}
        if any(chosen not in asked.get(day, ()) for day, chosen in sheet.items()):
            raise InputError(f"{study.path} is damaged: {rater} has an answer that study.json does not offer them.")
        pairs[rater] = [(design.days[day].human, chosen) for day, chosen in sheet.items()]
    all_pairs = [pair for some in pairs.values() for pair in some]
    participants = [{"name": rater, **_tally(some)} for rater, some in pairs.items()]
    return {
        **_tally(all_pairs),
        "chance": chance,
        **_against_chance(all_pairs, chance),
        "mean_of_participants": estimate([one["accuracy"] for one in participants], list(pairs), SHARE),
        "questions": design.questions,
        "participants": participants,
        "humans": [
            {
                "id": human,
                **_tally([pair for pair in all_pairs if pair[0] == human]),
                "taken_for": dict(Counter(c for truth, c in all_pairs if truth == human != c).most_common()),
            }
            for human in design.profiles
        ],
    }


def _tally(pairs: Sequence[tuple[str, str]]) -> dict[str, Any]:
    right = sum(truth == chosen for truth, chosen in pairs)
    return {"answers": len(pairs), "right": right, "accuracy": right / len(pairs) if pairs else None}


def _against_chance(pairs: Sequence[tuple[str, str]], chance: float) -> dict[str, float | None]:
    """Give an exact 95% interval of the accuracy, and the probability that guessing does as well."""
    if not pairs:
        return {"low": None, "high": None, "p_value": None}
    from scipy.stats import binomtest

    right = _tally(pairs)["right"]
    low, high = map(float, binomtest(right, len(pairs)).proportion_ci())
    return {"low": low, "high": high, "p_value": float(binomtest(right, len(pairs), chance, "greater").pvalue)}
