"""A run's classifier: the shared weights of a local language model, and the run's own LoRA adapters."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np
import torch
from scipy.special import expit
from torch.nn.functional import binary_cross_entropy_with_logits, embedding_bag, pad

from coopera.models.adapters import Adapter
from coopera.models.base import ClassifierInput, Floats, MetaTrained, TrainingExample, Tuning
from coopera.models.batching import Batcher
from coopera.models.decoder import Decoder
from coopera.models.meta import Lessons, Rule, nights_together
from coopera.models.training import train

_RIDGE = 1e-4
"""The penalty of the regression from states to features, as a share of the states' variance."""
_NIGHTS_A_BATCH = 64


class LoraClassifier:
    """Has the methods of `Classifier`, as coroutines."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._adapters: dict[str, Adapter] = {}
        self._start: Adapter | None = None
        self._spelling = cache(lambda candidate: decoder.encode(f" {candidate}"))

    async def start_from(self, meta: MetaTrained) -> None:
        """A ridge regression finds the matrix A that turns this model's states into the meta-trained features."""
        states = _in_64_bits(await self._decoder.untuned_states_after(meta.statements))
        kernel = states @ states.T + _RIDGE * states.var(0, correction=0).sum() * torch.eye(len(states)).to(states)
        down = (torch.linalg.solve(kernel, states.new_tensor(meta.features)).T @ states).float().contiguous()
        self._meta, self._down = meta, down
        self._start = self._on_output(meta.items, states.new_tensor(meta.start))

    async def probabilities(self, adapter: str, question: ClassifierInput) -> Floats:
        logits = _priors(question)
        if question.candidates and (tuned := self._adapters.get(adapter, self._start)):
            decoder, texts = self._decoder, list(question.statements)
            if tuned.shape.modules == "output":
                states = await decoder.untuned_states_after(texts)
            else:  # The two are read in one pass, and so are rounded alike.
                both = await asyncio.gather(*(decoder.state_after(text, a) for a in (tuned, None) for text in texts))
                states = torch.sub(*torch.stack(both).chunk(2))
            with torch.no_grad():
                state = _weighted([question.statements], texts, states)
                logits += self._evidence(question.candidates, tuned, state)[0].cpu().numpy()
        return expit(logits)

    async def tune(self, adapter: str, examples: Sequence[TrainingExample], tuning: Tuning, seed: int) -> list[float]:
        if not (examples := [example for example in examples if example.labels]):
            return []
        if tuning.modules == "output":
            return await self._tune_output(adapter, examples)
        tuned = self._adapters[adapter] = self._decoder.layers.to_tune(self._adapters.get(adapter), tuning, seed)
        loss = self._loss_through_attention(tuned, examples, tuning.shrinkage / len(examples))
        return await train(self._decoder.model, tuned, loss, [len(one.labels) for one in examples], tuning, seed)

    async def save(self, folder: Path) -> None:
        for name, adapter in self._adapters.items():
            self._decoder.layers.save(adapter, folder / name)

    async def load(self, adapter: str, folder: Path) -> None:
        self._adapters[adapter] = self._decoder.layers.load(folder / adapter)

    async def _tune_output(self, adapter: str, examples: Sequence[TrainingExample]) -> list[float]:
        """Work in 64 bits, so that the result does not depend on which other nights share the batch."""
        items, texts = _candidates(examples, first=self._meta.items), _texts(examples)
        by_text = _in_64_bits(await self._decoder.untuned_states_after(texts)) @ self._down.double().T
        features = _weighted([example.question.statements for example in examples], texts, by_text)
        lessons = Lessons(*features.new_tensor(_tables(examples, items)))
        matrix, losses = await _nights(self._meta, len(items), features.device)((features, lessons))
        self._adapters[adapter] = self._on_output(items, matrix)
        return losses

    def _on_output(self, items: Sequence[str], matrix: torch.Tensor) -> Adapter:
        """Make the adapter whose mean over each item's tokens is that item's column of the matrix."""
        tokens = sorted({token for item in items for token in self._spelling(item)})
        means = np.zeros((len(items), len(tokens)))
        for row, spelling in enumerate(map(self._spelling, items)):
            np.add.at(means[row], np.searchsorted(tokens, spelling), 1 / len(spelling))
        up = matrix.new_zeros(self._decoder.head.out_features, len(matrix), dtype=torch.half)
        up[tokens] = (torch.linalg.pinv(matrix.new_tensor(means)) @ matrix.T).half()
        return self._decoder.layers.on_output(self._down, up)

    def _loss_through_attention(
        self, adapter: Adapter, examples: Sequence[TrainingExample], shrinkage: float
    ) -> Callable[[list[int]], torch.Tensor]:
        def loss(some: list[int]) -> torch.Tensor:
            """In bfloat16, rounding can be larger than the change. So both passes read the same batch."""
            batch = [examples[index] for index in some]
            items, texts = _candidates(batch), _texts(batch)
            with torch.no_grad():
                before = self._decoder.states_after(texts, None)
            changes = self._decoder.states_after(texts, adapter) - before
            evidence = self._evidence(items, adapter, _weighted([e.question.statements for e in batch], texts, changes))
            priors, labels, weights = evidence.new_tensor(_tables(batch, items))
            misfit = binary_cross_entropy_with_logits(evidence + priors, labels, reduction="none")
            return (weights * (misfit + shrinkage * evidence.square())).sum()

        return loss

    def _evidence(self, candidates: Sequence[str], adapter: Adapter, states: torch.Tensor) -> torch.Tensor:
        """Return what the adapter adds to the mean logit of each candidate's tokens, for each row of `states`.

        For an adapter of the output layer, a row is a hidden state. For one of the attention, it is the change in that
        state, since in bfloat16 the difference of two large logits is too coarse.
        """
        head, spellings = self._decoder.head, list(map(self._spelling, candidates))
        tokens = torch.tensor([token for spelling in spellings for token in spelling], device=states.device)
        starts = torch.tensor(np.cumsum([0, *map(len, spellings[:-1])]), device=states.device)
        if adapter.shape.modules == "output":
            by_state, by_token = adapter.factored_change(next(iter(adapter.factors)), states)
            by_token = by_state @ by_token[tokens].float().T
        else:
            self._decoder.layers.use(adapter)
            by_token = (head(states).float() - (0 if head.bias is None else head.bias))[:, tokens]
        return embedding_bag(torch.arange(len(tokens)).to(tokens), by_token.T.contiguous(), starts).T


