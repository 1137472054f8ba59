"""Named PEFT LoRA adapters on a frozen model."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
from pydantic import BaseModel
from safetensors import SafetensorError
from safetensors.torch import load_file

from coopera.errors import InputError, first_line
from coopera.files.reading import read_bytes
from coopera.files.yaml_file import MAX_YAML_BYTES
from coopera.models.base import Tuning

_MODULES = {"attention": ["q_proj", "k_proj", "v_proj", "o_proj"], "output": ["lm_head"]}
_EXAMPLES_A_PASS = 2
"""How many go through the attention together. More would take more memory and share few further tokens."""


class _Config(BaseModel):
    r: int
    lora_alpha: int
    lora_dropout: float
    target_modules: list[str] | str


def _stored_tuning(file: Path) -> Tuning:
    """Read only these few keys, because other keys of a PEFT config can name a module to import."""
    config = _Config.model_validate_json(read_bytes(file, MAX_YAML_BYTES))
    tuning = Tuning(rank=config.r, alpha=config.lora_alpha, dropout=config.lora_dropout)
    return tuning.model_copy(update={"modules": "output"} if config.target_modules == _MODULES["output"] else {})


class Adapters:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._peft: Any = None
        self._layers: list[Any] = []

    def __contains__(self, adapter: object) -> bool:
        return self._peft is not None and adapter in self._peft.peft_config

    def use(self, adapter: str | None) -> None:
        """Activate an adapter. None, or an untuned one, is the base model."""
        for layer in self._layers:  # PEFT's own switch walks the whole model, which takes as long as a pass
            layer.set_adapter([adapter] if adapter in self else [])

    def is_on_output(self, adapter: str) -> bool:
        return adapter in getattr(self._model.get_output_embeddings(), "lora_A", ())

    def output_factors(self, adapter: str, states: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Return two matrices, with a row for each state and for each token.

        What an adapter of the output layer adds to a token's logit is the dot product of their two rows.
        """
        layer = self._model.get_output_embeddings()
        down = layer.lora_A[adapter](layer.lora_dropout[adapter](states.float()))
        return layer.scaling[adapter] * down, layer.lora_B[adapter].weight

    def tune(
        self,
        adapter: str,
        loss_of: Callable[[list[int]], torch.Tensor],
        sizes: Sequence[int],
        tuning: Tuning,
        seed: int,
    ) -> list[float]:
        """Train, and return each epoch's mean loss. Example i has `sizes[i]` terms, which `loss_of` sums."""
        if adapter not in self:
            self._add(adapter, self._new_config(tuning))
            self._reset(adapter, seed)
        elif tuning.from_base:
            self._reset(adapter, seed)
        torch.manual_seed(seed)
        self._peft.set_adapter(adapter)
        # PEFT may leave an adapter frozen after loading, and training would then silently do nothing.
        weights = [p.requires_grad_() for name, p in self._peft.named_parameters() if f".{adapter}." in name]
        optimiser = torch.optim.AdamW(weights, lr=tuning.learning_rate, foreach=True)
        order = np.random.default_rng(seed)
        if self.is_on_output(adapter):
            trained, a_pass = self._model.get_output_embeddings(), tuning.batch
        else:
            trained, a_pass = self._model, _EXAMPLES_A_PASS
        if tuning.checkpointing:
            self._model.activation_checkpointing_enable({"use_reentrant": False})
        trained.train()
        losses = []
        for _ in range(tuning.epochs):
            steps = []
            for batch in np.array_split(order.permutation(len(sizes)), -(-len(sizes) // tuning.batch)):
                count, total = sum(sizes[i] for i in batch), 0.0
                for start in range(0, len(batch), a_pass):
                    loss = loss_of(batch[start : start + a_pass].tolist())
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
        """Write each adapter to a subfolder of its name, in PEFT's format."""
        if self._peft is not None:
            try:
                self._peft.save_pretrained(str(folder), save_embedding_layers=False)
            except SafetensorError as error:
                raise OSError(f"Cannot write the adapters to {folder}: {first_line(error)}") from None
            (folder / "README.md").unlink(missing_ok=True)  # an empty model card

    def load(self, adapter: str, folder: Path) -> None:
        saved = folder / adapter
        try:
            tensors = load_file(saved / "adapter_model.safetensors")
            if adapter not in self:
                self._add(adapter, self._new_config(_stored_tuning(saved / "adapter_config.json")))
            expected = peft.get_peft_model_state_dict(self._peft, None, adapter, save_embedding_layers=False)
            if tensors.keys() != expected.keys():
                raise ValueError("its weights are for another model")
            peft.set_peft_model_state_dict(self._peft, tensors, adapter_name=adapter)
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            raise InputError(f"The adapter in {saved} cannot be read: {first_line(error)}") from error

    def _reset(self, adapter: str, seed: int) -> None:
        torch.manual_seed(seed)
        for layer in self._layers:
            layer.reset_lora_parameters(adapter, True)

    def _new_config(self, tuning: Tuning) -> Any:
        sees = hasattr(self._model.config, "vision_config")
        return peft.LoraConfig(
            task_type="CAUSAL_LM",
            r=tuning.rank,
            lora_alpha=tuning.alpha,
            lora_dropout=tuning.dropout,
            target_modules=_MODULES[tuning.modules],
            exclude_modules=r".*(vision|visual).*" if sees else None,
        )

    def _add(self, adapter: str, config: Any) -> None:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*tie_word_embeddings")  # it warns about merging, which we never do
            if self._peft is None:
                self._peft = peft.get_peft_model(self._model, config, adapter_name=adapter)
            else:
                self._peft.add_adapter(adapter, config)
        self._layers = [m for m in self._model.eval().modules() if isinstance(m, peft.tuners.lora.LoraLayer)]
