"""LoRA adapters for a frozen model that many runs share. They are stored in PEFT's format.

PEFT itself keeps its adapters inside the model, and can mix them only across the rows of a padded batch. Here an
adapter belongs to a run, and changes that run's tokens in a packed pass.
"""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import torch
from pydantic import BaseModel
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from coopera.errors import InputError, first_line
from coopera.files.reading import read_bytes
from coopera.files.yaml_file import MAX_YAML_BYTES
from coopera.models.base import Tuning

_MODULES = {"attention": ["q_proj", "k_proj", "v_proj", "o_proj"], "output": ["lm_head"]}
_EYES = r".*(vision|visual).*"
_CONFIG, _WEIGHTS = "adapter_config.json", "adapter_model.safetensors"


@dataclass(eq=False)
class Adapter:
    shape: Tuning
    """The tuning of its first night, which set its layers, rank, alpha and dropout."""
    factors: dict[str, tuple[torch.Tensor, torch.Tensor]]
    """The matrices A and B, by the name of the layer that they change."""
    training: bool = False
    version: object = field(default_factory=object)
    """It is replaced whenever the matrices change, so that no prompt that the old ones read is used again."""

    def factored_change(self, layer: str, inputs: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Return two matrices, with a row for each input and for each of the layer's outputs.

        What the adapter adds to an output is the dot product of their two rows.
        """
        down, up = self.factors[layer]
        kept = torch.nn.functional.dropout(inputs.float(), self.shape.dropout, self.training)
        return self.shape.alpha / self.shape.rank * (kept @ down.T), up

    def stored_weights(self) -> dict[str, torch.Tensor]:
        return {
            f"base_model.model.{layer}.lora_{letter}.weight": matrix
            for layer, matrices in self.factors.items()
            for letter, matrix in zip("AB", matrices, strict=True)
        }


class _Config(BaseModel):
    """The keys of PEFT's config that are read. Others can name a module to import."""

    r: int
    lora_alpha: int
    lora_dropout: float
    target_modules: list[str] | str


class _WrittenConfig(_Config):
    base_model_name_or_path: str
    exclude_modules: str | None
    peft_type: str = "LORA"
    task_type: str = "CAUSAL_LM"


class AdaptedLayers:
    """The layers of a model that an adapter can change."""

    def __init__(self, model: Any, name: str) -> None:
        self._name, self._device, self._sees = name, model.device, hasattr(model.config, "vision_config")
        self._layers: dict[str, dict[str, torch.nn.Linear]] = {kind: {} for kind in _MODULES}
        self._in_use: list[tuple[slice, Adapter]] = []
        for path, module in model.named_modules():
            for kind, endings in _MODULES.items():
                if path.rpartition(".")[2] in endings and not re.fullmatch(_EYES, path):
                    self._layers[kind][path] = module
                    module.register_forward_hook(partial(self._add_changes, path))

    def use(self, adapter: Adapter | None) -> None:
        """Have the next passes use one adapter, or none."""
        self.use_by_rows([slice(None)], [adapter])

    def use_by_rows(self, rows: Sequence[slice], adapters: Sequence[Adapter | None]) -> None:
        self._in_use = [(own, adapter) for own, adapter in zip(rows, adapters, strict=True) if adapter]

    def on_output(self, down: torch.Tensor, up: torch.Tensor) -> Adapter:
        """Return an adapter that adds `up @ down` to the output layer. `up` is large, so it is kept in 16 bits."""
        shape = Tuning(modules="output", rank=len(down), alpha=len(down))
        factors = down.to(self._device, torch.float), up.to(self._device, torch.half)
        return Adapter(shape, dict.fromkeys(self._of_kind("output"), factors))

    def to_tune(self, adapter: Adapter | None, tuning: Tuning, seed: int) -> Adapter:
        """Return the adapter from which a night starts."""
        if adapter is None:
            return self._new(tuning, seed)
        return self._new(adapter.shape, seed) if tuning.from_base else adapter

    def save(self, adapter: Adapter, folder: Path) -> None:
        config = _WrittenConfig(
            r=adapter.shape.rank,
            lora_alpha=adapter.shape.alpha,
            lora_dropout=adapter.shape.dropout,
            target_modules=_MODULES[adapter.shape.modules],
            base_model_name_or_path=self._name,
            exclude_modules=_EYES if self._sees else None,
        )
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _CONFIG).write_text(config.model_dump_json(indent=2), encoding="utf-8")
        # The library's own writer makes a file that only its owner can read.
        (folder / _WEIGHTS).write_bytes(save(adapter.stored_weights(), {"format": "pt"}))

    def load(self, folder: Path) -> Adapter:
        try:
            stored = load_file(folder / _WEIGHTS)
            config = _Config.model_validate_json(read_bytes(folder / _CONFIG, MAX_YAML_BYTES))
            on_output = config.target_modules == _MODULES["output"]
            shape = Tuning(
                modules="output" if on_output else "attention",
                rank=config.r,
                alpha=config.lora_alpha,
                dropout=config.lora_dropout,
            )
            adapter = self._new(shape, seed=0)
            if on_output:
                adapter = self.on_output(*next(iter(adapter.factors.values())))
            weights = adapter.stored_weights()
            if {name: m.shape for name, m in stored.items()} != {name: m.shape for name, m in weights.items()}:
                raise ValueError("its weights are for another model")
        except (OSError, ValueError, SafetensorError) as error:
            raise InputError(f"The adapter in {folder} cannot be read: {first_line(error)}") from error
        for name, matrix in weights.items():
            matrix.copy_(stored[name])
        return adapter

    def _new(self, shape: Tuning, seed: int) -> Adapter:
        """Start A as a linear layer starts and B at zero, as PEFT does."""
        random, factors = torch.Generator().manual_seed(seed), {}
        for path, layer in self._of_kind(shape.modules).items():
            down = torch.empty(shape.rank, layer.in_features)
            torch.nn.init.kaiming_uniform_(down, a=math.sqrt(5), generator=random)
            factors[path] = down.to(self._device), torch.zeros(layer.out_features, shape.rank, device=self._device)
        return Adapter(shape, factors)

    def _of_kind(self, kind: str) -> dict[str, torch.nn.Linear]:
        if not (layers := self._layers[kind]):
            names = ", ".join(_MODULES[kind])
            raise InputError(f"The model {self._name} cannot be tuned, because it has none of the layers {names}.")
        return layers

    def _add_changes(self, path: str, _: Any, inputs: tuple[torch.Tensor], output: torch.Tensor) -> torch.Tensor:
        changing = [(rows, adapter) for rows, adapter in self._in_use if path in adapter.factors]
        if not changing:
            return output
        changed = output.clone()
        for rows, adapter in changing:
            by_input, by_output = adapter.factored_change(path, inputs[0][..., rows, :])
            changed[..., rows, :].add_(by_input @ by_output.T)
        return changed
