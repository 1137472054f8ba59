"""A classifier made of a local language model and LoRA adapters."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
import transformers
from scipy.special import expit
from torch.nn.functional import binary_cross_entropy_with_logits, embedding_bag

from coopera.models.accel.packing import last_states
from coopera.models.adapters import Adapters
from coopera.models.base import ClassifierInput, Floats, TrainingExample, Tuning
from coopera.models.loading import Weights, bos_tokens, encode

_CONTEXTS_KEPT = 4096


class LoraClassifier:
    def __init__(self, weights: Weights) -> None:
        self._model = weights.read_model(transformers.AutoModelForCausalLM)
        self._tokenizer = weights.read(transformers.AutoTokenizer)
        self._bos = bos_tokens(self._tokenizer)
        self._head = self._model.get_output_embeddings()
        self._adapters = Adapters(self._model)
        self._base_state = lru_cache(_CONTEXTS_KEPT)(self._read_alone)
        self._spelling = lru_cache(None)(lambda candidate: encode(self._tokenizer, f" {candidate}"))

    @torch.no_grad()
    def probabilities(self, adapter: str, question: ClassifierInput) -> Floats:
        logits = np.zeros(len(question.candidates)) + (question.prior_logits or 0.0)
        if question.candidates and adapter in self._adapters:
            state = self._base_state(question.context)
            self._adapters.use(adapter)
            logits += self._evidence(adapter, [question], [state]).cpu().numpy()
        return expit(logits)

    def tune(self, adapter: str, examples: Sequence[TrainingExample], tuning: Tuning, seed: int) -> list[float]:
        examples = [example for example in examples if example.labels]
        if not examples:
            return []
        questions = [example.question for example in examples]
        states = [self._base_state(question.context) for question in questions]

        def loss(some: list[int]) -> torch.Tensor:
            evidence = self._evidence(adapter, [questions[i] for i in some], [states[i] for i in some])
            priors = [p for i in some for p in questions[i].prior_logits or [0.0] * len(examples[i].labels)]
            labels = evidence.new_tensor([label for i in some for label in examples[i].labels])
            misfit = binary_cross_entropy_with_logits(evidence + evidence.new_tensor(priors), labels, reduction="sum")
            return misfit + tuning.shrinkage / len(examples) * evidence.square().sum()

        return self._adapters.tune(adapter, loss, [len(example.labels) for example in examples], tuning, seed)

    def save(self, folder: Path) -> None:
        self._adapters.save(folder)

    def load(self, adapter: str, folder: Path) -> None:
        self._adapters.load(adapter, folder)

    @torch.no_grad()
    def _read_alone(self, context: str) -> torch.Tensor:
        """A pass of its own gives a context the same last digits whenever it is read, as a resumed run needs."""
        self._adapters.use(None)
        return last_states(self._model, [self._tokens(context)])[0]

    def _evidence(self, adapter: str, questions: Sequence[ClassifierInput], base: list[torch.Tensor]) -> torch.Tensor:
        """Return what the adapter adds to the mean logit of each candidate's tokens, one question after another."""
        states, device = torch.stack(base), base[0].device
        names = {name: n for n, name in enumerate(dict.fromkeys(c for q in questions for c in q.candidates))}
        spellings = list(map(self._spelling, names))
        tokens = torch.tensor([token for spelling in spellings for token in spelling], device=device)
        starts = torch.tensor(np.cumsum([0, *map(len, spellings[:-1])]), device=device)
        if factors := self._adapters.output_factors(adapter, states):  # the layers below are as they were
            table = factors[0] @ embedding_bag(tokens, factors[1], starts).T
        else:
            moved = last_states(self._model, [self._tokens(question.context) for question in questions])
            change = (self._head(moved) - self._head(states)).float()
            table = embedding_bag(tokens, change.T.contiguous(), starts).T
        places = np.array([(row, names[name]) for row, q in enumerate(questions) for name in q.candidates])
        return table[tuple(torch.from_numpy(places.T).to(device))]

    def _tokens(self, context: str) -> list[int]:
        return self._bos + encode(self._tokenizer, context)
