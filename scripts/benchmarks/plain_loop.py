"""The same model calls as a plain transformers and PEFT loop would make them, for scripts/benchmark to time.

The models stay loaded, and no prompt is padded. The classifier reads each statement with its adapter and without it.
The judge scores one option at a time, but keeps a prompt's attention cache from one option to the next. Without that,
each hour would take minutes.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
import transformers
from numpy.typing import NDArray
from scipy.special import expit

from coopera.models.base import ClassifierInput, Floats, Prompt
from coopera.models.device import best_device
from coopera.models.loading import encode, read, weight_options
from coopera.models.weights import Weights


def _load(weights: Weights, auto_class: Any) -> Any:
    return read(weights, auto_class, **weight_options()).to(best_device()).eval().requires_grad_(False)


def _ids(tokens: list[int]) -> torch.Tensor:
    return torch.tensor([tokens], device=best_device())


def _log_likelihood(logits: torch.Tensor, tokens: list[int]) -> torch.Tensor:
    """`logits` ends with the rows that predict `tokens`."""
    return logits[-len(tokens) :].float().log_softmax(-1)[range(len(tokens)), tokens].sum()


class PlainModel:
    def __init__(self, weights: Weights) -> None:
        self._model = _load(weights, transformers.AutoModelForCausalLM)
        self._tokenizer = read(weights, transformers.AutoTokenizer)
        self._latest: tuple[Prompt, Any] = ((), None)

    @torch.no_grad()
    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        scores = np.zeros((len(stems), len(options)))
        for row, stem in enumerate(stems):
            cache, tokens = self._read(prompt), encode(self._tokenizer, stem)
            first = self._model(_ids(tokens), cache=cache).logits[0, -1:]
            for column, option in enumerate(options):
                ending, logits = encode(self._tokenizer, option), first
                if len(ending) > 1:
                    logits = torch.cat([first, self._model(_ids(ending[:-1]), cache=cache).logits[0]])
                    cache.crop(1 - len(ending))
                scores[row, column] = _log_likelihood(logits, ending)
            cache.crop(-len(tokens))
        return scores

    def _read(self, prompt: Prompt) -> Any:
        if prompt != self._latest[0]:
            tokens = _ids([token for part in prompt for token in encode(self._tokenizer, str(part))])
            self._latest = prompt, self._model.base_model(input_ids=tokens, use_cache=True).cache
        return self._latest[1]


class PlainEncoder:
    def __init__(self, weights: Weights) -> None:
        self._model = _load(weights, transformers.SiglipVisionModel)
        self._processor = read(weights, transformers.SiglipImageProcessorPil)

    @torch.no_grad()
    def encode(self, image: NDArray[np.uint8]) -> Floats:
        inputs = self._processor(image, return_tensors="pt").to(best_device(), self._model.dtype)
        features = self._model(**inputs).pooler_output[0].cpu().double().numpy()
        return features / np.linalg.norm(features)


class PlainClassifier:
    def __init__(self, weights: Weights, checkpoint: Path, adapter: str) -> None:
        base = _load(weights, transformers.AutoModelForCausalLM)
        self._tokenizer = read(weights, transformers.AutoTokenizer)
        self.model = peft.PeftModel.from_pretrained(base, checkpoint / adapter, adapter, is_trainable=True).eval()

    @torch.no_grad()
    def probabilities(self, adapter: str, question: ClassifierInput) -> Floats:
        return expit(np.add(self.evidence(question).tolist(), question.prior_logits or 0.0))

    def evidence(self, question: ClassifierInput) -> torch.Tensor:
        with torch.no_grad(), self.model.disable_adapter():
            untuned = self._logits(question)
        change = self._logits(question) - untuned
        return torch.stack([change[encode(self._tokenizer, f" {one}")].mean() for one in question.candidates])

    def _logits(self, question: ClassifierInput) -> torch.Tensor:
        rows = [
            weight * self.model(input_ids=_ids(encode(self._tokenizer, text)), logits_to_keep=1).logits[0, -1].float()
            for text, weight in question.statements.items()
        ]
        return torch.stack(rows).sum(0)
