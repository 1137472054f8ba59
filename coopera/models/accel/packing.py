"""Many continuations in one forward pass: a tree of tokens, in which each token sees only its ancestors.

This uses only public APIs. Architectures that cannot read a tree go through models/unpacked.py instead.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from coopera.models import unpacked

Tokens = Sequence[int]
_ROWS_AT_ONCE = 256  # a row of logits is as long as the vocabulary
_PLAIN_ATTENTION = {"llama", "mistral", "qwen2", "qwen3", "smollm3", "idefics3", "smolvlm"}


def can_pack(model: Any) -> bool:
    """Tell whether a model can read a tree. Sliding windows, recurrent layers and 3D positions would get it wrong."""
    window = getattr(model.config.get_text_config(), "sliding_window", None)
    return model.config.model_type in _PLAIN_ATTENTION and not window


class TokenTree:
    """`extend` adds tokens to the tree, and `advance` runs the decoder on those that were added since its last pass."""

    def __init__(self, decoder: Any, cache: Any = None) -> None:
        self._decoder = decoder
        self._cache = cache
        self._prefix_length = 0 if cache is None else cache.get_seq_length()
        self._tokens: list[int] = []
        self._lineages: list[list[int]] = []
        self._children: dict[tuple[int, int], int] = {}
        self._states: torch.Tensor | None = None

    def __len__(self) -> int:
        return len(self._tokens)

    def extend(self, tokens: Tokens, node: int = -1) -> int:
        """Add a branch under `node` (-1 is the root), sharing what exists, and return its last node."""
        for token in tokens:
            if (node, token) not in self._children:
                child = self._children[node, token] = len(self._tokens)
                self._tokens.append(token)
                self._lineages.append([*(self._lineages[node] if node >= 0 else []), child])
            node = self._children[node, token]
        return node

    def advance(self, nodes: Sequence[int]) -> torch.Tensor:
        """Return the hidden states of `nodes`. A second pass needs the tree to have a cache."""
        done = 0 if self._states is None else len(self._states)
        if done < len(self._tokens):
            states = self._run(done)
            self._states = states if self._states is None else torch.cat([self._states, states])
        assert self._states is not None
        return self._states[list(nodes)]

    def _run(self, start: int) -> torch.Tensor:
        lineages = self._lineages[start:]
        hidden = np.ones((len(lineages), self._prefix_length + len(self._tokens)), dtype=bool)
        hidden[:, : self._prefix_length] = False
        for row, lineage in enumerate(lineages):
            hidden[row, self._prefix_length + np.array(lineage)] = False
        device, dtype = self._decoder.device, self._decoder.dtype
        mask = torch.from_numpy(hidden).to(device, dtype) * torch.finfo(dtype).min
        output = self._decoder(
            input_ids=torch.tensor([self._tokens[start:]], device=device),
            position_ids=torch.tensor([[self._prefix_length + len(path) - 1 for path in lineages]], device=device),
            attention_mask=mask[None, None],
            cache=self._cache,
            use_cache=self._cache is not None,
        )
        return output.last_hidden_state[0]


def log_likelihoods(model: Any, pairs: Sequence[tuple[Tokens, Tokens]], cache: Any = None) -> torch.Tensor:
    """Score (stem, option) pairs in one differentiable pass."""
    if not can_pack(model):
        return unpacked.log_likelihoods(model, pairs)
    tree, steps = TokenTree(model.base_model, cache), []
    for owner, (stem, option) in enumerate(pairs):
        node = tree.extend(stem)
        for position, token in enumerate(option):
            steps.append((owner, node, token))  # the node must predict the token
            if position + 1 < len(option):
                node = tree.extend([token], node)
    owners, readers, targets = np.array(steps).T
    nodes, rows = np.unique(readers, return_inverse=True)
    states, head = tree.advance(nodes.tolist()), model.get_output_embeddings()
    totals = torch.zeros(len(pairs), device=states.device)
    for start in range(0, len(nodes), _ROWS_AT_ONCE):
        chunk = (rows >= start) & (rows < start + _ROWS_AT_ONCE)
        log_probabilities = head(states[start : start + _ROWS_AT_ONCE]).float().log_softmax(-1)
        picked = log_probabilities[(rows[chunk] - start).tolist(), targets[chunk].tolist()]
        totals = totals.index_add(0, torch.tensor(owners[chunk], device=states.device), picked)
    return totals


def last_states(model: Any, texts: Sequence[Tokens]) -> torch.Tensor:
    """Return the hidden state after each text, from one differentiable pass."""
    if len(texts) == 1 or not can_pack(model):
        return unpacked.last_states(model, texts)
    tree = TokenTree(model.base_model)
    return tree.advance([tree.extend(text) for text in texts])
