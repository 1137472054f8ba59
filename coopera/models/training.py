"""One night of LoRA training of the attention, on the copy of a model that all runs share."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import torch

from coopera.models.adapters import Adapter
from coopera.models.base import Tuning
from coopera.seeds import derive_seed

_EXAMPLES_A_PASS = 2
"""How many go through the attention together. More would take more memory and share few further tokens."""


async def train(
    model: Any,
    adapter: Adapter,
    loss_of: Callable[[list[int]], torch.Tensor],
    sizes: Sequence[int],
    tuning: Tuning,
    seed: int,
) -> list[float]:
    """Train, and return each epoch's mean loss. Example i has `sizes[i]` terms, which `loss_of` sums."""
    weights = [matrix.requires_grad_() for matrix in adapter.stored_weights().values()]
    optimiser = torch.optim.AdamW(weights, lr=tuning.learning_rate, fused=True)
    order, losses = np.random.default_rng(seed), []
    for epoch in range(tuning.epochs):
        steps = list[float]()
        for batch in np.array_split(order.permutation(len(sizes)), -(-len(sizes) // tuning.batch)):
            count, total = sum(sizes[i] for i in batch), 0.0
            if adapter.shape.dropout:  # Other runs draw random numbers between two steps.
                torch.manual_seed(derive_seed(seed, epoch, len(steps)))
            with _training(model, adapter, checkpointing=tuning.checkpointing):
                for start in range(0, len(batch), _EXAMPLES_A_PASS):
                    loss = loss_of(batch[start : start + _EXAMPLES_A_PASS].tolist())
                    (loss / count).backward()
                    total += loss.item()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            steps.append(total / count)
            await asyncio.sleep(0)  # Other runs' calls need not wait for the whole night.
        losses.append(float(np.mean(steps)))
    return losses


@contextlib.contextmanager
def _training(model: Any, adapter: Adapter, *, checkpointing: bool) -> Iterator[None]:
    """transformers recomputes activations only while a model is in its training mode."""
    adapter.training, adapter.version = True, object()
    if checkpointing:
        if not model.is_activation_checkpointing:
            model.activation_checkpointing_enable({"use_reentrant": False})
        model.train()
    try:
        yield
    finally:
        adapter.training = False
        if checkpointing:
            model.eval()
