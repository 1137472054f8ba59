"""A classifier made of a local language model and LoRA adapters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
import transformers

from coopera.models.accel.packing import PackedPairs, can_pack, log_likelihoods
from coopera.models.adapters import Adapters
from coopera.models.base import Floats, Question, TrainingExample, Tuning
from coopera.models.loading import Weights, bos_tokens, encode

_Pairs = list[tuple[list[int], list[int]]]
_NEUTRAL_A_PASS = 26
WEIGHT = 0.5
"""What a candidate's mean log-likelihood a token is multiplied by. At 1, nearly every probability is 0 or 1."""


class LoraClassifier:
    def __init__(self, weights: Weights) -> None:
        self._model = weights.read_model(transformers.AutoModelForCausalLM)
        self._tokenizer = weights.read(transformers.AutoTokenizer)
        self._bos = bos_tokens(self._tokenizer)
        self._adapters = Adapters(self._model)

    @torch.no_grad()
    def probabilities(self, adapter: str, question: Question) -> Floats:
        if not question.candidates:
            return np.zeros(0)
        if not can_pack(self._model):
            (offsets,) = self._offsets([question])
            with self._adapters.using(adapter):
                return _as_probabilities(self._likelihoods([question]) + offsets)
        packed, pairs = PackedPairs(self._model), self._pairs([question])
        neutral_rows = packed.add(self._pairs([_in_neutral(question)]))
        packed.add(pairs)
        with self._adapters.using(adapter, neutral_rows):
            usual, here = _weighted(packed.log_likelihoods().view(2, -1), pairs)
        return _as_probabilities(here - usual + here.new_tensor(question.prior_logits or 0.0))

    def tune(self, adapter: str, examples: Sequence[TrainingExample], tuning: Tuning, seed: int) -> list[float]:
        examples = [example for example in examples if example.labels]
        if not examples:
            return []
        offsets = self._offsets([example.question for example in examples])
        positive_share = np.clip(np.mean([label for example in examples for label in example.labels]), 0.1, 0.9)
        positive_weight = torch.tensor((1 - positive_share) / positive_share)

        def loss(some: list[int]) -> torch.Tensor:
            logits = self._likelihoods([examples[i].question for i in some]) + torch.cat([offsets[i] for i in some])
            labels = logits.new_tensor([label for i in some for label in examples[i].labels])
            return torch.nn.functional.binary_cross_entropy_with_logits(
                logits, labels, pos_weight=positive_weight.to(logits), reduction="sum"
            )

        return self._adapters.tune(adapter, loss, [len(example.labels) for example in examples], tuning, seed)

    def save(self, folder: Path) -> None:
        self._adapters.save(folder)

    def load(self, adapter: str, folder: Path) -> None:
        self._adapters.load(adapter, folder)

    @torch.no_grad()
    def _offsets(self, questions: Sequence[Question]) -> list[torch.Tensor]:
        """Return the part of each logit that no tuning changes."""
        neutral = list(map(_in_neutral, questions))
        with self._adapters.using(None):
            starts = range(0, len(neutral), _NEUTRAL_A_PASS)
            usual = torch.cat([self._likelihoods(neutral[start : start + _NEUTRAL_A_PASS]) for start in starts])
        rows = usual.split([len(question.candidates) for question in questions])
        return [
            row.new_tensor(question.prior_logits or 0.0) - row for question, row in zip(questions, rows, strict=True)
        ]

    def _likelihoods(self, questions: Sequence[Question]) -> torch.Tensor:
        pairs = self._pairs(questions)
        return _weighted(log_likelihoods(self._model, pairs), pairs)

    def _pairs(self, questions: Sequence[Question]) -> _Pairs:
        pairs = []
        for question in questions:
            context = self._bos + encode(self._tokenizer, question.context)
            pairs += [(context, encode(self._tokenizer, f" {candidate}")) for candidate in question.candidates]
        return pairs


def _as_probabilities(logits: torch.Tensor) -> Floats:
    return logits.sigmoid().cpu().numpy().astype(np.float64)


def _in_neutral(question: Question) -> Question:
    return replace(question, context=question.neutral)


def _weighted(totals: torch.Tensor, pairs: _Pairs) -> torch.Tensor:
    return WEIGHT * totals / totals.new_tensor([len(ending) for _, ending in pairs])