@lru_cache(8)
def _nights(
    meta: MetaTrained, items: int, device: torch.device
) -> Batcher[tuple[torch.Tensor, Lessons], tuple[torch.Tensor, list[float]]]:
    """Return the queue in which all runs' nights wait. An item beyond the meta-trained ones mixes with no other."""
    tensor, new = partial(torch.tensor, dtype=torch.double, device=device), items - len(meta.items)
    alone = torch.eye(new).to(device) * tensor(meta.mixing.diagonal(axis1=1, axis2=2).mean(axis=1))[:, None, None]
    mixing = torch.stack([torch.block_diag(*blocks) for blocks in zip(tensor(meta.mixing), alone, strict=True)])
    rule = Rule(pad(tensor(meta.start), (0, new)), mixing, tensor(meta.steps), tensor(meta.curvature))
    return Batcher("nights", partial(nights_together, rule), _NIGHTS_A_BATCH)


def _in_64_bits(states: torch.Tensor) -> torch.Tensor:
    """Apple's MPS has no such numbers, so only a CUDA card keeps the work."""
    return (states if states.is_cuda else states.cpu()).double()


def _candidates(examples: Sequence[TrainingExample], first: Sequence[str] = ()) -> list[str]:
    return list(dict.fromkeys([*first, *(item for example in examples for item in example.question.candidates)]))


def _texts(examples: Sequence[TrainingExample]) -> list[str]:
    return list(dict.fromkeys(text for example in examples for text in example.question.statements))


def _weighted(statements: Sequence[Mapping[str, float]], texts: Sequence[str], rows: torch.Tensor) -> torch.Tensor:
    """Return the weighted sum of the texts' rows, for each set of statements."""
    return rows.new_tensor([[weights.get(text, 0.0) for text in texts] for weights in statements]) @ rows


def _tables(examples: Sequence[TrainingExample], items: Sequence[str]) -> Floats:
    """Lay out the priors, the labels and the weights, each with a row for each example and a column for each item."""
    tables, numbers = np.zeros((3, len(examples), len(items))), {item: number for number, item in enumerate(items)}
    for row, example in enumerate(examples):
        columns = [numbers[item] for item in example.question.candidates]
        tables[:, row, columns] = _priors(example.question), example.labels, example.weights or np.ones(len(columns))
    return tables


def _priors(question: ClassifierInput) -> Floats:
    return np.zeros(len(question.candidates)) + (question.prior_logits or 0.0)
