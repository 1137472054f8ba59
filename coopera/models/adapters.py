"""Named PEFT LoRA adapters on a frozen model."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
from pydantic import BaseModel
from safetensors import SafetensorError
from safetensors.torch import load_file

from coopera.errors import InputError, first_line
from coopera.files import MAX_YAML_BYTES, read_bytes
from coopera.models.base import Tuning

_PROJECTIONS = ["q_proj", "k_proj", "v_proj", "o_proj"]
_EXAMPLES_A_PASS = 2  # more would share little else, and hold a larger graph in memory


class _Config(BaseModel):
    r: int
    lora_alpha: int
    lora_dropout: float


def _stored_tuning(file: Path) -> Tuning:
    """Read the rank, alpha and dropout alone: other keys of a PEFT config can name a module to import."""
    config = _Config.model_validate_json(read_bytes(file, MAX_YAML_BYTES))
    return Tuning(rank=config.r, alpha=config.lora_alpha, dropout=config.lora_dropout)


class Adapters:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._peft: Any = None
        self._layers: list[Any] = []

    @contextlib.contextmanager
    def using(self, adapter: str | None, base_rows: int = 0) -> Iterator[None]:
        """Activate an adapter. None, or an untuned one, is the base model, as are the first `base_rows` of a pass."""

        def leave_out(module: Any, inputs: Any, change: torch.Tensor) -> None:
            change[:, :base_rows] = 0

        active = [adapter] if adapter in self._names() else []
        with contextlib.ExitStack() as hooks:
            for layer in self._layers:  # PEFT's own switch walks the whole model, which takes as long as a pass
                layer.set_adapter(active)
                if active and base_rows:
                    hooks.enter_context(layer.lora_B[adapter].register_forward_hook(leave_out))
            yield

    def tune(
        self,
        adapter: str,
        loss_of: Callable[[list[int]], torch.Tensor],
        sizes: Sequence[int],
        tuning: Tuning,
        seed: int,
    ) -> list[float]:
        """Train, and return each epoch's mean loss. Example i has `sizes[i]` terms, which `loss_of` sums."""
        if adapter not in self._names():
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
        losses = []
        if tuning.checkpointing:
            self._model.activation_checkpointing_enable({"use_reentrant": False})
        self._model.train()
        for _ in range(tuning.epochs):
            steps = []
            for batch in np.array_split(order.permutation(len(sizes)), -(-len(sizes) // tuning.batch)):
                count, total = sum(sizes[i] for i in batch), 0.0
                for start in range(0, len(batch), _EXAMPLES_A_PASS):
                    loss = loss_of(batch[start : start + _EXAMPLES_A_PASS].tolist())
                    (loss / count).backward()
                    total += loss.item()
                torch.nn.utils.clip_grad_norm_(weights, 1.0)  # it takes the foreach path where the device has one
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
            if adapter not in self._names():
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

    def _names(self) -> list[str]:
        return [] if self._peft is None else list(self._peft.peft_config)

    def _new_config(self, tuning: Tuning) -> Any:
        sees = hasattr(self._model.config, "vision_config")
        return peft.LoraConfig(
            task_type="CAUSAL_LM",
            r=tuning.rank,
            lora_alpha=tuning.alpha,
            lora_dropout=tuning.dropout,
            target_modules=_PROJECTIONS,
            exclude_modules=r".*(vision|visual).*" if sees else None,
        )

    def _add(self, adapter: str, config: Any) -> None:
        if self._peft is None:
            self._peft = peft.get_peft_model(self._model, config, adapter_name=adapter)
        else:
            self._peft.add_adapter(adapter, config)
        self._layers = [m for m in self._model.eval().modules() if isinstance(m, peft.tuners.lora.LoraLayer)]
