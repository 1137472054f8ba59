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
from coopera.models.device import explaining_full_gpu
from coopera.models.loading import Weights, bos_tokens, encode

_CONTEXTS_KEPT = 4096


class LoraClassifier:
    def __init__(self, weights: Weights) -> None:
        self._model = weights.read_model(transformers.AutoModelForCausalLM)
        self._tokenizer = weights.read(transformers.AutoTokenizer)
        self._bos = bos_tokens(self._tokenizer)
        self._head = self._model.get_output_embeddings()
        self._adapters = Adapters(self._model)
        self._state_after = lru_cache(_CONTEXTS_KEPT)(self._read_alone)
        self._spelling = lru_cache(None)(lambda candidate: encode(self._tokenizer, f" {candidate}"))

    @torch.no_grad()
    @explaining_full_gpu()
    def probabilities(self, adapter: str, question: ClassifierInput) -> Floats:
        logits = np.zeros(len(question.candidates)) + (question.prior_logits or 0.0)
        if question.candidates and adapter in self._adapters:
            self._adapters.use(adapter)
            logits += self._evidence(adapter, [question]).cpu().numpy()
        return expit(logits)

    @explaining_full_gpu()
    def tune(self, adapter: str, examples: Sequence[TrainingExample], tuning: Tuning, seed: int) -> list[float]:
        examples = [example for example in examples if example.labels]
        if not examples:
            return []
        questions = [example.question for example in examples]

        def loss(some: list[int]) -> torch.Tensor:
            evidence = self._evidence(adapter, [questions[i] for i in some])
            priors = [p for i in some for p in questions[i].prior_logits or [0.0] * len(examples[i].labels)]
            labels = evidence.new_tensor([label for i in some for label in examples[i].labels])
            misfit = binary_cross_entropy_with_logits(evidence + evidence.new_tensor(priors), labels, reduction="sum")
            return misfit + tuning.shrinkage / len(examples) * evidence.square().sum()

        return self._adapters.tune(adapter, loss, [len(example.labels) for example in examples], tuning, seed)

    def save(self, folder: Path) -> None:
        self._adapters.save(folder)

    def load(self, adapter: str, folder: Path) -> None:
        self._adapters.load(adapter, folder)

    def _evidence(self, adapter: str, questions: Sequence[ClassifierInput]) -> torch.Tensor:
        """Return what the adapter adds to the mean logit of each candidate's tokens, one question after another."""
        device, contexts = self._model.device, [question.context for question in questions]
        names = {name: n for n, name in enumerate(dict.fromkeys(c for q in questions for c in q.candidates))}
        spellings = list(map(self._spelling, names))
        tokens = torch.tensor([token for spelling in spellings for token in spelling], device=device)
        starts = torch.tensor(np.cumsum([0, *map(len, spellings[:-1])]), device=device)
        if self._adapters.is_on_output(adapter):
            states = torch.stack([self._state_after(context) for context in contexts])
            by_state, by_token = self._adapters.output_factors(adapter, states)
            table = by_state @ embedding_bag(tokens, by_token, starts).T
        else:
            table = embedding_bag(tokens, self._change_of_logits(adapter, contexts).T.contiguous(), starts).T
        places = np.array([(row, names[name]) for row, q in enumerate(questions) for name in q.candidates])
        return table[tuple(torch.from_numpy(places.T).to(device))]

    def _change_of_logits(self, adapter: str, contexts: Sequence[str]) -> torch.Tensor:
        """Return what an adapter of the attention adds to the logits after each context.

        In bfloat16, rounding can be larger than that change. So both passes read the same batch and round alike, and
        the hidden states are subtracted before the output layer makes large logits of them.
        """
        texts = [self._tokens(context) for context in contexts]
        self._adapters.use(None)
        with torch.no_grad():
            untuned = last_states(self._model, texts)
        self._adapters.use(adapter)
        change = self._head(last_states(self._model, texts) - untuned).float()
        return change if self._head.bias is None else change - self._head.bias

    @torch.no_grad()
    def _read_alone(self, context: str) -> torch.Tensor:
        """Return the hidden state after a context. An adapter of the output layer never changes it, so it is kept.

        Reading each context in a pass of its own gives it the same last digits in a resumed run.
        """
        return last_states(self._model, [self._tokens(context)])[0]

    def _tokens(self, context: str) -> list[int]:
        return self._bos + encode(self._tokenizer, context)
