"""A classifier made of a local language model and PEFT LoRA adapters."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
import transformers
from safetensors import SafetensorError
from safetensors.torch import load_file

from coopera.errors import InputError, first_line
from coopera.models.base import Floats, Lesson, Question, Tuning
from coopera.models.loading import Weights, encode
from coopera.models.packing import log_likelihoods

_TARGET_MODULES = ["q_proj", "k_proj", "v_proj", "o_proj"]


class LoraClassifier:
    def __init__(self, weights: Weights) -> None:
        self._model = weights.read_model(transformers.AutoModelForCausalLM)
        self._tokenizer = weights.read(transformers.AutoTokenizer)
        self._peft: Any = None

    @torch.no_grad()
    def probabilities(self, adapter: str, question: Question) -> Floats:
        if not question.candidates:
            return np.zeros(0)
        priors = self._priors(question)
        with self._using(adapter):
            logits = self._likelihoods(question) - priors
        return logits.sigmoid().cpu().numpy().astype(np.float64)

    def tune(self, adapter: str, lessons: Sequence[Lesson], tuning: Tuning, seed: int) -> list[float]:
        lessons = [lesson for lesson in lessons if lesson.labels]
        if not lessons:
            return []
        priors = [self._priors(lesson.question) for lesson in lessons]
        if adapter not in self._adapters():
            torch.manual_seed(seed)
            self._add(adapter, self._new_config(tuning))
        torch.manual_seed(seed)
        self._peft.set_adapter(adapter)
        # PEFT may leave an adapter frozen after loading, and training would then silently do nothing.
        weights = [p.requires_grad_() for name, p in self._peft.named_parameters() if f".{adapter}." in name]
        optimiser = torch.optim.AdamW(weights, lr=tuning.learning_rate)
        positive_share = np.clip(np.mean([label for lesson in lessons for label in lesson.labels]), 0.1, 0.9)
        positive_weight = torch.tensor((1 - positive_share) / positive_share)
        order = np.random.default_rng(seed)
        losses = []
        self._model.train()
        for _ in range(tuning.epochs):
            steps = []
            for batch in np.array_split(order.permutation(len(lessons)), -(-len(lessons) // tuning.batch)):
                count, total = sum(len(lessons[i].labels) for i in batch), 0.0
                for i in batch:  # one graph at a time keeps the night's memory down
                    logits = self._likelihoods(lessons[i].question) - priors[i]
                    loss = torch.nn.functional.binary_cross_entropy_with_logits(
                        logits,
                        logits.new_tensor(lessons[i].labels),
                        pos_weight=positive_weight.to(logits),
                        reduction="sum",
                    )
                    (loss / count).backward()
                    total += loss.item()
                torch.nn.utils.clip_grad_norm_(weights, 1.0)
                optimiser.step()
                optimiser.zero_grad()
                steps.append(total / count)
            losses.append(float(np.mean(steps)))
        self._model.eval()
        return losses

    def save(self, folder: Path) -> None:
        if self._peft is not None:
            self._peft.save_pretrained(str(folder), save_embedding_layers=False)
            (folder / "README.md").unlink(missing_ok=True)  # an empty model card

    def load(self, adapter: str, folder: Path) -> None:
        saved = folder / adapter
        try:
            tensors = load_file(saved / "adapter_model.safetensors")
            if adapter not in self._adapters():
                self._add(adapter, peft.LoraConfig.from_pretrained(str(saved)))
            peft.set_peft_model_state_dict(self._peft, tensors, adapter_name=adapter)
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            raise InputError(f"The adapter in {saved} cannot be read: {first_line(error)}") from error

    def _adapters(self) -> list[str]:
        return [] if self._peft is None else list(self._peft.peft_config)

    def _new_config(self, tuning: Tuning) -> Any:
        return peft.LoraConfig(
            task_type="CAUSAL_LM",
            r=tuning.rank,
            lora_alpha=tuning.alpha,
            lora_dropout=tuning.dropout,
            target_modules=_TARGET_MODULES,
        )

    def _add(self, adapter: str, config: Any) -> None:
        if self._peft is None:
            self._peft = peft.get_peft_model(self._model, config, adapter_name=adapter)
        else:
            self._peft.add_adapter(adapter, config)
        self._model.eval()

    def _using(self, adapter: str | None) -> AbstractContextManager[object]:
        if adapter in self._adapters():
            self._peft.set_adapter(adapter)
        elif self._peft is not None:
            return self._peft.disable_adapter()
        return nullcontext()

    @torch.no_grad()
    def _priors(self, question: Question) -> torch.Tensor:
        with self._using(None):
            return self._likelihoods(replace(question, context=question.neutral))

    def _likelihoods(self, question: Question) -> torch.Tensor:
        context = encode(self._tokenizer, question.context)
        pairs = [(context, encode(self._tokenizer, f" {candidate}")) for candidate in question.candidates]
        return log_likelihoods(self._model, pairs)
