"""The meta-trained night: a few preconditioned gradient steps on one of the two matrices of a LoRA adapter.

The same function runs a person's night, many people's nights in one batch, and the inner loop of meta-training.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, pad

_OVERSHOOT, _MOST_HALVINGS = 1.1, 8
"""A step overshoots if it multiplies the misfit by more than the first of these."""


class Rule(NamedTuple):
    """How the steps are taken. `MetaTrained` explains the fields."""

    start: Tensor
    mixing: Tensor
    steps: Tensor
    curvature: Tensor


class Lessons(NamedTuple):
    """Each has the shape (people, examples, items)."""

    priors: Tensor
    labels: Tensor
    weights: Tensor


def night(rule: Rule, features: Tensor, lessons: Lessons, *, guarded: bool = False) -> list[Tensor]:
    """Return the matrix before the first step and after each, shaped (people, rank, items).

    `features` is shaped (people, examples, rank). The steps lower the weighted cross-entropy, plus a penalty for
    leaving the start. The mixing matrices are that penalty's covariance, so a lesson about tea also bears on coffee.
    Statements that meta-training never met can have far larger features, so a real night is `guarded` from diverging.
    """
    (people, _, rank), (groups, items, _) = features.shape, rule.mixing.shape
    evidence = features.mT @ (features * lessons.weights.mean(-1, keepdim=True))
    preconditioner = torch.linalg.inv(rule.curvature * evidence + torch.eye(rank).to(features))
    wanted, matrices = features.mT @ (lessons.weights * lessons.labels), [rule.start.expand(people, -1, -1)]
    for step in rule.steps:
        chances = torch.sigmoid(lessons.priors + features @ matrices[-1])
        gradient = (wanted - features.mT @ (lessons.weights * chances)).reshape(people, groups, -1, items)
        mixed = torch.einsum("pgri,gij->pgrj", gradient, rule.mixing).reshape(people, rank, items)
        move = step * preconditioner @ (mixed - matrices[-1] + rule.start)
        matrices.append(matrices[-1] + (_shortened(move, matrices[-1], features, lessons) if guarded else move))
    return matrices


def _shortened(move: Tensor, matrix: Tensor, features: Tensor, lessons: Lessons) -> Tensor:
    """Halve each person's step for as long as it overshoots."""
    limit = _OVERSHOOT * misfit(matrix, features, lessons)
    for _ in range(_MOST_HALVINGS):
        if not (overshoots := misfit(matrix + move, features, lessons) > limit).any():
            break
        move = torch.where(overshoots[:, None, None], move / 2, move)
    return move


def misfit(matrix: Tensor, features: Tensor, lessons: Lessons) -> Tensor:
    """Return each person's mean cross-entropy."""
    logits = lessons.priors + features @ matrix
    losses = binary_cross_entropy_with_logits(logits, lessons.labels, lessons.weights, reduction="none")
    return losses.sum((1, 2)) / lessons.weights.sum((1, 2)).clamp(min=1e-9)


def nights_together(rule: Rule, people: Sequence[tuple[Tensor, Lessons]]) -> list[tuple[Tensor, list[float]]]:
    """Run some people's nights in one batch. Return each one's matrix, and its loss after each step.

    Their features and lessons have no dimension for people. They are padded with examples that have no weight.
    """
    most = max(len(features) for features, _ in people)
    padded = [[pad(part, (0, 0, 0, most - len(features))) for part in (features, *own)] for features, own in people]
    features, *parts = map(torch.stack, zip(*padded, strict=True))
    matrices = night(rule, features, lessons := Lessons(*parts), guarded=True)
    losses = torch.stack([misfit(matrix, features, lessons) for matrix in matrices[1:]], 1)
    return list(zip(matrices[-1], losses.tolist(), strict=True))
