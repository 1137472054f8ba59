"""An attention cache that grows in place. The usual one copies all that it holds for each new token."""

from __future__ import annotations

from typing import Any

import torch
from transformers import DynamicCache, DynamicLayer

_SPARE_TOKENS = 256


def new_cache() -> Any:
    cache = DynamicCache()
    cache.layer_class_to_replicate = _GrowingLayer
    return cache


def self_check() -> None:
    caches = new_cache(), DynamicCache()
    for length in (3, 1, _SPARE_TOKENS):
        keys, values = torch.randn(2, 1, 2, length, 4)
        torch.testing.assert_close(*((cache.update(keys, values, 0), cache.get_seq_length()) for cache in caches))


class _GrowingLayer(DynamicLayer):
    keys: torch.Tensor
    values: torch.Tensor
    _stores: tuple[torch.Tensor, ...] = ()

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *args: Any, **kwargs: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        if not self.is_initialized:
            self.lazy_initialization(key_states, value_states)
        start, new = self.get_seq_length(), (key_states, value_states)
        end = start + key_states.shape[2]
        if not self._stores or end > self._stores[0].shape[2]:
            self._stores = tuple(part.new_empty(*part.shape[:2], end + _SPARE_TOKENS, part.shape[3]) for part in new)
            if start:
                self._stores[0][:, :, :start], self._stores[1][:, :, :start] = self.keys, self.values
        self._stores[0][:, :, start:end], self._stores[1][:, :, start:end] = new
        self.keys, self.values = (store[:, :, :end] for store in self._stores)
        return self.keys, self.values
