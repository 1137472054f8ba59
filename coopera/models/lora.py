"""A classifier made of a local language model and LoRA adapters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
import transformers

from coopera.models.adapters import Adapters
from coopera.models.base import Floats, Lesson, Question, Tuning
from coopera.models.loading import Weights, encode
from coopera.models.packing import log_likelihoods


class LoraClassifier:
    def __init__(self, weights: Weights) -> None:
        self._model = weights.read_model(transformers.AutoModelForCausalLM)
        self._tokenizer = weights.read(transformers.AutoTokenizer)
        self._adapters = Adapters(self._model)

    @torch.no_grad()
    def probabilities(self, adapter: str, question: Question) -> Floats:
        if not question.candidates:
            return np.zeros(0)
        priors = self._priors(question)
        with self._adapters.using(adapter):
            logits = self._likelihoods(question) - priors
        return logits.sigmoid().cpu().numpy().astype(np.float64)

    def tune(self, adapter: str, lessons: Sequence[Lesson], tuning: Tuning, seed: int) -> list[float]:
        lessons = [lesson for lesson in lessons if lesson.labels]
        if not lessons:
            return []
        priors = [self._priors(lesson.question) for lesson in lessons]
        positive_share = np.clip(np.mean([label for lesson in lessons for label in lesson.labels]), 0.1, 0.9)
        positive_weight = torch.tensor((1 - positive_share) / positive_share)

        def loss(index: int) -> torch.Tensor:
            logits = self._likelihoods(lessons[index].question) - priors[index]
            return torch.nn.functional.binary_cross_entropy_with_logits(
                logits, logits.new_tensor(lessons[index].labels), pos_weight=positive_weight.to(logits), reduction="sum"
            )

        return self._adapters.tune(adapter, loss, [len(lesson.labels) for lesson in lessons], tuning, seed)

    def save(self, folder: Path) -> None:
        self._adapters.save(folder)

    def load(self, adapter: str, folder: Path) -> None:
        self._adapters.load(adapter, folder)

    @torch.no_grad()
    def _priors(self, question: Question) -> torch.Tensor:
        with self._adapters.using(None):
            return self._likelihoods(replace(question, context=question.neutral))

    def _likelihoods(self, question: Question) -> torch.Tensor:
        context = encode(self._tokenizer, question.context)
        pairs = [(context, encode(self._tokenizer, f" {candidate}")) for candidate in question.candidates]
        return log_likelihoods(self._model, pairs)
